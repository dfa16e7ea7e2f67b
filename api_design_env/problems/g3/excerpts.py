"""The part of a world's data model and roles that some journeys touch, with some to spare."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from api_design_env.core.conditions import Condition, HasValue
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Path, spoken
from api_design_env.core.roles import AccessRule
from api_design_env.problems.g3.levels import Level
from api_design_env.problems.journeys.rules import Hidden, Restriction, Via, WrittenRole
from api_design_env.problems.worlds.facts import Mark, RoleFact, SideFact, restrictions_of
from api_design_env.problems.worlds.world import Variant, World

Kept = dict[str, set[str]]
"""Each entity, with its fields. A link is kept whenever both of its ends are."""


class Excerpt(NamedTuple):
    model: DataModel
    roles: list[WrittenRole]
    facts: list[SideFact]
    """Those of the journeys' sides, which neither `model` nor `roles` has."""


def excerpt_of(
    world: World, variants: Sequence[Variant], level: Level, rng: random.Random
) -> Excerpt:
    kept = needed_by(world, variants)
    for side in world.with_other_sides(variants) if level.stories else ():
        _keep_mentioned(world.model, kept, side, side.stories)
    for _ in range(level.spare_entities):
        hops = (hop for name in sorted(kept) for hop in world.model.hops[name].values())
        if nearby := sorted({hop.target for hop in hops} - kept.keys()):
            kept[rng.choice(nearby)] = set()
    cast = _cast(world, variants)
    ruled = {
        (part.entity, name) for _, part in _restrictions(cast, variants) for name in _details(part)
    }
    for entity in (entity for entity in world.model.entities.values() if entity.name in kept):
        spare = [name for name in _plain_fields(entity) if name not in kept[entity.name]]
        # A field that a rule guards comes sooner, so that a whole record is seldom a safe answer.
        spare.sort(key=lambda name: rng.random() / (3 if (entity.name, name) in ruled else 1))
        kept[entity.name].update(spare[: level.spare_fields])
    return _excerpt(world, variants, cast, kept)


def with_whole_records(world: World, variants: Sequence[Variant], shown: Excerpt) -> Excerpt:
    """With every role, every field of its entities, and every record that those link to."""
    linked = (world.model.routes(name, upward=True) for name in shown.model.entities)
    kept = {name: set(world.model.entities[name].fields) for names in linked for name in names}
    return _excerpt(world, variants, list(world.roles.values()), kept)


def _excerpt(
    world: World, variants: Sequence[Variant], cast: Sequence[WrittenRole], kept: Kept
) -> Excerpt:
    _close(world, variants, cast, kept)
    entities = (entity for entity in world.model.entities.values() if entity.name in kept)
    model = DataModel({entity.name: _cut_entity(entity, kept) for entity in entities})
    facts: list[SideFact] = []
    for fact in dict.fromkeys(fact for variant in variants for fact in variant.facts):
        if isinstance(fact, Mark):
            facts.append(fact)
        else:
            facts += [RoleFact(fact.role, part) for part in _cut(world, fact.restriction, kept)]
    return Excerpt(model, [_cut_role(world, role, kept) for role in cast], facts)


def needed_by(world: World, variants: Sequence[Variant]) -> Kept:
    """For either side of each journey, so that the model doesn't show which side was taken."""
    kept: Kept = {}
    for side in world.with_other_sides(variants):
        _keep_journey(world, side, kept)
    _close(world, variants, _cast(world, variants), kept)
    return kept


def _cast(world: World, variants: Sequence[Variant]) -> list[WrittenRole]:
    names = {role for variant in variants for role in variant.roles}
    facts = (fact for variant in variants for fact in variant.facts)
    names.update(fact.role for fact in facts if isinstance(fact, RoleFact))
    return [role for name, role in world.roles.items() if name in names]


def _keep_journey(world: World, variant: Variant, kept: Kept) -> None:
    model, subject = world.model, variant.journey.subject
    for leg in variant.journey.legs():
        records = [world.roles[name].record for name in leg.roles]
        for path, name in leg.holds:
            _keep(model, kept, subject, path, name)
        for step in leg.steps:
            entity = model.entity_at(subject, step.record)
            own = (
                *step.sets,
                *step.filters,
                *filter(None, [step.sort]),
                *[STATUS] * bool(step.verb),
            )
            _keep(model, kept, subject, step.record, *own)
            for path, name in step.shows:
                _keep(model, kept, entity.name, path, name)
            for hop, sets in step.children:
                _keep(model, kept, entity.name, (hop,), *sets)
            for record in records:
                _keep_condition(model, kept, entity.name, record, step.where)
                for path in [(), *((hop,) for hop, _ in step.children)] * (step.action == "create"):
                    _keep_supplied_links(model, kept, model.entity_at(entity.name, path), record)
    for fact in variant.facts:
        target = fact if isinstance(fact, Mark) else fact.restriction
        entity = model.entities[target.entity]
        details = [fact.detail] if isinstance(fact, Mark) else _details(fact.restriction)
        names = (STATUS if name in entity.transitions else name for name in details)
        _keep(model, kept, entity.name, (), *(name for name in names if name in entity.fields))
        if isinstance(fact, RoleFact):
            _keep_what_it_tests(model, kept, world.roles[fact.role], fact.restriction)
    _keep_mentioned(model, kept, variant, variant.wordings)


