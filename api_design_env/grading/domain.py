"""What a problem's resources are to one another."""

from typing import NamedTuple

from api_design_env.core.problem import Field, Problem, Requirement, Resource


class Value(NamedTuple):
    """Something that a client can hold, and that a call takes or gives."""

    resource: str
    field: str = "id"


class Domain:
    """Empty where a design is reviewed without a problem."""

    def __init__(self, problem: Problem | None) -> None:
        self.problem = problem
        self.resources = problem.resources if problem else {}
        self.requirements = problem.requirements if problem else ()
        self.forbidden = problem.forbidden if problem else ()
        self.owners = {
            name: tuple(it.name for it in problem.ancestors(name))
            for name in self.resources
            if problem
        }
        self.needs = {
            name: tuple(need for need in self.requirements if need.resource == name)
            for name in self.resources
        }
        managed = {
            name
            for name, it in self.resources.items()
            if it.fields or any(need.operation != "action" for need in self.needs[name])
        }
        self.tenants = frozenset(it[0] for it in self.owners.values() if it) - managed
        """The owners that are managed elsewhere, and only give the others their scope."""
        self.jobs = frozenset(
            need.resource
            for need in self.requirements
            if need.operation == "create" and "deferred" in need.demands
        )
        self.supplied = frozenset(
            name for name, needs in self.needs.items() if not any(map(_gives_ids, needs))
        )
        """The resources whose ids a client starts with, as the task asks for no way to get one."""
        self._families = [
            {it.name, it.links, *self.owners[it.name], *_referred_to(it)}
            for it in self.resources.values()
        ]

    def link_between(self, parent: str, linked: str) -> Resource | None:
        links = (it for it in self.resources.values() if (it.parent, it.links) == (parent, linked))
        return next(links, None)

    def are_related(self, one: str, other: str) -> bool:
        """Whether one owns the other or refers to it, or a link ties them."""
        return any(one in family and other in family for family in self._families)

    def is_top_level(self, resource: Resource) -> bool:
        """Whether nothing owns it, or only a tenant does."""
        return resource.parent is None or resource.parent in self.tenants

    def can_grow(self, listing: Requirement) -> bool:
        """Patients and audit entries pile up; categories and a board's columns do not."""
        name = listing.resource
        if not self.is_top_level(self.resources[name]):
            return bool(listing.filters) and any(it.resource == name for it in self.forbidden)
        worked_on = ("read", "search", "update", "delete")
        return bool(listing.filters) or any(it.operation in worked_on for it in self.needs[name])

    def asks(self, operation: str, resource: str) -> bool:
        return any(it.operation == operation and not it.bulk for it in self.needs[resource])

    def forbids(self, operation: str, resource: str) -> bool:
        return any((it.operation, it.resource) == (operation, resource) for it in self.forbidden)


def client_fields(resource: Resource) -> list[Field]:
    return [field for field in resource.fields if field.role == "client"]


def visible_fields(resource: Resource) -> list[Field]:
    hidden = ("secret", "parent")
    return [it for it in resource.fields if it.role not in hidden and it.type != "binary"]


def is_download(resource: Resource) -> bool:
    """A log or a PDF: one for each parent, with no fields."""
    return resource.kind == "singleton" and all(it.role == "parent" for it in resource.fields)


def _gives_ids(need: Requirement) -> bool:
    return need.operation in ("list", "search") or (need.operation == "create" and not need.bulk)


def _referred_to(resource: Resource) -> list[str]:
    return [field.name for field in resource.fields if field.type == "id"]
