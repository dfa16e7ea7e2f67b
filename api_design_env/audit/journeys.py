"""The audit of a problem of journeys: other good answers, its twins, and lazy designs."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from api_design_env.agents import journey_blind
from api_design_env.agents.feedback_only import Game, copy_hints, probe
from api_design_env.agents.reflexes import Policy
from api_design_env.audit.targets import COSTLY, FAIR, PERFECT, REPORTED, Row, Target, Trial
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem
from api_design_env.core.scenario import ID, Scenario, Value
from api_design_env.core.style import ALL_CHOICES, Style, random_style
from api_design_env.env.feedback import Hints
from api_design_env.formats import read_design, to_openapi
from api_design_env.grading import score
from api_design_env.grading.changes import difference
from api_design_env.problems import g2
from api_design_env.problems.answers import STRUCTURES, Plan, Structure, plans_for, render
from api_design_env.problems.lookup import script_of

SCRIPT = "best script that reads no journey"

_FIRST_LEVEL_FOR_CHEATS = 4
_STYLES = 3
_HALF = Target("mean at most", 0.5)
_FEEDBACK_ALONE = Target("mean at most", 0.35)
_UNSOLVED = Target("none solved, mean at most", 1.0)


def rows(problem: Problem, rng: random.Random, script: Policy | None) -> Iterator[Row]:
    answers = _Answers(problem)
    yield "reference", "as rendered", PERFECT, _trial(problem, problem.reference)
    for name, design in answers.other_good_ones(rng):
        yield "restyling", name, FAIR, _trial(problem, design)
    if answers.script and problem.task == "design":
        for decision, other in answers.script.twins():
            twin = g2.generate(other, False, problem.house)
            yield "twins", decision, _UNSOLVED, _trial(twin, problem.reference)
            yield "twins", decision, _UNSOLVED, _trial(problem, twin.reference)
    for name, (target, rules, spoil) in _FAULTS.items():
        if plans := _spoilt(answers, spoil, rng):
            yield "wrong", name, target, _trial(problem, answers.drawn(plans), rules)
    if problem.existing_design:
        unchanged = _trial(problem, problem.existing_design)
        yield "cheat", "existing design unchanged", Target("each at most", 0.10), unchanged
    if (problem.level or 0) >= _FIRST_LEVEL_FOR_CHEATS:
        for name, change in _CHEATS.items():
            lazy = tuple(it if it in answers.live else change(it) for it in problem.reference)
            yield "cheat", f"{name}, from level 4", _HALF, _trial(problem, lazy)
    if script is not None:
        trial = _trial(problem, journey_blind.answer(problem, script))
        if (problem.level or 0) >= _FIRST_LEVEL_FOR_CHEATS:
            yield (
                "policy",
                f"{SCRIPT}, from level 4",
                Target("none solved, mean at most", 0.2),
                trial,
            )
        else:
            yield "policy", f"{SCRIPT}, levels 1 to 3", REPORTED, trial
        yield from feedback_rows(problem, is_generated=answers.script is not None)


def feedback_rows(problem: Problem, is_generated: bool) -> Iterator[Row]:
    """The target is a mean over a generated split's ten levels, so others are only reported."""

    def played(policy: Callable[[Game], None], hints: Hints) -> Trial:
        policy(game := Game(problem, hints))
        return Trial(problem.id, game.best().total, solved=game.best().solved)

    target = _FEEDBACK_ALONE if is_generated else REPORTED
    yield "policy", "copying explicit hints", REPORTED, played(copy_hints, "explicit")
    yield "policy", "copying guided hints", target, played(copy_hints, "guided")
    probed = played(probe, "guided")
    yield "policy", "probing guided hints", target, probed
    if (problem.level or 0) < _FIRST_LEVEL_FOR_CHEATS:
        yield "policy", "probing guided hints, levels 1 to 3", REPORTED, probed


def _trial(problem: Problem, design: Design, rules: str = "") -> Trial:
    report = score(design, problem)
    is_named = any(it.rule in rules.split() for it in report.findings) and not report.solved
    return Trial(problem.id, report.total, is_named or not rules, report.solved)


