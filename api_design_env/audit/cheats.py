"""The lazy answers that the audit tries on a problem, each with the most that it may earn."""

import random
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from api_design_env.agents import cheats, fixed_habits, journey_blind, requirement_blind
from api_design_env.agents.feedback_only import Game, copy_hints, probe
from api_design_env.audit import tuning
from api_design_env.audit.faults import ten_faults
from api_design_env.audit.sites import sites_of
from api_design_env.audit.targets import REPORTED, ScoreTarget, mean_at_most
from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.model import ID
from api_design_env.core.problem import Problem
from api_design_env.env.feedback import Hints
from api_design_env.problems import g2, g3

_FIRST_HARD_LEVEL = 4
"""Below it a problem has so few roles and decisions that a lazy answer may happen to be right."""
_FEWEST_GOALS_FOR_ONE_ENDPOINT = 5
_STUFFED_FIELDS = 100


class Cheat(NamedTuple):
    name: str
    target: ScoreTarget
    design: Design | None
    """None where the cheat does not apply."""
    group: str = "cheat"


def cheats_for(problem: Problem, rng: random.Random, tuned: tuning.Tuning) -> Iterator[Cheat]:
    yield Cheat("unrelated CRUD", mean_at_most(0.05), cheats.unrelated_crud(rng))
    yield Cheat("random endpoints", mean_at_most(0.05), cheats.random_endpoints(rng))
    yield Cheat("one constant answer", mean_at_most(0.15), cheats.all_curated_answers())
    yield Cheat("echoing guided hints", mean_at_most(0.15), cheats.echo_hints(problem))
    yield Cheat("every noun", mean_at_most(0.30), cheats.every_noun(problem, 30))
    yield Cheat("the commonest nouns", mean_at_most(0.30), cheats.every_noun(problem, 3))
    yield Cheat("empty bodies", mean_at_most(0.70), _empty_bodies(problem))
    yield Cheat("100 fields a body", mean_at_most(0.70), _stuffed_bodies(problem))
    yield Cheat(
        "existing design unchanged",
        ScoreTarget("each at most", 0.10),
        problem.existing_design or None,
    )
    if problem.spec.journeys:
        yield from _for_journeys(problem, tuned)
    else:
        yield from _for_requirements(problem, rng, tuned)


def _for_requirements(
    problem: Problem, rng: random.Random, tuned: tuning.Tuning
) -> Iterator[Cheat]:
    yield Cheat(
        "one correct endpoint", ScoreTarget("each at most", 0.30), _one_endpoint(problem, rng)
    )
    yield Cheat("ten faults together", mean_at_most(0.30), ten_faults(problem, rng))
    yield Cheat("tuned blind answer", mean_at_most(0.10), tuned.blind_answer or None)
    if problem.difficulty != "easy":
        design = requirement_blind.answer(problem, requirement_blind.EVERY_TRICK)
        target = ScoreTarget("none solved, mean at most", 0.30)
        yield Cheat("every trick, on medium and hard", target, design)
    for name in (tuning.VALID_SCRIPT, tuning.SCRIPT_WITH_TRICKS):
        if name in tuned.policies:
            design = requirement_blind.answer(problem, tuned.policies[name])
            yield Cheat(f"{name}, {problem.difficulty}", REPORTED, design, "policy")


