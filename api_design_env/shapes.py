"""What a body holds, however it is written: field to type, JSON Schema or an example."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from api_design_env import words

Kind = Literal["string", "integer", "number", "boolean", "array", "object", "any", "unknown"]


class Shape(NamedTuple):
    kind: Kind
    """`unknown` is text that names no built-in type: a model's name, a value or nonsense."""
    text: str = ""
    """The type as it was written, where it was written as text."""
    fields: Mapping[str, "Shape"] = MappingProxyType({})
    item: "Shape | None" = None
    example: bool = False
    access: str = ""
    """`readOnly` or `writeOnly`, where a JSON Schema says so."""

    @property
    def element(self) -> "Shape":
        """What an array holds; any other shape itself."""
        return self.item.element if self.item else self

    def walk(self) -> Iterator[tuple[str, "Shape"]]:
        """Every field, at any depth."""
        for name, shape in self.element.fields.items():
            yield name, shape
            if shape.fields or shape.item:
                yield from shape.walk()


EMPTY = Shape("object")

_TYPE_WORDS: dict[Kind, str] = {
    "string": "string str text varchar char uuid guid ulid id identifier email url uri href date "
    "datetime timestamp timestamptz time instant duration iso rfc enum literal binary bytes byte "
    "blob file base stream password token slug phone markdown html cursor color colour objectid "
    "multipart octet choice foreign primary nvarchar cron epoch "
    "ref reference relation hex rgb sha md timezone locale jwt ip mime ts dt",
    "integer": "integer int uint long short bigint smallint serial",
    "number": "number num numeric float double decimal bigdecimal real money currency "
    "percent percentage",
    "boolean": "boolean bool",
    "array": "array list set sequence tuple collection vec repeated",
    "object": "object obj dict dictionary map mapping hash record json jsonb struct",
    "any": "any mixed null none void nil",
}
_KINDS = {word: kind for kind, names in _TYPE_WORDS.items() for word in names.split()}
_PLURAL_TYPES = {f"{word}s": word for word in _KINDS}
_MODIFIERS = {"optional", "nullable", "required", "union", "field", "of", "a", "an", "or"}
_SCHEMA_KEYWORDS = frozenset(
    {"type", "properties", "items", "required", "format", "enum", "const", "description", "title"}
    | {"default", "example", "examples", "nullable", "optional", "readOnly", "writeOnly", "pattern"}
    | {"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "uniqueItems"}
    | {"exclusiveMinimum", "exclusiveMaximum", "multipleOf", "additionalProperties", "deprecated"}
    | {"$ref", "$schema", "$id", "oneOf", "anyOf", "allOf", "contentMediaType", "contentEncoding"}
)
_SAMPLE_STRING = re.compile(r"\d{4}-\d\d-\d\d|\S+@\S+\.\w|https?://|[0-9a-f]{8}-[0-9a-f]{4}-")
_SAMPLE_NUMBER = re.compile(r"-?\d{1,30}(\.\d{1,30})?")
_SIZED_NUMBER = re.compile(r"([iuf])(?:8|16|32|64|128|size)")
_ARRAY_SYNTAX = re.compile(
    r"[\[\]<>?|_.]|(?<![a-z])(array|list|set|sequence|tuple|collection|vec|repeated|field|of|optional|nullable"
    r"|required|null|none)(?![a-z])",
    re.IGNORECASE,
)
_LONGEST_TYPE = 500
_DEEPEST_INLINE_TYPE = 8


def read_shape(body: Any) -> Shape:
    """The shape of a whole request or response body."""
    if not body:
        return EMPTY
    if not isinstance(body, Mapping):
        return _value(body)
    if isinstance(definitions := body.get("$defs") or body.get("definitions"), Mapping):
        named = definitions.get(str(body.get("$ref")).rpartition("/")[2])
        if isinstance(named, Mapping):
            return _value(named)
    return _value(body) if _describes_container(body) else _object(body)


def _describes_container(body: Mapping[str, Any]) -> bool:
    # At the top, {"type": "string", "title": "string"} is two fields and not a schema.
    return _is_schema(body) and ("type" not in body or body["type"] in ("object", "array"))


def _is_schema(value: Mapping[str, Any]) -> bool:
    if isinstance(value.get("properties"), Mapping) and value.get("type") == "object":
        return True
    return _SCHEMA_KEYWORDS.issuperset(value) and (
        isinstance(value.get("type"), str | list)
        or isinstance(value.get("properties"), Mapping)
        or any(key in value for key in ("$ref", "enum", "const", "oneOf", "anyOf", "allOf"))
    )


def _value(value: Any) -> Shape:
    if isinstance(value, str):
        return read_type(value[:_LONGEST_TYPE])
    if isinstance(value, Mapping):
        if not _is_schema(value):
            return _object(value)
        access = "readOnly" if value.get("readOnly") else "writeOnly" * bool(value.get("writeOnly"))
        return _schema(value)._replace(access=access) if access else _schema(value)
    if isinstance(value, list | tuple):
        # Several plain values are examples or the choices of an enum, not a type.
        if len(value) > 1 and isinstance(value[0], str):
            return Shape("array", example=True)
        return Shape("array", item=_value(value[0]) if value else None)
    if value is None:
        return Shape("any")
    kinds: dict[type, Kind] = {bool: "boolean", int: "integer", float: "number"}
    return Shape(kinds.get(type(value), "string"), text=str(value), example=True)


def _object(fields: Mapping[str, Any]) -> Shape:
    shapes: dict[str, Shape] = {}
    dotted: dict[str, dict[str, Any]] = {}
    for name, value in fields.items():
        head, _, rest = name.partition(".")
        if rest.strip(".") and head[:1].isalpha() and rest.count(".") < _DEEPEST_INLINE_TYPE:
            dotted.setdefault(head, {})[rest] = value
        else:
            shapes[name.removesuffix("?")] = _value(value)
    for head, inner in dotted.items():
        name = head.removesuffix("[]")
        is_array = name != head or shapes.get(name, EMPTY).kind == "array"
        shapes[name] = Shape("array", item=_object(inner)) if is_array else _object(inner)
    return Shape("object", fields=shapes)


def _schema(schema: Mapping[str, Any]) -> Shape:
    if isinstance(properties := schema.get("properties"), Mapping):
        return _object(properties)
    for key in ("allOf", "oneOf", "anyOf"):
        if isinstance(branches := schema.get(key), list) and branches:
            shapes = [_value(branch) for branch in branches]
            fields = {name: inner for shape in shapes for name, inner in shape.fields.items()}
            typed = next((shape for shape in shapes if shape.kind != "any"), shapes[0])
            return Shape("object", fields=fields) if fields else typed
    if "$ref" in schema:
        return Shape("object", text=str(schema["$ref"]).rpartition("/")[2])
    declared = schema.get("type", "string")
    if isinstance(declared, list):
        declared = next((name for name in declared if name != "null"), None)
    shape = _value(declared)
    if shape.kind == "array" and schema.get("items"):
        return Shape("array", item=_value(schema["items"]))
    return shape


@lru_cache(maxsize=2048)
def read_type(text: str) -> Shape:
    """The shape that a type names: `int`, `Optional[str]`, `Todo[]`, `on|off`, `{id, name}`."""
    spelled = text.strip()
    if _SAMPLE_STRING.match(spelled):
        return Shape("string", text, example=True)
    if number := _SAMPLE_NUMBER.fullmatch(spelled):
        return Shape("number" if number[1] else "integer", text, example=True)
    if sized := _SIZED_NUMBER.fullmatch(spelled):
        return Shape("number" if sized[1] == "f" else "integer", text)
    if spelled.lower() in ("true", "false"):
        return Shape("boolean", text, example=True)
    if 0 < spelled.count("{") <= _DEEPEST_INLINE_TYPE and (inline := _inline_object(spelled)):
        return inline
    head = re.split(r"[(,;]| - ", spelled, maxsplit=1)[0] or spelled
    names = [word for word in words.split(head) if word not in _MODIFIERS]
    known = [word for word in names if _KINDS.get(word, "any") != "any"]
    if "[]" in head or head.startswith("[") or (names and _KINDS.get(names[0]) == "array"):
        held = _ARRAY_SYNTAX.sub(" ", head).strip()
        held = _PLURAL_TYPES.get(held.lower(), held)
        return Shape("array", text, item=read_type(held) if held and held != spelled else None)
    if known and (len(names) > 1 or names == known) and not _names_a_model(head, names):
        return Shape(_KINDS[known[0]], text)
    if names and all(word in _KINDS or word.isdigit() for word in names):
        return Shape("any", text)
    choices = [part for part in re.split(r"[|/,]", spelled) if part.strip(" ?") not in ("", "null")]
    if len(choices) > 1 or spelled.lower().startswith("one of"):
        return Shape("boolean" if sorted(names) == ["false", "true"] else "string", text)
    return Shape("unknown", text, example=" " in spelled or any(map(str.isdigit, spelled)))


def _names_a_model(head: str, names: list[str]) -> bool:
    """`FileVersion` is a model, while `DateTime`, `Int64` and `UserId` are built-in types."""
    one_name = re.fullmatch(r"(?:[A-Z][a-z]+){2,}", head.strip()) is not None
    return one_name and names[-1] not in _KINDS and not head.endswith("Field")


def _inline_object(text: str) -> Shape | None:
    start, end = text.find("{"), text.rfind("}")
    outside = text[:start] + text[end + 1 :]
    if end < start or "enum" in outside.lower():
        return None
    fields = {}
    for part in _top_level_parts(text[start + 1 : end]):
        name, _, written = part.partition(":")
        if name := name.strip(" '\"?.\n"):
            fields[name] = read_type(written.strip(" '\"")) if written.strip() else Shape("any")
    shape = Shape("object", text, fields)
    is_array = "[" in outside or any(_KINDS.get(word) == "array" for word in words.split(outside))
    return Shape("array", text, item=shape) if is_array else shape


def _top_level_parts(text: str) -> Iterator[str]:
    depth = start = 0
    for position, character in enumerate(text):
        depth += (character in "{[(<") - (character in "}])>")
        if character in ",;" and depth == 0:
            yield text[start:position]
            start = position + 1
    yield text[start:]
