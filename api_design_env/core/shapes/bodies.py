"""The shape of a body, however it is written: field to type, JSON Schema or an example."""

import marshal
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from api_design_env.core.shapes.shape import EMPTY, Fields, Shape, ShapeKind
from api_design_env.core.shapes.type_names import DEEPEST_INLINE_TYPE, LONGEST_TYPE, read_type

LIMITS = (
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength",
    "maxLength", "minItems", "maxItems", "maxProperties", "pattern",
)  # fmt: skip
_BRANCHES = ("allOf", "oneOf", "anyOf")
_SCHEMA_KEYWORDS = frozenset(
    {"type", "properties", "items", "required", "format", "enum", "const", "description", "title"}
    | {"default", "example", "examples", "nullable", "optional", "readOnly", "writeOnly"}
    | {"uniqueItems", "additionalProperties", "deprecated", "minProperties", *LIMITS, *_BRANCHES}
    | {"$ref", "$schema", "$id", "contentMediaType", "contentEncoding", "x-type", "x-name"}
)
_LARGEST_CACHED = 1_500
_MOST_CHOICES = 100


def read_shape(body: Any) -> Shape:
    """A resource's body comes back in endpoint after endpoint, so a small one is read once."""
    if not body:
        return EMPTY
    try:
        frozen = marshal.dumps(body, 2)  # The quickest exact key for nested dicts and lists.
    except ValueError:  # A subclass of str, such as an enum's member.
        return _whole(body)
    return _read_frozen(frozen) if len(frozen) < _LARGEST_CACHED else _whole(body)


@lru_cache(maxsize=4096)
def _read_frozen(frozen: bytes) -> Shape:
    return _whole(marshal.loads(frozen))


def _whole(body: Any) -> Shape:
    if not isinstance(body, Mapping):
        return _value(body)
    if isinstance(definitions := body.get("$defs") or body.get("definitions"), Mapping):
        named = definitions.get(str(body.get("$ref")).rpartition("/")[2])
        if isinstance(named, Mapping):
            return _value(named)
    # At the top, {"type": "string", "title": "string"} is two fields and not a schema.
    is_container = body.get("type", "object") in ("object", "array") or "format" in body
    return _value(body) if is_container else _object(body)


def is_schema(value: Mapping[str, Any]) -> bool:
    if isinstance(value.get("properties"), Mapping) and value.get("type") == "object":
        return True
    return _SCHEMA_KEYWORDS.issuperset(value) and (
        isinstance(value.get("type"), str | list)
        or isinstance(value.get("properties"), Mapping)
        or any(key in value for key in ("$ref", "enum", "const", "x-type", *_BRANCHES))
    )


def _value(value: Any) -> Shape:
    if isinstance(value, str):
        return read_type(value[:LONGEST_TYPE])
    if isinstance(value, Mapping):
        return _schema(value) if is_schema(value) else _object(value)
    if isinstance(value, list | tuple):
        # Several plain values are examples or the choices of an enum, not a type.
        if len(value) > 1 and isinstance(value[0], str):
            return Shape("array", example=True, enum=_texts(value))
        return Shape("array", item=_value(value[0]) if value else None)
    if value is None:
        return Shape("any", nullable=True)
    kinds: dict[type, ShapeKind] = {bool: "boolean", int: "integer", float: "number"}
    return Shape(kinds.get(type(value), "string"), text=str(value), example=True)


def _object(fields: Mapping[str, Any]) -> Shape:
    shapes: dict[str, Shape] = {}
    dotted: dict[str, dict[str, Any]] = {}
    for name, value in fields.items():
        head, _, rest = name.partition(".")
        if rest.strip(".") and head[:1].isalpha() and rest.count(".") < DEEPEST_INLINE_TYPE:
            dotted.setdefault(head, {})[rest] = value
        else:
            shapes[name.removesuffix("?")] = _value(value)
    for head, inner in dotted.items():
        name = head.removesuffix("[]")
        is_array = name != head or shapes.get(name, EMPTY).kind == "array"
        shapes[name] = Shape("array", item=_object(inner)) if is_array else _object(inner)
    return Shape("object", fields=Fields(shapes))


