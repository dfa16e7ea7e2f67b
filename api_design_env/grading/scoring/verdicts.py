"""What both kinds of problem are scored from."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from api_design_env.contract import contract_of
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading.bind import Binding, bind
from api_design_env.grading.read import Operation, lexicon_of, read_operations
from api_design_env.grading.report import WEIGHTS, Dimension, Finding, Report
from api_design_env.grading.rules import Ruleset, pinned
from api_design_env.grading.rules.rule import Fault, Rule

KEPT_PER_ERROR = 0.89
KEPT_PER_HARM = 0.5
_DIGITS = 4
_SEVERITY_ORDER = {"error": 0, "warning": 1, "hint": 2}
_WORSE_THAN_THE_DRAFT = 0.1


class Verdict(NamedTuple):
    rule: Rule
    subjects: int
    faults: Sequence[Fault]


def bound(design: Design, problem: Problem | None = None) -> Binding:
    """A problem of journeys lends only its live API: its vocabulary is read elsewhere."""
    lexicon = lexicon_of(None if problem is None or problem.scenario else problem)
    live = _live_api(problem) if problem and problem.task == "extend" else {}
    known = live if problem and problem.takes_changes else {}
    read = read_operations(lexicon, contract_of(tuple(it for it in design if id(it) not in known)))
    kept = [known[id(it)] for it in design if id(it) in known]
    everything = sorted((*kept, *read), key=_order) if kept else read
    binding = bind(lexicon.domain, everything, tuple(live.values()))
    return binding if problem else replace(binding, stands_alone=True)


@lru_cache(maxsize=256)
def _live_api(problem: Problem) -> dict[int, Operation]:
    """By the identity of its endpoint, so that an answer's untouched part is not read again."""
    lexicon = lexicon_of(None if problem.scenario else problem)
    design = (*problem.existing_design, *problem.unseen_design)
    read = (read_operations(lexicon, (call,))[0] for call in contract_of(design))
    return dict(sorted(zip(map(id, design), read, strict=True), key=lambda it: _order(it[1])))


def _order(op: Operation) -> tuple[str, str]:
    return op.call.path, op.method


def judge_binding(binding: Binding, ruleset: Ruleset) -> list[Verdict]:
    verdicts = judge(binding, ruleset.rules)
    if ruleset.house:
        verdicts += judge(pinned.of_a_binding(binding, ruleset.house), ruleset.style_rules)
    return verdicts


def judge(context: object, rules: Iterable[Rule]) -> list[Verdict]:
    return [
        Verdict(rule, len(subjects), rule.faults(subjects, context))
        for rule in rules
        if (subjects := rule.applies(context))
    ]


def findings_of(verdicts: Sequence[Verdict]) -> tuple[Finding, ...]:
    findings = [rule.finding(fault) for rule, _, faults in verdicts for fault in faults]
    return tuple(sorted(dict.fromkeys(findings), key=lambda it: _SEVERITY_ORDER[it.severity]))


def dimensions(verdicts: Sequence[Verdict], size: int) -> dict[Dimension, float]:
    """A fault is weighed against the endpoints that serve the task, so extras don't dilute it."""
    scores: dict[Dimension, float] = {}
    for rule, subjects, faults in verdicts:
        kept = scores.setdefault(rule.dimension, 1.0)
        if faults:
            share = sum(it.amount for it in faults) / max(min(subjects, size), size / 2)
            scores[rule.dimension] = kept * (1 - rule.weight * min(1.0, max(share, rule.floor)))
    return {name: scores.get(name, 0.0) for name in WEIGHTS}


def errors(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return [it for it in verdicts if it.faults and it.rule.severity == "error"]


def safety(broken: Sequence[Verdict]) -> float:
    harms = sum(it.rule.stake == "harm" for it in broken)
    breaks = sum(len(it.faults) for it in broken if it.rule.stake == "clients")
    return KEPT_PER_HARM ** (harms + breaks)


def report_of(scores: dict[Dimension, float], relevance: float, verdicts: list[Verdict]) -> Report:
    total = relevance * math.fsum([WEIGHTS[name] * value for name, value in scores.items()])
    rounded = {name: round(value, _DIGITS) for name, value in scores.items()}
    return Report(round(total, _DIGITS), rounded, round(relevance, _DIGITS), findings_of(verdicts))


def as_a_repair(report: Report, draft: Report) -> Report:
    """The total becomes the share of the draft's loss that is won back."""
    if draft.total >= 1:
        raise RuntimeError("The draft has nothing to repair")
    won_back = (report.total - draft.total) / (1 - draft.total)
    before, after = ({(it.rule, it.constraint) for it in at.findings} for at in (draft, report))
    mended = 1 - len(before & after) / len(before)
    total = max(won_back, _WORSE_THAN_THE_DRAFT * report.total * mended)
    return replace(report, total=round(total, _DIGITS))
