"""Offers every endpoint, keeps those that the journeys are said to call, and obeys the findings."""

from collections import defaultdict
from dataclasses import replace

from api_design_env.agents.feedback_only.game import Game
from api_design_env.agents.feedback_only.menu import filled, menu, under
from api_design_env.core.goals import Circumstance
from api_design_env.env.feedback import Feedback
from api_design_env.grading import Finding
from api_design_env.problems.reference import Plan, render

_Offered = dict[tuple[str | None, str | None], Plan]
_FLIPS: dict[str, frozenset[Circumstance]] = {
    "paging-fits": under("feed", "pages"),
    "no-lost-update": under("contended"),
    "timing-fits": under("later"),
    "batch-fits": under("all_or_nothing"),
    "failures-fit": under("tells_forbidden"),
    "existence-is-concealed": under("tells_forbidden"),
}
"""The circumstances to toggle on an endpoint that breaks the rule."""


def copy_hints(game: Game) -> None:
    entities = game.model.entities.values()
    plans = [replace(plan, roles=game.roles) for entity in entities for plan in menu(entity)]
    offered, feedback = _submit(game, plans, [filled(game, plan, ()) for plan in plans])
    plans = _called(game, offered, feedback) or plans
    spare: defaultdict[str, set[str]] = defaultdict(set)
    while game.attempts_left:
        full = [filled(game, plan, plan.roles, spare[plan.roles[0]]) for plan in plans]
        offered, feedback = _submit(game, plans, full)
        plans = _mended(game, offered, feedback.findings, spare)


def _submit(game: Game, plans: list[Plan], full: list[Plan]) -> tuple[_Offered, Feedback]:
    design = render(game.model, full, game.style, beside=game.live)
    offered: _Offered = {
        (endpoint.method, endpoint.path): plan for endpoint, plan in zip(design, plans, strict=True)
    }
    return offered, game.submit(design).feedback


def _called(game: Game, offered: _Offered, feedback: Feedback) -> list[Plan]:
    plans = []
    for journey in feedback.journeys:
        faults = [
            finding for finding in feedback.findings if finding.constraint == journey.constraint
        ]
        for call in journey.calls:
            if plan := offered.get((call.method, call.path)):
                fields = game.model.entities[plan.entity].fields
                sets = [given.value for given in call.takes if given.value in fields]
                plan = replace(plan, roles=journey.roles)
                plan = replace(plan, sets=tuple(sets)) if plan.action == "update" else plan
                own = [fault for fault in faults if (fault.method, fault.path) == call[:2]]
                plans += _flipped(plan, own)
    return _distinct(plans)


def _mended(
    game: Game, offered: _Offered, findings: list[Finding], spare: dict[str, set[str]]
) -> list[Plan]:
    plans = []
    for address, plan in offered.items():
        own = [finding for finding in findings if (finding.method, finding.path) == address]
        rules = {finding.rule for finding in own}
        for name in game.model.entities:
            if any(f"embeds the {name}," in finding.message for finding in own):
                spare[plan.roles[0]].add(name)
        if rules.isdisjoint(("only-what-is-needed", "one-way-to-do-it")) or plan.action == "update":
            plans += _flipped(plan, own)
    return _distinct(plans)


def _flipped(plan: Plan, findings: list[Finding]) -> list[Plan]:
    """The plan on the other side of each faulted decision, and the read that it then needs."""
    for rule in {finding.rule for finding in findings} & _FLIPS.keys():
        plan = replace(plan, circumstances=plan.circumstances ^ _FLIPS[rule])
    needs_a_read = plan.action != "read" and plan.circumstances & {"contended", "later"}
    read = Plan("read", plan.entity, plan.roles, circumstances=under("contended"))
    return [plan, read] if needs_a_read and findings else [plan]


def _distinct(plans: list[Plan]) -> list[Plan]:
    """One plan for each purpose of a role. A flipped one wins over the menu's."""
    kept: dict[object, Plan] = {}
    for plan in plans:
        is_apart = plan.action in ("update", "action")
        key = (plan.purpose, plan.roles, is_apart and (plan.sets, plan.circumstances))
        if key not in kept or plan.circumstances & {"feed", "tells_forbidden"}:
            kept[key] = plan
    return list(kept.values())
