"""Builds roles from their rules, such as `reads order if customer_id == me`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from api_design_env.core.condition_text import UnreadableCondition, read_condition
from api_design_env.core.conditions import ALWAYS, NEVER, Condition, IsCaller, seen_from
from api_design_env.core.goals import Effect
from api_design_env.core.model import DataModel, Entity, snake
from api_design_env.core.roles import AccessRule, Role
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.journeys.entries import RoleEntry
from api_design_env.problems.journeys.lines import items
from api_design_env.problems.journeys.names import Mistakes, field_named, one_of

Access = Literal["read", "write"]
_RULE = re.compile(r"(never )?(reads|writes) (.+?)(?: (if|via) (.+))?", re.DOTALL)


class Hidden(NamedTuple):
    entity: str
    field: str


class Via(NamedTuple):
    """A record is open to a role as far as the record that it links to is."""

    entity: str
    access: Access
    hop: str


Restriction = Hidden | Effect | AccessRule | Via
"""An `Effect` is one that is barred."""


class WrittenRule(NamedTuple):
    restrictions: tuple[Restriction, ...]
    text: str = ""
    says: str = ""
    """The file's own words for it."""


class WrittenRole(NamedTuple):
    name: str
    record: str
    anonymous: bool
    says: str
    rules: tuple[WrittenRule, ...]

    def build(self, model: DataModel, more: Iterable[Restriction] = ()) -> Role:
        restrictions = [*(part for rule in self.rules for part in rule.restrictions), *more]
        role = Role(
            self.name,
            hidden=frozenset(part for part in restrictions if isinstance(part, Hidden)),
            barred=frozenset(part for part in restrictions if isinstance(part, Effect)),
            record=self.record,
            anonymous=self.anonymous,
            rules=tuple(part for part in restrictions if isinstance(part, AccessRule)),
        )
        inherited = [part for part in restrictions if isinstance(part, Via)]
        role = _inheriting(role, model, [via for via in inherited if via.access == "read"])
        role = _inheriting(role, model, [via for via in inherited if via.access == "write"])
        return _writing_only_what_it_reads(role)


def roles_of(
    entries: Mapping[str, RoleEntry], model: DataModel, mistakes: Mistakes
) -> dict[str, WrittenRole]:
    """A role that is named as an entity is tied to it. A rule with a mistake is left out."""
    roles = {}
    for name, entry in entries.items():
        place: Place = ("roles", name)
        record = name if name in model.entities and not entry.anonymous else ""
        rules: list[WrittenRule] = []
        with mistakes.noted():
            if entry.record and entry.anonymous:
                raise BrokenReferenceError(place, "a role that doesn't sign in has no record")
            if entry.record:
                record = one_of((*place, "record"), "entity", entry.record, model.entities)
        with mistakes.noted():
            rules.append(WrittenRule(tuple(_version_2_restrictions(place, entry, model))))
        for text, says in entry.rules.items():
            with mistakes.noted():
                restrictions = restrictions_in((*place, "rules", text), text, model, record)
                rules.append(WrittenRule(restrictions, text, says or ""))
        roles[name] = WrittenRole(name, record, entry.anonymous, entry.says or "", tuple(rules))
    return roles


def restrictions_in(
    place: Place, text: str, model: DataModel, record: str
) -> tuple[Restriction, ...]:
    """`text` has one rule, or several separated by `;`."""
    return tuple(part for rule in items(text, ";") for part in _rule(place, rule, model, record))


def condition_in(place: Place, text: str, model: DataModel, entity: str, record: str) -> Condition:
    try:
        return read_condition(text, model, entity, record)
    except UnreadableCondition as error:
        raise BrokenReferenceError(place, f"can't read the condition: {error}") from None


