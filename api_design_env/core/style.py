"""The choices on which good APIs differ, all made: what a reference is rendered in."""

import random
from dataclasses import dataclass
from typing import Any, Literal

from api_design_env.core import words
from api_design_env.core.model import FieldType
from api_design_env.core.paging import PAGINGS, Paging, is_a_cursor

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
    own_paging: Paging | None = None
    """A team's, which stands in for `paging`."""
    error_body: tuple[tuple[str, str], ...] = ()

    @property
    def pages(self) -> Paging:
        return self.own_paging or PAGINGS[self.paging]

    def paged(self, pages: Paging | None = None) -> tuple[tuple[str, ...], dict[str, str]]:
        """A list's query parameters, and what its response has besides the rows."""
        parameters, returns = pages or self.pages
        types = {it: "string" if is_a_cursor(it) or "next" in it else "integer" for it in returns}
        fields = {self._given(name): self.type(it) for name, it in types.items()}
        return tuple(map(self._given, parameters)), fields

    def envelope(self, plural: str) -> str:
        return (
            self.name(plural) if self.list_envelope == "plural" else self._given(self.list_envelope)
        )

    def verb(self, phrase: str) -> str:
        """What an action adds to a path."""
        leads = {"colon": ":", "grouped": f"/{self.segment('actions')}/"}
        return leads.get(self.actions, "/") + self.segment(phrase)

    def _given(self, name: str) -> str:
        """`$top` and `page[size]` stay as they are."""
        return self.name(name) if name[0].isalpha() and name[-1].isalnum() else name

    def name(self, phrase: str) -> str:
        return words.respelt(phrase, self.field_casing)

    def segment(self, phrase: str) -> str:
        return words.respelt(phrase, self.path_casing)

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
