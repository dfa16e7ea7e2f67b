"""What a rule is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation
from api_design_env.grading.report import Dimension, Finding, Severity

Subject = TypeVar("Subject")
Check = Callable[[Subject, Answer], "Fault | str | None"]
Stake = Literal["slip", "decision", "goal", "excess", "harm"]
"""The consequence of breaking a rule. `formula` puts a price on each."""

THE_TASK = "The task"

_LONGEST_PATH = 400
_LONGEST_MESSAGE = 1_000


class Fault(NamedTuple):
    """What a check returns where a bare message about its subject's endpoint is not enough."""

    message: str
    op: Operation | None = None
    amount: float = 1.0
    """The share of its subject that is wrong or, for excess, the number of needless endpoints."""
    constraint: int | None = None
    goal: int | None = None
    """The goal that pays for it. By default, those that the endpoint serves do."""


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    dimension: Dimension
    severity: Severity
    summary: str
    source: str
    applies: Callable[[Answer], Sequence[Any]]
    """Gives the subjects that it judges, which may be none."""
    check: Check[Any]
    stake: Stake = "slip"

    @property
    def needs_problem(self) -> bool:
        return self.source == THE_TASK

    def faults(self, answer: Answer) -> Iterator[Fault]:
        check = self.check
        for subject in self.applies(answer):
            if found := check(subject, answer):
                yield _fault_of(subject, found) if isinstance(found, str) else found

    def finding(self, fault: Fault) -> Finding:
        op, message = fault.op, fault.message
        method, path = (op.method[:20], op.call.path[:_LONGEST_PATH]) if op else (None, None)
        if len(message) > _LONGEST_MESSAGE:
            message = message[:_LONGEST_MESSAGE] + "…"
        place = method, path, fault.constraint
        return Finding(self.id, self.dimension, self.severity, message, *place)


def _fault_of(subject: Any, message: str) -> Fault:
    if isinstance(subject, Match):
        constraint = subject.requirement.constraint
        return Fault(message, subject.op, constraint=constraint, goal=subject.goal)
    return Fault(message, subject if isinstance(subject, Operation) else subject.op)


def rule(
    dimension: Dimension,
    severity: Severity,
    applies: Callable[[Answer], Sequence[Subject]],
    source: str = THE_TASK,
    *,
    stake: Stake = "slip",
) -> Callable[[Check[Subject]], Rule]:
    """Makes a rule of a check. Its name gives the id, and its docstring the summary."""

    def of(check: Check[Subject]) -> Rule:
        name, summary = check.__name__.replace("_", "-"), check.__doc__ or ""
        return Rule(name, dimension, severity, summary, source, applies, check, stake)

    return of


def every(answer: Answer) -> Sequence[Operation]:
    return answer.ops


def matched(answer: Answer) -> Sequence[Operation]:
    return answer.matched


def extras(answer: Answer) -> Sequence[Operation]:
    return answer.extras


def matches(answer: Answer) -> Sequence[Match]:
    return answer.matches


def with_guessed_bodies(answer: Answer) -> Sequence[Operation]:
    """Where no data model says what each field is."""
    return () if answer.resolver.is_exact else answer.with_bodies


def modelled(answer: Answer) -> Sequence[Modelled]:
    return answer.modelled


def quoted(names: Iterable[str], most: int = 20, longest: int = 60) -> str:
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(f"'{name[:longest]}'" for name in distinct[:most])
    return f"{shown} and {len(distinct) - most} more" if len(distinct) > most else shown
