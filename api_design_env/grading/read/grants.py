"""Who may call an endpoint, and on which records."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from api_design_env.contract import Call
from api_design_env.core.condition_text import UnreadableCondition, read_condition
from api_design_env.core.conditions import (
    ALWAYS,
    NEVER,
    Condition,
    IsCaller,
    both,
    in_states,
)
from api_design_env.core.model import DataModel, Path
from api_design_env.grading.read.exact.callers import Callers
from api_design_env.grading.read.exact.resolver import ExactResolver
from api_design_env.grading.read.targets import PathTarget


class Grants(NamedTuple):
    callers: Callers
    conditions: Mapping[str, Condition]
    """For each role that may call it, what its record must meet."""
    unreadable: Mapping[str, str]
    """Why a role's condition can't be read. Such a condition grants nothing."""


def read_grants(resolver: ExactResolver, call: Call, target: PathTarget) -> Grants:
    callers = resolver.role_names.callers(call.roles)
    conditions = dict.fromkeys(sorted(callers.roles), ALWAYS)
    is_marked = any(segment.is_callers for segment in target.segments)
    if target.service or target.entity is None or not (call.access or target.tail or is_marked):
        return Grants(callers, conditions, {})
    stated = {resolver.role_names.role(role) or role: text for role, text in call.access}
    strangers = tuple(role for role in stated if role != "*" and role not in resolver.spec.roles)
    unreadable = {}
    for role in conditions:
        own = resolver.spec.roles[role].record
        try:
            text = stated.get(role, stated.get("*", ""))
            condition = read_condition(text, resolver.model, target.entity.name, own)
        except UnreadableCondition as cause:
            conditions[role], unreadable[role] = NEVER, str(cause)
            continue
        if not _names_the_caller(resolver.model, target.entity.name, condition):
            condition = both(condition, _implied_by_me(resolver.model, target, own))
        state = resolver.vocabulary.on[target.entity.name].state(target.tail)
        if state and call.method == "GET":
            condition = both(condition, in_states([state]))
        conditions[role] = condition
    return Grants(callers._replace(unknown=callers.unknown + strangers), conditions, unreadable)


def _names_the_caller(model: DataModel, entity: str, condition: Condition) -> bool:
    """`owner_id == me` says which link `/me` means. `team_id == me.team_id` only adds to it."""
    paths = (test.path for clause in condition for test in clause if isinstance(test, IsCaller))
    return any(not path or not [*model.along(entity, path)][-1].many for path in paths)


def _implied_by_me(model: DataModel, target: PathTarget, own: str) -> Condition:
    """A path under `/me` is about the records that lead to the caller by the shortest way."""
    marked = [at for at, segment in enumerate(target.segments) if segment.is_callers]
    if not (marked and own):
        return ALWAYS
    named = [
        (at, segment.entity.name) for at, segment in enumerate(target.segments) if segment.entity
    ]
    start, first = next((pair for pair in reversed(named) if pair[0] <= marked[0]), named[0])
    is_the_caller = start == marked[0] and target.segments[start].is_single
    if is_the_caller and named[-1][0] > start:
        start, first = next(pair for pair in named if pair[0] > start)
    down = tuple(hop for segment in target.segments[start + 1 :] for hop in segment.hops)
    if any(segment.entity and not segment.hops for segment in target.segments[start + 1 :]):
        first, down = named[-1][1], ()  # No link leads along the path.
    up = model.reverse(first, down)
    return tuple((IsCaller(up + path),) for path in _nearest(model, first, own)) or ALWAYS


def _nearest(model: DataModel, entity: str, own: str) -> Iterator[Path]:
    route = model.routes(entity, upward=True).get(own, model.routes(entity).get(own))
    if route is not None and len(route) == 1:
        many = model.hops[entity][route[0]].many
        hops = model.hops[entity].values()
        yield from ((hop.name,) for hop in hops if (hop.target, hop.many) == (own, many))
    elif route is not None:
        yield route
