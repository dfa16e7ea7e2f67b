"""Grading without a server, and without OpenEnv."""

from dataclasses import replace
from typing import Any

from api_design_env.formats import Submission, read_design
from api_design_env.grading import Report, score, unreadable
from api_design_env.problem import Problem
from api_design_env.problems import PackPath, catalog, curated


def list_problems() -> list[Problem]:
    """The curated problems, easiest first."""
    return list(curated())


def reference_design(problem_id: str, *, pack: PackPath = None) -> list[dict[str, Any]]:
    """One design that scores 1, as plain endpoint dicts."""
    return [endpoint.as_dict() for endpoint in catalog(pack).problem(problem_id).reference]


def grade(
    design: object, problem_id: str, *, pack: PackPath = None, starts_in_reasoning: bool = False
) -> Report:
    """Grade a list of endpoints, an OpenAPI document or a model's raw reply.

    Whatever `design` holds, the result is a report. An unknown `problem_id` raises ValueError.
    Set `starts_in_reasoning` where the chat template opens the reasoning.
    """
    submission = read_design(design, starts_in_reasoning=starts_in_reasoning)
    return grade_submission(submission, catalog(pack).problem(problem_id))


def grade_submission(submission: Submission, problem: Problem) -> Report:
    report = unreadable(submission.error) if submission.error else score(submission.design, problem)
    if submission.notes or submission.truncated:
        return replace(report, notes=submission.notes, truncated=submission.truncated)
    return report
