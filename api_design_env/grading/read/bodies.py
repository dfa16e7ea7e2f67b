"""Reads a request or response body as a record of an entity, whatever its envelope and casing."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal

from api_design_env.core.shapes import EMPTY, Shape
from api_design_env.grading.read import identity, thesaurus, types
from api_design_env.grading.read.domain import Handle
from api_design_env.grading.read.envelopes import BodyEntry, entries_of, unwrap
from api_design_env.grading.read.field_survey import (
    CasingUse,
    FieldSurvey,
    read_casing,
    survey_fields,
)
from api_design_env.grading.read.fields import FieldMatches, FoundField, match_fields
from api_design_env.grading.read.lenient.contents import foreign_fields, held_instead, is_opaque
from api_design_env.grading.read.names import (
    OF_FLAGS,
    PAGING,
    TIME,
    Likeness,
    Signals,
    read_name,
    union,
)
from api_design_env.grading.read.resolver import Resolver
from api_design_env.grading.read.secrets import credentials_in, secrets_in

Side = Literal["request", "response"]

LARGEST_CACHED = 1_500
_MOST_CONVENTIONAL = 12
_TIMESTAMP_ROOTS = read_name("created updated").core
_CHANGED = read_name("updated modified").core
_COMPARABLE = {"text": "text", "date": "text", "number": "a number", "flag": "a flag"}


class ParsedBody:
    """One body, read. Bodies are shared through a cache, so never change one.

    Each fact is worked out when a rule first asks for it.
    """

    def __init__(
        self, resolver: Resolver, entity: str | None, written: Shape, side: Side, expects_many: bool
    ) -> None:
        self._resolver, self._entity, self._written = resolver, entity, written
        self._side, self.expects_many = side, expects_many
        self._excluded = "readOnly" if side == "request" else "writeOnly"
        self.shape = written.without(self._excluded)
        self._inside = unwrapped = unwrap(resolver, entity, self.shape, expects_many)
        self.present = written != EMPTY
        self.many, self.envelope = unwrapped.many, unwrapped.envelope

    @cached_property
    def _outer_entries(self) -> list[BodyEntry]:
        envelopes = (Shape("object", fields=layer.fields) for layer in self._inside.layers)
        return [
            entry
            for envelope in envelopes
            for entry in entries_of(self._resolver, self._entity, envelope)
        ]

    @cached_property
    def _all_entries(self) -> list[BodyEntry]:
        own = list(entries_of(self._resolver, self._entity, self._inside.content))
        return own + self._outer_entries if self._side == "request" else own

    @cached_property
    def _matched(self) -> FieldMatches:
        return match_fields(self._all_entries)

    @cached_property
    def found(self) -> Mapping[str, FoundField]:
        """The entity's fields that the body holds, by their names in the data model."""
        return self._matched.found

    @cached_property
    def entries(self) -> tuple[BodyEntry, ...]:
        """The record's top-level fields. In a request, also those of its envelope."""
        return tuple([entry for entry in self._all_entries if not entry.nested])

    @cached_property
    def opaque(self) -> bool:
        """Whether it stands for its entity without spelling it out, as `"Todo[]"` does."""
        return is_opaque(self._inside, self._entity)

    @cached_property
    def held_instead(self) -> str:
        """The entity, or a type such as boolean, that it holds in place of its own, if any."""
        if not self.present:
            return ""
        return held_instead(
            self._resolver, self._entity, self._inside, self._all_entries, *self._matched
        )

    @cached_property
    def kinds(self) -> Mapping[str, str]:
        """Whether each field is text, a number or a flag."""
        return {
            entry.written: kind
            for entry in self.entries
            if (kind := _COMPARABLE.get(types.category_of(entry.shape)))
            and PAGING.isdisjoint(entry.meaning.name.signals)
        }

    @cached_property
    def references(self) -> Mapping[str, BodyEntry]:
        """The other entities that it embeds or gives an id of."""
        return identity.references(self._entity, self.entries)

    @cached_property
    def foreign(self) -> Mapping[str, tuple[str, ...]]:
        """The names that the task gives only to other entities' fields, with those entities."""
        return dict(foreign_fields(self._resolver, self._entity, self._matched.unused))

    @cached_property
    def has_id(self) -> bool:
        """Whether it gives the id of its own record."""
        spare = self._matched.unused if self._side == "response" else []
        return identity.has_id(self._entity, self.entries, spare)

    @cached_property
    def has_ids(self) -> bool:
        """Whether it gives the ids of several records, as a batch does."""
        is_a_list_of_records = self.many and self.has_id
        return is_a_list_of_records or identity.lists_ids(self._resolver, self._entity, self.shape)

    @cached_property
    def ids(self) -> tuple[Handle, ...]:
        return tuple(identity.ids(self._entity, self.entries, self.references, self.has_id))

    @cached_property
    def other_keys(self) -> tuple[Handle, ...]:
        """The keys that it gives of records which the task doesn't mention."""
        return tuple(identity.other_keys(self.entries))

    @cached_property
    def is_file(self) -> bool:
        return _is_a_file(self.shape) or any(_is_a_file(inner) for _, inner in self.shape.walk())

    @cached_property
    def signals(self) -> Signals:
        """The protocol features that its other fields offer, such as a cursor."""
        return _signals(self._matched.unused, self._outer_entries, self._side)

    @cached_property
    def unknown_count(self) -> float:
        """How many of its fields the task doesn't mention. A nested one counts half."""
        return _count_unknown_fields(self._resolver, self._entity, self._matched.unused)

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        return tuple(secrets_in(self._resolver, self._entity, self.shape))

    @cached_property
    def credentials(self) -> tuple[str, ...]:
        return tuple(credentials_in(self.shape))

    @cached_property
    def casing(self) -> CasingUse:
        return read_casing(self.shape)

    @cached_property
    def survey(self) -> FieldSurvey:
        return survey_fields(self._resolver, self._entity, self.shape)

    @cached_property
    def values(self) -> frozenset[Handle]:
        """Its ids, and its other fields that could fill in a placeholder."""
        named = identity.named_values(self._resolver, self._entity, self.entries)
        return frozenset((*self.ids, *named))

    @property
    def roots(self) -> frozenset[str]:
        """The roots of the words in its fields' names."""
        return frozenset().union(*[entry.meaning.name.core for entry in self.entries])

    @cached_property
    def timestamps(self) -> tuple[str, ...]:
        """Its fields such as `created_at`, unless the task has a client set them."""
        settable = {
            found.written for found in self.found.values() if found.field.origin != "server"
        }
        return tuple(
            entry.written
            for entry in self.entries
            if _is_a_timestamp(entry) and entry.written not in settable
        )

    @cached_property
    def versions(self) -> tuple[str, ...]:
        """The names that may say which version of a record it is: an `etag`, or `updated_at`."""
        return tuple(entry.written for entry in self.entries if _is_a_version(entry))

    @cached_property
    def wrong_direction(self) -> frozenset[str]:
        """The fields that it lacks because they are `readOnly` in a request, or the reverse."""
        marked = (name for name, shape in self._written.walk() if shape.access == self._excluded)
        meanings = (self._resolver.meaning(self._entity, name) for name in marked)
        return (
            frozenset(meaning.fields[0][1].name for meaning in meanings if meaning.fields)
            - self.found.keys()
        )

    @property
    def may_continue(self) -> bool:
        """Whether it may hold a cursor, in a page's type or an unspecified `meta` object."""
        return self._inside.is_page or any(map(_is_vague_block, self._outer_entries))

    @property
    def is_patch(self) -> bool:
        """Whether it is a JSON Patch."""
        return _is_a_patch(self._inside.content)

    @property
    def has_only_unknown_fields(self) -> bool:
        """Whether it has fields, and none of them is the task's, an id or an acknowledgement."""
        is_known = self.found or self.has_id or any(map(_acknowledges, self.entries))
        return bool(self.entries) and not is_known


