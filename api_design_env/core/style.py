"""A `Style` makes every choice on which good APIs differ. References are rendered in one."""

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
    """Whether to write `/todos/{todo_id}` rather than `/todos/{id}`."""
    field_casing: words.Casing = "snake"
    path_casing: words.Casing = "kebab"
    update_method: str = "PATCH"
    paging: str = "cursor"
    list_envelope: str = "items"
    """The key of a list's rows, `plural` for the entity's own name, or `bare` for no envelope."""
    item_envelope: str = ""
    spelled_out_lists: bool = False
    delete_status: int = 204
    types: str = "plain"
    nesting: Literal["nested", "shallow", "flat"] = "nested"
    actions: Literal["segment", "colon", "grouped", "status"] = "segment"
    synonyms: bool = False
    own_paging: Paging | None = None
    """A team's own pagination, which overrides `paging`."""
    error_body: tuple[tuple[str, str], ...] = ()
    request_wrapper: str = ""
    response_wrapper: str = ""
    """The key that holds one record, or `singular` for the entity's own name."""

    @property
    def pages(self) -> Paging:
        return self.own_paging or PAGINGS[self.paging]

    def paged(self, pages: Paging | None = None) -> tuple[tuple[str, ...], dict[str, str]]:
        """Returns a list's query parameters, and the fields of its response besides the rows."""
        parameters, returns = pages or self.pages
        types = {
            name: "string" if is_a_cursor(name) or "next" in name else "integer" for name in returns
        }
        fields = {self._recased(name): self.type(kind) for name, kind in types.items()}
        return tuple(map(self._recased, parameters)), fields

    def envelope(self, plural: str) -> str:
        return (
            self.name(plural)
            if self.list_envelope == "plural"
            else self._recased(self.list_envelope)
        )

    def wrapper(self, choice: str, entity: str) -> str:
        return self.name(entity) if choice == "singular" else choice

    def verb(self, phrase: str) -> str:
        """Returns the end of an action's path, such as `/cancel` or `:cancel`."""
        leads = {"colon": ":", "grouped": f"/{self.segment('actions')}/"}
        return leads.get(self.actions, "/") + self.segment(phrase)

    def _recased(self, name: str) -> str:
        """Puts a name in this style's casing, unless it has punctuation, as `$top` and `page[size]`
        do.
        """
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
