"""An episode with the journeys taken out of the task."""

from typing import NamedTuple

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Feedback, Hints, give_feedback
from api_design_env.grading import Report, score
from api_design_env.grading.changes import difference


class Outcome(NamedTuple):
    completeness: float
    feedback: Feedback


class Game:
    """A policy uses only the public attributes, which an observation shows too."""

    def __init__(self, problem: Problem, hints: Hints) -> None:
        assert problem.scenario is not None
        self.model, self.actors = problem.scenario.model, problem.scenario.actors
        self.journey_count = len(problem.constraints)
        self.style = problem.style
        self.draft = problem.existing_design if problem.task == "repair" else ()
        self.live = problem.existing_design if problem.task == "extend" else ()
        live_roles = {role for endpoint in self.live for role in endpoint.roles}
        self.roles = tuple(role for role in self.actors if role not in live_roles) or (
            *self.actors,
        )
        self._problem, self._hints = problem, hints
        self._reports: list[Report] = []

    @property
    def attempts_left(self) -> int:
        is_solved = any(report.solved for report in self._reports)
        return 0 if is_solved else DEFAULT_ATTEMPTS - len(self._reports)

    def submit(self, design: Design) -> Outcome:
        """`design` takes the place of a draft, and stands beside a live API."""
        report = score(difference(self.draft, design), self._problem)
        self._reports.append(report)
        feedback = give_feedback(report, self._problem, self._hints)
        return Outcome(report.scores["completeness"], feedback)

    def best(self) -> Report:
        return max(self._reports, key=lambda report: report.total)
