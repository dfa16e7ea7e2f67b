"""What a body says about its resource, with envelopes and spelling taken away."""

import marshal
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from api_design_env.grading import fields as judge
from api_design_env.grading import thesaurus
from api_design_env.grading.lexicon import Lexicon, interpret
from api_design_env.grading.names import LONGEST_NAME, Likeness, Name, read_name
from api_design_env.problem import Field
from api_design_env.shapes import EMPTY, Shape, read_shape

_LARGEST_CACHED = 1_500
_MOST_CONVENTIONAL = 12
_CONTAINERS = ("array", "object", "unknown")
_ID_NAMES = frozenset({"id", "uuid", "guid", "uid", "identifier", "slug", "self", "href"})
_COMPARABLE_KINDS = {
    "string": "text",
    "integer": "a number",
    "number": "a number",
    "boolean": "a flag",
}


class Found(NamedTuple):
    """One of the problem's fields, as a body wrote it."""

    field: Field
    written: str
    shape: Shape
    likeness: Likeness


class Body:
    """Shared between gradings through a cache, so never changed once built."""

    __slots__ = (
        "casings", "collision", "credentials", "embedded", "envelope", "found", "has_id", "kinds",
        "many", "mistyped", "names", "opaque", "paged", "present", "secrets", "shape",
        "singular_array", "strangers", "undefined",
    )  # fmt: skip

    def __init__(self, lexicon: Lexicon, owner: str | None, shape: Shape, listing: bool) -> None:
        self.shape = shape
        self.present = shape != EMPTY
        self.many = shape.kind == "array"
        self.envelope = "a bare array" if self.many else ""
        self.opaque = self.present and not shape.element.fields
        """Whether it names its content without spelling it out, as `{"items": "Todo[]"}` does."""
        self.has_id = False
        self.paged = False
        self.names: dict[str, Name] = {}
        """The resource's own fields, by their flat spelling."""
        self.kinds: dict[str, str] = {}
        self.found: dict[str, Found] = {}
        self.embedded: dict[str, Shape] = {}
        """The other resources that it holds or gives an id of."""
        self.casings: dict[str, str] = {}
        self.undefined: list[tuple[str, Shape]] = []
        self.secrets: list[str] = []
        """The problem's secret fields."""
        self.credentials: list[str] = []
        """Fields that are secrets wherever they stand, such as a password."""
        self.collision = self.singular_array = ""
        entries = list(self._unwrap(lexicon, owner, shape.element, listing))
        self.strangers = _count_strangers(lexicon, owner, self._match(entries))
        self._inspect(lexicon, shape.element)
        self.mistyped = [it for it in self.found.values() if judge.is_mistyped(*it)]

    def _unwrap(
        self, lexicon: Lexicon, owner: str | None, shape: Shape, listing: bool, nested: bool = False
    ) -> Iterator["_Entry"]:
        """The fields that may be the resource's own, from inside any envelope or group."""
        identified = "id" in shape.fields
        for written, inner in shape.fields.items():
            name, fields, referred = interpret(lexicon, owner, written[:LONGEST_NAME])
            is_self = referred is not None and referred.name == owner
            is_reference = bool(fields) and fields[0][1].type == "id"
            is_same = bool(fields) and fields[0][0] == Likeness.SAME
            is_own_field = is_same and not (listing and is_reference)
            self.paged = self.paged or name.paging
            if inner.kind in _CONTAINERS and not nested and name.flat != "object":
                holds_list = (
                    listing and inner.kind == "array" and not self.many and not is_own_field
                )
                is_wrapper = name.flat in thesaurus.WRAPPERS or (is_self and "id" not in name.flat)
                if is_own_field and not listing and not inner.element.fields:
                    is_wrapper = False
                if name.flat == "attributes" and not is_own_field and inner.fields:
                    yield from self._unwrap(lexicon, owner, inner, listing)
                    continue
                if not identified and (is_wrapper or (holds_list and not name.conventional)):
                    self._open(name, inner, named_for_content=name.flat not in thesaurus.WRAPPERS)
                    yield from self._unwrap(lexicon, owner, inner.element, listing)
                    if is_own_field and not listing:
                        yield _Entry(written, name, inner, fields, nested=True)
                    continue
            if not nested:
                self._note(name, inner, is_self)
                if referred and not is_self:
                    self.embedded[referred.name] = inner
            yield _Entry(written, name, inner, fields, nested)
            is_singleton = referred is not None and referred.kind == "singleton"
            if inner.element.fields and not (is_reference or (referred and not is_singleton)):
                yield from self._unwrap(lexicon, owner, inner.element, listing, nested=True)

    def _open(self, name: Name, inner: Shape, named_for_content: bool) -> None:
        self.envelope = self.envelope or ("its own name" if named_for_content else f"'{name.flat}'")
        self.many = self.many or inner.kind == "array"
        self.opaque = not inner.element.fields

    def _note(self, name: Name, shape: Shape, is_self: bool) -> None:
        self.names[name.flat] = name
        self.has_id = self.has_id or name.flat in _ID_NAMES or (is_self and "id" in name.words)
        if shape.kind in _COMPARABLE_KINDS and not name.paging:
            self.kinds[name.flat] = _COMPARABLE_KINDS[shape.kind]

    def _match(self, entries: list["_Entry"]) -> list["_Entry"]:
        """Give each field the closest name, one field to a name, and return the names left over."""
        offers = sorted(
            (entry.nested, fit, rank, entry.written, at)
            for at, entry in enumerate(entries)
            for rank, (fit, _) in enumerate(entry.fields)
        )
        used: set[int] = set()
        for nested, fit, rank, written, at in offers:
            field = entries[at].fields[rank][1]
            entry = entries[at]
            if at in used or field.name in self.found:
                continue
            if fit < Likeness.OVERLAPPING or judge.may_stand_for(field, entry.name, entry.shape):
                used.add(at)
                closeness = Likeness.OVERLAPPING if nested else fit
                self.found[field.name] = Found(field, written, entry.shape, closeness)
                if field.role == "secret" and judge.discloses(field, entry.name, entry.shape):
                    self.secrets.append(written)
        unused = [entry for at, entry in enumerate(entries) if at not in used]
        self.secrets += [
            entry.written
            for entry in unused
            for _, field in entry.fields[:1]
            if field.role == "secret" and judge.discloses(field, entry.name, entry.shape)
        ]
        return unused

    def _inspect(self, lexicon: Lexicon, shape: Shape, holder: str = "") -> None:
        """What holds for every name and type at any depth, whichever resource it is about."""
        spellings: dict[str, str] = {}
        for written, inner in shape.fields.items():
            name = read_name(written[:LONGEST_NAME])
            self.casings.setdefault(name.casing, written)
            if name.flat and spellings.setdefault(name.flat, written) != written:
                self.collision = f"'{spellings[name.flat]}' and '{written}'"
            element = inner.element
            if element.kind == "unknown" and not judge.is_meant(lexicon, name, element.text):
                self.undefined.append((written, element))
            if inner.kind == "array" and not inner.example and judge.is_singular(lexicon, name):
                self.singular_array = written
            if judge.is_credential(lexicon, name, inner, holder):
                self.credentials.append(written)
            if element.fields:
                self._inspect(lexicon, element, name.key)


