"""What a body says about its resource, with envelopes and spelling taken away."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal

from api_design_env.core.shapes import EMPTY, Shape
from api_design_env.grading.read import identity, thesaurus, types
from api_design_env.grading.read.contents import foreign_fields, held_instead, is_opaque
from api_design_env.grading.read.domain import Handle
from api_design_env.grading.read.envelopes import Entry, entries_of, unwrap
from api_design_env.grading.read.fields import Found, match_fields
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
from api_design_env.grading.read.spelling import Casing, Spelling, read_casing, read_spelling

Side = Literal["request", "response"]

LARGEST_CACHED = 1_500
_MOST_CONVENTIONAL = 12
_STAMPED = read_name("created updated").core
_CHANGED = read_name("updated modified").core
_COMPARABLE = {"text": "text", "date": "text", "number": "a number", "flag": "a flag"}


class Body:
    """Shared through a cache, so never changed. Each fact is read when a rule first asks for it."""

    def __init__(
        self, resolver: Resolver, owner: str | None, written: Shape, side: Side, expects_many: bool
    ) -> None:
        self._resolver, self._owner, self._written = resolver, owner, written
        self._side, self.expects_many = side, expects_many
        self._other_way = "readOnly" if side == "request" else "writeOnly"
        self.shape = written.without(self._other_way)
        self._inside = inside = unwrap(resolver, owner, self.shape, expects_many)
        self.present = written != EMPTY
        self.many, self.envelope = inside.many, inside.envelope

    @cached_property
    def _beside(self) -> list[Entry]:
        envelopes = (Shape("object", fields=layer.fields) for layer in self._inside.layers)
        return [entry for it in envelopes for entry in entries_of(self._resolver, self._owner, it)]

    @cached_property
    def _all_entries(self) -> list[Entry]:
        own = list(entries_of(self._resolver, self._owner, self._inside.content))
        return own + self._beside if self._side == "request" else own

    @cached_property
    def _matched(self) -> tuple[Mapping[str, Found], list[Entry]]:
        return match_fields(self._all_entries)

    @cached_property
    def found(self) -> Mapping[str, Found]:
        """The entity's fields that it holds."""
        return self._matched[0]

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """The record's own fields, and in a request those beside it."""
        return tuple([entry for entry in self._all_entries if not entry.nested])

    @cached_property
    def opaque(self) -> bool:
        """Whether it stands for its entity without spelling it out, as `"Todo[]"` does."""
        return is_opaque(self._inside, self._owner)

    @cached_property
    def instead(self) -> str:
        """What it plainly holds in place of its entity: another, or a type such as boolean."""
        if not self.present:
            return ""
        return held_instead(
            self._resolver, self._owner, self._inside, self._all_entries, *self._matched
        )

    @cached_property
    def kinds(self) -> Mapping[str, str]:
        """Whether each field is text, a number or a flag."""
        return {
            entry.written: kind
            for entry in self.entries
            if (kind := _COMPARABLE.get(types.sort_of(entry.shape)))
            and PAGING.isdisjoint(entry.meaning.name.signals)
        }

    @cached_property
    def references(self) -> Mapping[str, Entry]:
        """The other entities that it holds, or gives an id of."""
        return identity.references(self._owner, self.entries)

    @cached_property
    def foreign(self) -> Mapping[str, tuple[str, ...]]:
        """The names that the task gives only to other entities' fields, with those entities."""
        return dict(foreign_fields(self._resolver, self._owner, self._matched[1]))

    @cached_property
    def has_id(self) -> bool:
        spare = self._matched[1] if self._side == "response" else []
        return identity.has_id(self._owner, self.entries, spare)

    @cached_property
    def has_ids(self) -> bool:
        is_a_list_of_records = self.many and self.has_id
        return is_a_list_of_records or identity.lists_ids(self._resolver, self._owner, self.shape)

    @cached_property
    def ids(self) -> tuple[Handle, ...]:
        return tuple(identity.ids(self._owner, self.entries, self.references, self.has_id))

    @cached_property
    def other_keys(self) -> tuple[Handle, ...]:
        """The keys of records that the task doesn't know."""
        return tuple(identity.other_keys(self.entries))

    @cached_property
    def is_file(self) -> bool:
        return _is_a_file(self.shape) or any(_is_a_file(inner) for _, inner in self.shape.walk())

    @cached_property
    def signals(self) -> Signals:
        return _signals(self._matched[1], self._beside, self._side)

    @cached_property
    def strangers(self) -> float:
        """How many of its fields the task doesn't mention."""
        unused = self._matched[1]
        return _count_strangers(self._resolver, self._owner, unused) if unused else 0

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        return tuple(secrets_in(self._resolver, self._owner, self.shape))

    @cached_property
    def credentials(self) -> tuple[str, ...]:
        return tuple(credentials_in(self.shape))

    @cached_property
    def casing(self) -> Casing:
        return read_casing(self.shape)

    @cached_property
    def spelling(self) -> Spelling:
        return read_spelling(self._resolver, self._owner, self.shape)

    @cached_property
    def values(self) -> frozenset[Handle]:
        """Its ids, and what its other fields can fill in."""
        named = identity.named_values(self._resolver, self._owner, self.entries)
        return frozenset((*self.ids, *named))

    @property
    def roots(self) -> frozenset[str]:
        """Of the words in the names of its entries."""
        return frozenset().union(*[it.meaning.name.core for it in self.entries])

    @cached_property
    def stamps(self) -> tuple[str, ...]:
        """Its `created_at` and `updated_at`, where they are no field that a client gives."""
        settable = {it.written for it in self.found.values() if it.field.origin != "server"}
        return tuple(
            it.written for it in self.entries if _is_stamp(it) and it.written not in settable
        )

    @cached_property
    def versions(self) -> tuple[str, ...]:
        """The names that may say which version of a record it is: an `etag`, or `updated_at`."""
        return tuple(it.written for it in self.entries if _is_a_version(it))

    @cached_property
    def barred(self) -> frozenset[str]:
        """The fields that are marked for the other direction, such as `readOnly` in a request."""
        marked = (name for name, it in self._written.walk() if it.access == self._other_way)
        meanings = (self._resolver.meaning(self._owner, name) for name in marked)
        return frozenset(it.fields[0][1].name for it in meanings if it.fields) - self.found.keys()

    @property
    def may_continue(self) -> bool:
        """Whether it has a page's type, or a block such as `meta` that it doesn't spell out."""
        return self._inside.is_page or any(map(_is_vague_block, self._beside))

    @property
    def is_patch(self) -> bool:
        """Whether it is a JSON Patch."""
        return _is_a_patch(self._inside.content)

    @property
    def is_strange(self) -> bool:
        """Whether it has fields, and none of them is the task's, an id or an acknowledgement."""
        is_known = self.found or self.has_id or any(map(_acknowledges, self.entries))
        return bool(self.entries) and not is_known


