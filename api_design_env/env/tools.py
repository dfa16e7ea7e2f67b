"""The tools with which an agent reads its task, browses the existing API and submits a design."""

from typing import Annotated, Any

from pydantic import Field, SkipValidation

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.env import browsing
from api_design_env.env.episode import Episode
from api_design_env.env.feedback import give_feedback
from api_design_env.env.prompt import feedback_prompt, problem_prompt, task_prompt
from api_design_env.formats import read_design
from api_design_env.grading import Report
from api_design_env.library import grade_submission
from env_common.tools import Tools, tool

MAX_PASTED_ENDPOINTS = 20
"""A live API with more is listed in the task, and read with the tools."""

_NO_API = "This task has no existing API."


class DesignTools(Tools[Episode, Report]):
    def __init__(self, problem: Problem, episode: Episode) -> None:
        super().__init__(episode)
        self._problem = problem

    @tool
    def read_task(self) -> str:
        """Read the task, the format of an answer, and how many attempts are left."""
        problem = self._problem
        # A draft must be read whole, and so must an API that the answer has to repeat.
        can_browse = problem.task == "extend" and problem.takes_changes
        if can_browse and (problem.unseen_design or len(self._api) > MAX_PASTED_ENDPOINTS):
            parts = [
                task_prompt(problem.brief, problem.constraints, None, problem.level),
                f"Existing endpoints:\n{browsing.index_of(problem.existing_design)}",
                f"search_api searches all {len(self._api)} endpoints of the live API. "
                "read_endpoints gives their fields, parameters, roles and statuses.",
            ]
        else:
            parts = [problem_prompt(problem)]
        ending = (
            "The episode is over."
            if self.episode.done
            else "Send the design to submit_design: one that you only write out is not graded. "
            f"Attempts left: {self.episode.attempts_left}."
        )
        return "\n\n".join([*parts, ending])

    @tool
    def search_api(self, query: str = "", page: Annotated[int, Field(ge=1)] = 1) -> str:
        """Search the existing API, also the part that the task doesn't show. It gives each
        endpoint's method, path and description, best match first.

        Args:
            query: Words to find in paths, descriptions and fields. With none, all are listed.
            page: The page of results, from 1.
        """
        return browsing.search(self._api, query, page) if self._api else _NO_API

    @tool
    def read_endpoints(
        self, endpoints: Annotated[list[str], Field(min_length=1, max_length=50, fail_fast=True)]
    ) -> str:
        """Read endpoints of the existing API in full, in the format of an answer.

        Args:
            endpoints: Each as "GET /users/{id}". A path alone gives all of its methods.
        """
        return browsing.read(self._api, endpoints) if self._api else _NO_API

    # Whatever a model sends gets a score, as it does in a plain reply.
    @tool
    def submit_design(self, endpoints: Annotated[list[dict[str, Any]], SkipValidation]) -> str:
        """Submit a design and get its score and hints. This spends an attempt. Each submission is
        graded alone, and only a submitted design counts.

        Args:
            endpoints: The design, or the changes if the task asks for those, in the task's format.
        """
        if self.episode.done:
            return "The episode is over, so this design was not graded."
        report = grade_submission(read_design(endpoints), self._problem)
        hints = give_feedback(report, self._problem, self.episode.hints).suggestions
        self.report = report
        self.reward += self.episode.reward(report.total)
        self.episode = self.episode.after(report.total, report.solved)
        return feedback_prompt(
            report.total, report.scores.items(), [*hints, *report.notes], self.episode.attempts_left
        )

    @property
    def _api(self) -> Design:
        return self._problem.existing_design + self._problem.unseen_design
