"""Decides whether a written type can hold a field. A prose brief gives no types, so many can."""

from typing import Literal

from api_design_env.core import words
from api_design_env.core.model import Entity, Field, FieldType
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import PAGING, TIME, Likeness, ParsedName, read_name
from api_design_env.grading.read.resolver import Meaning, Resolver

Category = Literal["flag", "number", "text", "date", "binary", "list", "object", "any", "unknown"]

_CATEGORIES: dict[str, Category] = {
    "boolean": "flag", "integer": "number", "number": "number", "string": "text", "array": "list",
    "object": "object", "any": "any", "unknown": "unknown",
}  # fmt: skip
_CATEGORIES_BY_FORMAT: dict[str, Category] = {
    "date": "date", "date-time": "date", "binary": "binary", "decimal": "number", "int64": "number",
}  # fmt: skip
_FITTING: dict[FieldType, tuple[Category, ...]] = {
    "boolean": ("flag",),
    "integer": ("number",),
    "number": ("number",),
    "money": ("number", "text", "object"),
    "date": ("date", "text", "number"),
    "datetime": ("date", "text", "number"),
    "array": ("list", "object"),
    "id": ("text", "number", "object"),
    "string": ("text",),
    "binary": ("binary", "text", "object"),
    "object": ("object", "list", "text", "any"),
}
_AN_ID, _A_TIME = Field("id", "id"), Field("at", "datetime")
_OTHER_FORMATS = ("uuid", "email", "uri", "time")
_FREE_TEXT_WORDS = ("title", "description", "body", "text", "email")
_MANY_WORDS = frozenset({"list", "page", "paged", "paginated", "collection", "connection"})


def category_of(shape: Shape) -> Category:
    category = "text" if shape.kind == "unknown" and shape.example else _CATEGORIES[shape.kind]
    return _CATEGORIES_BY_FORMAT.get(shape.format, category) if category == "text" else category


def can_hold(
    field: Field, name: ParsedName, shape: Shape, likeness: Likeness = Likeness.SAME
) -> bool:
    category = category_of(shape)
    if category == "unknown":
        return True
    if ("maxLength", 0) in shape.limits or (shape.enum and _is_open_ended(field)):
        return False
    if field.type in ("money", "date", "datetime") and shape.format in _OTHER_FORMATS:
        return field.type == "datetime" and shape.format == "time"
    if category == "object" and shape.fields:
        parts = {category_of(inner) for _, inner in shape.walk()}
        return field.type != "boolean" and name.flat != "id" and bool(parts - {"flag"})
    if category == "any":
        return shape.text.lower().strip() not in ("any", "mixed") or field.type == "object"
    if category == "list" and field.type != "array":
        is_plural = bool(name.words) and words.singular(name.words[-1]) != name.words[-1]
        may_repeat = is_plural or bool(shape.element.fields) or likeness != Likeness.SAME
        is_fit_item = shape.item is None or can_hold(field, name, shape.item)
        return field.type in ("string", "id", "money", "object") and may_repeat and is_fit_item
    if category not in _FITTING[field.type]:
        return _is_another_way(field, name, shape, likeness)
    if field.type == "array":
        return category_of(shape.element) != "flag" and shape.text.lower() != "object"
    if field.type == "id":
        is_plain = category != "object" or thesaurus.ID_WORDS.isdisjoint(name.words[-1:])
        is_a_fraction = any(word in shape.text.lower() for word in ("float", "double", "decimal"))
        return is_plain and not is_a_fraction
    if field.type in ("date", "datetime"):
        if category == "number" and likeness > Likeness.REWORDED:
            return TIME in name.core or name.flat == "created"
        return shape.format != "date" or "time" not in read_name(field.name).words
    return not (shape.format == "uuid" and _is_prose(field) and "id" not in name.words)


def _is_another_way(field: Field, name: ParsedName, shape: Shape, likeness: Likeness) -> bool:
    """Whether a type of another category still models the field.

    A flag may be a `visibility` enum, a state may be a flag, and a duration may be text.
    """
    category, is_renamed = category_of(shape), likeness != Likeness.SAME
    if field.type == "boolean":
        is_a_choice = likeness == Likeness.ALIAS or (is_renamed and bool(shape.enum))
        return (category == "text" and is_a_choice) or (
            category in ("text", "date") and TIME in name.core
        )
    if field.type in ("integer", "number"):
        is_span = not thesaurus.SPAN_WORDS.isdisjoint((*name.words, *read_name(field.name).words))
        return category in ("text", "date") and is_span and "date" not in shape.text.lower()
    if field.type != "string":
        return False
    if category == "flag":
        return field.origin == "workflow" and is_renamed
    said = {*name.words, *read_name(field.name).words}
    if category == "number":
        return not _is_prose(field) or "id" in name.words
    if category == "date":
        return not (thesaurus.CALENDAR_WORDS | thesaurus.TIME_WORDS).isdisjoint(name.words[-1:])
    if category == "binary":
        return field.origin == "secret" or not thesaurus.FILE_WORDS.isdisjoint(said)
    return not thesaurus.STRUCTURED_WORDS.isdisjoint(said)


