"""All that a design lets each role see and do. It is for people, and no score uses it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from api_design_env.core.conditions import NEVER
from api_design_env.core.design import Design
from api_design_env.core.model import spoken
from api_design_env.core.problem import Problem
from api_design_env.core.roles import Role
from api_design_env.grading.answer import Answer
from api_design_env.grading.changes import WholeDesign
from api_design_env.grading.goals.journeys.needs import kind_of
from api_design_env.grading.goals.journeys.results import Grant
from api_design_env.grading.grader import grader_for
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.rules.authorization import reserved_effects

Standing = Literal["allowed", "needless", "forbidden"]


class Power(NamedTuple):
    role: str
    entity: str
    kind: Literal["sees", "does"]
    name: str
    """A field that it sees, or a deed such as `list`, `finish` or `set price`."""
    standing: Standing


def reach(design: Design, problem: Problem) -> dict[Power, list[str]]:
    """Each power with the endpoints that give it, whether or not a journey calls them."""
    answer = grader_for(problem).answer(WholeDesign((), design))
    table: dict[Power, list[str]] = {}
    new = set(answer.journeys.grants)
    for name, role in answer.spec.roles.items():
        for op in answer.everything:
            if op.behavior and op.grants.conditions.get(name, NEVER) != NEVER:
                deeds = _deeds(answer, op.behavior, role, Grant(name, op) in new)
                for power in dict.fromkeys((*_sights(op.behavior, role), *deeds)):
                    table.setdefault(power, []).append(f"{op.method} {op.call.base}{op.call.path}")
    return table


def _sights(behavior: Behavior, role: Role) -> Iterator[Power]:
    for entity, field in behavior.exposed:
        is_forbidden = field.secret or (entity, field.name) in role.hidden
        standing: Standing = "forbidden" if is_forbidden else "allowed"
        yield Power(role.name, entity, "sees", spoken(field.name), standing)


def _deeds(answer: Answer, behavior: Behavior, role: Role, is_new: bool) -> Iterator[Power]:
    """What the live API grants already is never needless: it has clients."""
    needs = answer.journeys.needs[role.name]
    unneeded: Standing = "needless" if is_new else "allowed"
    if behavior.action == "read":
        entity, kind = kind_of(behavior)
        yield Power(
            role.name, entity, "does", kind, "allowed" if needs.calls[entity, kind] else unneeded
        )
        return
    forbidden = {*(behavior.possible_effects & role.barred), *reserved_effects(behavior)}
    for effect in sorted(behavior.effects | forbidden):
        standing = (
            "forbidden"
            if effect in forbidden
            else "allowed"
            if effect in needs.effects
            else unneeded
        )
        name = f"set {spoken(effect.detail)}" if effect.action == "update" else effect.detail
        yield Power(role.name, effect.entity, "does", name or effect.action, standing)
