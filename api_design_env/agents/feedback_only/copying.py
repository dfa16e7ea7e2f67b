"""Offers every endpoint, keeps those that the journeys are said to call, and obeys the findings."""

from collections import defaultdict
from dataclasses import replace

from api_design_env.agents.feedback_only.game import Game
from api_design_env.agents.feedback_only.menu import filled, menu, suiting
from api_design_env.core.scenario import ID, Circumstance
from api_design_env.env.feedback import Feedback
from api_design_env.grading import Finding
from api_design_env.problems.answers import Plan, render

_Offered = dict[tuple[str | None, str | None], Plan]
_FLIPS: dict[str, frozenset[Circumstance]] = {
    "paging-fits": suiting("feed", "pages"),
    "no-lost-update": suiting("contended"),
    "timing-fits": suiting("later"),
    "batch-fits": suiting("all_or_nothing"),
    "failures-fit": suiting("tells_forbidden"),
    "existence-is-concealed": suiting("tells_forbidden"),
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
                fields = game.model.entities[plan.entity].attributes
                sets = [given.value for given in call.takes if given.value in fields]
                plan = replace(plan, roles=journey.roles)
                plan = replace(plan, sets=tuple(sets)) if plan.action == "edit" else plan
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
        if rules.isdisjoint(("only-what-is-needed", "one-way-to-do-it")) or plan.action == "edit":
            plans += _flipped(plan, own)
    return _distinct(plans)


def _flipped(plan: Plan, findings: list[Finding]) -> list[Plan]:
    """The plan on the other side of each faulted decision, and the read that it then needs."""
    for rule in {finding.rule for finding in findings} & _FLIPS.keys():
        plan = replace(plan, suits=plan.suits ^ _FLIPS[rule])
    needs_a_read = plan.action != "see" and plan.suits & {"contended", "later"}
    read = Plan("see", plan.entity, plan.roles, ID, suits=suiting("contended"))
    return [plan, read] if needs_a_read and findings else [plan]


def _distinct(plans: list[Plan]) -> list[Plan]:
    """One plan for each purpose of a role. A flipped one wins over the menu's."""
    kept: dict[object, Plan] = {}
    for plan in plans:
        is_apart = plan.action in ("edit", "move")
        key = (plan.purpose, plan.roles, is_apart and (plan.sets, plan.suits))
        if key not in kept or plan.suits & {"feed", "tells_forbidden"}:
            kept[key] = plan
    return list(kept.values())