def _is_open_ended(field: Field) -> bool:
    """Whether no enum could list its values."""
    is_free_text = read_name(field.name).words[-1] in _FREE_TEXT_WORDS
    return field.type in ("money", "date", "datetime") or is_free_text


def _is_structured(field: Field) -> bool:
    return not thesaurus.STRUCTURED_WORDS.isdisjoint(read_name(field.name).words)


def _is_prose(field: Field) -> bool:
    last = read_name(field.name).words[-1]
    return last in thesaurus.TEXT_WORDS or last.endswith("name")


def implied_field(name: ParsedName) -> Field | None:
    """Returns the field that a name implies on any entity, such as an id for `author_id`."""
    if name.signals & PAGING:
        return None
    if name.words[-1:] in (("id",), ("ids",), ("uuid",)):
        return _AN_ID
    return _A_TIME if len(name.words) > 1 and name.words[-1] == "at" else None


def says_nothing(field: Field, shape: Shape) -> bool:
    """Whether a type is vague for the field, as `null`, `{}` or a number for text are."""
    if shape.kind == "object" and field.type != "object":
        is_plain = field.type in ("string", "integer", "number") and not _is_structured(field)
        return is_plain or not shape.fields
    if field.type == "string" and category_of(shape) in ("number", "date", "binary"):
        return read_name(field.name).words[-1] not in ("number", "code", "status")
    return shape.kind == "any"


def model_named(resolver: Resolver, type_name: str) -> tuple[Entity | None, bool]:
    """Returns the entity that `Todo`, `TodoDto` or `TodoPage` names, and whether it means many."""
    parts = words.split(type_name)[:6]
    spans = [parts[end - size : end] for size in (3, 2, 1) for end in range(size, len(parts) + 1)]
    entity = next(filter(None, map(resolver.entity_named, spans)), None)
    if entity is None or "error" in parts[1:]:
        return None, False
    return entity, not _MANY_WORDS.isdisjoint(set(parts) - set(words.split(entity.name)))


def is_defined(resolver: Resolver, meaning: Meaning, shape: Shape) -> bool:
    """Whether a type name that is not built in still says what the field holds."""
    name, field = meaning.name, meaning.field(Likeness.OVERLAPPING)
    text = shape.element.text
    parts = words.split(text)
    model, _ = model_named(resolver, text)
    is_type_name = text.rpartition(".")[2].lstrip()[:1].isupper() and " " not in text.strip("| nul")
    is_named_for_it = is_type_name and not set(map(words.stem, parts)).isdisjoint(
        map(words.stem, name.words)
    )
    if model and (meaning.referred is model or (shape.item and name.flat in thesaurus.WRAPPERS)):
        return thesaurus.ID_WORDS.isdisjoint(name.words)
    if not thesaurus.DISCRIMINATORS.isdisjoint(name.words[-1:]) or name.flat == "apiversion":
        is_own = field is not None and field.origin != "workflow" and model is None
        if (not is_own and _is_constant(resolver, parts)) or is_named_for_it:
            return True
    if field is None or field.type in ("id", "array", "object"):
        is_alias = field is not None and any(words.split(alias) == parts for alias in field.also)
        is_block = name.flat in thesaurus.PAGING_BLOCKS or name.flat == "error"
        is_an_id = name.words[-1:] in (("id",), ("at",))
        is_structure = is_named_for_it or (is_type_name and (is_alias or is_block))
        return not is_an_id and (model is not None or is_structure)
    return is_named_for_it and not thesaurus.STRUCTURED_WORDS.isdisjoint(parts)


def _is_constant(resolver: Resolver, parts: list[str]) -> bool:
    """Whether the words are a field's only value, as in `status: cancelled` or `type: todos`."""
    return any(
        word.endswith(("ed", "ing", "s"))
        or word in thesaurus.STATE_VALUES
        or word.isdigit()
        or words.stem(word) in resolver.stated
        or resolver.entity_named([word])
        for word in parts
    )
