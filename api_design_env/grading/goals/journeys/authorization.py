"""Finds a record that an endpoint lets a caller see or change, although its role's rules don't."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import (
    ALWAYS,
    Condition,
    IsCaller,
    both,
    in_states,
    seen_from,
    without_tests_of,
)
from api_design_env.core.goals import Effect
from api_design_env.core.implication import Counterexample, Premise, counterexample
from api_design_env.core.model import ID, STATUS, DataModel, Path, Value, spoken
from api_design_env.core.roles import Role
from api_design_env.grading.goals.journeys.explain import doing
from api_design_env.grading.goals.journeys.scope import (
    at_the_start,
    links_set_by_the_server,
)
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior


class _Use(NamedTuple):
    """One thing that a call does with one record."""

    record: Path
    allowed: Condition
    deed: str
    """What the caller does, in words."""
    known: Condition = ALWAYS
    """What the server itself guarantees of the endpoint's record."""
    siblings: Path | None = None
    """For a create's link, the way to the older records with the same link."""


def breach(model: DataModel, op: Operation, role: Role) -> str | None:
    """The first counterexample, in words, with two callers of the role."""
    behavior = op.behavior
    if behavior is None or not role.rules:
        return None
    condition = op.grants.conditions[role.name]
    if behavior.action == "create":
        filled = tuple(links_set_by_the_server(model, op, role).values())
        condition = both(both(condition, (filled,)), at_the_start(behavior.entity))
    for use in dict.fromkeys((*_writes(model, behavior, role), *_reads(model, behavior, role))):
        # A clause about those older records doesn't lean on the new one.
        stated = without_tests_of(use.siblings, condition) if use.siblings else condition
        premises: list[Premise] = [((), stated), ((), use.known)]
        start = behavior.entity.name
        at, wanted = use.record, use.allowed
        if behavior.action == "create" and behavior.is_a_child(Value(at, "")):
            # What a create's condition says of its children, it says of each new one.
            premises.append((at, ALWAYS))
            at, wanted = (), seen_from(at, wanted)
        if found := counterexample(model, start, role.record, premises, at, wanted):
            return _in_words(model, model.entity_at(start, use.record).name, role, use, found)
    return None


def _writes(model: DataModel, behavior: Behavior, role: Role) -> Iterator[_Use]:
    entity = behavior.entity
    changes: list[tuple[Path, Effect]] = [
        ((), effect) for effect in sorted(behavior.effects) if effect.entity == entity.name
    ]
    for effect, part in behavior.sets.items():
        path = part.value.record if part.value else ()
        is_a_link = model.entities[effect.entity].fields[effect.detail].link
        created = Effect(effect.entity, "create")
        changes.append(
            (path[:-1] if is_a_link else path, created if created in behavior.effects else effect)
        )
    for record, effect in changes:
        is_an_action = effect.action == "action"
        known = in_states(entity.transitions[effect.detail].sources) if is_an_action else ALWAYS
        yield _Use(record, role.may_write(effect), f"can {doing(model, effect)}", known)
    for value in behavior.writes:
        target = model.entity_at(entity.name, value.record)
        if value.record and target.fields[value.field].unique:
            deed = f"can link the {entity.name} to {words.with_article(target.name)}"
            yield _Use(value.record, role.may_read(target.name), deed)
            hop = model.hops[entity.name][value.record[0]]
            if behavior.action == "create" and value.record == (hop.name,) and not hop.many:
                yield _Use(value.record, role.may_link(hop), deed, siblings=(hop.name, hop.back))


def _reads(model: DataModel, behavior: Behavior, role: Role) -> Iterator[_Use]:
    entity = behavior.entity
    sources = [
        state for verb in sorted(behavior.transitions) for state in entity.transitions[verb].sources
    ]
    known = in_states(sources) if behavior.always_transitions else ALWAYS
    if behavior.action == "read":
        yield _Use((), role.may_read(entity.name), f"can read {words.with_article(entity.name)}")
    echoed = (
        () if behavior.action == "read" else (*behavior.writes, Value((), ID), Value((), STATUS))
    )
    for value in behavior.disclosed:
        if value in echoed:
            continue
        for record, field in _holders(model, entity.name, value):
            owner = model.entity_at(entity.name, record).name
            is_its_own_work = behavior.action == "create" and (
                not record or (len(record) == 1 and behavior.is_a_child(Value(record, "")))
            )
            if not is_its_own_work:
                deed = f"learns the {spoken(field)} of {words.with_article(owner)}"
                yield _Use(record, role.may_read(owner, field), deed, known)


def _holders(model: DataModel, start: str, value: Value) -> Iterator[tuple[Path, str]]:
    """The records whose fields a value discloses. A link's bare id is a field of its holder."""
    hops = list(model.along(start, value.record))
    for at, hop in enumerate(hops):
        yield value.record[: at + hop.many], hop.link.name
    if value.field != ID or not hops:
        yield value.record, value.field


def _in_words(model: DataModel, entity: str, role: Role, use: _Use, found: Counterexample) -> str:
    has_an_owner = any(isinstance(test, IsCaller) for clause in use.allowed for test in clause)
    whose = [f"that is {role.name} B's"] * has_an_owner
    state = [f"where the {owner}'s {field} is {value}" for owner, field, value in found.values]
    rule = write_condition(use.allowed, model, entity)
    return (
        f"{role.name.capitalize()} A calls this, and {' '.join((use.deed, *whose, *state[:2]))}. "
        f"The role may do that only for {model.entities[entity].plural} where {rule}."
    )
