"""The report that grading returns: a total, a score for each dimension, and the findings."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

GRADER_VERSION = "3"

Dimension = Literal[
    "completeness", "restful_conventions", "schema_quality", "consistency", "http_semantics"
]
WEIGHTS: dict[Dimension, float] = {
    "completeness": 0.30,
    "restful_conventions": 0.25,
    "schema_quality": 0.20,
    "consistency": 0.15,
    "http_semantics": 0.10,
}
Severity = Literal["error", "warning", "hint"]
SOLVED_AT = 0.95


class Finding(NamedTuple):
    rule: str
    dimension: Dimension
    severity: Severity
    message: str
    method: str | None = None
    path: str | None = None
    """With `method`, the endpoint that is at fault. None where an endpoint is missing."""
    constraint: int | None = None
    """The index of the task's constraint that is not met."""


class Argument(NamedTuple):
    name: str
    """A parameter's name or, in a body, a JSON pointer."""
    place: str
    value: str
    """What an earlier call gave or the client starts with, such as `rental.vehicle.id`."""


class JourneyCall(NamedTuple):
    method: str
    path: str
    takes: tuple[Argument, ...]
    gives: dict[str, str]
    """Each value that is used later, with its JSON pointer, or `header` and a name."""
    for_each_row: bool
    roles: tuple[str, ...]
    """The roles that make the call. In a workflow, they change from call to call."""


class JourneyStop(NamedTuple):
    roles: tuple[str, ...]
    """The roles that can't go on."""
    calls_before: int
    """In a workflow, the later roles' calls are still tried, and follow these."""


class JourneyReport(NamedTuple):
    constraint: int
    roles: tuple[str, ...]
    completed: bool
    stops_at: str | None
    """The step that the journey can't take or, if it completes, the first that it takes badly."""
    calls: tuple[JourneyCall, ...]
    stop: JourneyStop | None = None

    def as_dict(self) -> dict[str, Any]:
        calls = [
            call._asdict()
            | {"takes": [argument._asdict() for argument in call.takes], "roles": [*call.roles]}
            for call in self.calls
        ]
        stop = self.stop._asdict() | {"roles": list(self.stop.roles)} if self.stop else None
        return self._asdict() | {"roles": list(self.roles), "calls": calls, "stop": stop}


@dataclass(frozen=True, slots=True)
class Report:
    total: float
    scores: dict[Dimension, float]
    relevance: float
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    """The repairs that were needed to read the text. They cost nothing."""
    truncated: bool = False
    journeys: tuple[JourneyReport, ...] = ()

    @property
    def solved(self) -> bool:
        """Whether the total is high and no finding is an error. An unmet goal is always one."""
        has_an_error = any(finding.severity == "error" for finding in self.findings)
        return self.total >= SOLVED_AT and not has_an_error

    def as_dict(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "scores": dict(self.scores),
            "relevance": self.relevance,
            "solved": self.solved,
            "findings": [finding._asdict() for finding in self.findings],
            "notes": list(self.notes),
            "truncated": self.truncated,
            "journeys": [journey.as_dict() for journey in self.journeys],
            "grader_version": GRADER_VERSION,
        }
