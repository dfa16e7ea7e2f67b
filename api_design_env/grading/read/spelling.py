"""What holds for every name and type in a body, whichever resource it is about."""

from dataclasses import dataclass
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import TIME, Likeness, Name, read_name
from api_design_env.grading.read.resolver import Meaning, Resolver
from api_design_env.grading.read.types import can_hold, implied_field, is_defined, sort_of


class Undefined(NamedTuple):
    written: str
    type_name: str
    stems: frozenset[str]
    """Of a capitalised name, which may be that of one of the design's own collections."""


@dataclass(slots=True)
class Spelling:
    """Never changed once it is read."""

    singular_arrays: tuple[str, ...] = ()
    undefined: tuple[Undefined, ...] = ()
    misfits: tuple[tuple[str, str], ...] = ()
    """Each with the type that its own name calls for."""
    timestamps: tuple[str, ...] = ()
    """The times that are written as such, and not as numbers."""
    unix_times: tuple[str, ...] = ()


class Casing(NamedTuple):
    examples: dict[str, str]
    """Each casing that the names use, with a name that shows it."""
    collisions: list[str]
    """Pairs of names in one object that differ only in their casing."""


def read_casing(shape: Shape) -> Casing:
    casing, objects = Casing({}, []), [shape.element]
    for current in objects:
        seen: dict[str, str] = {}
        for written, inner in current.fields.pairs:
            name = read_name(written)
            casing.examples.setdefault(name.casing, written)
            if written[:1].isalpha() and seen.setdefault(name.flat, written) != written:
                casing.collisions.append(f"'{seen[name.flat]}' and '{written}'")
            if inner.fields or inner.item:
                objects.append(inner.element)
    return casing


def read_spelling(resolver: Resolver, owner: str | None, shape: Shape) -> Spelling:
    spelling = Spelling()
    _note(resolver, owner, shape.element, spelling)
    return spelling


def _note(resolver: Resolver, owner: str | None, shape: Shape, spelling: Spelling) -> None:
    for written, inner in shape.fields.pairs:
        meaning = resolver.meaning(owner, written)
        name, element = meaning.name, inner.element
        if element.kind == "unknown" and not is_defined(resolver, meaning, inner):
            stems = words.stems(element.text) if element.text[:1].isupper() else ()
            own = frozenset(() if meaning.field(Likeness.OVERLAPPING) else stems)
            spelling.undefined += (Undefined(written, element.text, own),)
        if inner.kind == "array" and not inner.example and _is_singular(resolver, meaning):
            spelling.singular_arrays += (written,)
        if (implied := implied_field(name)) and not can_hold(implied, name, inner):
            spelling.misfits += ((written, implied.type),)
        sort = sort_of(inner) if TIME in name.core else None
        if sort == "date" and inner.format == "date-time":
            spelling.timestamps += (written,)
        if sort == "number" and implied:
            spelling.unix_times += (written,)
        if element.fields:
            about = meaning.referred.name if meaning.referred else owner
            _note(resolver, about, element, spelling)


def _is_singular(resolver: Resolver, meaning: Meaning) -> bool:
    name = meaning.name
    if not name.words or name.flat in thesaurus.WRAPPERS or name.conventional:
        return False
    if name.words[-1] in resolver.domain.plurals or meaning.field(Likeness.SAME):
        return False
    return not _may_be_many(name)


def _may_be_many(name: Name) -> bool:
    last = name.words[-1]
    is_collective = last in thesaurus.UNCOUNTABLE or last in ("to", "cc", "bcc", "path", "with")
    is_participle = last.endswith(("ed", "ing", "found", "sent", "valid"))
    has_plural = any(words.singular(word) != word for word in name.words)
    return is_collective or is_participle or has_plural or words.plural(last) == last
