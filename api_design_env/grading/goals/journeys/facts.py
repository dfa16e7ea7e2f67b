"""What a journey's search works with: facts, and the moves that take and give them."""

from typing import NamedTuple

from api_design_env.core.model import Path
from api_design_env.grading.goals.journeys.circumstances import WrongDecision
from api_design_env.grading.read import Operation
from api_design_env.grading.read.parts import Part


class Fact(NamedTuple):
    """A value that the client knows, or something that it has got done."""

    record: Path
    field: str
    for_each_row: bool = False
    step: int | None = None
    """For something done, the step that asks for it."""


Facts = dict[Fact, Part | None]


class Move(NamedTuple):
    """One call, made about one of the journey's records."""

    op: Operation | None
    """None for the move that only marks a step as done."""
    takes: Facts
    gives: Facts
    wrong: tuple[WrongDecision, ...] = ()
    step: int | None = None
    """The step that it is made for, if it is made for one."""


def done(step: int) -> Fact:
    return Fact((), "", step=step)
