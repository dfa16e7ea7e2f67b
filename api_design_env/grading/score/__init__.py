"""From findings to five scores, a relevance factor and a total."""

from functools import lru_cache

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading.changes import readings
from api_design_env.grading.report import WEIGHTS, Report
from api_design_env.grading.rules import STANDARD, Ruleset, completeness
from api_design_env.grading.rules.rule import Fault
from api_design_env.grading.score import journeys, requirements
from api_design_env.grading.score.verdicts import as_a_repair


def score(design: Design, problem: Problem, ruleset: Ruleset = STANDARD) -> Report:
    _, report = _best_reading(design, problem, ruleset)
    is_a_repair = problem.task == "repair"
    return as_a_repair(report, _draft_quality(problem, ruleset)) if is_a_repair else report


def whole_design(answer: Design, problem: Problem, ruleset: Ruleset = STANDARD) -> Design:
    """The API that an answer stands for, where it may hold only changes."""
    return _best_reading(answer, problem, ruleset)[0]


def unreadable(reason: str) -> Report:
    finding = completeness.unreadable.finding(Fault(reason))
    return Report(0.0, dict.fromkeys(WEIGHTS, 0.0), 0.0, (finding,))


def _best_reading(answer: Design, problem: Problem, ruleset: Ruleset) -> tuple[Design, Report]:
    graded = [(it, _quality(it, problem, ruleset)) for it in readings(answer, problem)]
    return max(graded, key=lambda it: it[1].total)


@lru_cache(maxsize=256)
def _draft_quality(problem: Problem, ruleset: Ruleset) -> Report:
    return _quality(problem.existing_design, problem, ruleset)


def _quality(design: Design, problem: Problem, ruleset: Ruleset) -> Report:
    quality = journeys.quality if problem.scenario else requirements.quality
    return quality(design, problem, ruleset.under(problem.house))
