"""The YAML files that problems and domains are written in, format version 1."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints, field_validator, model_validator
from pydantic import Field as Option

from api_design_env import words
from api_design_env.problem import (
    Demand,
    Difficulty,
    Field,
    FieldType,
    Requirement,
    Resource,
    Role,
    Verb,
)

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9 _-]*$", max_length=60)]
Identifier = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class FieldEntry(Entry):
    type: FieldType
    also: tuple[Name, ...] = ()
    optional: bool = False

    @model_validator(mode="before")
    @classmethod
    def _type_alone(cls, value: Any) -> Any:
        return {"type": value} if isinstance(value, str) else value


class _ResourceEntry(Entry):
    plural: Name | None = None
    also: tuple[Name, ...] = ()
    parent: Name | None = None
    fields: dict[Name, FieldEntry] = {}
    server_fields: dict[Name, FieldEntry] = {}
    workflow_fields: dict[Name, FieldEntry] = {}
    secret_fields: dict[Name, FieldEntry] = {}

    def all_fields(self) -> tuple[Field, ...]:
        groups: dict[Role, dict[str, FieldEntry]] = {
            "client": self.fields,
            "secret": self.secret_fields,
            "workflow": self.workflow_fields,
            "server": self.server_fields,
        }
        return tuple(
            Field(name, entry.type, role, entry.also, entry.optional or entry.type == "boolean")
            for role, entries in groups.items()
            for name, entry in entries.items()
        )


class ResourceEntry(_ResourceEntry):
    kind: Literal["collection", "singleton", "link"] = "collection"
    links: Name | None = None

    def build(self, name: str) -> Resource:
        owner = (Field(self.parent, "id", "parent"),) if self.parent else ()
        plural = self.plural or (name if self.kind == "singleton" else words.plural(name))
        fields = owner + self.all_fields()
        return Resource(name, plural, fields, self.also, self.parent, self.kind, self.links)


class NeedEntry(Entry):
    operation: Verb = Option(alias="do")
    resource: Name = Option(alias="to")
    verbs: tuple[Name, ...] = ()
    filters: tuple[Name, ...] = ()
    takes: tuple[Name, ...] = ()
    sets: Name | None = None
    bulk: bool = False
    demands: tuple[Demand, ...] = ()
    states: tuple[Name, ...] = ()
    may_wait: bool = False

    def build(self, constraint: int) -> Requirement:
        return Requirement(constraint=constraint, **dict(self))


class ConstraintEntry(Entry):
    says: Text
    needs: tuple[NeedEntry, ...] = ()
    forbids: tuple[NeedEntry, ...] = ()


class ProblemFile(Entry):
    version: Literal[1]
    id: Identifier
    difficulty: Difficulty
    brief: Text
    resources: dict[Name, ResourceEntry] = Option(min_length=1, max_length=50)
    constraints: tuple[ConstraintEntry, ...] = Option(min_length=1, max_length=100)


class ActionEntry(Entry):
    state: Name
    """What the resource is afterwards: `approved` for `approve`."""
    also: tuple[Name, ...] = ()


class DomainResourceEntry(_ResourceEntry):
    kind: Literal["collection", "singleton", "record", "job", "credential", "tenant"] = "collection"
    actions: dict[Name, ActionEntry] = {}
    filters: tuple[Name, ...] = ()
    unique: Name | None = None
    links: tuple[Name, ...] = ()

    @field_validator("actions", mode="before")
    @classmethod
    def _state_alone(cls, actions: Any) -> Any:
        if not isinstance(actions, dict):
            return actions
        return {verb: {"state": it} if isinstance(it, str) else it for verb, it in actions.items()}


class DomainFile(Entry):
    version: Literal[1]
    domain: Identifier
    product: Text
    actors: tuple[Name, ...] = Option(min_length=1)
    resources: dict[Name, DomainResourceEntry] = Option(min_length=1, max_length=50)
