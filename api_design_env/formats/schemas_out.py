"""A body's shape as JSON Schema."""

import re
from typing import Any

from api_design_env import words
from api_design_env.formats.schemas_in import FORMATS
from api_design_env.shapes import Shape

_FORMAT_OF = {name: format_ for format_, name in FORMATS.items()}
_FORMAT_OF |= {"timestamp": "date-time", "url": "uri", "file": "binary"}
_ENUM = re.compile(r"enum ?[(\[:](.*?)[)\]]?|([\w -]+(?:\|[\w -]+)+)")


def json_schema(shape: Shape) -> dict[str, Any]:
    return _values(shape) | ({shape.access: True} if shape.access else {})


def _values(shape: Shape) -> dict[str, Any]:
    if shape.item:
        return {"type": "array", "items": json_schema(shape.item)}
    if shape.fields:
        # Tools take the key `$ref` for a reference wherever it stands.
        fields = {name: inner for name, inner in shape.fields.items() if name != "$ref"}
        return {"type": "object", "properties": {n: json_schema(s) for n, s in fields.items()}}
    schema: dict[str, Any] = {} if shape.kind in ("any", "unknown") else {"type": shape.kind}
    if shape.kind == "any" and shape.text != "any":
        return {"x-type": shape.text or "null"}
    if shape.kind == "unknown" or (shape.example and shape.text):
        return schema | {"x-type": shape.text}
    if shape.kind == "string":
        schema |= _string_keywords(shape.text)
    return schema


def _string_keywords(text: str) -> dict[str, Any]:
    if listed := _ENUM.fullmatch(text):
        choices = [
            choice.strip(" '\"") for choice in re.split(r"[,|]", listed[1] or listed[2] or "")
        ]
        choices = list(dict.fromkeys(filter(None, choices)))
        if choices and not {"string", "str", "null", "None"}.intersection(choices):
            return {"enum": choices}
    format_ = _FORMAT_OF.get("".join(words.split(text)))
    return {"format": format_} if format_ else {}
