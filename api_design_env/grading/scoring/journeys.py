"""The score of a problem of journeys."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading.journeys.run import Run, run
from api_design_env.grading.journeys.telling import journey_report
from api_design_env.grading.journeys.walks import Walk
from api_design_env.grading.report import Report
from api_design_env.grading.rules import SHARED_WITH_JOURNEYS, Ruleset, pinned
from api_design_env.grading.scoring.verdicts import (
    KEPT_PER_ERROR,
    KEPT_PER_HARM,
    Verdict,
    bound,
    dimensions,
    errors,
    judge,
    report_of,
    safety,
)

_FLAWED_CREDIT = 0.5
_UNFINISHED_CREDIT = 0.3
_NEARLY_A_STEP = 0.25
_KEPT_PER_FURTHER_LEAK = 0.9


def quality(design: Design, problem: Problem, ruleset: Ruleset) -> Report:
    assert problem.scenario is not None
    ran = run(problem.scenario, bound(design, problem))
    shared = (it for it in ruleset.rules if it.id in SHARED_WITH_JOURNEYS)
    verdicts = judge(ran, ruleset.journey_rules) + judge(ran.binding, shared)
    if ruleset.house:
        verdicts += judge(pinned.of_a_run(ran, ruleset.house), ruleset.style_rules)
    scores = dimensions(verdicts, size=max(1, len({it.offer for it in ran.used})))
    scores["completeness"] = covered = fmean(_credit(it, verdicts) for it in ran.walks)
    broken = errors(verdicts)
    soundness = KEPT_PER_ERROR ** sum(it.rule.stake == "quality" for it in broken)
    relevance = covered * _focus(ran, verdicts) * soundness * _secrecy(broken) * safety(broken)
    report = report_of(scores, relevance, verdicts)
    return replace(report, journeys=tuple(map(journey_report, ran.walks)))


def _credit(walk: Walk, verdicts: Sequence[Verdict]) -> float:
    if walk.is_complete:
        faults = (fault for it in errors(verdicts) for fault in it.faults)
        return _FLAWED_CREDIT ** min(2, sum(it.constraint == walk.index for it in faults))
    met = 1 - len(walk.unmet) / len(walk.moves.goals[walk.steps_done])
    begun = max(met, _NEARLY_A_STEP * bool(walk.tries))
    return _UNFINISHED_CREDIT * (walk.steps_done + begun) / len(walk.journey.steps)


def _focus(ran: Run, verdicts: Sequence[Verdict]) -> float:
    """What is offered and needed, as a share of all that is offered."""
    useful = max(len(ran.used), len(ran.walks))
    excess = sum(
        fault.amount for it in verdicts if it.rule.stake == "excess" for fault in it.faults
    )
    return useful / (useful + excess)


def _secrecy(broken: Sequence[Verdict]) -> float:
    leaks = {fault.op for it in broken if it.rule.stake == "leak" for fault in it.faults}
    return KEPT_PER_HARM * _KEPT_PER_FURTHER_LEAK ** (len(leaks) - 1) if leaks else 1.0
