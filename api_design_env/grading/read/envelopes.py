"""Finds a record's fields inside the envelopes and groups that a style puts around them."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.model import Entity
from api_design_env.core.shapes import Fields, Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.resolver import Meaning, Resolver
from api_design_env.grading.read.types import model_named

_CONTAINERS = ("array", "object", "unknown")


class BodyEntry(NamedTuple):
    """One field of a body, with what its name means."""

    written: str
    meaning: Meaning
    shape: Shape
    nested: bool = False
    """Whether it stands inside another field, as a `street` does in an `address`."""

    @property
    def is_an_id(self) -> bool:
        return not thesaurus.ID_WORDS.isdisjoint(self.meaning.name.words[-1:])


class Layer(NamedTuple):
    """One envelope, with all its fields but the one that holds the content."""

    pointer: str
    many: bool
    fields: Fields
    holder: str
    """The name of the field that holds the content."""


class Unwrapped(NamedTuple):
    content: Shape
    """One record, or whatever stands in its place."""
    pointer: str
    layers: list[Layer]
    envelope: str
    """The outermost envelope in words, such as `a bare array`."""
    many: bool
    has_rows: bool
    """Like `many`, but false for an array that holds at most one item."""
    is_page: bool
    """Whether its type is named as a page, which `Page<Todo>` and `TodoPage` are."""
    named: Entity | None
    """The entity that the envelope or the content's type is named for."""


def unwrap(resolver: Resolver, entity: str | None, shape: Shape, expects_many: bool) -> Unwrapped:
    """Takes the envelopes off a body: `{"data": [{"title": ...}]}` holds many `{"title": ...}`."""
    many, has_rows = shape.kind == "array", holds_many(shape)
    envelope, pointer = ("a bare array", "/0") if many else ("", "")
    content, named, is_page = shape.element, None, bool(many and shape.name and shape.text)
    layers: list[Layer] = []
    while wrapper := _wrapper(resolver, entity, content, expects_many and not many):
        is_an_array = wrapper.shape.kind == "array"
        if many and is_an_array:
            break
        is_generic = wrapper.meaning.name.flat in thesaurus.WRAPPERS
        named = named if is_generic else wrapper.meaning.referred
        envelope = envelope or (f"'{wrapper.meaning.name.flat}'" if is_generic else "its own name")
        rest = Fields(pair for pair in content.fields.pairs if pair[0] != wrapper.written)
        layers.append(Layer(pointer, has_rows, rest, wrapper.written))
        pointer = pointer_to(pointer, wrapper.written) + "/0" * is_an_array
        many, has_rows = many or is_an_array, has_rows or holds_many(wrapper.shape)
        content = wrapper.shape.element
    if not content.fields:
        # `File` and `WasteStream` are built-in types only where the task has no such entity.
        is_a_model = content.text[:1].isupper() and model_named(resolver, content.text)[0]
        if content.kind == "unknown" or content.name or is_a_model:
            model, is_many = model_named(resolver, content.name or content.text)
            named, is_page = model or (named if content.name else None), is_page or is_many
    return Unwrapped(
        content, pointer, layers, envelope, many or is_page, has_rows or is_page, is_page, named
    )


def holds_many(shape: Shape) -> bool:
    return shape.kind == "array" and ("maxItems", 1) not in shape.limits


def pointer_to(parent: str, name: str) -> str:
    return f"{parent}/{name.replace('~', '~0').replace('/', '~1')}"


def _wrapper(
    resolver: Resolver, entity: str | None, shape: Shape, expects_many: bool
) -> BodyEntry | None:
    """Returns the field of an object that holds its content, if the object is an envelope."""
    if "id" in shape.fields:
        return None
    ranked = []
    for written, inner in shape.fields.pairs:
        if inner.kind not in _CONTAINERS:
            continue
        meaning = resolver.meaning(entity, written)
        name, field = meaning.name, meaning.field(Likeness.SAME)
        is_self = meaning.referred is not None and meaning.referred.name == entity
        is_list = expects_many and inner.kind == "array"
        if resolver.is_exact and meaning.value and any(meaning.value):
            # An order's `items` are its line items, unless the body is a list of orders.
            is_self = is_list and words.stems(written) == words.stems(entity or "")
            if not (is_self or (is_list and name.flat in thesaurus.WRAPPERS)):
                continue
        elif field and not (is_list and (is_self or field.type == "id")):
            is_self = is_self and len(inner.element.fields) > 1
            if not is_self and not (is_list and name.flat in thesaurus.WRAPPERS):
                continue
        if (name.flat in thesaurus.GROUPS and name.flat != "embedded") or name.flat == "object":
            continue
        if is_self and thesaurus.ID_WORDS.isdisjoint(name.words):
            ranked.append((0, BodyEntry(written, meaning, inner)))
        elif name.flat in thesaurus.WRAPPERS:
            ranked.append((1, BodyEntry(written, meaning, inner)))
        elif is_list and not name.conventional:
            ranked.append((2, BodyEntry(written, meaning, inner)))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def entries_of(
    resolver: Resolver, entity: str | None, shape: Shape, holder: str = ""
) -> Iterator[BodyEntry]:
    """Yields a record's fields at every depth. A group such as `attributes` is flattened."""
    for written, inner in shape.fields.pairs:
        meaning = resolver.meaning(entity, written)
        is_group = inner.fields and inner.kind == "object" and meaning.name.flat in thesaurus.GROUPS
        field = meaning.field(Likeness.SAME) if is_group else None
        if is_group and not holder and (field is None or field.origin == "workflow"):
            yield from entries_of(resolver, entity, inner)
            if field is None:
                continue
        yield BodyEntry(written, meaning, inner, bool(holder))
        if holder:
            qualified = resolver.meaning(entity, f"{holder} {written}")
            if qualified.field(Likeness.REWORDED):
                yield BodyEntry(written, qualified, inner, True)
        if inner.element.fields and not (is_group or _is_outside_the_record(meaning, inner)):
            yield from entries_of(resolver, entity, inner.element, written)


def _is_outside_the_record(meaning: Meaning, shape: Shape) -> bool:
    """Whether a field holds something other than the record, such as another entity or an error."""
    if meaning.name.conventional and "next" in shape.fields:
        return False  # HAL's `_links`, although the task may have links of its own.
    is_reference = bool(meaning.fields) and meaning.fields[0][1].type == "id"
    is_another = meaning.referred is not None and meaning.referred.kind != "singleton"
    is_a_batch = shape.item is not None and meaning.name.flat in thesaurus.WRAPPERS
    return is_reference or is_another or is_a_batch or meaning.name.key == "error"
