"""Grading without a server, and without OpenEnv."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from api_design_env.core.house import House
from api_design_env.core.problem import Problem
from api_design_env.formats import Submission, read_design
from api_design_env.grading import Report, score, unreadable
from api_design_env.grading.changes import with_rest_of_draft
from api_design_env.problems import Catalog, PackPath, StylePath, catalog, curated
from api_design_env.problems.packs import Pack
from env_common.errors import CallerError

_TRIALS_OF_A_STYLE = ("g1-clinic-hard-design-0", "g2-clinic-l8-design-0")


def list_problems() -> list[Problem]:
    """The curated problems, easiest first."""
    return list(curated())


def open_catalog(pack: PackPath = None, style: StylePath = None) -> Catalog:
    """Refuses a house style under which no answer could get full marks."""
    opened = catalog(pack, style)
    if opened.house and (fault := style_fault(opened.house)):
        raise CallerError(f"The house style of {style or pack} can't be used. {fault}")
    return opened


@lru_cache(maxsize=64)
def style_fault(house: House) -> str | None:
    try:
        for problem in map(Catalog(Pack(house)).problem, _TRIALS_OF_A_STYLE):
            for finding in score(problem.reference, problem).findings[:1]:
                return f"It breaks the rule {finding.rule}: {finding.message}"
    except CallerError as error:
        return str(error)
    return None


def reference_design(
    problem_id: str, *, pack: PackPath = None, style: StylePath = None
) -> list[dict[str, Any]]:
    """One design that scores 1, as plain endpoint dicts."""
    return [
        endpoint.as_dict() for endpoint in open_catalog(pack, style).problem(problem_id).reference
    ]


def grade(
    design: object,
    problem_id: str,
    *,
    pack: PackPath = None,
    style: StylePath = None,
    starts_in_reasoning: bool = False,
) -> Report:
    """Grade a list of endpoints, an OpenAPI document or a model's raw reply.

    Whatever `design` holds, the result is a report. An unknown `problem_id` raises ValueError.
    Set `starts_in_reasoning` where the chat template opens the reasoning.
    """
    submission = read_design(design, starts_in_reasoning=starts_in_reasoning)
    return grade_submission(submission, open_catalog(pack, style).problem(problem_id))


def grade_submission(submission: Submission, problem: Problem) -> Report:
    design = submission.design
    if submission.truncated and problem.task == "repair":
        design = with_rest_of_draft(design, problem.existing_design)
    report = unreadable(submission.error) if submission.error else score(design, problem)
    if submission.notes or submission.truncated:
        return replace(report, notes=submission.notes, truncated=submission.truncated)
    return report
