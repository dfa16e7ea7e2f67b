"""What grading returns."""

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
    """With `method`, the submitted endpoint at fault; None where something is missing."""
    constraint: int | None = None
    """The index of the task's constraint that is not met."""


class Argument(NamedTuple):
    name: str
    """In a body, a JSON pointer."""
    place: str
    value: str
    """Such as `rental.vehicle.id`: what an earlier call gave, or what the client starts with."""


class JourneyCall(NamedTuple):
    method: str
    path: str
    takes: tuple[Argument, ...]
    gives: dict[str, str]
    """Each value that is used later, with its JSON pointer, or `header` and a name."""
    for_each_row: bool
    roles: tuple[str, ...]
    """Who makes it. In a workflow, that changes from call to call."""


class JourneyReport(NamedTuple):
    constraint: int
    roles: tuple[str, ...]
    completed: bool
    stops_at: str | None
    """The step that it can't take or, where it completes, the first that it takes badly."""
    calls: tuple[JourneyCall, ...]

    def as_dict(self) -> dict[str, Any]:
        calls = [
            call._asdict()
            | {"takes": [one._asdict() for one in call.takes], "roles": [*call.roles]}
            for call in self.calls
        ]
        return self._asdict() | {"roles": list(self.roles), "calls": calls}


@dataclass(frozen=True, slots=True)
class Report:
    total: float
    scores: dict[Dimension, float]
    relevance: float
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    """Repairs that reading the text took. They cost nothing."""
    truncated: bool = False
    journeys: tuple[JourneyReport, ...] = ()

    @property
    def solved(self) -> bool:
        """A requirement that is missing, or only partly met, is an error-level finding."""
        return self.total >= SOLVED_AT and all(it.severity != "error" for it in self.findings)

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
