"""From findings to five scores, a relevance factor and a total."""

import math
from functools import lru_cache

from api_design_env.design import Design
from api_design_env.grading.coverage import padding
from api_design_env.grading.report import WEIGHTS, Dimension, Finding, Report
from api_design_env.grading.review import Review
from api_design_env.grading.rules import RULES
from api_design_env.grading.rules.completeness import BREAKING_CHANGE, UNREADABLE
from api_design_env.problem import Problem

_DIGITS = 4
_SEVERITY_ORDER = {"error": 0, "warning": 1, "hint": 2}
_KEPT_PER_BREAK = 0.5
_EMPTY_BODIES_RELEVANCE = 0.6
_ENOUGH_FIELDS = 0.7


def score(design: Design, problem: Problem) -> Report:
    report = _quality(design, problem)
    if problem.task != "repair":
        return report
    start = _starting_quality(problem)
    improvement = max(0.0, report.total - start) / (1 - start)
    return Report(round(improvement, _DIGITS), report.scores, report.relevance, report.findings)


def unreadable(reason: str) -> Report:
    return Report(0.0, dict.fromkeys(WEIGHTS, 0.0), 0.0, (UNREADABLE.finding(reason),))


def lint(design: Design) -> tuple[Finding, ...]:
    """The findings of the rules that need no problem."""
    return _apply_rules(Review(design, None))[1]


@lru_cache(maxsize=256)
def _starting_quality(problem: Problem) -> float:
    quality = _quality(problem.existing_design, problem).total
    if quality >= 1:
        raise RuntimeError(f"{problem.id} has nothing to repair")
    return quality


def _quality(design: Design, problem: Problem) -> Report:
    review = Review(design, problem)
    scores, findings = _apply_rules(review)
    covered = sum([match.credit for match in review.matches]) / len(review.matches)
    scores["completeness"] *= covered
    relevance = min(_breadth(covered), _depth(review, covered)) * _focus(review)
    if review.live:
        relevance *= _KEPT_PER_BREAK ** sum(it.rule == BREAKING_CHANGE.id for it in findings)
    total = relevance * math.fsum([WEIGHTS[name] * value for name, value in scores.items()])
    rounded = {name: round(value, _DIGITS) for name, value in scores.items()}
    return Report(round(total, _DIGITS), rounded, round(relevance, _DIGITS), findings)


def _apply_rules(review: Review) -> tuple[dict[Dimension, float], tuple[Finding, ...]]:
    scores: dict[Dimension, float] = {}
    findings: list[Finding] = []
    # Weighing a fault against at least half the design keeps a flawed endpoint worth more than
    # none, and counting only the endpoints that serve the task keeps extras from diluting it.
    size = max(1, len(review.core))
    for rule in RULES if review.problem else _LINT_RULES:
        subjects = rule.applies(review)
        if not subjects:
            continue
        kept = scores.setdefault(rule.dimension, 1.0)
        check = rule.check
        faults = 0.0
        for subject in subjects:
            if found := check(subject, review):
                finding, amount = rule.fault(subject, found)
                findings.append(finding)
                faults += amount
        if faults:
            share = faults / max(min(len(subjects), size), size / 2)
            scores[rule.dimension] = kept * (1 - rule.weight * min(1.0, max(share, rule.floor)))
    findings.sort(key=lambda finding: _SEVERITY_ORDER[finding.severity])
    return {name: scores.get(name, 0.0) for name in WEIGHTS}, tuple(findings)


def _breadth(covered: float) -> float:
    """Straight lines through (0, 0), (0.4, 0.64) and (1, 1)."""
    return min(1.6 * covered, 0.4 + 0.6 * covered)


def _depth(review: Review, covered: float) -> float:
    """Right paths are mostly not an answer until their bodies hold the task's fields."""
    wanted = given = 0.0
    for it in (*review.requests, *review.responses):
        wanted += it.wanted
        given += it.wanted * (1 - it.shortfall) * (1 - padding(it.body)) ** 2
    share = min(1.0, given / wanted / _ENOUGH_FIELDS) if wanted else float(covered == 1)
    return _EMPTY_BODIES_RELEVANCE + (1 - _EMPTY_BODIES_RELEVANCE) * share


def _focus(review: Review) -> float:
    useful = len(review.served)
    sensible, unrelated = review.excess
    return useful / (useful + sensible) * (useful / (useful + unrelated)) ** 2 if useful else 0.0


_LINT_RULES = tuple(rule for rule in RULES if not rule.needs_problem)
