"""Expands the shorthand that packs may use for types, actions and filters."""

from collections.abc import Mapping
from typing import Any, get_args

from api_design_env.core import words
from api_design_env.core.model import RANGED, FieldType
from api_design_env.core.shapes import Shape
from api_design_env.core.shapes.type_names import LONGEST_TYPE, read_type

_BY_FORMAT: dict[str, FieldType] = {
    "date": "date", "date-time": "datetime", "binary": "binary", "decimal": "money",
}  # fmt: skip
_OPERATIONS = {
    "get": "read", "fetch": "read", "show": "read", "view": "read", "add": "create",
    "post": "create", "update": "update", "patch": "update", "put": "update", "remove": "delete",
}  # fmt: skip
_BOUNDS = frozenset(
    words.split("range of between from to after before since until min max minimum maximum")
)


def field_type_of(shape: Shape) -> FieldType | None:
    if shape.kind == "any" or shape.kind == "unknown":
        return None
    return _BY_FORMAT.get(shape.format, shape.kind) if shape.kind != "array" else "array"


def field_keys(written: Any) -> Any:
    """A field's keys, from a type such as `uuid, required`, or from a mapping with one."""
    keys = {"type": written} if isinstance(written, str) else written
    if not isinstance(keys, dict):
        return written
    keys = {"choices" if key in ("enum", "values") else key: value for key, value in keys.items()}
    if isinstance(keys.get("choices"), list):
        keys = {"type": "string"} | keys | {"choices": list(map(_as_text, keys["choices"]))}
    text = keys.get("type")
    if not isinstance(text, str) or text in get_args(FieldType):
        return keys
    shape = read_type(text[:LONGEST_TYPE])
    said: dict[str, Any] = {"choices": shape.enum} if shape.enum else {}
    if shape.required or shape.nullable or "optional" in words.split(text):
        said["required"] = shape.required
    return said | keys | {"type": field_type_of(shape) or text}


def _as_text(choice: object) -> object:
    return str(choice) if type(choice) is int else choice


def needs_of(written: Any) -> Any:
    """One entry for each operation, from `{do: [get, list], to: tool, filters: [size]}`."""
    needs = []
    for need in written if isinstance(written, list) else [written]:
        does = need.get("do") if isinstance(need, dict) else None
        verbs: list[Any] = does if isinstance(does, list) else [does]
        if not verbs or not all(isinstance(verb, str) for verb in verbs):
            needs.append(need)
            continue
        for verb in (_OPERATIONS.get(verb.lower(), verb.lower()) for verb in verbs):
            is_spared = len(verbs) > 1 and verb not in ("list", "search")
            needs.append(need | {"do": verb} | ({"filters": ()} if is_spared else {}))
    return needs


def read_filter(written: str, types: Mapping[str, FieldType]) -> tuple[str, bool]:
    """The field that a filter is about, and whether by a range: `due date from`, `date range`."""
    names = {tuple(words.split(name)): name for name in types}
    said = tuple(words.split(written))
    bare = tuple(word for word in said if word not in _BOUNDS)
    if said in names or bare == said:
        return names.get(said, written), False
    ordered = [name for name in types if types[name] in (*RANGED, "integer")]
    fitting = [name for name in ordered if {*bare} <= {*words.split(name), *_kinds(types[name])}]
    found = names.get(bare) or (fitting[0] if len(fitting) == 1 else None)
    return (found, True) if found in ordered and found else (written, False)


def _kinds(field_type: FieldType) -> tuple[str, ...]:
    return ("date", "time") if field_type in ("date", "datetime") else ()
