"""Facts about a problem's entities that are worked out once: parents, tenants, jobs, secrets."""

from functools import cached_property
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.goals import Requirement
from api_design_env.core.model import DataModel, Entity, Field
from api_design_env.core.problem import Problem, Specification
from api_design_env.grading.read.names import read_name

ANY_KEY = "any key"
"""The field of a handle that may be an id or a name, as for the placeholder `{post}`."""


class Handle(NamedTuple):
    """A value that a client can hold and put in a path, such as an order's id or a post's slug."""

    entity: str
    field: str = "id"

    @property
    def is_an_id(self) -> bool:
        return self.field in ("id", ANY_KEY)


class ProblemDomain:
    """The relations between a problem's entities. It is empty where there is no problem."""

    def __init__(self, problem: Problem | None) -> None:
        self.problem = problem
        self.spec = problem.spec if problem else Specification(DataModel({}))
        self.entities = self.spec.model.entities
        self.requirements, self.forbidden = self.spec.requirements, self.spec.forbidden
        self.ancestors = {
            name: tuple(ancestor.name for ancestor in self.spec.model.ancestors(name))
            for name in self.entities
        }
        self.goals_on = {
            name: tuple(goal for goal in self.requirements if goal.entity == name)
            for name in self.entities
        }
        managed = {name for name, entity in self.entities.items() if entity.declared}
        managed |= {goal.entity for goal in self.requirements if goal.action != "action"}
        self.tenants = frozenset(chain[0] for chain in self.ancestors.values() if chain) - managed
        """The top-level entities that this API doesn't manage. They only scope the others."""
        self.jobs = frozenset(
            requirement.entity
            for requirement in self.requirements
            if requirement.action == "create" and "deferred" in requirement.demands
        )
        self.ids_given = frozenset(
            name
            for name, requirements in self.goals_on.items()
            if not any(map(_gives_ids, requirements))
        )
        """The entities whose ids a client starts with, since no requirement would return one."""

    @cached_property
    def plurals(self) -> set[str]:
        return {words.split(entity.plural)[-1] for entity in self.entities.values()}

    @cached_property
    def secret_fields(self) -> dict[str, list[Field]]:
        """The entities that have secret fields, each with those fields."""
        return {
            name: secrets
            for name, entity in self.entities.items()
            if (secrets := [field for field in entity.declared if field.secret])
        }

    @cached_property
    def secret_names(self) -> tuple[str, ...]:
        """The names that mean a secret on any entity. One word, such as `value`, does not."""
        names = (field.name for fields in self.secret_fields.values() for field in fields)
        return tuple(read_name(name).flat for name in names if " " in name)

    @cached_property
    def by_field_name(self) -> dict[str, list[str]]:
        """Maps the key of each field's name to the entities that have such a field."""
        holders: dict[str, list[str]] = {}
        for entity in self.entities.values():
            for field in entity.declared:
                if field.name not in self.entities:
                    holders.setdefault(read_name(field.name).key, []).append(entity.name)
        return holders

    @cached_property
    def _families(self) -> list[set[str | None]]:
        return [
            {entity.name, entity.links, *self.ancestors[entity.name], *_referred_to(entity)}
            for entity in self.entities.values()
        ]

    def link_between(self, parent: str, linked: str) -> Entity | None:
        links = (
            link for link in self.entities.values() if (link.parent, link.links) == (parent, linked)
        )
        return next(links, None)

    def are_related(self, one: str, other: str) -> bool:
        """Whether one entity is an ancestor of the other or refers to it, or a link ties them."""
        return any(one in family and other in family for family in self._families)

    def is_top_level(self, entity: Entity) -> bool:
        """Whether the entity has no parent other than a tenant."""
        return entity.parent is None or entity.parent in self.tenants

    def can_grow(self, listing: Requirement) -> bool:
        """Whether a list needs pages. Patients pile up, while a board's columns do not."""
        name = listing.entity
        if not self.is_top_level(self.entities[name]):
            return bool(listing.filters) and any(ban.entity == name for ban in self.forbidden)
        worked_on = ("read", "search", "update", "delete")
        return bool(listing.filters) or any(
            goal.action in worked_on for goal in self.goals_on[name]
        )

    def asks(self, action: str, entity: str) -> bool:
        return any(goal.action == action and not goal.bulk for goal in self.goals_on[entity])

    def forbids(self, action: str, entity: str) -> bool:
        return any((ban.action, ban.entity) == (action, entity) for ban in self.forbidden)


def client_fields(entity: Entity) -> list[Field]:
    return [field for field in entity.declared if field.origin == "client"]


def visible_fields(entity: Entity) -> list[Field]:
    hidden = ("secret", "parent")
    return [
        field for field in entity.declared if field.origin not in hidden and field.type != "binary"
    ]


def is_download(entity: Entity) -> bool:
    """Whether the entity is a file such as a log or a PDF: a singleton with no fields."""
    return entity.kind == "singleton" and all(field.origin == "parent" for field in entity.declared)


def _gives_ids(requirement: Requirement) -> bool:
    return requirement.action in ("list", "search") or (
        requirement.action == "create" and not requirement.bulk
    )


def _referred_to(entity: Entity) -> list[str]:
    return [field.name for field in entity.declared if field.type == "id"]
