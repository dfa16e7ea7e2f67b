"""What one side of a journey makes true of the data model or of a role, for a whole problem."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from api_design_env.core.model import STATUS, DataModel, Entity
from api_design_env.core.roles import AccessRule, Role
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.journeys.names import field_named, one_of
from api_design_env.problems.journeys.rules import Restriction, Via, WrittenRole, restrictions_in

FREE_LABEL = "is a free label"
_MARK = re.compile(
    rf"([^.]+?)(?:\.(.+))? (is secret|is bulky|is permanent|needs a reason|{FREE_LABEL})"
)
_RULE = re.compile(r"(.+?) ((?:never )?(?:reads|writes) .+)", re.DOTALL)


class Mark(NamedTuple):
    entity: str
    detail: str
    """A field or a verb. Empty for the entity itself."""
    predicate: str


class RoleFact(NamedTuple):
    role: str
    restriction: Restriction


SideFact = Mark | RoleFact


def facts_in(
    place: Place, text: str, model: DataModel, roles: Mapping[str, WrittenRole]
) -> list[SideFact]:
    if parts := _MARK.fullmatch(text):
        entity = model.entities[one_of(place, "entity", parts[1], model.entities)]
        return [Mark(entity.name, _detail(place, entity, parts[2] or "", parts[3]), parts[3])]
    if parts := _RULE.fullmatch(text):
        role = roles[one_of(place, "role", parts[1], roles)]
        restrictions = restrictions_in(place, parts[2], model, role.record)
        return [RoleFact(role.name, restriction) for restriction in restrictions]
    raise BrokenReferenceError(
        place,
        "a fact is 'x.field is secret', 'x.field is bulky', 'x is permanent', 'x.verb needs a "
        f"reason', 'x.status {FREE_LABEL}', or a role's name and then a rule",
    )


def _detail(place: Place, entity: Entity, written: str, predicate: str) -> str:
    if predicate == "needs a reason":
        return one_of(place, "transition", written, entity.transitions)
    if predicate == "is permanent" and written:
        raise BrokenReferenceError(place, "only a whole entity is permanent")
    if predicate == FREE_LABEL and not (written == STATUS and entity.transitions):
        raise BrokenReferenceError(place, "only a status with transitions can become a free label")
    return "" if predicate == "is permanent" else field_named(place, entity, written)


def topic_of(fact: SideFact) -> tuple[object, ...]:
    """The question that it answers. Two journeys in one problem must give the same answer."""
    if isinstance(fact, RoleFact) and isinstance(fact.restriction, AccessRule | Via):
        only = fact.restriction.only if isinstance(fact.restriction, AccessRule) else frozenset()
        return fact.role, fact.restriction.entity, fact.restriction.access, only
    return fact


def marked(model: DataModel, facts: Iterable[SideFact]) -> DataModel:
    entities = dict(model.entities)
    for mark in (fact for fact in facts if isinstance(fact, Mark)):
        entities[mark.entity] = _marked(entities[mark.entity], mark)
    return model if entities == model.entities else DataModel(entities)


def _marked(entity: Entity, mark: Mark) -> Entity:
    if mark.predicate == "is permanent":
        return replace(entity, permanent=True)
    if mark.predicate == FREE_LABEL:
        return replace(entity, transitions={})
    if mark.predicate == "needs a reason":
        transitions = {
            verb: move._replace(needs_reason=move.needs_reason or verb == mark.detail)
            for verb, move in entity.transitions.items()
        }
        return replace(entity, transitions=transitions)
    field = entity.fields[mark.detail]
    is_secret = mark.predicate == "is secret"
    field = replace(field, secret=True) if is_secret else replace(field, bulky=True)
    return replace(entity, fields={**entity.fields, field.name: field})


def roles_with(
    roles: Iterable[WrittenRole], model: DataModel, facts: Sequence[SideFact]
) -> dict[str, Role]:
    built = (role.build(model, restrictions_of(role.name, facts)) for role in roles)
    return {role.name: replace(role, is_fully_ruled=True) for role in built}


def restrictions_of(role: str, facts: Iterable[SideFact]) -> list[Restriction]:
    return [fact.restriction for fact in facts if isinstance(fact, RoleFact) and fact.role == role]
