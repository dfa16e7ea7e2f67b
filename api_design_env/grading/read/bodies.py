"""What a body says about its resource, with envelopes and spelling taken away."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from api_design_env.grading.domain import Value
from api_design_env.grading.read import identity, thesaurus, types
from api_design_env.grading.read.contents import foreign_fields, held_instead, is_opaque
from api_design_env.grading.read.envelopes import Entry, Unwrapped, unwrap
from api_design_env.grading.read.fields import Found, match_fields
from api_design_env.grading.read.lexicon import Lexicon, interpret, lexicon_of
from api_design_env.grading.read.names import PAGING, TIME, Likeness, Signals, read_name, union
from api_design_env.grading.read.secrets import credentials_in, secrets_in
from api_design_env.grading.read.spelling import Spelling, read_spelling
from api_design_env.shapes import EMPTY, Shape

Side = Literal["request", "response"]

LARGEST_CACHED = 1_500
_MOST_CONVENTIONAL = 12
_STAMPED = read_name("created updated").core
_CHANGED = read_name("updated modified").core
_COMPARABLE = {"text": "text", "date": "text", "number": "a number", "flag": "a flag"}


@dataclass(frozen=True, slots=True, eq=False)
class Body:
    shape: Shape
    present: bool
    many: bool
    envelope: str
    opaque: bool
    """Whether it stands for its resource without spelling it out, as `{"items": "Todo[]"}` does."""
    instead: str
    """What it plainly holds in place of its resource: another one, or a type such as boolean."""
    entries: tuple[Entry, ...]
    """The record's own fields, and in a request those beside it."""
    roots: frozenset[str]
    """Of the words in their names."""
    kinds: Mapping[str, str]
    found: Mapping[str, Found]
    barred: frozenset[str]
    """The fields that are marked for the other direction, such as `readOnly` in a request."""
    references: Mapping[str, Entry]
    """The other resources that it holds or gives an id of."""
    foreign: Mapping[str, tuple[str, ...]]
    """The names that the task gives only to other resources' fields, each with those resources."""
    values: frozenset[Value]
    has_id: bool
    has_ids: bool
    stamps: tuple[str, ...]
    """Its `created_at` and `updated_at`, where they are no field that a client gives."""
    versions: tuple[str, ...]
    """The names that may say which version of a record it is: an `etag`, or `updated_at`."""
    may_continue: bool
    """Whether it has a page's type, or a block such as `meta` that it doesn't spell out."""
    is_file: bool
    is_patch: bool
    """A JSON Patch."""
    signals: Signals
    strangers: float
    is_strange: bool
    """Whether it has fields, and none of them is the task's, an id or an acknowledgement."""
    secrets: tuple[str, ...]
    credentials: tuple[str, ...]
    spelling: Spelling


def read_body(
    lexicon: Lexicon, owner: str | None, shape: Shape, side: Side, expects_many: bool = False
) -> Body:
    """A resource's body comes back in endpoint after endpoint, so a small one is read once."""
    if shape == EMPTY:
        return _read(lexicon_of(None), None, EMPTY, side, False)
    read = _read if shape.size < LARGEST_CACHED else _read.__wrapped__
    return read(lexicon, owner, shape, side, expects_many)


@lru_cache(maxsize=4096)
def _read(
    lexicon: Lexicon, owner: str | None, written: Shape, side: Side, expects_many: bool
) -> Body:
    other_way = "readOnly" if side == "request" else "writeOnly"
    shape = written.without(other_way)
    inside = unwrap(lexicon, owner, shape, expects_many)
    entries = inside.entries + inside.beside if side == "request" else inside.entries
    found, unused = match_fields(entries)
    own = tuple(it for it in entries if not it.nested)
    has_id = identity.has_id(owner, own, unused if side == "response" else [])
    settable = {it.written for it in found.values() if it.field.role != "server"}
    barred = (
        interpret(lexicon, owner, name) for name, it in written.walk() if it.access == other_way
    )
    return Body(
        shape=shape,
        present=written != EMPTY,
        many=inside.many,
        envelope=inside.envelope,
        opaque=is_opaque(inside, owner),
        instead=held_instead(lexicon, owner, inside, found, unused) if written != EMPTY else "",
        entries=own,
        roots=frozenset(root for it in own for root in it.meaning.name.core),
        kinds={
            it.written: kind
            for it in own
            if (kind := _COMPARABLE.get(types.sort_of(it.shape)))
            and not it.meaning.name.signals & PAGING
        },
        found=found,
        barred=frozenset(it.fields[0][1].name for it in barred if it.fields) - found.keys(),
        references=identity.references(owner, own),
        foreign=dict(foreign_fields(lexicon, owner, unused)),
        values=frozenset(identity.values(lexicon, owner, own, has_id)),
        has_id=has_id,
        has_ids=(has_id and inside.many) or identity.lists_ids(lexicon, owner, shape),
        stamps=tuple(it.written for it in own if _is_stamp(it) and it.written not in settable),
        versions=tuple(it.written for it in own if _is_a_version(it)),
        may_continue=inside.is_page or any(map(_is_vague_block, inside.beside)),
        is_file=any(map(_is_a_file, _parts(shape))),
        is_patch=_is_a_patch(inside.content),
        signals=_signals(unused, inside, side),
        strangers=_count_strangers(lexicon, owner, unused),
        is_strange=bool(own) and not (found or has_id or any(map(_acknowledges, own))),
        secrets=tuple(secrets_in(lexicon, owner, shape)) if side == "response" else (),
        credentials=tuple(credentials_in(shape)) if side == "response" else (),
        spelling=read_spelling(lexicon, owner, shape),
    )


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


def _parts(shape: Shape) -> Iterator[Shape]:
    yield shape
    yield from (inner for _, inner in shape.walk())


def _signals(unused: list[Entry], inside: Unwrapped, side: Side) -> Signals:
    if side == "request":
        flags = union(it.meaning.name.signals for it in unused if it.shape.kind == "boolean")
        others = union(it.meaning.name.signals for it in unused if it.shape.kind != "boolean")
        return others | (flags & {"bypass", "erasure"})
    usable = [
        it
        for it in (*unused, *inside.beside)
        if it.shape.fields or types.sort_of(it.shape) in ("text", "number", "any", "unknown")
    ]
    return union(it.meaning.name.signals for it in usable)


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
