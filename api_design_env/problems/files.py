"""The YAML files that problems of requirements and their data models are written in."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field as Option
from pydantic import StringConstraints

from api_design_env.core import words
from api_design_env.core.goals import Demand, Requirement
from api_design_env.core.model import ID, ID_FIELD, Entity, Field, FieldOrigin, FieldType
from api_design_env.core.problem import Difficulty
from api_design_env.problems.entries import Entry, Identifier, Name, Text
from api_design_env.problems.existing import StartingPoint
from api_design_env.problems.shorthand import field_keys, needs_of, read_filter

Choice = Annotated[str, StringConstraints(pattern=r"^[\w][\w .+:-]*$", max_length=60)]


def parent_link(parent: str) -> Field:
    return Field(parent, "id", required=True, link=parent, is_parent=True)


def with_id(fields: Iterable[Field]) -> dict[str, Field]:
    """An entity's fields by name, after the usual id unless they include an id of their own."""
    by_name = {field.name: field for field in fields}
    return by_name if ID in by_name else {ID: ID_FIELD} | by_name


class ResourceFieldEntry(Entry):
    type: FieldType
    also: tuple[Name, ...] = ()
    optional: bool = False
    required: bool = True
    choices: tuple[Choice, ...] = Option(default=(), max_length=50)

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        return field_keys(written)


class BaseResourceEntry(Entry):
    plural: Name | None = None
    also: tuple[Name, ...] = ()
    parent: Name | None = None
    fields: dict[Name, ResourceFieldEntry] = Option(default_factory=dict)
    server_fields: dict[Name, ResourceFieldEntry] = Option(default_factory=dict)
    workflow_fields: dict[Name, ResourceFieldEntry] = Option(default_factory=dict)
    secret_fields: dict[Name, ResourceFieldEntry] = Option(default_factory=dict)
    required: tuple[Name, ...] | None = None

    def all_fields(self) -> tuple[Field, ...]:
        groups: dict[FieldOrigin, dict[str, ResourceFieldEntry]] = {
            "client": self.fields,
            "secret": self.secret_fields,
            "workflow": self.workflow_fields,
            "server": self.server_fields,
        }
        return tuple(
            Field(
                name,
                entry.type,
                required=not self._is_optional(name, entry),
                choices=entry.choices,
                also=entry.also,
                server=origin == "server",
                secret=origin == "secret",
                workflow=origin == "workflow",
            )
            for origin, entries in groups.items()
            for name, entry in entries.items()
        )

    def _is_optional(self, name: str, entry: ResourceFieldEntry) -> bool:
        is_unlisted = self.required is not None and name not in self.required
        return is_unlisted or entry.optional or not entry.required or entry.type == "boolean"


class ResourceEntry(BaseResourceEntry):
    kind: Literal["collection", "singleton", "link"] = "collection"
    links: Name | None = None

    def build(self, name: str, entity_names: Collection[str]) -> Entity:
        """An id that is named after an entity becomes a link to it."""
        fields = [parent_link(self.parent)] if self.parent else []
        for field in self.all_fields():
            is_a_link = field.type == "id" and field.name in entity_names
            fields.append(replace(field, link=field.name) if is_a_link else field)
        return Entity(
            name,
            self.plural or (name if self.kind == "singleton" else words.plural(name)),
            with_id(fields),
            also=self.also,
            parent=self.parent,
            kind=self.kind,
            links=self.links,
        )


class NeedEntry(Entry):
    action: Literal["list", "search", "read", "create", "update", "delete", "action"] = Option(
        alias="do"
    )
    entity: Name = Option(alias="to")
    verbs: tuple[Name, ...] = ()
    filters: tuple[Name, ...] = ()
    takes: tuple[Name, ...] = ()
    sets: Name | None = None
    bulk: bool = False
    demands: tuple[Demand, ...] = ()
    states: tuple[Name, ...] = ()
    may_wait: bool = False

    def filters_on(self, resource: Entity) -> dict[str, bool]:
        """Each field, and whether it is narrowed by a range."""
        types = {field.name: field.type for field in resource.declared}
        return dict(
            sorted(
                (read_filter(written, types) for written in self.filters), key=lambda pair: pair[1]
            )
        )

    def build(self, constraint: int, resources: Mapping[str, Entity]) -> Requirement:
        filters = self.filters_on(resources[self.entity])
        ranges = tuple(name for name, is_a_range in filters.items() if is_a_range)
        keys: dict[str, Any] = dict(self) | {"filters": tuple(filters), "ranges": ranges}
        return Requirement(constraint=constraint, **keys)


class ConstraintEntry(Entry):
    says: Text
    needs: tuple[NeedEntry, ...] = ()
    forbids: tuple[NeedEntry, ...] = ()

    @classmethod
    def as_typed(cls, written: Any) -> Any:
        if isinstance(written, dict):
            return written | {
                key: needs_of(written[key]) for key in ("needs", "forbids") if key in written
            }
        return {"says": written} if isinstance(written, str) else written


class ModelFile(Entry):
    """The resources that a pack's problems share."""

    version: Literal[1, 2, 3]
    resources: dict[Name, ResourceEntry] = Option(min_length=1, max_length=500)


class ProblemFile(StartingPoint):
    version: Literal[1, 2, 3]
    id: Identifier
    difficulty: Difficulty
    brief: Text
    resources: dict[Name, ResourceEntry] = Option(min_length=1, max_length=50)
    constraints: tuple[ConstraintEntry, ...] = Option(min_length=1, max_length=100)
