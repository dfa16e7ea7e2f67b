"""The YAML file of a domain, from which the first generator draws problems."""

from functools import cached_property
from typing import Any, Literal

from pydantic import Field as Option
from pydantic import field_validator

from api_design_env.core.model import Field
from api_design_env.problems.entries import Entry, Identifier, Name, Text
from api_design_env.problems.files import BaseResourceEntry


class ActionEntry(Entry):
    state: Name
    """What the resource is afterwards: `approved` for `approve`."""
    also: tuple[Name, ...] = ()


class DomainResourceEntry(BaseResourceEntry):
    kind: Literal["collection", "singleton", "record", "job", "credential", "tenant"] = "collection"
    actions: dict[Name, ActionEntry] = Option(default_factory=dict)
    filters: tuple[Name, ...] = ()
    unique: Name | None = None
    links: tuple[Name, ...] = ()

    @cached_property
    def field_pool(self) -> tuple[Field, ...]:
        """Made once, for all the problems that draw from it."""
        return self.all_fields()

    @field_validator("actions", mode="before")
    @classmethod
    def _state_alone(cls, actions: Any) -> Any:
        if not isinstance(actions, dict):
            return actions
        return {
            verb: {"state": written} if isinstance(written, str) else written
            for verb, written in actions.items()
        }


class DomainFile(Entry):
    version: Literal[1, 2, 3]
    domain: Identifier
    product: Text
    actors: tuple[Name, ...] = Option(min_length=1)
    resources: dict[Name, DomainResourceEntry] = Option(min_length=1, max_length=50)

    @field_validator("domain")
    @classmethod
    def _as_in_generated_ids(cls, domain: str) -> str:
        return domain.replace("-", "_")
