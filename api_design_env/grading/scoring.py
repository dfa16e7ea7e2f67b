"""From findings to five scores, a relevance factor and a total."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from api_design_env.contract import contract_of
from api_design_env.design import Design
from api_design_env.grading.bind import Binding, Match, bind
from api_design_env.grading.bind.coverage import padding, typed_share
from api_design_env.grading.read import Operation, lexicon_of, read_operations
from api_design_env.grading.report import WEIGHTS, Dimension, Finding, Report
from api_design_env.grading.rules import REVIEW, STANDARD, Ruleset, completeness
from api_design_env.grading.rules.rule import Fault, Rule
from api_design_env.problem import Problem

_DIGITS = 4
_SEVERITY_ORDER = {"error": 0, "warning": 1, "hint": 2}
_FILTERS_SHARE = 0.4
_VAGUE_CREDIT = 0.5
_KEPT_PER_ERROR = 0.89
_KEPT_PER_HARM = 0.5
_EMPTY_BODIES_RELEVANCE = 0.6
_ENOUGH_FIELDS = 0.7
_WORSE_THAN_THE_DRAFT = 0.1


class _Verdict(NamedTuple):
    rule: Rule
    subjects: int
    faults: Sequence[Fault]


def score(design: Design, problem: Problem, ruleset: Ruleset = STANDARD) -> Report:
    report = _quality(design, problem, ruleset)
    if problem.task != "repair":
        return report
    draft = _draft_quality(problem, ruleset)
    won_back = (report.total - draft.total) / (1 - draft.total)
    mended = 1 - len(set(draft.findings) & set(report.findings)) / len(set(draft.findings))
    total = max(won_back, _WORSE_THAN_THE_DRAFT * report.total * mended)
    return Report(round(total, _DIGITS), report.scores, report.relevance, report.findings)


def unreadable(reason: str) -> Report:
    finding = completeness.unreadable.finding(Fault(reason))
    return Report(0.0, dict.fromkeys(WEIGHTS, 0.0), 0.0, (finding,))


def lint(design: Design, ruleset: Ruleset = REVIEW) -> tuple[Finding, ...]:
    """The findings of the rules that need no problem."""
    return _findings(_judge(_bind(design, None), ruleset))


def _bind(design: Design, problem: Problem | None) -> Binding:
    lexicon = lexicon_of(problem)
    live = _live_api(problem) if problem and problem.task == "extend" else ()
    return bind(lexicon.domain, read_operations(lexicon, contract_of(design)), live)


@lru_cache(maxsize=256)
def _live_api(problem: Problem) -> tuple[Operation, ...]:
    return read_operations(lexicon_of(problem), contract_of(problem.existing_design))


@lru_cache(maxsize=256)
def _draft_quality(problem: Problem, ruleset: Ruleset) -> Report:
    report = _quality(problem.existing_design, problem, ruleset)
    if report.total >= 1:
        raise RuntimeError(f"{problem.id} has nothing to repair")
    return report


def _judge(binding: Binding, ruleset: Ruleset) -> list[_Verdict]:
    applying = ((rule, rule.applies(binding)) for rule in ruleset.rules)
    return [_Verdict(rule, len(it), rule.faults(it, binding)) for rule, it in applying if it]


def _findings(verdicts: Sequence[_Verdict]) -> tuple[Finding, ...]:
    findings = [rule.finding(fault) for rule, _, faults in verdicts for fault in faults]
    return tuple(sorted(dict.fromkeys(findings), key=lambda it: _SEVERITY_ORDER[it.severity]))


def _quality(design: Design, problem: Problem, ruleset: Ruleset) -> Report:
    binding = _bind(design, problem)
    verdicts = _judge(binding, ruleset)
    scores = _dimensions(verdicts, size=max(1, len(binding.core)))
    covered = sum(map(_credit, binding.matches)) / len(problem.requirements)
    scores["completeness"] *= covered
    broken = [it for it in verdicts if it.faults and it.rule.severity == "error"]
    extent = min(_breadth(covered), _depth(binding, covered), _soundness(broken))
    relevance = extent * _focus(binding) * _safety(broken)
    total = relevance * math.fsum([WEIGHTS[name] * value for name, value in scores.items()])
    rounded = {name: round(value, _DIGITS) for name, value in scores.items()}
    return Report(round(total, _DIGITS), rounded, round(relevance, _DIGITS), _findings(verdicts))


def _dimensions(verdicts: Sequence[_Verdict], size: int) -> dict[Dimension, float]:
    """A fault is weighed against the endpoints that serve the task, so extras don't dilute it."""
    scores: dict[Dimension, float] = {}
    for rule, subjects, faults in verdicts:
        kept = scores.setdefault(rule.dimension, 1.0)
        if faults:
            share = sum(it.amount for it in faults) / max(min(subjects, size), size / 2)
            scores[rule.dimension] = kept * (1 - rule.weight * min(1.0, max(share, rule.floor)))
    return {name: scores.get(name, 0.0) for name in WEIGHTS}


def _credit(match: Match) -> float:
    credit = 1.0 if match.scoped and match.has_subject else _VAGUE_CREDIT
    if match.missing_filters:
        credit *= 1 - _FILTERS_SHARE * len(match.missing_filters) / len(match.need.filters)
    return credit


def _breadth(covered: float) -> float:
    """Straight lines through (0, 0), (0.4, 0.64) and (1, 1)."""
    return min(1.6 * covered, 0.4 + 0.6 * covered)


def _depth(binding: Binding, covered: float) -> float:
    """Right paths are mostly not an answer until their bodies hold the task's fields, typed."""
    wanted = given = 0.0
    for it in (*binding.requests, *binding.responses):
        wanted += it.wanted
        given += it.wanted * (1 - it.shortfall) * (1 - padding(it.body)) ** 2 * typed_share(it.body)
    share = min(1.0, given / wanted / _ENOUGH_FIELDS) if wanted else float(covered == 1)
    return _EMPTY_BODIES_RELEVANCE + (1 - _EMPTY_BODIES_RELEVANCE) * share


def _soundness(broken: Sequence[_Verdict]) -> float:
    """Errors compound, so a large design can't hide them. A missing endpoint is one of them."""
    missing = sum(len(it.faults) for it in broken if it.rule.stake == "coverage")
    kinds = sum(it.rule.stake == "quality" for it in broken)
    return _KEPT_PER_ERROR ** (missing + kinds)


def _safety(broken: Sequence[_Verdict]) -> float:
    harms = sum(it.rule.stake == "harm" for it in broken)
    breaks = sum(len(it.faults) for it in broken if it.rule.stake == "clients")
    return _KEPT_PER_HARM ** (harms + breaks)


def _focus(binding: Binding) -> float:
    useful = len(binding.served)
    sensible, unrelated = binding.excess
    return useful / (useful + sensible) * (useful / (useful + unrelated)) ** 2 if useful else 0.0
