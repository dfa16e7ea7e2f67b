"""A team's house style: the choices that it prescribes. The designer makes any other."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal

from api_design_env.core import words
from api_design_env.core.paging import Paging
from api_design_env.core.shapes import Shape, read_shape
from api_design_env.core.style import Style

ActionForm = Literal["segment", "colon", "grouped"]
RuleLevel = Literal["error", "warning", "hint", "off"]

ACTION_FORMS: dict[ActionForm, str] = {
    "segment": "in a last segment, as in /{id}/verb",
    "colon": "after a colon, as in /{id}:verb",
    "grouped": "under /actions, as in /{id}/actions/verb",
}
CASINGS: dict[words.Casing, str] = {
    "snake": "snake_case", "camel": "camelCase", "kebab": "kebab-case", "pascal": "PascalCase",
}  # fmt: skip


@dataclass(frozen=True)
class House:
    casing: words.Casing | None = None
    """The casing of fields and query parameters."""
    path_casing: words.Casing | None = None
    prefix: str | None = None
    paging: Paging | None = None
    envelope: str | None = None
    """The key of a list's rows, `plural` for the entity's own name, or `bare` for no envelope."""
    request_wrapper: str | None = None
    response_wrapper: str | None = None
    """The key that holds one record, or `singular` for the entity's own name."""
    update_method: str | None = None
    delete_status: int | None = None
    actions: ActionForm | None = None
    error_body: tuple[tuple[str, str], ...] = ()
    rules: tuple[tuple[str, RuleLevel], ...] = ()

    @cached_property
    def id(self) -> str:
        """A hash of the choices, which tokens and transcripts record."""
        pinned = {key: choice for key, choice in asdict(self).items() if choice not in (None, ())}
        return hashlib.sha256(json.dumps(pinned, sort_keys=True).encode()).hexdigest()[:12]

    @cached_property
    def error_shape(self) -> Shape:
        return read_shape(dict(self.error_body))

    def over(self, style: Style) -> Style:
        """Returns `style` with this house's choices in place of its own."""
        pinned: dict[str, Any] = {
            "field_casing": self.casing,
            "path_casing": self.path_casing,
            "prefix": self.prefix,
            "list_envelope": self.envelope,
            "request_wrapper": self.request_wrapper,
            "response_wrapper": self.response_wrapper,
            "update_method": self.update_method,
            "delete_status": self.delete_status,
            "actions": self.actions,
            "own_paging": self.paging,
            "error_body": self.error_body or None,
        }
        chosen = {key: choice for key, choice in pinned.items() if choice is not None}
        return replace(style, **chosen)

    def in_words(self, has_journeys: bool = False) -> str:
        """Returns the paragraph of the prompt that states this style."""
        lines = [f"- {sentence}" for sentence in self._sentences(has_journeys)]
        return "\n".join(("House style:", *lines)) if lines else ""

    def _sentences(self, has_journeys: bool) -> Iterator[str]:
        style = self.over(Style())
        if self.prefix is not None:
            yield (
                f"Every path starts with {self.prefix}." if self.prefix else "Paths have no prefix."
            )
        if self.path_casing:
            yield f"Path segments are in {CASINGS[self.path_casing]}."
        if self.casing:
            yield f"Fields and query parameters are in {CASINGS[self.casing]}."
        if self.envelope:
            yield {
                "bare": "A list's response is a bare array.",
                "plural": "A list's rows are under the plural of the resource's name.",
            }.get(self.envelope, f'A list\'s rows are under "{style.envelope("")}".')
        if self.paging:
            yield _paging_in_words(style, has_journeys)
        for where, wrapper in (
            ("The request of a create or an edit", self.request_wrapper),
            ("A response with one record", self.response_wrapper),
        ):
            if wrapper and has_journeys:
                key = "the singular of its name" if wrapper == "singular" else f'"{wrapper}"'
                yield f"{where} has the record's fields under {key}."
        if self.update_method:
            yield f"An edit uses {self.update_method}."
        if self.delete_status:
            yield f"DELETE answers {self.delete_status}."
        if self.actions:
            yield f"An action is a POST whose verb stands {ACTION_FORMS[self.actions]}."
        if self.error_body:
            body = json.dumps(dict(self.error_body), ensure_ascii=False)
            yield f'Every endpoint also has the key "error_body", the body of its errors: {body}.'


def _paging_in_words(style: Style, has_journeys: bool) -> str:
    parameters, returns = style.paged()
    sentence = f"Lists are paged with {_quoted(parameters)}"
    if style.list_envelope == "bare":
        sentence += ", and give the next page in a Link header" * style.pages.by_cursor
    elif returns:
        sentence += f", and return {_quoted(tuple(returns))} beside the rows"
    return sentence + (", unless a journey needs another kind of paging." if has_journeys else ".")


def _quoted(names: tuple[str, ...]) -> str:
    return words.listed([f'"{name}"' for name in names])
