"""What each role's journeys need, against which its grants are judged."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from api_design_env.core.conditions import IsCaller
from api_design_env.core.goals import Effect, Journey, Step
from api_design_env.core.model import ID, Value
from api_design_env.core.problem import Specification
from api_design_env.grading.goals.journeys.scope import links_to_the_creator
from api_design_env.grading.read.behavior import Behavior

CallKind = tuple[str, Literal["list", "read", "write"]]
"""An entity, and what a call does with it."""


@dataclass
class Needs:
    effects: set[Effect] = field(default_factory=set)
    sets: set[Effect] = field(default_factory=set)
    """The fields that it sets, also on the records that it creates."""
    entities: set[str] = field(default_factory=set)
    calls: Counter[CallKind] = field(default_factory=Counter)
    """As many endpoints of each kind as a design could have a use for."""
    held_ids: set[str] = field(default_factory=set)
    """The entities whose id some journey starts from."""
    services: set[str] = field(default_factory=set)
    watched: set[str] = field(default_factory=set)
    without_a_secret: set[Effect] = field(default_factory=set)
    """What it does in journeys that hold no secret of that entity. `read` is any use of one."""
    secrets: dict[str, Value] = field(default_factory=dict)
    """For an entity, a secret that some journey starts from."""
    own_links: dict[str, dict[str, IsCaller]] = field(default_factory=dict)
    """For an entity that it creates, the links that lead to the caller in each such step."""


def needs_of(spec: Specification) -> dict[str, Needs]:
    needs = {name: Needs() for name in spec.roles}
    for leg in (leg for journey in (*spec.journeys, *spec.live_journeys) for leg in journey.legs()):
        for role in leg.roles:
            for step in leg.steps:
                _add_step(needs[role], spec, leg, step)
                if step.action == "create":
                    entity = spec.model.entity_at(leg.subject, step.record).name
                    links = links_to_the_creator(spec.model, leg, step, spec.roles[role])
                    before = needs[role].own_links.get(entity, links)
                    needs[role].own_links[entity] = dict(links.items() & before.items())
    return needs


def _add_step(needs: Needs, spec: Specification, leg: Journey, step: Step) -> None:
    model, subject = spec.model, leg.subject
    entity = model.entity_at(subject, step.record).name
    paths = [model.follow(subject, step.record, value.record) for value in step.shows]
    paths += (step.record, *(value.record for value in leg.holds))
    touched = {subject, *(hop.target for path in paths for hop in model.along(subject, path))}
    needs.entities |= touched
    ids = (value for value in leg.holds if value.field == ID)
    needs.held_ids.update(model.entity_at(subject, value.record).name for value in ids)
    if "never_reads" not in step.circumstances:
        needs.calls.update((name, "read") for name in touched)
    effects = spec.effects(leg, step) if step.is_a_write else []
    needs.sets.update(Effect(entity, "update", name) for name in step.sets)
    for children in step.children:
        child = model.hops[entity][children.hop].target
        effects.append(Effect(child, "create"))
        needs.sets.update(Effect(child, "update", name) for name in children.sets)
    needs.effects.update(effects)
    needs.entities.update(effect.entity for effect in effects)
    if step.is_a_write:
        needs.calls[entity, "write"] += 1
    elif "push" in step.circumstances:
        needs.services.add("webhooks")
    elif step.action != "read":
        needs.calls[entity, "list"] += 1
    if step.action == "watch":
        needs.services.add("events")
        needs.watched.add(entity)
    if "later" in step.circumstances:
        needs.services.add("operations")
    if any(model.entities[entity].fields[name].type == "binary" for name in step.sets):
        needs.services.add("uploads")
    secrets = {
        model.entity_at(subject, value.record).name: Value((), value.field)
        for value in leg.holds
        if model.field_at(subject, value).secret
    }
    needs.secrets |= secrets
    uses = (*effects, *(Effect(name, "read") for name in touched))
    needs.without_a_secret.update(effect for effect in uses if effect.entity not in secrets)


def too_many_to_embed(spec: Specification) -> set[str]:
    """The entities of which no journey says that a record has only a few.

    Only a world says so of every short list. Elsewhere, they are those that a journey pages.
    """
    is_a_world = any(role.is_fully_ruled for role in spec.roles.values())
    long = set(spec.model.entities if is_a_world else ())
    short: set[str] = set()
    for journey in (*spec.journeys, *spec.live_journeys):
        for step in journey.steps:
            entity = spec.model.entity_at(journey.subject, step.record).name
            if step.action == "list":
                (short if "few" in step.circumstances else long).add(entity)
            paths = (*(value.record for value in step.shows), *((c.hop,) for c in step.children))
            hops = (hop for path in paths for hop in spec.model.along(entity, path))
            short.update(hop.target for hop in hops if hop.many)
    return long - short


def kind_of(behavior: Behavior) -> CallKind:
    """A read whose key is optional lists every record to a caller who leaves the key out."""
    if behavior.action != "read":
        return behavior.entity.name, "write"
    is_a_list = behavior.has_rows and not any(part.required for part in behavior.pickers)
    return behavior.entity.name, "list" if is_a_list else "read"
