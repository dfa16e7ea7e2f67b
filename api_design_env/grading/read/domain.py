"""What a problem's resources are to one another."""

from functools import cached_property
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.goals import Requirement
from api_design_env.core.model import DataModel, Entity, Field
from api_design_env.core.problem import Problem, Specification
from api_design_env.grading.read.names import read_name


class Handle(NamedTuple):
    """Something that a client can hold, and that a call takes or gives."""

    entity: str
    field: str = "id"


class Domain:
    """Empty where a design is reviewed without a problem."""

    def __init__(self, problem: Problem | None) -> None:
        self.problem = problem
        self.spec = problem.spec if problem else Specification(DataModel({}))
        self.entities = self.spec.model.entities
        self.requirements, self.forbidden = self.spec.requirements, self.spec.forbidden
        self.owners = {
            name: tuple(owner.name for owner in self.spec.model.ancestors(name))
            for name in self.entities
        }
        self.asked_of = {
            name: tuple(
                requirement for requirement in self.requirements if requirement.entity == name
            )
            for name in self.entities
        }
        managed = {
            name
            for name, it in self.entities.items()
            if it.declared
            or any(requirement.action != "action" for requirement in self.asked_of[name])
        }
        self.tenants = frozenset(it[0] for it in self.owners.values() if it) - managed
        """The owners that are managed elsewhere, and only give the others their scope."""
        self.jobs = frozenset(
            requirement.entity
            for requirement in self.requirements
            if requirement.action == "create" and "deferred" in requirement.demands
        )
        self.supplied = frozenset(
            name
            for name, requirements in self.asked_of.items()
            if not any(map(_gives_ids, requirements))
        )
        """The resources whose ids a client starts with, as the task asks for no way to get one."""

    @cached_property
    def plurals(self) -> set[str]:
        return {words.split(entity.plural)[-1] for entity in self.entities.values()}

    @cached_property
    def keepers(self) -> dict[str, list[Field]]:
        """The entities that have secret fields, each with those fields."""
        return {
            name: secrets
            for name, entity in self.entities.items()
            if (secrets := [field for field in entity.declared if field.secret])
        }

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        """The flat names that mean a secret on any entity. One word, such as `value`, does not."""
        names = (field.name for fields in self.keepers.values() for field in fields)
        return tuple(read_name(name).flat for name in names if " " in name)

    @cached_property
    def holders(self) -> dict[str, list[str]]:
        """For the key of each field's name, the entities that have such a field."""
        holders: dict[str, list[str]] = {}
        for entity in self.entities.values():
            for field in entity.declared:
                if field.name not in self.entities:
                    holders.setdefault(read_name(field.name).key, []).append(entity.name)
        return holders

    @cached_property
    def _families(self) -> list[set[str | None]]:
        return [
            {entity.name, entity.links, *self.owners[entity.name], *_referred_to(entity)}
            for entity in self.entities.values()
        ]

    def link_between(self, parent: str, linked: str) -> Entity | None:
        links = (it for it in self.entities.values() if (it.parent, it.links) == (parent, linked))
        return next(links, None)

    def are_related(self, one: str, other: str) -> bool:
        """Whether one owns the other or refers to it, or a link ties them."""
        return any(one in family and other in family for family in self._families)

    def is_top_level(self, entity: Entity) -> bool:
        """Whether nothing owns it, or only a tenant does."""
        return entity.parent is None or entity.parent in self.tenants

    def can_grow(self, listing: Requirement) -> bool:
        """Patients and audit entries pile up; categories and a board's columns do not."""
        name = listing.entity
        if not self.is_top_level(self.entities[name]):
            return bool(listing.filters) and any(it.entity == name for it in self.forbidden)
        worked_on = ("read", "search", "update", "delete")
        return bool(listing.filters) or any(it.action in worked_on for it in self.asked_of[name])

    def asks(self, operation: str, entity: str) -> bool:
        return any(it.action == operation and not it.bulk for it in self.asked_of[entity])

    def forbids(self, operation: str, entity: str) -> bool:
        return any((it.action, it.entity) == (operation, entity) for it in self.forbidden)


def client_fields(entity: Entity) -> list[Field]:
    return [field for field in entity.declared if field.origin == "client"]


def visible_fields(entity: Entity) -> list[Field]:
    hidden = ("secret", "parent")
    return [it for it in entity.declared if it.origin not in hidden and it.type != "binary"]


def is_download(entity: Entity) -> bool:
    """A log or a PDF: one for each parent, with no fields."""
    return entity.kind == "singleton" and all(it.origin == "parent" for it in entity.declared)


def _gives_ids(requirement: Requirement) -> bool:
    return requirement.action in ("list", "search") or (
        requirement.action == "create" and not requirement.bulk
    )


def _referred_to(entity: Entity) -> list[str]:
    return [field.name for field in entity.declared if field.type == "id"]