def _schema(schema: Mapping[str, Any]) -> Shape:
    branches = [
        (key, _value(branch))
        for key in _BRANCHES
        if isinstance(schema.get(key), list)
        for branch in schema[key]
    ]
    fields = {
        name: inner if key == "allOf" or len(branches) == 1 else inner._replace(required=False)
        for key, branch in branches
        for name, inner in branch.fields.pairs
    }
    if isinstance(properties := schema.get("properties"), Mapping):
        # In JSON Schema, as in OpenAPI, a dot or a question mark is part of the name.
        if all(isinstance(inner, Mapping) and is_schema(inner) for inner in properties.values()):
            fields |= {name: _value(inner) for name, inner in properties.items()}
        else:
            fields |= _object(properties).fields
    items = _value(schema["items"]) if schema.get("items") else None
    typed = next((branch for _, branch in branches if branch.kind != "any"), None)
    if typed and not fields and "type" not in schema:
        access = next((branch.access for _, branch in branches if branch.access), "")
        return _with_remarks(typed._replace(access=access), schema)
    return shape_of_keywords(schema, fields, items)


def shape_of_keywords(
    keywords: Mapping[str, Any], fields: Mapping[str, Shape], item: Shape | None
) -> Shape:
    """One level of a JSON Schema, given what its properties and its items have been read as."""
    declared = keywords.get("x-type", keywords.get("type"))
    if isinstance(declared, list):
        declared = next((name for name in declared[:10] if name != "null"), None)
    if fields:
        required = {
            name: fields.get(name, Shape("any"))._replace(required=True)
            for name in _texts(keywords.get("required"), most=None)
        }
        shape = Shape("object", fields=Fields({**fields, **required}))
    elif item and not isinstance(keywords.get("x-type"), str):
        shape = Shape("array", item=item)
    elif isinstance(declared, str):
        shape = read_type(declared[:LONGEST_TYPE])
    elif isinstance(reference := keywords.get("$ref"), str):
        shape = Shape("unknown", text=reference.rpartition("/")[2][:LONGEST_TYPE])
    elif keywords.keys() & {"enum", "const"}:
        shape = Shape("string")
    else:
        shape = Shape(
            "object" if keywords.keys() & {"properties", "additionalProperties"} else "any"
        )
    return _with_remarks(shape, keywords)


def _with_remarks(shape: Shape, keywords: Mapping[str, Any]) -> Shape:
    declared, format_ = keywords.get("type"), keywords.get("format")
    access = next((key for key in ("readOnly", "writeOnly") if keywords.get(key) is True), "")
    if "contentMediaType" in keywords or format_ == "byte":
        format_ = "binary"
    choices = _texts(keywords.get("enum")) or _texts([keywords.get("const")])
    limits = [
        (key, keywords[key]) for key in LIMITS if type(keywords.get(key)) in (int, float, str)
    ]
    match keywords.get("enum", [keywords.get("const")]):
        case [bool() as only]:
            limits.append(("const", only))
    name = keywords.get("x-name")
    return shape._replace(
        access=access or shape.access,
        format=format_[:LONGEST_TYPE] if isinstance(format_, str) else shape.format,
        enum=choices or shape.enum,
        required=shape.required or keywords.get("required") is True,
        nullable=shape.nullable
        or keywords.get("nullable") is True
        or (isinstance(declared, list) and "null" in declared[:10]),
        limits=tuple(limits) or shape.limits,
        name=name[:LONGEST_TYPE] if isinstance(name, str) else shape.name,
    )


def _texts(values: object, most: int | None = _MOST_CHOICES) -> tuple[str, ...]:
    listed = values[:most] if isinstance(values, list | tuple) else ()
    return tuple(text[:LONGEST_TYPE] for text in listed if isinstance(text, str))
