"""The score of a problem that lists its requirements."""

from collections.abc import Sequence

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading.bind import Binding, Match
from api_design_env.grading.bind.coverage import padding, typed_share
from api_design_env.grading.report import Report
from api_design_env.grading.rules import Ruleset
from api_design_env.grading.scoring.verdicts import (
    KEPT_PER_ERROR,
    Verdict,
    bound,
    dimensions,
    errors,
    judge_binding,
    report_of,
    safety,
)

_FILTERS_SHARE = 0.4
_VAGUE_CREDIT = 0.5
_EMPTY_BODIES_RELEVANCE = 0.6
_ENOUGH_FIELDS = 0.7


def quality(design: Design, problem: Problem, ruleset: Ruleset) -> Report:
    binding = bound(design, problem)
    verdicts = judge_binding(binding, ruleset)
    scores = dimensions(verdicts, size=max(1, len(binding.core)))
    covered = sum(map(_credit, binding.matches)) / len(problem.requirements)
    scores["completeness"] *= covered
    broken = errors(verdicts)
    extent = min(_breadth(covered), _depth(binding, covered, ruleset), _soundness(broken))
    return report_of(scores, extent * _focus(binding) * safety(broken), verdicts)


def _credit(match: Match) -> float:
    credit = 1.0 if match.scoped and match.has_subject else _VAGUE_CREDIT
    if match.missing_filters:
        credit *= 1 - _FILTERS_SHARE * len(match.missing_filters) / len(match.need.filters)
    return credit


def _breadth(covered: float) -> float:
    """Straight lines through (0, 0), (0.4, 0.64) and (1, 1)."""
    return min(1.6 * covered, 0.4 + 0.6 * covered)


def _depth(binding: Binding, covered: float, ruleset: Ruleset) -> float:
    """Right paths are mostly not an answer until their bodies hold the task's fields, typed."""
    wanted = given = 0.0
    requests = binding.requests if "request-fields" in ruleset.ids else ()
    responses = binding.responses if "response-fields" in ruleset.ids else ()
    for it in (*requests, *responses):
        wanted += it.wanted
        given += it.wanted * (1 - it.shortfall) * (1 - padding(it.body)) ** 2 * typed_share(it.body)
    share = min(1.0, given / wanted / _ENOUGH_FIELDS) if wanted else float(covered == 1)
    return _EMPTY_BODIES_RELEVANCE + (1 - _EMPTY_BODIES_RELEVANCE) * share


def _soundness(broken: Sequence[Verdict]) -> float:
    """Errors compound, so a large design can't hide them. A missing endpoint is one of them."""
    missing = sum(len(it.faults) for it in broken if it.rule.stake == "coverage")
    kinds = sum(it.rule.stake == "quality" for it in broken)
    return KEPT_PER_ERROR ** (missing + kinds)


def _focus(binding: Binding) -> float:
    useful = len(binding.served)
    sensible, unrelated = binding.excess
    return useful / (useful + sensible) * (useful / (useful + unrelated)) ** 2 if useful else 0.0
