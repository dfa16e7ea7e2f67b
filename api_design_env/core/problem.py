"""A problem: what the agent is shown, and what its answer is graded against."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from api_design_env.core.conditions import Condition
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Effect, Journey, Requirement, Step
from api_design_env.core.house import House
from api_design_env.core.model import DataModel, Path
from api_design_env.core.roles import Role
from api_design_env.core.style import Style

Difficulty = Literal["easy", "medium", "hard"]
Task = Literal["design", "repair", "extend"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
TASKS: tuple[Task, ...] = get_args(Task)
LEVELS = range(1, 11)


@dataclass(frozen=True, eq=False)
class Specification:
    """The data model, the roles and the goals."""

    model: DataModel
    roles: Mapping[str, Role] = field(default_factory=dict)
    journeys: tuple[Journey, ...] = ()
    """One for each of the problem's constraints."""
    requirements: tuple[Requirement, ...] = ()
    """For `extend`, only what the change request adds."""
    forbidden: tuple[Requirement, ...] = ()
    live_journeys: tuple[Journey, ...] = ()
    """For `extend`, those of the live API's clients, which must go on working."""

    def effects(self, journey: Journey, step: Step) -> list[Effect]:
        entity = self.model.entity_at(journey.subject, step.record).name
        details = step.sets if step.action == "update" else (step.verb,)
        return [Effect(entity, step.action, detail) for detail in details]

    def links(self, journey: Journey, step: Step, role: Role) -> Iterator[tuple[Path, Condition]]:
        """For a create, each record that the new one can link to, and which the role may choose."""
        if step.action == "create":
            entity = self.model.entity_at(journey.subject, step.record).name
            for hop in (hop for hop in self.model.hops[entity].values() if not hop.many):
                linked = self.model.follow(journey.subject, step.record, (hop.name,))
                yield linked, role.may_link(hop)


class Wording(NamedTuple):
    brief: str
    constraints: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Problem:
    """Its wording and its reference are written on first use, since grading seldom needs them."""

    id: str
    difficulty: Difficulty
    spec: Specification
    write_wording: Callable[[], Wording]
    write_reference: Callable[[], Design]
    task: Task = "design"
    level: int | None = None
    existing_design: Design = ()
    unseen_design: Design = ()
    """The rest of a live API that is too large to show."""
    takes_changes: bool = False
    """Whether an answer may hold only what it adds, changes or removes."""
    shows_model: bool = False
    """Whether the brief gives each field's type and choices."""
    style: Style = field(default_factory=Style)
    """That of the reference, and of an existing design that was generated."""
    house: House | None = None
    """The brief states it, and the reference must be rendered in it."""

    @property
    def live_design(self) -> Design:
        """The existing design where clients depend on it. A draft to repair has no clients."""
        return self.existing_design if self.task == "extend" else ()

    @cached_property
    def _wording(self) -> Wording:
        return self.write_wording()

    @cached_property
    def brief(self) -> str:
        house_style = self.house.in_words(bool(self.spec.journeys)) if self.house else ""
        return "\n\n".join(filter(None, (self._wording.brief, house_style)))

    @property
    def constraints(self) -> tuple[str, ...]:
        return self._wording.constraints

    @cached_property
    def reference(self) -> Design:
        """One good answer. It ends with an endpoint for each requirement, in their order."""
        return self.write_reference()

    def reference_for(self, requirement: Requirement) -> Endpoint:
        requirements = self.spec.requirements
        return self.reference[requirements.index(requirement) - len(requirements)]


def tier_of(level: int) -> Difficulty:
    return "easy" if level <= 3 else "medium" if level <= 7 else "hard"
