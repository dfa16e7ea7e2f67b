"""What a rule is, and the groups of endpoints that rules apply to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from api_design_env.grading.operations import Operation
from api_design_env.grading.report import Dimension, Finding, Severity
from api_design_env.grading.review import Review

Subject = TypeVar("Subject")
Check = Callable[[Subject, Review], "Fault | str | None"]

SEVERITY_WEIGHTS: dict[Severity, float] = {"error": 1.0, "warning": 0.5, "hint": 0.2}
_LONGEST_QUOTE = 400


class Fault(NamedTuple):
    """What a check returns where a bare message about the endpoint under test is not enough."""

    message: str
    op: Operation | None = None
    amount: float = 1.0
    constraint: int | None = None


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    dimension: Dimension
    severity: Severity
    summary: str
    """True of every good design. Guided hints show it, so it gives nothing of an answer away."""
    source: str
    applies: Callable[[Review], Sequence[Any]]
    check: Check[Any]
    weight: float
    """The share of its dimension that is lost when every subject fails."""
    floor: float
    """The least share of the subjects that any failure counts as."""
    needs_problem: bool

    def fault(self, subject: Any, found: Fault | str) -> tuple[Finding, float]:
        """What a check found, as a finding and the share of one subject that it spoils."""
        message, op, amount, constraint = Fault(found, subject) if isinstance(found, str) else found
        return self.finding(message, op, constraint), amount

    def finding(
        self, message: str, op: Operation | None = None, constraint: int | None = None
    ) -> Finding:
        method, path = (op.method[:20], op.endpoint.path[:_LONGEST_QUOTE]) if op else (None, None)
        quote = message if len(message) <= _LONGEST_QUOTE else message[:_LONGEST_QUOTE] + "…"
        return Finding(self.id, self.dimension, self.severity, quote, method, path, constraint)


class RuleSet:
    """The rules of one dimension; calling it decorates a check."""

    def __init__(self, dimension: Dimension) -> None:
        self.dimension = dimension
        self.rules: list[Rule] = []

    def __call__(
        self,
        rule_id: str,
        severity: Severity,
        summary: str,
        source: str,
        applies: Callable[[Review], Sequence[Subject]],
        *,
        weight: float | None = None,
        floor: float = 0.0,
    ) -> Callable[[Check[Subject]], Rule]:
        def register(check: Check[Subject]) -> Rule:
            cost = SEVERITY_WEIGHTS[severity] if weight is None else weight
            details = (summary, source, applies, check, cost, floor, source == THE_TASK)
            self.rules.append(Rule(rule_id, self.dimension, severity, *details))
            return self.rules[-1]

        return register


THE_TASK = "The task"
JUDGEMENT = 0.4
"""The floor of rules about a point that a brief makes, where one miss is the whole mistake."""


def every(review: Review) -> Sequence[Operation]:
    return review.ops


def quoted(names: Sequence[str], most: int = 6) -> str:
    shown = ", ".join(f"'{name[:60]}'" for name in names[:most])
    return f"{shown} and {len(names) - most} more" if len(names) > most else shown
