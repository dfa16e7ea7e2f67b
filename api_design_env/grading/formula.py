"""Turns faults into a score. Each is priced by its consequence.

Every goal earns a credit from 0 to 1. A slip takes a little of it, a wrong decision most, and an
unmet goal nearly all. Lost credit compounds, so a large design can't hide its errors. Harm cuts the
whole total.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.journeys.explain import journey_report
from api_design_env.grading.goals.journeys.results import JourneyResult
from api_design_env.grading.read import Operation
from api_design_env.grading.report import WEIGHTS, Dimension, Finding, Report
from api_design_env.grading.rules import findings_of
from api_design_env.grading.rules.rule import Fault, Rule

UNMET_CREDIT = 0.2
"""The most that an unmet goal earns, and the least that a met one does."""
SLIP = 0.25
WRONG_DECISION = 0.75
"""The share of a met goal's other 0.8 that one such error takes."""
KEPT_PER_LOST_GOAL = 0.89
KEPT_PER_KIND_OF_HARM = 0.5
KEPT_PER_FURTHER_HARM = 0.8
DIMENSION_COSTS = {"error": 0.5, "warning": 0.5, "hint": 0.15}
"""The share of one goal's score, in the rule's dimension, that a fault takes."""
REPAIR_FLOOR = 0.1

_DIGITS = 4
_UNMET_RULES = ("requirement-met", "journey-completes")


def report_of(answer: Answer, faults: Sequence[tuple[Rule, Fault]]) -> Report:
    progress = _progress(answer)
    kept = [1.0] * len(progress)
    kept_in = {dimension: [1.0] * len(progress) for dimension in WEIGHTS}
    tries = _tries_at_unmet_goals(answer, progress)
    harms: Counter[str] = Counter()
    excess = lost_elsewhere = 0.0
    for rule, fault in faults:
        is_an_error = rule.severity == "error"
        price = max(SLIP, WRONG_DECISION * fault.amount * (rule.stake == "decision")) * is_an_error
        cost = DIMENSION_COSTS[rule.severity] * fault.amount
        goals = answer.goals_of.get(fault.op, ()) if fault.op else ()
        goals = goals if fault.goal is None else [fault.goal]
        if rule.stake == "harm" and is_an_error:
            harms[rule.id] += 1
        elif rule.stake == "goal" or fault.op in tries:
            continue
        elif rule.stake == "excess":
            excess += fault.amount
            continue
        elif not goals:
            lost_elsewhere += price or cost * SLIP
            excess += price * (rule.stake == "decision")
        # Goals that share an endpoint share the price of its fault.
        for goal in (goal for goal in goals if progress[goal] == 1):
            kept[goal] *= (1 - price) ** (1 / len(goals))
            kept_in[rule.dimension][goal] *= (1 - cost) ** (1 / len(goals))

    credits = [
        UNMET_CREDIT + (1 - UNMET_CREDIT) * share if done == 1 else UNMET_CREDIT * done
        for done, share in zip(progress, kept, strict=True)
    ]
    earned = math.fsum(credits)
    coverage = earned / len(credits)
    useful = max(len(answer.served), len(answer.journeys.used), len(credits))
    relevance = (
        coverage
        * KEPT_PER_LOST_GOAL ** (len(credits) - earned + lost_elsewhere)
        * (useful / (useful + excess))
        * KEPT_PER_KIND_OF_HARM ** len(harms)
        * KEPT_PER_FURTHER_HARM ** (harms.total() - len(harms))
    )
    scores: dict[Dimension, float] = {
        dimension: math.fsum(map(float.__mul__, credits, shares)) / earned if earned else 0.0
        for dimension, shares in kept_in.items()
    }
    scores["completeness"] *= coverage
    total = relevance * math.fsum([WEIGHTS[name] * value for name, value in scores.items()])
    return Report(
        total=round(total, _DIGITS),
        scores={name: round(value, _DIGITS) for name, value in scores.items()},
        relevance=round(relevance, _DIGITS),
        findings=findings_of(faults),
        journeys=tuple(map(journey_report, answer.journeys.results)),
    )


def _progress(answer: Answer) -> list[float]:
    """For each goal, 1 if it is met, and otherwise how far the design gets."""
    requirements = range(len(answer.spec.requirements))
    of_journeys = (
        result.progress * (not result.stopped or _is_tried(result, answer))
        for result in answer.journeys.results
    )
    return [*(float(goal not in answer.unmet) for goal in requirements), *of_journeys]


def _is_tried(result: JourneyResult, answer: Answer) -> bool:
    """In `extend`, partial progress counts only if it uses or tries a submitted endpoint."""
    moves = (move for leg in result.legs for move in (*leg.chain, *leg.tries))
    return not answer.live or any(move.op in answer.ops for move in moves)


def _tries_at_unmet_goals(answer: Answer, progress: Sequence[float]) -> set[Operation]:
    """Endpoints that seem meant for an unmet step. Only harm costs there, so trying never loses."""
    wanted = Counter(goal.entity for goal in answer.unmet.values())
    for leg in (leg for result in answer.journeys.results for leg in result.legs):
        journey = leg.moves.leg
        steps = journey.steps[leg.steps_done :]
        wanted.update(answer.model.entity_at(journey.subject, step.record).name for step in steps)
    tries = set()
    for op in answer.ops if min(progress) < 1 else ():
        if op.entity and op not in answer.goals_of and op.address not in answer.live_at:
            wanted[op.entity] -= 1
            tries.update([op] * (wanted[op.entity] >= 0))
    return tries


def as_a_repair(report: Report, draft: Report) -> Report:
    """The total becomes the share of the draft's loss that is won back.

    Each goal that the draft met, and the answer doesn't, counts as a kind of harm.
    """
    if draft.total >= 1:
        raise RuntimeError("The draft has nothing to repair")
    before, after = ({_identity(found) for found in graded.findings} for graded in (draft, report))
    # Otherwise, deleting a harmful endpoint would pass for mending it.
    broken = sum(rule in _UNMET_RULES for rule, *_ in after - before)
    quality = report.total * KEPT_PER_KIND_OF_HARM**broken
    won_back = (quality - draft.total) / (1 - draft.total)
    mended = max(0, len(before - after) - broken) / len(before)
    return replace(report, total=round(max(won_back, REPAIR_FLOOR * quality * mended), _DIGITS))


def _identity(finding: Finding) -> tuple[str, int | None, str]:
    """One constraint may state several requirements, which only their messages tell apart."""
    return finding.rule, finding.constraint, finding.message * (finding.rule == _UNMET_RULES[0])
