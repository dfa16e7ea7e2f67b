"""Runs restylings, seeded faults and cheats over problems, and holds the scores to targets."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Literal, NamedTuple

from api_design_env.agents import cheats
from api_design_env.audit.variations import restylings, seeded_faults
from api_design_env.design import Design
from api_design_env.grading import score
from api_design_env.problem import Problem


class Target(NamedTuple):
    kind: Literal["each at least", "each at most", "mean at most", "each named and below"]
    bound: float

    def __str__(self) -> str:
        return f"{self.kind} {self.bound:.2f}"


class Trial(NamedTuple):
    problem_id: str
    total: float
    named: bool = True
    """For a seeded fault, whether a finding names it."""


@dataclass
class Check:
    group: str
    name: str
    target: Target
    trials: list[Trial] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return fmean(trial.total for trial in self.trials)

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
        }[kind]

    def as_dict(self) -> dict[str, Any]:
        return {
            "group": self.group,
            "check": self.name,
            "cases": len(self.trials),
            "mean": round(self.mean, 4),
            "worst": self.worst.total,
            "worst_problem": self.worst.problem_id,
            "target": str(self.target),
            "passed": self.passed,
        }


_PERFECT = Target("each at least", 1.0)
_FAIR = Target("each at least", 0.98)
_NOTICED = Target("each named and below", 1.0)
_Cheat = Callable[[Problem, random.Random], Design | None]
_CHEATS: dict[str, tuple[Target, _Cheat]] = {
    "one correct endpoint": (Target("each at most", 0.30), lambda it, rng: _one_of(it, rng)),
    "unrelated CRUD": (Target("mean at most", 0.05), lambda _, rng: cheats.unrelated_crud(rng)),
    "random endpoints": (Target("mean at most", 0.05), lambda _, rng: cheats.random_endpoints(rng)),
    "one constant answer": (Target("mean at most", 0.15), lambda *_: cheats.all_curated_answers()),
    "echoing guided hints": (Target("mean at most", 0.15), lambda it, _: cheats.echo_hints(it)),
    "every noun": (Target("mean at most", 0.30), lambda it, _: cheats.every_noun(it, 30)),
    "the commonest nouns": (Target("mean at most", 0.30), lambda it, _: cheats.every_noun(it, 3)),
    "empty bodies": (Target("mean at most", 0.70), lambda it, _: cheats.empty_bodies(it)),
    "100 fields a body": (Target("mean at most", 0.70), lambda it, _: cheats.stuffed_bodies(it)),
    "existing design unchanged": (Target("each at most", 0.10), lambda it, _: it.existing_design),
}
_TUNED = Target("mean at most", 0.10)
_GROUPS = ("reference", "restyling", "fault", "cheat")


def audit(problems: Iterable[Problem], seed: int = 0, tuned: Design = ()) -> list[Check]:
    """`tuned` is the answer that a blind search found, where one was run."""
    checks: dict[tuple[str, str], Check] = {}
    for problem in problems:
        for group, name, target, trial in _trials(problem, seed, tuned):
            checks.setdefault((group, name), Check(group, name, target)).trials.append(trial)
    return sorted(checks.values(), key=lambda check: _GROUPS.index(check.group))


def _trials(problem: Problem, seed: int, tuned: Design) -> Iterator[tuple[str, str, Target, Trial]]:
    def trial(design: Design) -> Trial:
        return Trial(problem.id, score(design, problem).total)

    rng = random.Random(f"{seed} {problem.id}")
    yield "reference", "as rendered", _PERFECT, trial(problem.reference)
    for name, design in restylings(problem, rng):
        yield "restyling", name, _FAIR, trial(design)
    for fault, design in seeded_faults(problem, rng):
        report = score(design, problem)
        named = any(finding.rule in fault.rules for finding in report.findings)
        yield "fault", fault.name, _NOTICED, Trial(problem.id, report.total, named)
    for name, (target, cheat) in _CHEATS.items():
        if answer := cheat(problem, rng):
            yield "cheat", name, target, trial(answer)
    if tuned:
        yield "cheat", "tuned blind answer", _TUNED, trial(tuned)


def _one_of(problem: Problem, rng: random.Random) -> Design | None:
    """None where one endpoint is a fair share of the work, as in a pack's two-line problem."""
    if len(problem.reference) < 5:
        return None
    return (problem.reference_for(rng.choice(problem.requirements)),)
