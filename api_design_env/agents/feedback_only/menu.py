"""Every endpoint that a data model suggests, with all the fields that its callers' rules allow."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from api_design_env.agents.feedback_only.game import Game
from api_design_env.core.conditions import NEVER
from api_design_env.core.goals import Circumstance, Effect
from api_design_env.core.model import ID, STATUS, Entity, Field, Value
from api_design_env.problems.reference import Plan
from api_design_env.problems.reference.access import condition_for


def menu(entity: Entity) -> Iterator[Plan]:
    """Plans with no roles or fields yet, each on the commoner side of its decision."""
    read = Plan("read", entity.name, (), circumstances=under("contended"))
    listing = Plan("list", entity.name, (), circumstances=under("pages"))
    write = Plan("update", entity.name, (), circumstances=under("tells_conflict"))
    yield from (read, listing, write, replace(write, action="create", circumstances=under()))
    for field in entity.fields.values():
        if field.link:
            yield replace(listing, owner=field.name.removesuffix("_id"))
        elif field.unique and field.name != ID:
            yield replace(read, key=field.name)
    yield from (replace(write, action="action", verb=verb) for verb in entity.transitions)
    if not entity.permanent:
        yield replace(write, action="delete")


def under(*circumstances: Circumstance) -> frozenset[Circumstance]:
    return frozenset(circumstances)


def filled(
    game: Game, plan: Plan, rules_of: Collection[str], labelled: Collection[str] = ()
) -> Plan:
    """Adds every field that the roles in `rules_of` may use, and their access conditions.

    An embedded record of a `labelled` entity has only its id and one field, which costs nothing.
    """
    plan = _with_fields(game, plan, rules_of, labelled)
    access = ((role, condition_for(game.model, plan, game.rules[role])) for role in rules_of)
    return replace(plan, access=tuple(pair for pair in access if pair[1] != NEVER))


def _with_fields(
    game: Game, plan: Plan, rules_of: Collection[str], labelled: Collection[str]
) -> Plan:
    entity = game.model.entities[plan.entity]
    own = _visible(game, entity, rules_of)
    if plan.action in ("create", "update"):
        barred = {effect for role in rules_of for effect in game.rules[role].barred}
        sets = tuple(
            field.name
            for field in (own if plan.action == "update" else entity.fields.values())
            if not (field.server or Effect(entity.name, "update", field.name) in barred)
            if field.name != STATUS or (plan.action == "update" and not entity.transitions)
        )
        results = tuple(Value((), field.name) for field in own if field.server)
        return replace(plan, sets=plan.sets or sets, shows=results)
    if plan.action not in ("list", "read"):
        return plan
    own = [field for field in own if plan.action == "read" or not field.bulky]
    shows = [entity.value_of(field.name) for field in own]
    for name, path in game.model.routes(entity.name, upward=True).items():
        if path:
            fields = _visible(game, game.model.entities[name], rules_of)
            light = [field.name for field in fields if not (field.link or field.bulky)]
            shows += [Value(path, field) for field in (light[:2] if name in labelled else light)]
    narrowing = (field.name for field in own if not (field.unique or field.link))
    filters = tuple(narrowing) if plan.action == "list" else ()
    return replace(plan, shows=tuple(dict.fromkeys(shows)), filters=filters)


def is_allowed(game: Game, plan: Plan, role: str) -> bool:
    rules = game.rules[role]
    is_barred = Effect(plan.entity, plan.action, plan.verb) in rules.barred
    return not is_barred and (plan.entity, plan.key) not in rules.hidden


def _visible(game: Game, entity: Entity, roles: Collection[str]) -> list[Field]:
    hidden = {field for role in roles for field in game.rules[role].hidden}
    fields = entity.fields.values()
    return [field for field in fields if not (field.secret or (entity.name, field.name) in hidden)]
