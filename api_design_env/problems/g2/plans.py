"""Plans the endpoints that some journeys need. A plan has no path or style yet."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from api_design_env.core.goals import Action, Circumstance, Effect, Journey, Step
from api_design_env.core.model import ID, DataModel, Path, Value
from api_design_env.core.problem import Specification

T = TypeVar("T")

_OWN_ID = Value((), ID)
_OPPOSITES = ({"feed", "pages"}, {"conceals", "tells_forbidden"})
_SHAPING_A_WRITE = {"contended", "later", "at_once", "all_or_nothing", "one_by_one"}


class G2Plan(NamedTuple):
    action: Action
    entity: str
    roles: tuple[str, ...]
    key: str = ID
    owner: str = ""
    """For a list, the hop to the record whose own rows it has."""
    verb: str = ""
    shows: tuple[Value, ...] = (_OWN_ID,)
    sets: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    circumstances: frozenset[Circumstance] = frozenset()

    @property
    def purpose(self) -> tuple[object, ...]:
        return self.action, self.entity, self.key, self.owner, self.verb

    def disclosed_fields(self, model: DataModel) -> set[tuple[str, str]]:
        """The fields that its callers can learn, with their entities."""
        own = map(model.entities[self.entity].value_of, (*self.filters, self.key))
        values = (*self.shows, *own, *[Value((self.owner,), ID)] * bool(self.owner))
        behind = (pair for value in values for pair in model.fields_behind(self.entity, value))
        return {(entity, field.name) for entity, field in behind}

    def showing(self, *values: Value) -> "G2Plan":
        return self._replace(shows=_union(self.shows, values))


def plans_for(spec: Specification, live: Sequence[G2Plan] = ()) -> list[G2Plan]:
    """The live plans keep their places, and may gain roles and fields."""
    wanted = [plan for journey in spec.journeys for plan in _JourneyPlanner(spec, journey).plans()]
    edits = {
        (role, plan.entity, name)
        for plan in (*live, *wanted)
        if plan.action == "update"
        for role in plan.roles
        for name in plan.sets
    }

    def gathered(plans: list[G2Plan], more: Iterable[G2Plan], across_roles: bool) -> list[G2Plan]:
        for plan in more:
            for position, other in enumerate(plans):
                both = _merged(other, plan) if across_roles or other.roles == plan.roles else None
                if both and _is_safe(both, spec, edits):
                    plans[position] = both
                    break
            else:
                plans.append(plan)
        return plans

    return gathered(list(live), gathered([], wanted, across_roles=False), across_roles=True)


class _JourneyPlanner:
    """Follows one journey, and notes the calls that get it each value that it lacks."""

    def __init__(self, spec: Specification, journey: Journey) -> None:
        self.spec, self.model, self.journey = spec, spec.model, journey
        self.calls: list[tuple[Path, G2Plan]] = []

    def plans(self) -> list[G2Plan]:
        for step in self.journey.steps:
            {"list": self._list, "read": self._read_one}.get(step.action, self._write)(step)
        return [plan for _, plan in self.calls]

    def _list(self, step: Step) -> None:
        hops = list(self.model.along(self.journey.subject, step.record))
        if hops:
            self._find(step.record[:-1])
        owner = hops[-1].back if hops else ""
        plan = self._plan(step, owner=owner, filters=step.filters, ranges=step.ranges)
        self.calls.append((step.record, plan.showing(*step.shows)))

    def _read_one(self, step: Step) -> None:
        is_first = not self.calls and Value(step.record, ID) not in self.journey.holds
        if is_first and (held := self._key_that_leads_to(step.record)):
            route = self._between(held.record, step.record)
            shows = [
                Value(self._join(held.record, route, value.record), value[1])
                for value in step.shows
            ]
            plan = self._plan(step, entity=self._entity(held.record), key=held.field)
            self.calls.append((held.record, plan.showing(*shows)))
        else:
            self._find(step.record)
            self.calls.append((step.record, self._plan(step).showing(*step.shows)))

    def _write(self, step: Step) -> None:
        entity = self.model.entity_at(self.journey.subject, step.record)
        held = [value.field for value in self.journey.holds if value.record == step.record]
        key = held[0] if held and "never_reads" in step.circumstances else ID
        if step.action != "create" and key == ID:
            self._find(step.record)
        for path, _ in map(entity.value_of, step.sets):
            if path:
                self._find(self._join((), step.record, path))
        if "contended" in step.circumstances:
            current = G2Plan(
                "read", entity.name, self.journey.roles, circumstances=frozenset({"contended"})
            )
            self.calls.append((step.record, current.showing(*self._echo(step))))
        plan = self._plan(step, key=key, verb=step.verb, sets=step.sets).showing(*self._echo(step))
        results = () if "later" in step.circumstances else step.shows
        self.calls.append((step.record, plan.showing(*results)))

    def _echo(self, step: Step) -> list[Value]:
        """The fields that the step sets and that its response may hold."""
        entity = self.model.entity_at(self.journey.subject, step.record)
        hidden = {key for role in self.journey.roles for key in self.spec.roles[role].hidden}
        fields = (entity.fields[name] for name in step.sets if (entity.name, name) not in hidden)
        return [
            entity.value_of(field.name) for field in fields if not (field.secret or field.bulky)
        ]

    def _find(self, record: Path) -> None:
        """Makes an earlier call return the record's id, or adds a look-up that does."""
        if Value(record, ID) in self.journey.holds:
            return
        near = [
            position for position, (start, _) in enumerate(self.calls) if self._leads(start, record)
        ]
        if not near and (held := self._key_that_leads_to(record)):
            lookup = G2Plan("read", self._entity(held.record), self.journey.roles, key=held.field)
            if not self.model.field_at(self.journey.subject, held).secret:
                lookup = lookup.showing(Value((), held.field))
            near = [len(self.calls)]
            self.calls.append((held.record, lookup))
        for position in near[-1:]:
            start, plan = self.calls[position]
            self.calls[position] = start, plan.showing(Value(self._between(start, record), ID))

    def _key_that_leads_to(self, record: Path) -> Value | None:
        keys = (value for value in self.journey.holds if self._leads(value.record, record))
        return min(keys, key=lambda value: value.record != record, default=None)

    def _leads(self, start: Path, record: Path) -> bool:
        hops = self.model.along(self._entity(start), self._between(start, record))
        return not any(hop.many for hop in hops)

    def _between(self, start: Path, end: Path) -> Path:
        back = [hop.back for hop in self.model.along(self.journey.subject, start)]
        return self._join(start, tuple(reversed(back)), end)

    def _join(self, origin: Path, path: Path, onward: Path) -> Path:
        return self.model.follow(self._entity(origin), path, onward)

    def _entity(self, record: Path) -> str:
        return self.model.entity_at(self.journey.subject, record).name

    def _plan(self, step: Step, **parts: Any) -> G2Plan:
        plan = G2Plan(step.action, self._entity(step.record), self.journey.roles)
        return plan._replace(circumstances=step.circumstances, **parts)


