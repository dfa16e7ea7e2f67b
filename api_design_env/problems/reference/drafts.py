"""A draft to repair: the reference, with faults in a few of its endpoints.

A fault is seeded only where no other endpoint could make up for it, so a draft never scores 1.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile

from api_design_env.core.conditions import ALWAYS, in_states
from api_design_env.core.design import Design
from api_design_env.core.goals import Circumstance
from api_design_env.core.model import ID, Value
from api_design_env.core.problem import Specification
from api_design_env.core.style import Style
from api_design_env.problems.reference.access import all_effects, is_safe
from api_design_env.problems.reference.endpoints import render
from api_design_env.problems.reference.plans import Plan

_Kind = Callable[[Plan], Iterator[Plan | None]]
_MISTAKEN_FOR: dict[Circumstance, Circumstance] = {
    "feed": "pages", "pages": "feed", "later": "at_once", "at_once": "later",
    "all_or_nothing": "one_by_one", "one_by_one": "all_or_nothing", "contended": "never_reads",
    "never_reads": "contended", "tells_forbidden": "conceals", "conceals": "tells_forbidden",
    "retried": "no_retry_key", "no_retry_key": "retried",
}  # fmt: skip


def draft_of(
    spec: Specification, plans: Sequence[Plan], style: Style, count: int, rng: random.Random
) -> Design:
    """With up to `count` faults. Every endpoint keeps the address that it has in the reference."""
    faults = _Faults(spec, plans)
    against_a_journey: list[_Kind] = [
        faults.other_side, faults.other_side, faults.missing_field, faults.missing_input,
        faults.left_out,
    ]  # fmt: skip
    against_a_rule: list[_Kind] = [faults.no_condition, faults.hidden_field, faults.server_field]
    kinds = [*against_a_journey, *against_a_rule, *against_a_journey]
    # Only a reader of the journeys can find the first fault, so no one else mends the whole draft.
    first = rng.sample(against_a_journey, len(against_a_journey))
    seeded: dict[int, Plan | None] = {}
    for kind in chain(
        takewhile(lambda _: not seeded, first), rng.sample(kinds, len(kinds)) * count
    ):
        if len(seeded) == count:
            break
        free = (at for at in range(len(plans)) if at not in seeded)
        if choices := [(at, instead) for at in free for instead in kind(plans[at])]:
            at, seeded[at] = rng.choice(choices)
    if not seeded:
        seeded = dict(faults.without_a_value())
    draft = []
    for at, right in enumerate(render(spec.model, plans, style)):
        if at not in seeded:
            draft.append(right)
        elif instead := seeded[at]:
            (wrong,) = render(spec.model, [instead], style)
            draft.append(wrong._replace(path=right.path))
    return tuple(draft)


class _Faults:
    """Each kind gives what could stand in a plan's place. None leaves the plan out."""

    def __init__(self, spec: Specification, plans: Sequence[Plan]) -> None:
        self.spec, self.model, self.plans = spec, spec.model, plans
        self.steps = [
            (leg, step) for journey in spec.journeys for leg in journey.legs() for step in leg.steps
        ]

    def other_side(self, plan: Plan) -> Iterator[Plan]:
        if not self._is_alone(plan) or "poll" in plan.circumstances:
            return
        is_repeatable = plan.action in ("update", "delete")
        for side in sorted(plan.circumstances & _MISTAKEN_FOR.keys()):
            if side == "contended" and not plan.is_a_write:
                continue
            if (side == "retried" and is_repeatable) or (side, plan.action) == (
                "never_reads",
                "create",
            ):
                continue
            flipped = replace(
                plan, circumstances=plan.circumstances - {side} | {_MISTAKEN_FOR[side]}
            )
            results = (
                value
                for leg, step in self.steps
                if side == "later" and step.circumstances == plan.circumstances
                if self.model.entity_at(leg.subject, step.record).name == plan.entity
                for value in step.shows
            )
            flipped = flipped.showing(*results)
            if side != "later" or flipped.shows != plan.shows:
                yield flipped

    def no_condition(self, plan: Plan) -> Iterator[Plan]:
        """The server itself links a new record to its caller, and checks an action's states."""
        if plan.under_me or plan.action in ("create", "watch"):
            return
        transition = self.model.entities[plan.entity].transitions.get(plan.verb)
        enforced = in_states(transition.sources) if transition else ALWAYS
        for role in plan.roles:
            if not is_safe(self.model, plan.allowing(role, enforced), self.spec.roles[role]):
                yield plan.allowing(role, ALWAYS)

    def hidden_field(self, plan: Plan) -> Iterator[Plan]:
        hidden = {field for role in plan.roles for field in self.spec.roles[role].hidden}
        paths = dict.fromkeys(path for path, name in plan.shows if not path or name != ID)
        for path in paths if plan.action in ("list", "read") else ():
            entity = self.model.entity_at(plan.entity, path)
            for field in entity.declared:
                if (entity.name, field.name) in hidden and not field.link:
                    yield plan.showing(Value(path, field.name))

    def missing_field(self, plan: Plan) -> Iterator[Plan]:
        for value in plan.shows if plan.action in ("list", "read") else ():
            field = self._field(plan, value)
            rest = replace(plan, shows=tuple(other for other in plan.shows if other != value))
            others = (rest, *self._others(plan))
            is_told_elsewhere = any(field in other.fields_disclosed(self.model) for other in others)
            if self._is_asked_for(plan, field) and not is_told_elsewhere:
                yield rest

    def missing_input(self, plan: Plan) -> Iterator[Plan]:
        if not self._is_alone(plan):
            return
        asked = {name for _, step in self.steps for name in step.filters}
        if plan.filters and plan.filters[0] in asked:
            yield replace(plan, filters=plan.filters[1:])
        if plan.search or plan.sorts:
            yield replace(plan, search=False, sorts=())
        if plan.children:
            yield replace(plan, children=())

    def left_out(self, plan: Plan) -> Iterator[None]:
        if plan.is_a_write and self._is_alone(plan) and len(self.plans) > 2:
            yield None

    def server_field(self, plan: Plan) -> Iterator[Plan]:
        fields = self.model.entities[plan.entity].declared
        for field in fields if plan.action in ("create", "update") else ():
            if field.server and not (field.link or field.unique):
                yield replace(plan, sets=(*plan.sets, field.name))

    def without_a_value(self) -> Iterator[tuple[int, Plan | None]]:
        """Where no fault fits one endpoint: nothing shows a field, or nothing writes."""
        shown = (
            self.model.field_at(self.model.entity_at(leg.subject, step.record).name, value).name
            for leg, step in self.steps
            for value in step.shows
        )
        lost = next(shown, None)
        for at, plan in enumerate(self.plans):
            kept = tuple(value for value in plan.shows if value.field != lost)
            if lost or plan.purpose == self.plans[-1].purpose:
                yield at, replace(plan, shows=kept) if lost else None

    def _field(self, plan: Plan, value: Value) -> tuple[str, str]:
        return self.model.entity_at(plan.entity, value.record).name, value.field

    def _is_asked_for(self, plan: Plan, field: tuple[str, str]) -> bool:
        return field[1] != ID and any(
            (self.model.entity_at(leg.subject, step.record + path).name, name) == field
            for leg, step in self.steps
            if {*leg.roles} & {*plan.roles} and not step.is_a_write
            for path, name in step.shows
        )

    def _others(self, plan: Plan) -> Iterator[Plan]:
        """The other calls that its roles can make, which include those that need no sign-in."""
        callers = {*plan.roles, *(name for name, role in self.spec.roles.items() if role.anonymous)}
        return (other for other in self.plans if other is not plan and callers & {*other.roles})

    def _is_alone(self, plan: Plan) -> bool:
        """Whether its roles have no other way to do what it does."""
        effects = all_effects(self.model, plan)
        return not any(
            effects & all_effects(self.model, other)
            if plan.is_a_write
            else other.entity == plan.entity and other.action in ("list", plan.action)
            for other in self._others(plan)
        )
