"""From findings to five scores, a relevance factor and a total."""

from api_design_env.design import Design
from api_design_env.grading.report import WEIGHTS, Report
from api_design_env.grading.rules import STANDARD, Ruleset, completeness
from api_design_env.grading.rules.rule import Fault
from api_design_env.grading.scoring import journeys, requirements
from api_design_env.problem import Problem


def score(design: Design, problem: Problem, ruleset: Ruleset = STANDARD) -> Report:
    scorer = journeys.score if problem.scenario else requirements.score
    return scorer(design, problem, ruleset)


def whole_design(answer: Design, problem: Problem, ruleset: Ruleset = STANDARD) -> Design:
    """The API that an answer stands for, where it may hold only changes."""
    return journeys.best_reading(answer, problem, ruleset)[0] if problem.scenario else answer


def unreadable(reason: str) -> Report:
    finding = completeness.unreadable.finding(Fault(reason))
    return Report(0.0, dict.fromkeys(WEIGHTS, 0.0), 0.0, (finding,))