def _merged(one: G2Plan, other: G2Plan) -> G2Plan | None:
    if one.purpose != other.purpose:
        return None
    circumstances, differences = (
        one.circumstances | other.circumstances,
        one.circumstances ^ other.circumstances,
    )
    is_a_write = one.action not in ("list", "read")
    if any(opposites <= circumstances for opposites in _OPPOSITES) or (
        is_a_write and differences & _SHAPING_A_WRITE
    ):
        return None
    if one.action == "create" and any(name.endswith("_id") for name in {*one.sets} ^ {*other.sets}):
        return None
    return one._replace(
        roles=_union(one.roles, other.roles),
        shows=_union(one.shows, other.shows),
        sets=_union(one.sets, other.sets),
        filters=_union(one.filters, other.filters),
        ranges=_union(one.ranges, other.ranges),
        circumstances=circumstances - ({"few"} & differences),
    )


def _is_safe(plan: G2Plan, spec: Specification, edits: set[tuple[str, str, str]]) -> bool:
    told = plan.disclosed_fields(spec.model)
    written = {Effect(plan.entity, "update", name) for name in plan.sets}
    roles = [spec.roles[name] for name in plan.roles]
    if any(told & role.hidden or written & role.barred for role in roles):
        return False
    granted = {(role, plan.entity, name) for role in plan.roles for name in plan.sets}
    return plan.action != "update" or granted <= edits


def _union(first: Iterable[T], second: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))
