"""A problem as data: what the task says, and what each of its sentences asks of an API."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from api_design_env.core.design import Design, Endpoint
from api_design_env.core.house import House
from api_design_env.core.scenario import FieldType as FieldType
from api_design_env.core.scenario import Scenario
from api_design_env.core.style import Style

Difficulty = Literal["easy", "medium", "hard"]
Task = Literal["design", "repair", "extend"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
TASKS: tuple[Task, ...] = get_args(Task)
LEVELS = range(1, 11)

Role = Literal["client", "server", "workflow", "secret", "parent"]
Verb = Literal["list", "search", "read", "create", "update", "delete", "action"]
Demand = Literal["deferred", "conflict", "precondition", "idempotency"]


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: FieldType
    role: Role = "client"
    """Who sets it. A `workflow` field changes through actions or updates, a `secret` is sent and
    never returned, and `parent` is the id of the resource's owner."""
    also: tuple[str, ...] = ()
    optional: bool = False
    """Whether a create request may leave it out."""
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Resource:
    name: str
    plural: str
    fields: tuple[Field, ...]
    also: tuple[str, ...] = ()
    parent: str | None = None
    kind: Literal["collection", "singleton", "link"] = "collection"
    links: str | None = None
    """For a link, the resource that it ties to its parent."""

    def field(self, name: str) -> Field:
        return next(field for field in self.fields if field.name == name)


@dataclass(frozen=True, slots=True)
class Requirement:
    operation: Verb
    resource: str
    constraint: int
    """The index of the constraint that states it."""
    verbs: tuple[str, ...] = ()
    """An action's name and its synonyms; for other operations, verbs that may stand for them."""
    filters: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    """Fields that an action's or an update's request must carry."""
    sets: str | None = None
    """A field whose update performs this action."""
    bulk: bool = False
    demands: tuple[Demand, ...] = ()
    states: tuple[str, ...] = ()
    """The names of the state that an action leads to, the task's own first."""
    may_wait: bool = False
    """Whether the task leaves it open that the work ends after the response."""
    ranges: tuple[str, ...] = ()
    """The filters that take two bounds."""


@dataclass(frozen=True, slots=True, eq=False)
class Problem:
    id: str
    difficulty: Difficulty
    brief: str
    constraints: tuple[str, ...]
    resources: Mapping[str, Resource]
    requirements: tuple[Requirement, ...]
    """For `extend`, only what the change request adds."""
    forbidden: tuple[Requirement, ...] = ()
    task: Task = "design"
    existing_design: Design = ()
    reference: Design = ()
    """One good answer. It ends with an endpoint for each requirement, in their order."""
    scenario: Scenario | None = None
    """What a problem of journeys has in place of resources and requirements."""
    level: int | None = None
    unseen_design: Design = ()
    """The rest of a live API that is too large to show."""
    takes_changes: bool = False
    """Whether an answer may hold only what it adds, changes or removes."""
    shows_model: bool = False
    """Whether the brief gives each field's type and choices."""
    style: Style = field(default_factory=Style)
    """That of the reference, and of an existing design that was generated."""
    house: House | None = None

    def under(self, house: House | None) -> "Problem":
        """With the house style stated. The reference must be rendered in it already."""
        said = house.in_words(self.scenario is not None) if house else ""
        brief = f"{self.brief}\n\n{said}" if said else self.brief
        return replace(self, brief=brief, house=house) if house else self

    def reference_for(self, need: Requirement) -> Endpoint:
        return self.reference[self.requirements.index(need) - len(self.requirements)]

    def ancestors(self, name: str) -> list[Resource]:
        """The owners of a resource, outermost first."""
        parent = self.resources[name].parent
        return [*self.ancestors(parent), self.resources[parent]] if parent else []


def tier_of(level: int) -> Difficulty:
    return "easy" if level <= 3 else "medium" if level <= 7 else "hard"
