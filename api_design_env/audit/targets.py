"""An audit's results: checks, each with its trials and the target that they must meet."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal, NamedTuple


class ScoreTarget(NamedTuple):
    kind: Literal[
        "each at least", "each at most", "mean at most", "each named and below",
        "none solved, mean at most", "reported",
    ]  # fmt: skip
    bound: float = 1.0

    def __str__(self) -> str:
        return self.kind if self.kind == "reported" else f"{self.kind} {self.bound:.2f}"


class Trial(NamedTuple):
    problem_id: str
    total: float
    solved: bool = False
    named: bool = True
    """For a seeded fault, whether a finding names it and, unless it is minor, stops the solve."""


@dataclass
class AuditCheck:
    group: str
    name: str
    target: ScoreTarget
    trials: list[Trial] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return fmean(trial.total for trial in self.trials)

    @property
    def solved(self) -> int:
        return sum(trial.solved for trial in self.trials)

    @property
    def worst(self) -> Trial:
        sign = -1 if self.target.kind == "each at least" else 1
        return max(self.trials, key=lambda trial: (not trial.named, sign * trial.total))

    @property
    def passed(self) -> bool:
        kind, bound = self.target
        return {
            "each at least": self.worst.total >= bound,
            "each at most": self.worst.total <= bound,
            "mean at most": self.mean <= bound,
            "each named and below": self.worst.named and self.worst.total < bound,
            "none solved, mean at most": not self.solved and self.mean <= bound,
            "reported": True,
        }[kind]

    def as_dict(self) -> dict[str, Any]:
        return {
            "group": self.group,
            "check": self.name,
            "cases": len(self.trials),
            "mean": round(self.mean, 4),
            "solved": self.solved,
            "worst": self.worst.total,
            "worst_problem": self.worst.problem_id,
            "target": str(self.target),
            "passed": self.passed,
        }


def mean_at_most(bound: float) -> ScoreTarget:
    return ScoreTarget("mean at most", bound)


PERFECT = ScoreTarget("each at least", 1.0)
FAIR = ScoreTarget("each at least", 0.98)
NOTICED = ScoreTarget("each named and below", 1.0)
COSTLY = ScoreTarget("each named and below", 0.98)
HARMFUL = ScoreTarget("each named and below", 0.5001)
NO_LOSS = ScoreTarget("each at least", 0.0)
NONE_SOLVED = ScoreTarget("none solved, mean at most", 1.0)
REPORTED = ScoreTarget("reported")