class _Entry(NamedTuple):
    written: str
    name: Name
    shape: Shape
    fields: tuple[tuple[Likeness, Field], ...]
    nested: bool


def read_body(lexicon: Lexicon, owner: str | None, body: Any, listing: bool = False) -> Body:
    """A resource's body comes back in endpoint after endpoint, so a small one is read once."""
    if not body:
        return _NO_BODY
    try:
        frozen = marshal.dumps(body, 2)  # The quickest exact key for nested dicts and lists.
    except ValueError:  # A subclass of str, such as an enum's member.
        frozen = b""
    if 0 < len(frozen) < _LARGEST_CACHED:
        return _read_frozen(lexicon, owner, frozen, listing)
    return Body(lexicon, owner, read_shape(body), listing)


@lru_cache(maxsize=4096)
def _read_frozen(lexicon: Lexicon, owner: str | None, frozen: bytes, listing: bool) -> Body:
    return Body(lexicon, owner, read_shape(marshal.loads(frozen)), listing)


def _count_strangers(lexicon: Lexicon, owner: str | None, unused: list[_Entry]) -> float:
    """Conventional names are free, up to a point, and a link may show what it links."""
    if linked := owner and lexicon.resources[owner].links:
        unused = [
            it for it in unused if not interpret(lexicon, linked, it.written[:LONGEST_NAME])[1]
        ]
    if len({entry.name.flat for entry in unused if entry.name.conventional}) <= _MOST_CONVENTIONAL:
        unused = [entry for entry in unused if not entry.name.conventional]
    return sum(0.5 if entry.nested else 1 for entry in unused)


_NO_BODY = Body(Lexicon(None), None, EMPTY, listing=False)
