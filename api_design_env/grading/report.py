"""What grading returns."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

GRADER_VERSION = "2"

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


@dataclass(frozen=True, slots=True)
class Report:
    total: float
    scores: dict[Dimension, float]
    relevance: float
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    """Repairs that reading the text took. They cost nothing."""
    truncated: bool = False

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
            "grader_version": GRADER_VERSION,
        }
