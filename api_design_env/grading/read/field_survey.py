"""Surveys the names and types of all the fields of a body, at every depth."""

from dataclasses import dataclass, field
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import TIME, Likeness, ParsedName, read_name
from api_design_env.grading.read.resolver import Meaning, Resolver
from api_design_env.grading.read.types import can_hold, category_of, implied_field, is_defined


class UndefinedType(NamedTuple):
    written: str
    type_name: str
    stems: frozenset[str]
    """The stems of a capitalised type name, which may name one of the design's own collections."""


@dataclass(slots=True)
class FieldSurvey:
    """What the rules about names and types need to know. `survey_fields` fills it in."""

    singular_arrays: list[str] = field(default_factory=list)
    undefined: list[UndefinedType] = field(default_factory=list)
    misfits: list[tuple[str, str]] = field(default_factory=list)
    """The fields whose type contradicts their name, each with the type that the name calls for."""
    timestamps: list[str] = field(default_factory=list)
    """The times that are written as `date-time`, and not as numbers."""
    unix_times: list[str] = field(default_factory=list)


class CasingUse(NamedTuple):
    examples: dict[str, str]
    """Each casing that the names use, with a name that shows it."""
    collisions: list[str]
    """Pairs of names in one object that differ only in their casing."""


def read_casing(shape: Shape) -> CasingUse:
    casing, objects = CasingUse({}, []), [shape.element]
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


def survey_fields(resolver: Resolver, entity: str | None, shape: Shape) -> FieldSurvey:
    survey = FieldSurvey()
    _add_fields(resolver, entity, shape.element, survey)
    return survey


def _add_fields(resolver: Resolver, entity: str | None, shape: Shape, survey: FieldSurvey) -> None:
    for written, inner in shape.fields.pairs:
        meaning = resolver.meaning(entity, written)
        name, element = meaning.name, inner.element
        if element.kind == "unknown" and not is_defined(resolver, meaning, inner):
            stems = words.stems(element.text) if element.text[:1].isupper() else ()
            own = frozenset(() if meaning.field(Likeness.OVERLAPPING) else stems)
            survey.undefined.append(UndefinedType(written, element.text, own))
        if inner.kind == "array" and not inner.example and _is_singular(resolver, meaning):
            survey.singular_arrays.append(written)
        if (implied := implied_field(name)) and not can_hold(implied, name, inner):
            survey.misfits.append((written, implied.type))
        category = category_of(inner) if TIME in name.core else None
        if category == "date" and inner.format == "date-time":
            survey.timestamps.append(written)
        if category == "number" and implied:
            survey.unix_times.append(written)
        if element.fields:
            about = meaning.referred.name if meaning.referred else entity
            _add_fields(resolver, about, element, survey)


def _is_singular(resolver: Resolver, meaning: Meaning) -> bool:
    name = meaning.name
    if not name.words or name.flat in thesaurus.WRAPPERS or name.conventional:
        return False
    if name.words[-1] in resolver.domain.plurals or meaning.field(Likeness.SAME):
        return False
    return not _may_be_many(name)


def _may_be_many(name: ParsedName) -> bool:
    last = name.words[-1]
    is_collective = last in thesaurus.UNCOUNTABLE or last in ("to", "cc", "bcc", "path", "with")
    is_participle = last.endswith(("ed", "ing", "found", "sent", "valid"))
    has_plural = any(words.singular(word) != word for word in name.words)
    return is_collective or is_participle or has_plural or words.plural(last) == last
