"""House styles: the choices on which good APIs differ."""

import random
from dataclasses import dataclass
from typing import Any, Literal

from api_design_env import words
from api_design_env.problem import FieldType

PAGINGS = {
    "cursor": (("limit", "cursor"), {"next cursor": "string"}),
    "offset": (("limit", "offset"), {"total": "integer"}),
    "page": (("page", "per page"), {"page": "integer", "total pages": "integer"}),
    "token": (("page size", "page token"), {"next page token": "string"}),
}
"""Each scheme's query parameters, and what it adds to a list's response."""

_PLAIN_TYPES = {"money": "number", "id": "string"}
_TYPES: dict[str, dict[str, str]] = {
    "plain": _PLAIN_TYPES,
    "schema": _PLAIN_TYPES | {"date": "string", "datetime": "string", "binary": "string"},
    "python": {
        "string": "str", "integer": "int", "number": "float", "money": "Decimal", "id": "UUID",
        "boolean": "bool", "array": "list[str]", "object": "dict", "binary": "bytes",
    },
    "typescript": {
        "integer": "number", "money": "number", "id": "string", "date": "Date", "datetime": "Date",
        "array": "string[]", "object": "Record<string, unknown>", "binary": "Blob",
    },
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Style:
    prefix: str = ""
    placeholder: str = "{%s}"
    full_key_names: bool = False
    """`/todos/{todo_id}` rather than `/todos/{id}`."""
    field_casing: words.Casing = "snake"
    path_casing: words.Casing = "kebab"
    update_method: str = "PATCH"
    paging: str = "cursor"
    list_envelope: str = "items"
    """A key, `plural` for the resource's own name, or `bare` for none."""
    item_envelope: str = ""
    spelled_out_lists: bool = False
    delete_status: int = 204
    types: str = "plain"
    nesting: Literal["nested", "shallow", "flat"] = "nested"
    actions: Literal["segment", "colon", "grouped", "status"] = "segment"
    synonyms: bool = False

    def name(self, phrase: str) -> str:
        return words.spell(words.split(phrase), self.field_casing)

    def segment(self, phrase: str) -> str:
        return words.spell(words.split(phrase), self.path_casing)

    def type(self, field_type: FieldType | str) -> str:
        return _TYPES[self.types].get(field_type, field_type)


ALL_CHOICES: dict[str, tuple[Any, ...]] = {
    "prefix": ("", "/v1", "/api", "/api/v2"),
    "placeholder": ("{%s}", ":%s", "<%s>"),
    "full_key_names": (False, True),
    "field_casing": ("snake", "camel", "kebab"),
    "path_casing": ("kebab", "snake", "camel"),
    "update_method": ("PATCH", "PUT"),
    "paging": tuple(PAGINGS),
    "list_envelope": ("items", "data", "results", "plural", "bare"),
    "delete_status": (204, 200),
    "nesting": ("nested", "shallow", "flat"),
    "actions": ("segment", "colon", "grouped", "status"),
    "item_envelope": ("", "data"),
    "spelled_out_lists": (False, True),
    "types": tuple(_TYPES),
    "synonyms": (False, True),
}


def random_style(rng: random.Random, choices: dict[str, tuple[Any, ...]] = ALL_CHOICES) -> Style:
    return Style(**{name: rng.choice(options) for name, options in choices.items()})
