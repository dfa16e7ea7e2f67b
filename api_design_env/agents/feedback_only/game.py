"""An episode with the journeys taken out of the task."""

from typing import NamedTuple

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Feedback, Hints, give_feedback
from api_design_env.grading import Report, score
from api_design_env.grading.changes import difference


class AttemptResult(NamedTuple):
    completeness: float
    feedback: Feedback


class Game:
    """A policy uses only the public attributes, which an observation shows too."""

    def __init__(self, problem: Problem, hints: Hints) -> None:
        self.model, self.rules = problem.spec.model, problem.spec.roles
        self.journey_count = len(problem.constraints)
        self.style = problem.style
        self.draft = problem.existing_design if problem.task == "repair" else ()
        self.live = problem.live_design
        served = () if problem.spec.live_journeys else self.live
        live_roles = {role for endpoint in served for role in endpoint.roles}
        self.roles = tuple(role for role in self.rules if role not in live_roles) or (*self.rules,)
        self._problem, self._hints = problem, hints
        self._reports: list[Report] = []
        self._answers: list[Design] = []

    @property
    def attempts_left(self) -> int:
        is_solved = any(report.solved for report in self._reports)
        return 0 if is_solved else DEFAULT_ATTEMPTS - len(self._reports)

    def submit(self, design: Design) -> AttemptResult:
        """`design` takes the place of a draft, and stands beside a live API."""
        self._answers.append(difference(self.draft, design))
        report = score(self._answers[-1], self._problem)
        self._reports.append(report)
        feedback = give_feedback(report, self._problem, self._hints)
        return AttemptResult(report.scores["completeness"], feedback)

    def best(self) -> Report:
        return max(self._reports, key=lambda report: report.total)

    def best_answer(self) -> Design:
        return self._answers[self._reports.index(self.best())]
