"""Which of a resource's fields each name in a body stands for."""

from typing import NamedTuple

from api_design_env.core.model import Field
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus, types
from api_design_env.grading.read.envelopes import Entry
from api_design_env.grading.read.names import Likeness, read_name


class Found(NamedTuple):
    """One of the problem's fields, as a body wrote it."""

    field: Field
    written: str
    shape: Shape
    is_plain: bool
    """Whether the name says this field and can't well mean another."""
    fits: bool
    is_vague: bool
    is_nested: bool

    @property
    def is_a_guard(self) -> bool:
        """As `expected_status` is: it says what the field must be, and doesn't set it."""
        return not thesaurus.GUARD_WORDS.isdisjoint(read_name(self.written).words[:1])

    def departs(self, is_whole: bool) -> bool:
        """From the field's exact type. A request, or a write's reply, may narrow its choices."""
        given, stated = (
            {read_name(it).flat for it in choices}
            for choices in (self.shape.enum, self.field.choices)
        )
        if given and stated:
            return given != stated if is_whole and len(given) > 1 else not given <= stated
        return self.field.type == "string" and self.shape.kind in ("integer", "number", "boolean")


def match_fields(entries: list[Entry]) -> tuple[dict[str, Found], list[Entry]]:
    """Give each field the closest name, one field to a name, and return the names left over."""
    offers = sorted(
        (entry.nested, not fits, fit, rank, entry.written, at)
        for at, entry in enumerate(entries)
        for rank, (fit, field) in enumerate(entry.meaning.fields)
        if (fits := types.can_hold(field, entry.meaning.name, entry.shape, fit))
        or (fit <= Likeness.REWORDED and rank == 0)
    )
    found: dict[str, Found] = {}
    used: set[tuple[str, int]] = set()
    for nested, misfits, fit, rank, written, at in offers:
        (name, fields, *_), shape = entries[at].meaning, entries[at].shape
        field = fields[rank][1]
        is_a_stamp = fit > Likeness.REWORDED and name.conventional and field.origin == "client"
        is_about_it = misfits and (name.words[0] in ("is", "has") or name.words[-1] == "id")
        if (written, id(shape)) in used or field.name in found or is_about_it or is_a_stamp:
            continue
        used.add((written, id(shape)))
        own = read_name(field.name).words
        is_plain = not nested and (fit <= Likeness.REWORDED or _ends_with(name.words, own))
        is_plain = is_plain and not (field.type == "datetime" and "in" in name.words)
        is_vague = types.says_nothing(field, shape)
        found[field.name] = Found(field, written, shape, is_plain, not misfits, is_vague, nested)
    if len(found) > 1 and all(it.is_nested for it in found.values()):
        return {}, entries  # A record under a name that says nothing, such as `ignored`.
    return found, [it for it in entries if (it.written, id(it.shape)) not in used]


def _ends_with(name: tuple[str, ...], own: tuple[str, ...]) -> bool:
    return own in (name[-len(own) :], name[:-1] if name[-1] == "override" else ())
