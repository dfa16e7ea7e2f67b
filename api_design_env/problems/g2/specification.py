"""Builds a specification from journeys: the part of the domain that they need, and some spare."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from api_design_env.core.goals import Circumstance, Effect, Journey, Step
from api_design_env.core.model import ID, RANGED, STATUS, DataModel, Entity, Path
from api_design_env.core.roles import Role
from api_design_env.problems.g2.domain import ARCHIVED, TRACKING_CODE, G2Domain
from api_design_env.problems.g2.sampler import G2Fact, JourneyGroup, LevelSettings

FieldKey = tuple[str, str]
"""An entity and one of its fields."""


def fields_in(domain: G2Domain, groups: Iterable[JourneyGroup]) -> set[FieldKey]:
    """The fields that the groups' facts and journeys use, and the id of each entity on the way."""
    model = domain.model
    used: set[FieldKey] = set()

    def follow(start: str, path: Path) -> Entity:
        for hop in path:
            start = model.hops[start][hop].target
            used.add((start, ID))
        return model.entities[start]

    for group in groups:
        for fact in group.facts:
            if fact.entity and fact.detail in model.entities[fact.entity].fields:
                used.add((fact.entity, fact.detail))
        for journey in group.journeys:
            used.add((journey.subject, ID))
            for path, name in journey.holds:
                used.add((follow(journey.subject, path).name, name))
            for step in journey.steps:
                entity = follow(journey.subject, step.record)
                names = (*step.sets, *step.filters, *[STATUS] * bool(step.verb))
                for path, name in (*step.shows, *map(entity.value_of, names)):
                    used.add((follow(entity.name, path).name, name))
    return used


def model_of(
    domain: G2Domain, level: LevelSettings, used: set[FieldKey], facts: Sequence[G2Fact], seed: str
) -> DataModel:
    everything = domain.model.entities
    spare = [name for name in everything if (name, ID) not in used]
    random.Random(seed).shuffle(spare)
    names = [name for name in everything if name not in spare[level.spare_entities :]]
    entities = {}
    for name in names:
        fields = everything[name].fields.values()
        unused = [field for field in fields if (name, field.name) not in used and not field.link]
        extras = [field for field in unused if field.name not in (ID, ARCHIVED, TRACKING_CODE)]
        random.Random(f"{seed} {name}").shuffle(extras)
        # With no roles to tell apart, a class of field would be noise.
        extras.sort(key=lambda field: bool(field.label) != (level.roles > 1))
        kept = {
            ID,
            domain.usage[name].label,
            *(field.name for field in extras[: level.spare_fields]),
        }
        chosen = {
            field.name: field if level.roles > 1 or not field.label else replace(field, label="")
            for field in fields
            if field.name in kept or (name, field.name) in used or field.link in names
        }
        entity = replace(everything[name], fields=chosen)
        entities[name] = _with_facts(entity, [fact for fact in facts if fact.entity == name])
    return DataModel(entities)


def _with_facts(entity: Entity, facts: Sequence[G2Fact]) -> Entity:
    said = {(fact.kind, fact.detail) for fact in facts}
    has_rules = STATUS in entity.fields and ("free_status", "") not in said
    return replace(
        entity,
        fields={
            name: replace(field, secret=True) if ("secret", name) in said else field
            for name, field in entity.fields.items()
        },
        transitions={
            verb: transition._replace(needs_reason=("needs_reason", verb) in said)
            for verb, transition in entity.transitions.items()
            if has_rules
        },
        permanent=("permanent", "") in said,
    )


def roles_of(
    model: DataModel, hidden_classes: Mapping[str, tuple[str, ...]], facts: Sequence[G2Fact]
) -> dict[str, Role]:
    roles = {}
    for role, classes in hidden_classes.items():
        own = [fact for fact in facts if fact.role == role]
        banned = frozenset(
            (entity.name, field.name)
            for entity in model.entities.values()
            for field in entity.fields.values()
            if field.label in classes
        )
        excepted = {(fact.entity, fact.detail) for fact in own if fact.kind == "exception"}
        barred = frozenset(
            Effect(fact.entity, "update" if fact.kind == "may_not_set" else "action", fact.detail)
            for fact in own
            if fact.kind in ("may_not_set", "may_not_move")
        )
        roles[role] = Role(role, banned - excepted, barred)
    return roles


def with_facts_applied(facts: Collection[G2Fact], model: DataModel, journey: Journey) -> Journey:
    """A fact applies to every journey that it fits, not only to the one that it was drawn with."""
    steps = []
    for position, step in enumerate(journey.steps):
        entity = model.entity_at(journey.subject, step.record)
        added = set(_circumstances(facts, journey.roles, entity.name, step, position == 0))
        ranges = tuple(name for name in step.filters if entity.fields[name].type in RANGED)
        if added or ranges:
            step = replace(step, circumstances=step.circumstances | added, ranges=ranges)
        steps.append(step)
    return Journey(journey.roles, journey.subject, journey.holds, tuple(steps))


def _circumstances(
    facts: Collection[G2Fact], roles: Sequence[str], entity: str, step: Step, is_first: bool
) -> Iterator[Circumstance]:
    is_by_hand = "never_reads" not in step.circumstances and step.sets != (ARCHIVED,)
    if step.action == "update" and is_by_hand and G2Fact("contended", entity) in facts:
        yield "contended"
    is_addressed = step.action in ("update", "action", "delete") or (
        step.action == "read" and is_first
    )
    for role in roles:
        if step.action in ("list", "read") and G2Fact("slow_link", role=role) in facts:
            yield "one_trip"
        if is_addressed and G2Fact("conceals", entity, role=role) in facts:
            yield "conceals"
