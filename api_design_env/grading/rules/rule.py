"""What a rule is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar

from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation
from api_design_env.grading.report import Dimension, Finding, Severity

Subject = TypeVar("Subject")
Check = Callable[[Subject, Any], "Fault | str | None"]
"""It also gets the whole: a answer or, for a problem of journeys, a run."""
Stake = Literal["quality", "coverage", "harm", "clients", "leak", "excess"]
"""What a broken rule spoils. Scoring puts a price on each."""

THE_TASK = "The task"
JUDGEMENT = 0.4
"""The floor of rules about a point that a brief makes, where one miss is the whole mistake."""
SEVERITY_WEIGHTS: dict[Severity, float] = {"error": 1.0, "warning": 0.5, "hint": 0.2}
_LONGEST_PATH = 400
_LONGEST_MESSAGE = 1_000


class Fault(NamedTuple):
    """What a check returns where a bare message about the endpoint under test is not enough."""

    message: str
    op: Operation | None = None
    amount: float = 1.0
    """The share of one subject that it spoils."""
    constraint: int | None = None


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    dimension: Dimension
    severity: Severity
    summary: str
    """True of every good design. Guided hints show it, so it gives nothing of an answer away."""
    source: str
    applies: Callable[[Any], Sequence[Any]]
    check: Check[Any]
    weight: float
    """The share of its dimension that is lost when every subject fails."""
    floor: float
    """The least share of the subjects that any failure counts as."""
    needs_problem: bool
    stake: Stake = "quality"

    def at(self, severity: Severity) -> "Rule":
        """The weight follows the severity."""
        scale = SEVERITY_WEIGHTS[severity] / SEVERITY_WEIGHTS[self.severity]
        return replace(self, severity=severity, weight=min(1.0, self.weight * scale))

    def faults(self, subjects: Sequence[Any], context: object) -> list[Fault]:
        check, faults = self.check, []
        for subject in subjects:
            if found := check(subject, context):
                faults.append(_fault_of(subject, found) if isinstance(found, str) else found)
        return faults

    def finding(self, fault: Fault) -> Finding:
        message, op, _, constraint = fault
        method, path = (op.method[:20], op.call.path[:_LONGEST_PATH]) if op else (None, None)
        if len(message) > _LONGEST_MESSAGE:
            message = message[:_LONGEST_MESSAGE] + "…"
        return Finding(self.id, self.dimension, self.severity, message, method, path, constraint)


def _fault_of(subject: Any, message: str) -> Fault:
    if isinstance(subject, Match):
        return Fault(message, subject.op, constraint=subject.requirement.constraint)
    return Fault(message, subject if isinstance(subject, Operation) else subject.op)


def rule(
    dimension: Dimension,
    severity: Severity,
    applies: Callable[[Any], Sequence[Subject]],
    source: str = THE_TASK,
    *,
    weight: float | None = None,
    floor: float = 0.0,
    stake: Stake = "quality",
) -> Callable[[Check[Subject]], Rule]:
    """Makes a rule of a check. Its name gives the id, and its docstring the summary."""

    def of(check: Check[Subject]) -> Rule:
        cost = SEVERITY_WEIGHTS[severity] if weight is None else weight
        name, summary = check.__name__.replace("_", "-"), check.__doc__ or ""
        details = (summary, source, applies, check, cost, floor, source == THE_TASK, stake)
        return Rule(name, dimension, severity, *details)

    return of


def every(answer: Answer) -> Sequence[Operation]:
    return answer.ops


def served(answer: Answer) -> Sequence[Operation]:
    return answer.served


def extras(answer: Answer) -> Sequence[Operation]:
    return answer.extras


def with_bodies(answer: Answer) -> Sequence[Operation]:
    return answer.with_bodies


def matches(answer: Answer) -> Sequence[Match]:
    return answer.matches


def quoted(names: Iterable[str], most: int = 20, longest: int = 60) -> str:
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(f"'{name[:longest]}'" for name in distinct[:most])
    return f"{shown} and {len(distinct) - most} more" if len(distinct) > most else shown
