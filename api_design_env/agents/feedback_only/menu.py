"""Every endpoint that a data model suggests, with all the fields that its callers' rules allow."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from api_design_env.agents.feedback_only.game import Game
from api_design_env.core.scenario import ID, STATUS, Attribute, Circumstance, Effect, Entity, Value
from api_design_env.problems.answers import Plan


def menu(entity: Entity) -> Iterator[Plan]:
    """Plans with no roles or fields yet, each on the commoner side of its decision."""
    see = Plan("see", entity.name, (), suits=suiting("contended"))
    listing = Plan("list", entity.name, (), suits=suiting("pages"))
    write = Plan("edit", entity.name, (), suits=suiting("tells_conflict"))
    yield from (see, listing, write, replace(write, action="create", suits=suiting()))
    for field in entity.attributes.values():
        if field.link:
            yield replace(listing, owner=field.name.removesuffix("_id"))
        elif field.unique and field.name != ID:
            yield replace(see, key=field.name)
    yield from (replace(write, action="move", verb=verb) for verb in entity.transitions)
    if not entity.permanent:
        yield replace(write, action="erase")


def suiting(*circumstances: Circumstance) -> frozenset[Circumstance]:
    return frozenset(circumstances)


def filled(
    game: Game, plan: Plan, rules_of: Collection[str], labelled: Collection[str] = ()
) -> Plan:
    """With every field that the roles in `rules_of` may use.

    An embedded record of a `labelled` entity has only its id and one field, which costs nothing.
    """
    entity = game.model.entities[plan.entity]
    own = _visible(game, entity, rules_of)
    if plan.action in ("create", "edit"):
        barred = {effect for role in rules_of for effect in game.actors[role].barred}
        sets = tuple(
            field.name
            for field in (own if plan.action == "edit" else entity.attributes.values())
            if not (field.server or Effect(entity.name, "edit", field.name) in barred)
            if field.name != STATUS or (plan.action == "edit" and not entity.transitions)
        )
        results = tuple(Value((), field.name) for field in own if field.server)
        return replace(plan, sets=plan.sets or sets, shows=results)
    if plan.action not in ("list", "see"):
        return plan
    own = [field for field in own if plan.action == "see" or not field.bulky]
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
    actor = game.actors[role]
    is_barred = Effect(plan.entity, plan.action, plan.verb) in actor.barred
    return not is_barred and (plan.entity, plan.key) not in actor.hidden


def _visible(game: Game, entity: Entity, roles: Collection[str]) -> list[Attribute]:
    hidden = {field for role in roles for field in game.actors[role].hidden}
    fields = entity.attributes.values()
    return [field for field in fields if not (field.secret or (entity.name, field.name) in hidden)]