def read_body(
    resolver: Resolver, entity: str | None, shape: Shape, side: Side, expects_many: bool = False
) -> ParsedBody:
    """Reads a body. Many endpoints of a design repeat the same one, so small ones are cached."""
    read = _read_once if shape.size < LARGEST_CACHED else ParsedBody
    return read(resolver, entity, shape, side, expects_many)


_read_once = lru_cache(maxsize=4096)(ParsedBody)


def _acknowledges(entry: BodyEntry) -> bool:
    name = entry.meaning.name
    return name.conventional or name.flat in ("ok", "message", "status", "updated")


def _is_a_patch(shape: Shape) -> bool:
    steps = [shape.fields.get(name) for name in ("op", "path")]
    return "value" in shape.fields and all(
        step and step.kind in ("string", "unknown") for step in steps
    )


def _is_a_file(shape: Shape) -> bool:
    return shape.format == "binary" or shape.text.lower().endswith(("csv", "stream", "pdf"))


def _is_a_timestamp(entry: BodyEntry) -> bool:
    core = entry.meaning.name.core
    return not entry.nested and TIME in core and not core.isdisjoint(_TIMESTAMP_ROOTS)


def _signals(unused: list[BodyEntry], envelope_entries: list[BodyEntry], side: Side) -> Signals:
    if side == "request":
        said = [(entry.meaning.name.signals, entry.shape.kind == "boolean") for entry in unused]
        return union(
            [signals & OF_FLAGS if is_flag else signals for signals, is_flag in said if signals]
        )
    usable = [
        entry.meaning.name.signals
        for entry in (*unused, *envelope_entries)
        if entry.meaning.name.signals
        and (
            entry.shape.fields
            or types.category_of(entry.shape) in ("text", "number", "any", "unknown")
        )
    ]
    return union(usable)


def _is_vague_block(entry: BodyEntry) -> bool:
    fields = entry.shape.element.fields
    is_block = entry.meaning.name.flat in thesaurus.PAGING_BLOCKS
    return (
        is_block
        and entry.shape.kind in ("object", "unknown", "array")
        and (not fields or "rel" in fields)
    )


def _is_a_version(entry: BodyEntry) -> bool:
    name, field = entry.meaning.name, entry.meaning.field(Likeness.OVERLAPPING)
    is_marked = "version" in name.signals or not name.core.isdisjoint(_CHANGED)
    return (
        is_marked and (field is None or field.origin == "server") and entry.shape.kind != "boolean"
    )


def _count_unknown_fields(resolver: Resolver, entity: str | None, unused: list[BodyEntry]) -> float:
    """Leaves out conventional names, up to a limit, and the fields of a linked entity."""
    if linked := entity and resolver.entities[entity].links:
        unused = [entry for entry in unused if not resolver.meaning(linked, entry.written).fields]
    conventional = {entry.meaning.name.flat for entry in unused if entry.meaning.name.conventional}
    if len(conventional) <= _MOST_CONVENTIONAL:
        unused = [entry for entry in unused if not entry.meaning.name.conventional]
    return sum(0.5 if entry.nested else 1 for entry in unused)
