"""The designs that a problem starts from: a live API to extend, and a draft to repair."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from api_design_env.core.goals import Circumstance
from api_design_env.core.model import ID, STATUS, Entity, Value
from api_design_env.core.problem import Specification
from api_design_env.core.style import Style
from api_design_env.problems.g2.plans import Plan
from api_design_env.problems.g2.sampler import Fact

BACK_OFFICE = "back office"

_OPPOSITES: dict[Circumstance, Circumstance] = {
    "feed": "pages", "later": "at_once", "all_or_nothing": "one_by_one",
    "tells_forbidden": "conceals", "contended": "never_reads",
}  # fmt: skip
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}


def live_plans(spec: Specification, facts: Sequence[Fact], style: Style) -> list[Plan]:
    """The back office sees and does everything that the rules allow anyone."""
    paging: Circumstance = "feed" if style.pages.by_cursor else "pages"
    return [
        plan
        for entity in spec.model.entities.values()
        for plan in _everything(entity, facts, paging)
    ]


def _everything(entity: Entity, facts: Sequence[Fact], paging: Circumstance) -> Iterator[Plan]:
    fields = [it for it in entity.fields.values() if not it.secret]
    light = tuple(entity.value_of(it.name) for it in fields if not it.bulky)
    is_ruled = bool(entity.transitions)
    open_ = [it for it in fields if not (it.server or it.bulky or (is_ruled and it.name == STATUS))]
    guard = frozenset[Circumstance](["contended"] * (Fact("contended", entity.name) in facts))
    base = Plan("read", entity.name, (BACK_OFFICE,), shows=light)
    filters = tuple(it.name for it in fields if it.choices)[:1]
    yield replace(base, action="list", filters=filters, suits=frozenset({paging}))
    yield replace(base, shows=tuple(entity.value_of(it.name) for it in fields), suits=guard)
    yield from [replace(base, key=it.name) for it in fields if it.unique and it.name != ID][:1]
    for link in (it.name.removesuffix("_id") for it in fields if it.link):
        yield replace(base, action="list", owner=link, suits=frozenset({paging}))
    if any(it.kind in ("slow_work", "quick_work") and it.entity == entity.name for it in facts):
        return
    if open_:
        yield replace(base, action="create", sets=tuple(it.name for it in open_))
    if STATUS in entity.fields:
        if sets := tuple(it.name for it in open_ if not (it.link or it.unique)):
            yield replace(base, action="update", sets=sets, suits=guard)
        brief = replace(base, shows=(Value((), ID),))
        yield from (replace(brief, action="action", verb=it) for it in entity.transitions)
        if not entity.permanent:
            yield replace(brief, action="delete")


Spoiler = Callable[[Plan, Specification, random.Random], Sequence[Plan] | None]
"""What stands in a plan's place, or None where the fault doesn't fit it."""


def _left_out(plan: Plan, spec: Specification, rng: random.Random) -> Sequence[Plan] | None:
    return [] if plan.action not in ("list", "read") else None


def _other_side(plan: Plan, spec: Specification, rng: random.Random) -> Sequence[Plan] | None:
    sides = sorted(plan.suits & _OPPOSITES.keys())
    is_only_a_source = plan.action == "read" and sides == ["contended"]
    if not sides or is_only_a_source or (plan.action != "read" and "conceals" in sides):
        return None
    flipped = replace(plan, suits=plan.suits - {sides[-1]} | {_OPPOSITES[sides[-1]]})
    steps = (it for journey in spec.journeys for it in journey.steps if "later" in sides)
    return [flipped.showing(*(v for it in steps if "later" in it.circumstances for v in it.shows))]


def _for_the_wrong_role(
    plan: Plan, spec: Specification, rng: random.Random
) -> Sequence[Plan] | None:
    told = plan.tells(spec.model)
    others = [
        name
        for name, it in spec.roles.items()
        if name not in plan.roles and not told & it.hidden
        if all(effect.entity != plan.entity for effect in it.barred)
    ]
    return [replace(plan, roles=(*plan.roles[1:], rng.choice(others)))] if others else None


def _by_the_wrong_key(plan: Plan, spec: Specification, rng: random.Random) -> Sequence[Plan] | None:
    return [] if plan.key != ID else None


def _with_the_wrong_field(
    plan: Plan, spec: Specification, rng: random.Random
) -> Sequence[Plan] | None:
    fields = spec.model.entities[plan.entity].fields.values()
    plain = [it.name for it in fields if not (it.server or it.label or it.link or it.bulky)]
    barred = {it.detail for role in plan.roles for it in spec.roles[role].barred}
    others = [it for it in plain if it not in (*plan.sets, *barred, STATUS)]
    if plan.action != "update" or not others:
        return None
    entity = spec.model.entities[plan.entity]
    sets = (*plan.sets[:-1], rng.choice(others))
    return [replace(plan, sets=sets, shows=tuple(map(entity.value_of, (ID, *sets))))]


def _short_of_something(
    plan: Plan, spec: Specification, rng: random.Random
) -> Sequence[Plan] | None:
    if plan.action != "list":
        return None
    own = tuple(it for it in plan.shows if not it.record)
    poorer = [replace(plan, shows=own), replace(plan, filters=plan.filters[:-1])]
    choices = [it for it in poorer if it != plan]
    return [rng.choice(choices)] if choices else None


_SPOILERS: tuple[Spoiler, ...] = (
    _other_side, _other_side, _other_side, _for_the_wrong_role, _by_the_wrong_key,
    _with_the_wrong_field, _left_out, _short_of_something,
)  # fmt: skip


def spoilt(
    plans: Sequence[Plan], spec: Specification, count: int, rng: random.Random
) -> list[Plan]:
    """Faults that only the journeys show: nothing in the draft breaks a role's rules."""
    seeded: dict[int, Sequence[Plan]] = {}
    for spoiler in rng.sample(_SPOILERS, len(_SPOILERS)) * 2:
        for at in rng.sample(range(len(plans)), len(plans)):
            if len(seeded) < count and at not in seeded:
                instead = spoiler(plans[at], spec, rng)
                if instead is not None and _is_missed(at, plans):
                    seeded[at] = instead
                    break
    draft = [it for at, plan in enumerate(plans) for it in seeded.get(at, (plan,))]
    return draft if seeded and draft else _without_a_field(plans, spec)


def _is_missed(at: int, plans: Sequence[Plan]) -> bool:
    """Whether a journey must notice a fault here: no other read could stand in for this one."""
    plan = plans[at]
    others = (it for it in (*plans[:at], *plans[at + 1 :]) if {*it.roles} & {*plan.roles})
    is_alone = not any(it.entity == plan.entity and it.action in ("list", "read") for it in others)
    is_the_only_way_in = plan.key != ID or (plan.action == "list" and not plan.owner)
    return plan.action not in ("list", "read") or is_the_only_way_in or is_alone


def _without_a_field(plans: Sequence[Plan], spec: Specification) -> list[Plan]:
    """For a draft too small for any other fault."""
    step = next((it for j in spec.journeys for it in j.steps if it.shows), None)
    if step is None:
        return list(plans[1:])
    lost = step.shows[-1].field
    return [replace(it, shows=tuple(v for v in it.shows if v.field != lost)) for it in plans]