def _rule(place: Place, text: str, model: DataModel, record: str) -> Iterator[Restriction]:
    parts = _RULE.fullmatch(text)
    if parts is None or bool(parts[1]) == bool(parts[4]):
        raise BrokenReferenceError(
            place,
            "a rule is 'reads X if CONDITION', 'reads X via LINK' or 'never reads X', "
            "or the same with 'writes'",
        )
    access: Access = "read" if parts[2] == "reads" else "write"
    for written in items(parts[3]):
        for entity, details in _targets(place, written, model, access):
            if parts[4] == "via":
                yield _via(place, model, entity, details, access, parts[5])
            elif parts[4] == "if":
                condition = condition_in(place, parts[5], model, entity.name, record)
                yield AccessRule(entity.name, access, condition, frozenset(details))
            elif not details:
                yield AccessRule(entity.name, access, NEVER)
            elif access == "read":
                yield from (Hidden(entity.name, field) for field in details)
            else:
                yield from (_effect(entity, detail) for detail in details)


def _targets(
    place: Place, written: str, model: DataModel, access: Access
) -> list[tuple[Entity, list[str]]]:
    """Each entity that is meant, with its fields or verbs. An empty list means all of it."""
    name, _, detail = written.partition(".")
    labelled = [
        (entity, fields)
        for entity in model.entities.values()
        if not detail or entity.name == name
        if (fields := [field.name for field in entity.declared if field.label == (detail or name)])
    ]
    if labelled and (detail or name not in model.entities):
        return labelled
    entity = model.entities[one_of(place, "entity or label", name, model.entities)]
    if access == "write" and detail in ("create", "delete", *entity.transitions):
        return [(entity, [detail])]
    return [(entity, [field_named(place, entity, detail)] if detail else [])]


def _effect(entity: Entity, detail: str) -> Effect:
    if detail in entity.transitions:
        return Effect(entity.name, "action", detail)
    if detail in ("create", "delete"):
        return Effect(entity.name, "create" if detail == "create" else "delete")
    return Effect(entity.name, "update", detail)


def _via(
    place: Place, model: DataModel, entity: Entity, details: list[str], access: Access, link: str
) -> Via:
    if details:
        raise BrokenReferenceError(place, "'via' is for a whole entity")
    upward = [
        hop.name
        for hop in model.hops[entity.name].values()
        if not hop.many and hop.target != entity.name
    ]
    return Via(entity.name, access, one_of(place, f"link of '{entity.name}'", snake(link), upward))


def _version_2_restrictions(
    place: Place, entry: RoleEntry, model: DataModel
) -> Iterator[Restriction]:
    for key in ("may_not_see", "may_not_set", "may_not_move"):
        for dotted in getattr(entry, key):
            at, (name, _, detail) = (*place, key), dotted.partition(".")
            entity = model.entities[one_of(at, "entity", name, model.entities)]
            if key == "may_not_see":
                yield Hidden(name, field_named(at, entity, detail))
            elif key == "may_not_set":
                yield Effect(name, "update", field_named(at, entity, detail))
            else:
                yield Effect(name, "action", one_of(at, "transition", detail, entity.transitions))


def _inheriting(role: Role, model: DataModel, inherited: Sequence[Via]) -> Role:
    """A record's rule is settled before those of the records that link to it."""
    waiting = list(inherited)
    while waiting:
        unsettled = {via.entity for via in waiting}
        via = min(waiting, key=lambda via: model.hops[via.entity][via.hop].target in unsettled)
        waiting.remove(via)
        target = model.hops[via.entity][via.hop].target
        is_read = via.access == "read"
        theirs = role.may_read(target) if is_read else role.may_write(Effect(target, "update"))
        if theirs != ALWAYS:
            rule = AccessRule(via.entity, via.access, seen_from((via.hop,), theirs))
            role = replace(role, rules=(*role.rules, rule))
    return role


def _writing_only_what_it_reads(role: Role) -> Role:
    """`writes order.cancel if status == 'placed'` must not open other people's orders.

    A rule that itself says whose the records are stands alone, as a reader would take it.
    """
    added = [
        rule._replace(condition=readable)
        for rule in role.rules
        if rule.access == "write"
        if not all(any(isinstance(test, IsCaller) for test in clause) for clause in rule.condition)
        if (readable := role.may_read(rule.entity)) not in (ALWAYS, NEVER)
    ]
    return replace(role, rules=tuple(dict.fromkeys((*role.rules, *added))))
