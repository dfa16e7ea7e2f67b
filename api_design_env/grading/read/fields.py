"""Matches the names in a body to an entity's fields."""

from typing import NamedTuple

from api_design_env.core.model import Field
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus, types
from api_design_env.grading.read.envelopes import BodyEntry
from api_design_env.grading.read.names import Likeness, read_name


class FoundField(NamedTuple):
    """A field of the data model, as a body writes it."""

    field: Field
    written: str
    shape: Shape
    is_plain: bool
    """Whether the name clearly means this field and no other."""
    fits: bool
    """Whether its type can hold the field."""
    is_vague: bool
    """Whether its type says next to nothing, as `any` and `{}` do."""
    is_nested: bool

    @property
    def is_a_guard(self) -> bool:
        """Whether it is a precondition, like `expected_status`, and doesn't set the field."""
        return not thesaurus.GUARD_WORDS.isdisjoint(read_name(self.written).words[:1])

    def departs(self, is_whole: bool) -> bool:
        """Whether its type or its enum differs from the data model's.

        The enum may be a subset, unless `is_whole` says that it must show every choice.
        """
        given, stated = (
            {read_name(choice).flat for choice in choices}
            for choices in (self.shape.enum, self.field.choices)
        )
        if given and stated:
            return given != stated if is_whole and len(given) > 1 else not given <= stated
        return self.field.type == "string" and self.shape.kind in ("integer", "number", "boolean")


class FieldMatches(NamedTuple):
    found: dict[str, FoundField]
    unused: list[BodyEntry]
    """The entries that are none of the entity's fields."""


def match_fields(entries: list[BodyEntry]) -> FieldMatches:
    """Gives each field the closest name, and each name at most one field."""
    candidates = sorted(
        (entry.nested, not fits, fit, rank, entry.written, index)
        for index, entry in enumerate(entries)
        for rank, (fit, field) in enumerate(entry.meaning.fields)
        if (fits := types.can_hold(field, entry.meaning.name, entry.shape, fit))
        or (fit <= Likeness.REWORDED and rank == 0)
    )
    found: dict[str, FoundField] = {}
    used: set[tuple[str, int]] = set()
    for nested, misfits, fit, rank, written, index in candidates:
        (name, fields, *_), shape = entries[index].meaning, entries[index].shape
        field = fields[rank][1]
        is_a_timestamp = fit > Likeness.REWORDED and name.conventional and field.origin == "client"
        only_describes = misfits and (name.words[0] in ("is", "has") or name.words[-1] == "id")
        if (written, id(shape)) in used or field.name in found or only_describes or is_a_timestamp:
            continue
        used.add((written, id(shape)))
        own = read_name(field.name).words
        is_plain = not nested and (fit <= Likeness.REWORDED or _ends_with(name.words, own))
        is_plain = is_plain and not (field.type == "datetime" and "in" in name.words)
        is_vague = types.says_nothing(field, shape)
        found[field.name] = FoundField(
            field, written, shape, is_plain, not misfits, is_vague, nested
        )
    if len(found) > 1 and all(match.is_nested for match in found.values()):
        # The whole record stands under a meaningless name, such as `ignored`.
        return FieldMatches({}, entries)
    unused = [entry for entry in entries if (entry.written, id(entry.shape)) not in used]
    return FieldMatches(found, unused)


def _ends_with(name: tuple[str, ...], own: tuple[str, ...]) -> bool:
    return own in (name[-len(own) :], name[:-1] if name[-1] == "override" else ())
