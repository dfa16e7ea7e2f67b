"""The condition that keeps a call within a role's rules."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core.conditions import ALWAYS, NEVER, Clause, Condition, both, seen_from
from api_design_env.core.goals import Effect
from api_design_env.core.implication import counterexample
from api_design_env.core.model import ID, DataModel, Path, spoken
from api_design_env.core.roles import Role
from api_design_env.problems.reference.plans import Plan


class NeededRule(NamedTuple):
    """One of a role's rules, which must hold for the record at the end of a path."""

    path: Path
    condition: Condition
    deed: str
    """What needs it, for messages: `see the customer's phone`."""


def demands(model: DataModel, plan: Plan, role: Role) -> list[NeededRule]:
    found = (*_of_writes(model, plan, role), *_of_reads(model, plan, role))
    return [demand for demand in dict.fromkeys(found) if demand.condition != ALWAYS]


def _of_writes(model: DataModel, plan: Plan, role: Role) -> Iterator[NeededRule]:
    for path, effect in plan.effects(model):
        verb = effect.detail if effect.action == "action" else effect.action
        yield NeededRule(path, role.may_write(effect), f"{verb} the {effect.entity}")
    for path, entity, name in plan.fields_set(model):
        if linked := model.entities[entity].fields[name].link:
            hop = name.removesuffix("_id")
            is_new = plan.action == "create" and not path
            allowed = role.may_link(model.hops[entity][hop]) if is_new else role.may_read(linked)
            yield NeededRule((*path, hop), allowed, f"link to the {spoken(hop)}")


def _of_reads(model: DataModel, plan: Plan, role: Role) -> Iterator[NeededRule]:
    for path, name in plan.disclosed(model):
        # A link's bare id is a field of the record that holds it.
        fields = (*(f"{hop}_id" for hop in path), name)
        for end, field in enumerate(fields[:-1] if path and name == ID else fields):
            if plan.action == "create" and not end:
                continue  # The caller may see what it has just made.
            entity = model.entity_at(plan.entity, path[:end]).name
            yield NeededRule(path[:end], role.may_read(entity), f"see the {entity}")
            if (narrower := role.may_read(entity, field)) != role.may_read(entity):
                yield NeededRule(path[:end], narrower, f"see the {entity}'s {spoken(field)}")


def condition_for(model: DataModel, plan: Plan, role: Role, start: Condition = ALWAYS) -> Condition:
    """The widest condition within `start` that meets every demand."""
    condition = start
    for demand in demands(model, plan, role):
        if not implies(model, plan.entity, role, condition, demand.condition, demand.path):
            condition = both(condition, seen_from(demand.path, demand.condition))
    return _simplified(model, plan.entity, role, condition)


def is_safe(model: DataModel, plan: Plan, role: Role) -> bool:
    """Whether the plan's condition for the role keeps it within all of its rules."""
    if role.hidden & plan.fields_disclosed(model) or role.barred & all_effects(model, plan):
        return False
    condition = plan.condition(role.name)
    return all(
        implies(model, plan.entity, role, condition, demand.condition, demand.path)
        or implies(model, plan.entity, role, condition, seen_from(demand.path, demand.condition))
        for demand in demands(model, plan, role)
    )


def all_effects(model: DataModel, plan: Plan) -> set[Effect]:
    """A field that a role may never set is barred in a create too."""
    written = {Effect(entity, "update", name) for _, entity, name in plan.fields_set(model)}
    return written | {effect for _, effect in plan.effects(model)}


def implies(
    model: DataModel, entity: str, role: Role, known: Condition, wanted: Condition, at: Path = ()
) -> bool:
    return counterexample(model, entity, role.record, [((), known)], at, wanted) is None


def _simplified(model: DataModel, entity: str, role: Role, condition: Condition) -> Condition:
    """Without the clauses and tests that the others make needless."""

    def shortened(clause: Clause) -> Clause:
        for test in clause[::-1]:
            rest = tuple(other for other in clause if other != test)
            if rest and implies(model, entity, role, (rest,), (clause,)):
                clause = rest
        return clause

    clauses = list(dict.fromkeys(map(shortened, condition)))
    for clause in clauses[::-1]:
        others = tuple(other for other in clauses if other != clause) or NEVER
        if implies(model, entity, role, (clause,), others):
            clauses.remove(clause)
    return tuple(clauses)