def read_body(
    resolver: Resolver, owner: str | None, shape: Shape, side: Side, expects_many: bool = False
) -> Body:
    """A resource's body comes back in endpoint after endpoint, so a small one is read once."""
    read = _read_once if shape.size < LARGEST_CACHED else Body
    return read(resolver, owner, shape, side, expects_many)


_read_once = lru_cache(maxsize=4096)(Body)


def _acknowledges(entry: Entry) -> bool:
    name = entry.meaning.name
    return name.conventional or name.flat in ("ok", "message", "status", "updated")


def _is_a_patch(shape: Shape) -> bool:
    steps = [shape.fields.get(name) for name in ("op", "path")]
    return "value" in shape.fields and all(it and it.kind in ("string", "unknown") for it in steps)


def _is_a_file(shape: Shape) -> bool:
    return shape.format == "binary" or shape.text.lower().endswith(("csv", "stream", "pdf"))


def _is_stamp(entry: Entry) -> bool:
    core = entry.meaning.name.core
    return not entry.nested and TIME in core and not core.isdisjoint(_STAMPED)


def _signals(unused: list[Entry], beside: list[Entry], side: Side) -> Signals:
    if side == "request":
        said = [(it.meaning.name.signals, it.shape.kind == "boolean") for it in unused]
        return union([it & OF_FLAGS if is_flag else it for it, is_flag in said if it])
    usable = [
        it.meaning.name.signals
        for it in (*unused, *beside)
        if it.meaning.name.signals
        and (it.shape.fields or types.sort_of(it.shape) in ("text", "number", "any", "unknown"))
    ]
    return union(usable)


def _is_vague_block(entry: Entry) -> bool:
    fields = entry.shape.element.fields
    is_block = entry.meaning.name.flat in thesaurus.PAGING_NAMES["block"]
    return (
        is_block
        and entry.shape.kind in ("object", "unknown", "array")
        and (not fields or "rel" in fields)
    )


def _is_a_version(entry: Entry) -> bool:
    name, field = entry.meaning.name, entry.meaning.field(Likeness.OVERLAPPING)
    is_marked = "version" in name.signals or not name.core.isdisjoint(_CHANGED)
    return (
        is_marked and (field is None or field.origin == "server") and entry.shape.kind != "boolean"
    )


def _count_strangers(resolver: Resolver, owner: str | None, unused: list[Entry]) -> float:
    """Conventional names are free, up to a point, and a link may show what it links."""
    if linked := owner and resolver.entities[owner].links:
        unused = [it for it in unused if not resolver.meaning(linked, it.written).fields]
    conventional = {it.meaning.name.flat for it in unused if it.meaning.name.conventional}
    if len(conventional) <= _MOST_CONVENTIONAL:
        unused = [it for it in unused if not it.meaning.name.conventional]
    return sum(0.5 if entry.nested else 1 for entry in unused)
