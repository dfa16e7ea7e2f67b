"""The designs that a problem starts from: a live API to extend, and a draft to repair."""

import random
from collections.abc import Callable, Iterator, Sequence

from api_design_env.core.goals import Circumstance
from api_design_env.core.model import ID, STATUS, Entity, Value
from api_design_env.core.problem import Specification
from api_design_env.core.style import Style
from api_design_env.problems.g2.plans import G2Plan
from api_design_env.problems.g2.sampler import G2Fact

BACK_OFFICE = "back office"

_OPPOSITES: dict[Circumstance, Circumstance] = {
    "feed": "pages", "later": "at_once", "all_or_nothing": "one_by_one",
    "tells_forbidden": "conceals", "contended": "never_reads",
}  # fmt: skip
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}


def live_plans(spec: Specification, facts: Sequence[G2Fact], style: Style) -> list[G2Plan]:
    """The back office sees and does everything that the rules allow anyone."""
    paging: Circumstance = "feed" if style.pages.by_cursor else "pages"
    return [
        plan
        for entity in spec.model.entities.values()
        for plan in _back_office_plans(entity, facts, paging)
    ]


def _back_office_plans(
    entity: Entity, facts: Sequence[G2Fact], paging: Circumstance
) -> Iterator[G2Plan]:
    fields = [field for field in entity.fields.values() if not field.secret]
    light = tuple(entity.value_of(field.name) for field in fields if not field.bulky)
    is_ruled = bool(entity.transitions)
    writable = [
        field
        for field in fields
        if not (field.server or field.bulky or (is_ruled and field.name == STATUS))
    ]
    guard = frozenset[Circumstance](["contended"] * (G2Fact("contended", entity.name) in facts))
    base = G2Plan("read", entity.name, (BACK_OFFICE,), shows=light)
    filters = tuple(field.name for field in fields if field.choices)[:1]
    yield base._replace(action="list", filters=filters, circumstances=frozenset({paging}))
    yield base._replace(
        shows=tuple(entity.value_of(field.name) for field in fields), circumstances=guard
    )
    yield from [
        base._replace(key=field.name) for field in fields if field.unique and field.name != ID
    ][:1]
    for link in (field.name.removesuffix("_id") for field in fields if field.link):
        yield base._replace(action="list", owner=link, circumstances=frozenset({paging}))
    if any(
        fact.kind in ("slow_work", "quick_work") and fact.entity == entity.name for fact in facts
    ):
        return
    if writable:
        yield base._replace(action="create", sets=tuple(field.name for field in writable))
    if STATUS in entity.fields:
        if sets := tuple(field.name for field in writable if not (field.link or field.unique)):
            yield base._replace(action="update", sets=sets, circumstances=guard)
        brief = base._replace(shows=(Value((), ID),))
        yield from (brief._replace(action="action", verb=verb) for verb in entity.transitions)
        if not entity.permanent:
            yield brief._replace(action="delete")


PlanFault = Callable[[G2Plan, Specification, random.Random], Sequence[G2Plan] | None]
"""Gives the plans that replace a correct one, or None where the fault doesn't fit it."""


def _left_out(plan: G2Plan, spec: Specification, rng: random.Random) -> Sequence[G2Plan] | None:
    return [] if plan.action not in ("list", "read") else None


def _other_side(plan: G2Plan, spec: Specification, rng: random.Random) -> Sequence[G2Plan] | None:
    sides = sorted(plan.circumstances & _OPPOSITES.keys())
    is_only_a_source = plan.action == "read" and sides == ["contended"]
    if not sides or is_only_a_source or (plan.action != "read" and "conceals" in sides):
        return None
    flipped = plan._replace(
        circumstances=plan.circumstances - {sides[-1]} | {_OPPOSITES[sides[-1]]}
    )
    steps = (step for journey in spec.journeys for step in journey.steps if "later" in sides)
    return [
        flipped.showing(
            *(value for step in steps if "later" in step.circumstances for value in step.shows)
        )
    ]


