"""What each role can reach by any route, set against its rules and against what it needs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from api_design_env.core.scenario import Actor, Attribute, Effect, Model, Scenario, Value, spoken
from api_design_env.grading.journeys.read import VERSION, Offer, written

Need = tuple[str, str]
"""An entity, with `list`, `read` or `write`."""


@dataclass
class Needs:
    """What the journeys of one role come to."""

    effects: set[Effect] = field(default_factory=set)
    entities: set[str] = field(default_factory=set)
    calls: Counter[Need] = field(default_factory=Counter)
    """As many endpoints as a design could have a use for."""


@lru_cache(maxsize=256)
def needs_of(scenario: Scenario) -> dict[str, Needs]:
    model = scenario.model
    needs = {name: Needs() for name in scenario.actors}
    for journey in scenario.journeys:
        for own, step in ((needs[role], it) for role in journey.roles for it in journey.steps):
            entity = model.entity_at(journey.subject, step.record).name
            paths = [model.follow(journey.subject, step.record, it.record) for it in step.shows]
            paths += [it.record for it in journey.holds]
            hops = (hop for it in (step.record, *paths) for hop in model.along(journey.subject, it))
            touched = {journey.subject, *(hop.target for hop in hops)}
            own.entities |= touched
            if "never_reads" not in step.circumstances:
                own.calls.update((it, "read") for it in touched)
            if step.action == "list":
                own.calls[entity, "list"] += 1
            elif step.action != "see":
                own.effects.update(scenario.effects(journey, step))
                own.calls[entity, "write"] += 1
    return needs


def need_met_by(offer: Offer) -> Need:
    if offer.kind != "read":
        return offer.entity, "write"
    narrows = (
        it for it in offer.inputs if it.value and it not in offer.pickers and not it.required
    )
    browses = any(narrows) or offer.taking("cursor", "keyset", "offset") or not offer.pickers
    is_a_list = offer.reply.has_rows and browses and not any(it.required for it in offer.pickers)
    return offer.entity, "list" if is_a_list else "read"


def exposed(model: Model, offer: Offer) -> dict[tuple[str, Attribute], bool]:
    """Each field that a caller can learn, with its entity, and whether a response holds it."""
    return {
        told: value in offer.shown
        for value in (*sorted(offer.revealed), *offer.shown)
        if value.attribute != VERSION
        for told in model.fields_behind(offer.entity, value)
    }


def attributes_of(
    model: Model, offer: Offer, values: Iterable[Value]
) -> Iterator[tuple[str, Attribute]]:
    for record, name in values:
        if name != VERSION:
            entity = model.entity_at(offer.entity, record)
            yield entity.name, entity.attributes[name]


def barred_effects(model: Model, offer: Offer, actor: Actor) -> list[Effect]:
    sets = {written(model, offer.entity, it) for it in offer.writes}
    return sorted((offer.effects(model) | offer.side_effects | sets) & actor.barred)


def reserved_effects(model: Model, offer: Offer) -> Iterator[Effect]:
    """What it lets a client do that is for the server alone."""
    entity = model.entities[offer.entity]
    own = [it for it in offer.writes if not it.record]
    own += [Value((), it.detail) for it in sorted(offer.side_effects) if it.action == "edit"]
    for _, it in attributes_of(model, offer, own):
        if it.server:
            yield Effect(entity.name, "edit", it.name)
    for state in offer.skips_to:
        yield Effect(entity.name, "move", f"skip to {spoken(state)}")
    if entity.permanent:
        yield from offer.effects(model) & {Effect(entity.name, "erase")}
