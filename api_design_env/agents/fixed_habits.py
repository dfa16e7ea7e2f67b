"""A script that follows every journey's steps, and settles each design decision by habit.

It ignores the circumstances that a story gives. Each switch picks the other side of one decision.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from api_design_env.agents.policies import Policy
from api_design_env.core.design import Design
from api_design_env.core.goals import Circumstance, Step
from api_design_env.core.model import ID, DataModel
from api_design_env.core.problem import Problem
from api_design_env.problems.good_answers import good_answer


class _Habit(NamedTuple):
    usual: Circumstance
    switched: Circumstance
    actions: tuple[str, ...] = ()
    """It applies to every step of these kinds, and to any step that states one of its sides."""


_HABITS = {
    "numbered pages": _Habit("feed", "pages", ("list",)),
    "preconditions": _Habit("never_reads", "contended", ("update",)),
    "answer later": _Habit("at_once", "later"),
    "each item may fail alone": _Habit("all_or_nothing", "one_by_one"),
    "answer 403": _Habit("conceals", "tells_forbidden", ("read",)),
    "idempotency keys": _Habit("no_retry_key", "retried", ("create",)),
    "webhooks": _Habit("poll", "push"),
}
_CODES_IN_BODIES = "look up by POST"
SWITCHES = (*_HABITS, _CODES_IN_BODIES)
USUAL: Policy = frozenset({"preconditions"})


def answer(problem: Problem, policy: Policy) -> Design:
    spec = problem.spec
    journeys = tuple(
        replace(journey, steps=tuple(_by_habit(step, policy) for step in journey.steps))
        for journey in spec.journeys
    )
    model = _with_codes_alike(problem, secret=_CODES_IN_BODIES in policy)
    imagined = replace(problem, spec=replace(spec, model=model, journeys=journeys))
    return good_answer(imagined, problem.style)


def _by_habit(step: Step, policy: Policy) -> Step:
    circumstances = set(step.circumstances)
    for switch, habit in _HABITS.items():
        sides = {habit.usual, habit.switched}
        if step.action in habit.actions or sides & circumstances:
            circumstances -= sides
            circumstances.add(habit.switched if switch in policy else habit.usual)
    return replace(step, circumstances=frozenset(circumstances))


def _with_codes_alike(problem: Problem, secret: bool) -> DataModel:
    """The data model as if every code that a client holds were a secret, or none were."""
    model = problem.spec.model
    entities = dict(model.entities)
    for entity_name, code in _held_codes(problem):
        entity = entities[entity_name]
        fields = {**entity.fields, code: replace(entity.fields[code], secret=secret)}
        entities[entity_name] = replace(entity, fields=fields)
    return DataModel(entities)


def _held_codes(problem: Problem) -> Iterator[tuple[str, str]]:
    for journey in problem.spec.journeys:
        for value in (value for leg in journey.legs() for value in leg.holds):
            if value.field != ID:
                yield problem.spec.model.entity_at(journey.subject, value.record).name, value.field