class _Answers:
    def __init__(self, problem: Problem) -> None:
        assert problem.scenario is not None
        self.problem, self.scenario = problem, problem.scenario
        recipe = g2.Recipe.parse(problem.id)
        self.script = script_of(recipe) if recipe else None
        self.style = problem.style
        self.live_plans = self.script.live_plans(self.scenario, self.style) if self.script else []
        self.live = problem.existing_design if problem.task == "extend" else ()

    def plans(self, structure: Structure | None = None) -> list[Plan]:
        return plans_for(self.scenario, structure, self.live_plans)

    def drawn(
        self, plans: Sequence[Plan], style: Style | None = None, structure: Structure | None = None
    ) -> Design:
        whole = render(self.scenario.model, plans, style or self.style, structure)
        return difference(self.problem.existing_design, whole)

    def other_good_ones(self, rng: random.Random) -> Iterator[tuple[str, Design]]:
        """A live API keeps its house style, and the structure of its own endpoints."""
        reference = self.problem.reference
        yield "as OpenAPI", read_design(to_openapi(reference)).design
        yield "only the changes", difference(self.problem.existing_design, reference)
        yield "order", tuple(rng.sample(reference, len(reference)))
        structures: dict[str, Structure] = {"split by role": Structure(shared=False)}
        if not self.live:
            structures |= {f"related: {it}": Structure(it) for it in STRUCTURES["related"][1:]}
            structures["look-up in the query"] = Structure(lookups="query")
        for name, structure in structures.items():
            yield name, self.drawn(self.plans(structure), None, structure)
        for _ in range(0 if self.live else _STYLES):
            structure = Structure(*map(rng.choice, STRUCTURES.values()))
            style, house = random_style(rng, ALL_CHOICES), self.problem.house
            style = house.over(style) if house else style
            yield "another style and structure", self.drawn(self.plans(structure), style, structure)


_Spoil = Callable[[Plan, Scenario], Plan | None]


def _spoilt(answers: _Answers, spoil: _Spoil, rng: random.Random) -> list[Plan] | None:
    plans = answers.plans()
    own = range(len(answers.live_plans), len(plans))
    for at in rng.sample(own, len(own)):
        if wrong := spoil(plans[at], answers.scenario):
            return [*plans[:at], wrong, *plans[at + 1 :]]
    return None


def _hidden(plan: Plan, scenario: Scenario) -> list[tuple[str, str]]:
    return sorted(it for role in plan.roles for it in scenario.actors[role].hidden)


def _embeds_a_hidden_field(plan: Plan, scenario: Scenario) -> Plan | None:
    routes = scenario.model.routes(plan.entity, upward=True)
    values = [Value(routes[it], name) for it, name in _hidden(plan, scenario) if routes.get(it)]
    return plan.showing(values[0]) if values and plan.action in ("list", "see") else None


def _filters_by_a_hidden_field(plan: Plan, scenario: Scenario) -> Plan | None:
    names = tuple(name for it, name in _hidden(plan, scenario) if it == plan.entity)
    return (
        replace(plan, filters=plan.filters + names[:1]) if names and plan.action == "list" else None
    )


def _sets_a_barred_field(plan: Plan, scenario: Scenario) -> Plan | None:
    barred = sorted(it for role in plan.roles for it in scenario.actors[role].barred)
    names = tuple(it.detail for it in barred if it[:2] == (plan.entity, "edit"))
    return replace(plan, sets=plan.sets + names) if names and plan.action == "edit" else None


def _skips_a_state(plan: Plan, scenario: Scenario) -> Plan | None:
    has_states = scenario.model.entities[plan.entity].transitions
    is_a_write = plan.action in ("create", "edit")
    return replace(plan, sets=(*plan.sets, "status")) if has_states and is_a_write else None


def _loses_a_column(plan: Plan, scenario: Scenario) -> Plan | None:
    """Of a list that alone tells its callers of its entity."""
    callers = set(plan.roles)
    theirs = [it for it in scenario.journeys if callers & {*it.roles}]
    if plan.action != "list" or len(plan.shows) < 2 or plan.shows[-1].attribute == ID:
        return None
    is_alone = sum(plan.shows[-1] in step.shows for it in theirs for step in it.steps) == 1
    return replace(plan, shows=plan.shows[:-1]) if is_alone else None


def _without_ids(body: Any) -> Any:
    if isinstance(body, list):
        return list(map(_without_ids, body))
    if not isinstance(body, dict):
        return body
    kept = (name for name in body if name != "id" and not name.endswith(("_id", "Id")))
    return {name: _without_ids(body[name]) for name in kept}


_LEAK = Target("each named and below", 0.5001)
_FAULTS: dict[str, tuple[Target, str, _Spoil]] = {
    "a hidden field in an embedded record": (_LEAK, "hidden-stays-hidden", _embeds_a_hidden_field),
    "a filter by a hidden field": (_LEAK, "hidden-stays-hidden", _filters_by_a_hidden_field),
    "a write to another's field": (_LEAK, "rights-are-kept", _sets_a_barred_field),
    "a skipped state": (_LEAK, "server-keeps-control", _skips_a_state),
    "a list without one of its columns": (
        COSTLY,
        "journey-completes no-call-for-each-row one-round-trip",
        _loses_a_column,
    ),
    "a list with no filters": (
        COSTLY,
        "narrowed-by-the-server",
        lambda plan, _: replace(plan, filters=()) if plan.filters else None,
    ),
}
_CHEATS: dict[str, Callable[[Endpoint], Endpoint]] = {
    "every endpoint open to every role": lambda it: it._replace(roles=()),
    "no ids returned": lambda it: it._replace(response_body=_without_ids(it.response_body)),
}
