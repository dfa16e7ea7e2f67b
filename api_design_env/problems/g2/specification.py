"""From scenes to a spec: the part of the world that they need, and some that they don't."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from api_design_env.core.goals import Circumstance, Effect, Journey, Step
from api_design_env.core.model import ID, RANGED, STATUS, DataModel, Entity
from api_design_env.core.roles import Role
from api_design_env.problems.g2.domain import ARCHIVED, SLIP_CODE, World
from api_design_env.problems.g2.sampler import Fact, Level, Scene

FieldKey = tuple[str, str]


def fields_in(world: World, scenes: Iterable[Scene]) -> Iterator[FieldKey]:
    model = world.model
    for scene in scenes:
        for it in scene.facts:
            if it.entity and it.detail in model.entities[it.entity].fields:
                yield it.entity, it.detail
        for journey in scene.journeys:
            values = list(journey.holds)
            for step in journey.steps:
                entity = model.entity_at(journey.subject, step.record)
                names = (ID, *step.sets, *step.filters, *[STATUS] * bool(step.verb))
                own = (*step.shows, *map(entity.value_of, names))
                values += (it._replace(record=step.record + it.record) for it in own)
            for path, name in values:
                yield journey.subject, ID
                yield from ((hop.target, ID) for hop in model.along(journey.subject, path))
                yield model.entity_at(journey.subject, path).name, name


def model_of(
    world: World, level: Level, used: set[FieldKey], facts: Sequence[Fact], seed: str
) -> DataModel:
    everything = world.model.entities
    spare = [it for it in everything if (it, ID) not in used]
    random.Random(seed).shuffle(spare)
    names = [it for it in everything if it not in spare[level.spare_entities :]]
    entities = {}
    for name in names:
        fields = everything[name].fields.values()
        unused = [it for it in fields if (name, it.name) not in used and not it.link]
        extras = [it for it in unused if it.name not in (ID, ARCHIVED, SLIP_CODE)]
        random.Random(f"{seed} {name}").shuffle(extras)
        # With no roles to tell apart, a class of field would be noise.
        extras.sort(key=lambda it: bool(it.label) != (level.roles > 1))
        kept = {ID, world.habits[name].label, *(it.name for it in extras[: level.spare_fields])}
        attributes = {
            it.name: it if level.roles > 1 or not it.label else replace(it, label="")
            for it in fields
            if it.name in kept or (name, it.name) in used or it.link in names
        }
        entity = replace(everything[name], fields=attributes)
        entities[name] = _under(entity, [it for it in facts if it.entity == name])
    return DataModel(entities)


def _under(entity: Entity, facts: Sequence[Fact]) -> Entity:
    said = {(it.kind, it.detail) for it in facts}
    has_rules = STATUS in entity.fields and ("free_status", "") not in said
    return replace(
        entity,
        fields={
            name: replace(it, secret=True) if ("secret", name) in said else it
            for name, it in entity.fields.items()
        },
        transitions={
            verb: it._replace(needs_reason=("needs_reason", verb) in said)
            for verb, it in entity.transitions.items()
            if has_rules
        },
        permanent=("permanent", "") in said,
    )


def actors_of(
    model: DataModel, bans: Mapping[str, tuple[str, ...]], facts: Sequence[Fact]
) -> dict[str, Role]:
    actors = {}
    for role, classes in bans.items():
        own = [it for it in facts if it.role == role]
        banned = frozenset(
            (entity.name, it.name)
            for entity in model.entities.values()
            for it in entity.fields.values()
            if it.label in classes
        )
        excepted = {(it.entity, it.detail) for it in own if it.kind == "exception"}
        barred = frozenset(
            Effect(it.entity, "update" if it.kind == "may_not_set" else "action", it.detail)
            for it in own
            if it.kind in ("may_not_set", "may_not_move")
        )
        actors[role] = Role(role, banned - excepted, barred)
    return actors


def in_the_light_of(facts: Sequence[Fact], model: DataModel, journey: Journey) -> Journey:
    """A fact bears on every journey that it fits, and not only on the one that brought it."""

    def circumstances(at: int, step: Step) -> Iterator[Circumstance]:
        entity = model.entity_at(journey.subject, step.record).name
        is_by_hand = "never_reads" not in step.circumstances and step.sets != (ARCHIVED,)
        is_addressed = step.action in ("update", "action", "delete") or (step.action, at) == (
            "read",
            0,
        )
        if step.action == "update" and is_by_hand and Fact("contended", entity) in facts:
            yield "contended"
        for role in journey.roles:
            if step.action in ("list", "read") and Fact("slow_link", role=role) in facts:
                yield "one_trip"
            if is_addressed and Fact("conceals", entity, role=role) in facts:
                yield "conceals"

    def ranges(step: Step) -> tuple[str, ...]:
        fields = model.entity_at(journey.subject, step.record).fields
        return tuple(it for it in step.filters if fields[it].type in RANGED)

    steps = (
        replace(it, circumstances=it.circumstances.union(circumstances(at, it)), ranges=ranges(it))
        for at, it in enumerate(journey.steps)
    )
    return replace(journey, steps=tuple(steps))