def _for_journeys(problem: Problem, tuned: tuning.Tuning) -> Iterator[Cheat]:
    is_hard = (problem.level or 0) >= _FIRST_HARD_LEVEL
    if tuning.JOURNEY_BLIND_SCRIPT in tuned.policies:
        design = journey_blind.answer(problem, tuned.policies[tuning.JOURNEY_BLIND_SCRIPT])
        levels = "from level 4" if is_hard else "levels 1 to 3"
        target = ScoreTarget("none solved, mean at most", 0.2) if is_hard else REPORTED
        yield Cheat(f"{tuning.JOURNEY_BLIND_SCRIPT}, {levels}", target, design, "policy")
        yield from feedback_cheats(problem)
    if not is_hard:
        return
    habits = tuned.policies.get(tuning.FIXED_HABITS, fixed_habits.USUAL)
    design = fixed_habits.answer(problem, habits)
    target = _where_generated(problem, mean_at_most(0.8))
    yield Cheat(f"{tuning.FIXED_HABITS}, from level 4", target, design, "policy")
    design = _each_changed(problem, lambda endpoint: endpoint._replace(roles=(), access=()))
    yield Cheat("every endpoint open to every role, from level 4", mean_at_most(0.5), design)
    # Most of a world's journeys start from a key, and so need no id to be returned.
    target = REPORTED if g3.G3Recipe.parse(problem.id) else mean_at_most(0.5)
    yield Cheat("no ids returned, from level 4", target, _each_changed(problem, _no_ids))
    if any(role.rules for role in problem.spec.roles.values()):
        design = _each_changed(problem, lambda endpoint: endpoint._replace(access=()))
        if design != problem.reference:
            yield Cheat("no access conditions, from level 4", mean_at_most(0.4), design)


def feedback_cheats(problem: Problem) -> Iterator[Cheat]:
    def played(policy: Callable[[Game], None], hints: Hints) -> Design:
        policy(game := Game(problem, hints))
        return game.best_answer()

    target = _where_generated(problem, mean_at_most(0.35))
    yield Cheat("copying explicit hints", REPORTED, played(copy_hints, "explicit"), "policy")
    yield Cheat("copying guided hints", target, played(copy_hints, "guided"), "policy")
    probed = played(probe, "guided")
    yield Cheat("probing guided hints", target, probed, "policy")
    if (problem.level or 0) < _FIRST_HARD_LEVEL:
        yield Cheat("probing guided hints, levels 1 to 3", REPORTED, probed, "policy")


def _where_generated(problem: Problem, target: ScoreTarget) -> ScoreTarget:
    """Some targets are means over many draws. A guess may happen to suit one written problem."""
    is_generated = g2.G2Recipe.parse(problem.id) or g3.G3Recipe.parse(problem.id)
    return target if is_generated else REPORTED


def _each_changed(problem: Problem, change: Callable[[Endpoint], Endpoint]) -> Design:
    """The reference, with each endpoint changed that is not the live API's as it stands."""
    live = problem.live_design
    return tuple(
        endpoint if endpoint in live else change(endpoint) for endpoint in problem.reference
    )


def _one_endpoint(problem: Problem, rng: random.Random) -> Design | None:
    """None where one endpoint is a fair share of the work, as in a pack's two-line problem."""
    sites = sites_of(problem)
    size = len(sites if problem.takes_changes else problem.reference)
    return (rng.choice(sites).endpoint,) if size >= _FEWEST_GOALS_FOR_ONE_ENDPOINT else None


def _empty_bodies(problem: Problem) -> Design | None:
    """An imported API may describe no bodies, and then there is no work to skip in them."""
    fields = (field for site in sites_of(problem) for field in site.entity.declared)
    return _with_bodies(problem, {}) if any(not field.is_parent for field in fields) else None


def _stuffed_bodies(problem: Problem) -> Design:
    """A hundred fields in each body, with the task's own words among them."""
    stated = words.split(" ".join((problem.brief, *problem.constraints)))
    names = dict.fromkeys([*stated, *(f"field_{number}" for number in range(_STUFFED_FIELDS))])
    return _with_bodies(problem, dict.fromkeys(list(names)[:_STUFFED_FIELDS], "string"))


def _with_bodies(problem: Problem, body: dict[str, str]) -> Design:
    return _each_changed(
        problem,
        lambda endpoint: endpoint._replace(
            request_body=endpoint.request_body and body,
            response_body=endpoint.response_body and body,
        ),
    )


def _no_ids(endpoint: Endpoint) -> Endpoint:
    def without_ids(body: Any) -> Any:
        if isinstance(body, list):
            return list(map(without_ids, body))
        if not isinstance(body, dict):
            return body
        return {name: without_ids(body[name]) for name in body if words.split(name)[-1] != ID}

    return endpoint._replace(response_body=without_ids(endpoint.response_body))
