"""What a body says about its resource, with envelopes and spelling taken away."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Literal

from api_design_env.core.shapes import EMPTY, Shape
from api_design_env.grading.domain import Value
from api_design_env.grading.read import identity, thesaurus, types
from api_design_env.grading.read.contents import foreign_fields, held_instead, is_opaque
from api_design_env.grading.read.envelopes import Entry, Unwrapped, unwrap
from api_design_env.grading.read.fields import Found, match_fields
from api_design_env.grading.read.lexicon import Lexicon, interpret, lexicon_of
from api_design_env.grading.read.names import (
    OF_FLAGS,
    PAGING,
    TIME,
    Likeness,
    Signals,
    read_name,
    union,
)
from api_design_env.grading.read.secrets import credentials_in, secrets_in
from api_design_env.grading.read.spelling import read_spelling

Side = Literal["request", "response"]

LARGEST_CACHED = 1_500
_MOST_CONVENTIONAL = 12
_STAMPED = read_name("created updated").core
_CHANGED = read_name("updated modified").core
_COMPARABLE = {"text": "text", "date": "text", "number": "a number", "flag": "a flag"}


class Body:
    """Shared through a cache, so never changed. What few rules ask for is read when they do."""

    def __init__(
        self, lexicon: Lexicon, owner: str | None, written: Shape, side: Side, expects_many: bool
    ) -> None:
        self._lexicon, self._owner, self._written = lexicon, owner, written
        self._other_way = "readOnly" if side == "request" else "writeOnly"
        self.shape = shape = written.without(self._other_way)
        self._inside = inside = unwrap(lexicon, owner, shape, expects_many)
        entries = inside.entries + inside.beside if side == "request" else inside.entries
        found, unused = match_fields(entries)
        self.found: Mapping[str, Found] = found
        self.entries = own = tuple([it for it in entries if not it.nested])
        """The record's own fields, and in a request those beside it."""
        self.present = written != EMPTY
        self.many, self.envelope = inside.many, inside.envelope
        self.opaque = is_opaque(inside, owner)
        """Whether it stands for its resource without spelling it out, as `"Todo[]"` does."""
        self.instead = held_instead(lexicon, owner, inside, found, unused) if self.present else ""
        """What it plainly holds in place of its resource: another, or a type such as boolean."""
        self.kinds: Mapping[str, str] = {
            it.written: kind
            for it in own
            if (kind := _COMPARABLE.get(types.sort_of(it.shape)))
            and PAGING.isdisjoint(it.meaning.name.signals)
        }
        self.references: Mapping[str, Entry] = identity.references(owner, own)
        """The other resources that it holds or gives an id of."""
        self.foreign: Mapping[str, tuple[str, ...]] = dict(foreign_fields(lexicon, owner, unused))
        """The names that the task gives only to other resources' fields, with those resources."""
        self.has_id = identity.has_id(owner, own, unused if side == "response" else [])
        self.has_ids = (self.has_id and self.many) or identity.lists_ids(lexicon, owner, shape)
        self.ids = tuple(identity.ids(owner, own, self.references, self.has_id))
        self.other_keys = tuple(identity.other_keys(own))
        """Those of records that the task doesn't know."""
        self.is_file = _is_a_file(shape) or any(_is_a_file(it) for _, it in shape.walk())
        self.signals = _signals(unused, inside, side)
        self.strangers = _count_strangers(lexicon, owner, unused) if unused else 0
        self.secrets = tuple(secrets_in(lexicon, owner, shape)) if side == "response" else ()
        self.credentials = tuple(credentials_in(shape)) if side == "response" else ()
        self.spelling = read_spelling(lexicon, owner, shape)

    @cached_property
    def values(self) -> frozenset[Value]:
        """Its ids, and what its other fields can fill in."""
        named = identity.named_values(self._lexicon, self._owner, self.entries)
        return frozenset((*self.ids, *named))

    @property
    def roots(self) -> frozenset[str]:
        """Of the words in the names of its entries."""
        return frozenset().union(*[it.meaning.name.core for it in self.entries])

    @cached_property
    def stamps(self) -> tuple[str, ...]:
        """Its `created_at` and `updated_at`, where they are no field that a client gives."""
        settable = {it.written for it in self.found.values() if it.field.role != "server"}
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
        meanings = (interpret(self._lexicon, self._owner, name) for name in marked)
        return frozenset(it.fields[0][1].name for it in meanings if it.fields) - self.found.keys()

    @property
    def may_continue(self) -> bool:
        """Whether it has a page's type, or a block such as `meta` that it doesn't spell out."""
        return self._inside.is_page or any(map(_is_vague_block, self._inside.beside))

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
    lexicon: Lexicon, owner: str | None, shape: Shape, side: Side, expects_many: bool = False
) -> Body:
    """A resource's body comes back in endpoint after endpoint, so a small one is read once."""
    if shape == EMPTY:
        return _NO_BODY
    read = _read_once if shape.size < LARGEST_CACHED else Body
    return read(lexicon, owner, shape, side, expects_many)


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


def _signals(unused: list[Entry], inside: Unwrapped, side: Side) -> Signals:
    if side == "request":
        said = [(it.meaning.name.signals, it.shape.kind == "boolean") for it in unused]
        return union([it & OF_FLAGS if is_flag else it for it, is_flag in said if it])
    usable = [
        it.meaning.name.signals
        for it in (*unused, *inside.beside)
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
    return is_marked and (field is None or field.role == "server") and entry.shape.kind != "boolean"


def _count_strangers(lexicon: Lexicon, owner: str | None, unused: list[Entry]) -> float:
    """Conventional names are free, up to a point, and a link may show what it links."""
    if linked := owner and lexicon.resources[owner].links:
        unused = [it for it in unused if not interpret(lexicon, linked, it.written).fields]
    conventional = {it.meaning.name.flat for it in unused if it.meaning.name.conventional}
    if len(conventional) <= _MOST_CONVENTIONAL:
        unused = [it for it in unused if not it.meaning.name.conventional]
    return sum(0.5 if entry.nested else 1 for entry in unused)


_NO_BODY = Body(lexicon_of(None), None, EMPTY, "request", False)
