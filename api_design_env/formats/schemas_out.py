"""A body's shape as JSON Schema."""

import re
from typing import Any

from api_design_env.core.shapes import Shape
from api_design_env.core.shapes.type_names import is_plain_type

_NUMERIC_LIMITS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")


def json_schema(shape: Shape) -> dict[str, Any]:
    schema = _values(shape) | dict(filter(_is_valid, shape.limits))
    if shape.text and not (shape.enum or is_plain_type(shape.text)):
        schema["x-type"] = shape.text
    if shape.nullable and "type" in schema:
        schema["type"] = [schema["type"], "null"]
    return schema | ({shape.access: True} if shape.access else {})


def _values(shape: Shape) -> dict[str, Any]:
    if shape.item and not shape.name:
        # `File` may be the name of a model as well as that of a type.
        name = {"x-type": shape.item.text} if shape.item.text[:1].isupper() else {}
        return {"type": "array", "items": json_schema(shape.item) | name}
    if shape.item:
        page = {"x-type": shape.text} if shape.text else {"items": json_schema(shape.item)}
        return {"type": "array"} | page
    if shape.fields:
        # Tools take the key `$ref` for a reference wherever it stands.
        fields = {name: inner for name, inner in shape.fields.pairs if name != "$ref"}
        schema = {"type": "object", "properties": {n: json_schema(s) for n, s in fields.items()}}
        required = [name for name, inner in fields.items() if inner.required]
        return schema | {"required": required} if required else schema
    schema = {} if shape.kind in ("any", "unknown") else {"type": shape.kind}
    if shape.kind == "any" and shape.text != "any":
        return {"x-type": shape.text or "null"}
    if shape.kind == "unknown" or (shape.example and shape.text):
        return schema | {"x-type": shape.text}
    keywords = {"format": shape.format, "enum": list(dict.fromkeys(shape.enum))}
    return schema | {name: value for name, value in keywords.items() if value}


def _is_valid(limit: tuple[str, float | str]) -> bool:
    """A pattern may be no regular expression, and a length no whole number."""
    name, value = limit
    if isinstance(value, str):
        return name == "pattern" and _is_regular_expression(value)
    if name in _NUMERIC_LIMITS:
        return True
    return value > 0 and name != "pattern" and (isinstance(value, int) or name == "multipleOf")


def _is_regular_expression(pattern: str) -> bool:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError):
        return False
    return True