def _for_the_wrong_role(
    plan: G2Plan, spec: Specification, rng: random.Random
) -> Sequence[G2Plan] | None:
    told = plan.disclosed_fields(spec.model)
    others = [
        name
        for name, role in spec.roles.items()
        if name not in plan.roles and not told & role.hidden
        if all(effect.entity != plan.entity for effect in role.barred)
    ]
    return [plan._replace(roles=(*plan.roles[1:], rng.choice(others)))] if others else None


def _by_the_wrong_key(
    plan: G2Plan, spec: Specification, rng: random.Random
) -> Sequence[G2Plan] | None:
    return [] if plan.key != ID else None


def _with_the_wrong_field(
    plan: G2Plan, spec: Specification, rng: random.Random
) -> Sequence[G2Plan] | None:
    fields = spec.model.entities[plan.entity].fields.values()
    plain = [
        field.name
        for field in fields
        if not (field.server or field.label or field.link or field.bulky)
    ]
    barred = {effect.detail for role in plan.roles for effect in spec.roles[role].barred}
    others = [name for name in plain if name not in (*plan.sets, *barred, STATUS)]
    if plan.action != "update" or not others:
        return None
    entity = spec.model.entities[plan.entity]
    sets = (*plan.sets[:-1], rng.choice(others))
    return [plan._replace(sets=sets, shows=tuple(map(entity.value_of, (ID, *sets))))]


def _short_of_something(
    plan: G2Plan, spec: Specification, rng: random.Random
) -> Sequence[G2Plan] | None:
    if plan.action != "list":
        return None
    own = tuple(value for value in plan.shows if not value.record)
    poorer = [plan._replace(shows=own), plan._replace(filters=plan.filters[:-1])]
    choices = [variant for variant in poorer if variant != plan]
    return [rng.choice(choices)] if choices else None


_FAULTS: tuple[PlanFault, ...] = (
    _other_side, _other_side, _other_side, _for_the_wrong_role, _by_the_wrong_key,
    _with_the_wrong_field, _left_out, _short_of_something,
)  # fmt: skip


def with_faults(
    plans: Sequence[G2Plan], spec: Specification, count: int, rng: random.Random
) -> list[G2Plan]:
    """Faults that only the journeys show: nothing in the draft breaks a role's rules."""
    seeded: dict[int, Sequence[G2Plan]] = {}
    for fault in rng.sample(_FAULTS, len(_FAULTS)) * 2:
        for position in rng.sample(range(len(plans)), len(plans)):
            if len(seeded) < count and position not in seeded:
                instead = fault(plans[position], spec, rng)
                if instead is not None and _is_needed(position, plans):
                    seeded[position] = instead
                    break
    draft = [
        planned for position, plan in enumerate(plans) for planned in seeded.get(position, (plan,))
    ]
    return draft if seeded and draft else _without_a_field(plans, spec)


def _is_needed(position: int, plans: Sequence[G2Plan]) -> bool:
    """Whether a journey must notice a fault here: no other read could stand in for this one."""
    plan = plans[position]
    others = (
        other
        for other in (*plans[:position], *plans[position + 1 :])
        if {*other.roles} & {*plan.roles}
    )
    is_alone = not any(
        other.entity == plan.entity and other.action in ("list", "read") for other in others
    )
    is_the_only_lookup = plan.key != ID or (plan.action == "list" and not plan.owner)
    return plan.action not in ("list", "read") or is_the_only_lookup or is_alone


def _without_a_field(plans: Sequence[G2Plan], spec: Specification) -> list[G2Plan]:
    """For a draft too small for any other fault."""
    step = next((step for journey in spec.journeys for step in journey.steps if step.shows), None)
    if step is None:
        return list(plans[1:])
    lost = step.shows[-1].field
    return [
        plan._replace(shows=tuple(value for value in plan.shows if value.field != lost))
        for plan in plans
    ]