def _keep_mentioned(model: DataModel, kept: Kept, variant: Variant, texts: Sequence[str]) -> None:
    text = " ".join(texts).lower()
    for name in {name for plan in variant.plans for name, _ in plan.fields_disclosed(model)}:
        mentioned = (
            field for field in _plain_fields(model.entities[name]) if spoken(field) in text
        )
        _keep(model, kept, name, (), *mentioned)


def _keep_supplied_links(model: DataModel, kept: Kept, entity: Entity, record: str) -> None:
    """A create gets these from the caller's own record, which the model must then have."""
    own = model.routes(record, upward=True) if record else {}
    for field in entity.declared:
        if field.link in own and (field.required or field.name in kept[entity.name]):
            _keep(model, kept, entity.name, (), field.name)
            _keep(model, kept, record, own[field.link])


def _keep(model: DataModel, kept: Kept, start: str, path: Path, *names: str) -> None:
    for entity in (start, *(hop.target for hop in model.along(start, path))):
        kept.setdefault(entity, set())
    end = model.entity_at(start, path)
    kept[end.name].update(name for name in names if name != ID)
    for name in names:
        if linked := end.fields[name].link:
            kept.setdefault(linked, set())


def _keep_condition(
    model: DataModel, kept: Kept, entity: str, record: str, condition: Condition
) -> None:
    for test in (test for clause in condition for test in clause):
        if isinstance(test, HasValue):
            _keep(model, kept, record if test.from_caller else entity, test.path, test.field)
        else:
            _keep(model, kept, entity, test.path)


def _close(
    world: World, variants: Sequence[Variant], cast: Sequence[WrittenRole], kept: Kept
) -> None:
    """Adds whatever the rules about the kept entities and fields refer to."""
    restrictions = list(_restrictions(cast, variants))
    before = None
    while before != (size := sum(len(names) + 1 for names in kept.values())):
        before = size
        for name in [name for name, fields in kept.items() if not fields]:
            kept[name].update(_plain_fields(world.model.entities[name])[:1])
        for role, whole in restrictions:
            for part in _cut(world, whole, kept):
                _keep_what_it_tests(world.model, kept, role, part)


def _keep_what_it_tests(
    model: DataModel, kept: Kept, role: WrittenRole, restriction: Restriction
) -> None:
    if isinstance(restriction, AccessRule):
        _keep_condition(model, kept, restriction.entity, role.record, restriction.condition)
    elif isinstance(restriction, Via):
        _keep(model, kept, restriction.entity, (restriction.hop,))


def _restrictions(
    cast: Sequence[WrittenRole], variants: Sequence[Variant]
) -> Iterator[tuple[WrittenRole, Restriction]]:
    for role in cast:
        yield from ((role, part) for rule in role.rules for part in rule.restrictions)
        for variant in variants:
            yield from ((role, part) for part in restrictions_of(role.name, variant.facts))


def _details(restriction: Restriction) -> list[str]:
    """The fields and verbs that it is about. Empty if it is about the whole entity."""
    if isinstance(restriction, Hidden):
        return [restriction.field]
    if isinstance(restriction, Effect):
        return [restriction.detail or restriction.action]
    return sorted(restriction.only) if isinstance(restriction, AccessRule) else []


def _cut(world: World, restriction: Restriction, kept: Kept) -> list[Restriction]:
    """The restriction as far as it is about what is kept, or nothing."""
    if restriction.entity not in kept:
        return []
    entity, details = world.model.entities[restriction.entity], _details(restriction)
    left = [
        name
        for name in details
        if name in ("create", "delete")
        or _is_kept(entity, STATUS if name in entity.transitions else name, kept)
    ]
    if isinstance(restriction, AccessRule):
        restriction = restriction._replace(only=frozenset(left))
    return [restriction] if left or not details else []


def _cut_role(world: World, role: WrittenRole, kept: Kept) -> WrittenRole:
    rules = (
        rule._replace(
            restrictions=tuple(
                part for whole in rule.restrictions for part in _cut(world, whole, kept)
            )
        )
        for rule in role.rules
    )
    record = role.record if role.record in kept else ""
    return role._replace(record=record, rules=tuple(rule for rule in rules if rule.restrictions))


def _cut_entity(entity: Entity, kept: Kept) -> Entity:
    fields = {name: field for name, field in entity.fields.items() if _is_kept(entity, name, kept)}
    return replace(
        entity, fields=fields, transitions=entity.transitions if STATUS in fields else {}
    )


def _is_kept(entity: Entity, name: str, kept: Kept) -> bool:
    return name == ID or name in kept[entity.name] or entity.fields[name].link in kept


def _plain_fields(entity: Entity) -> list[str]:
    """Those that bring nothing else with them, as a link and a status do."""
    return [
        field.name
        for field in entity.declared
        if not field.link and not (entity.transitions and field.name == STATUS)
    ]
