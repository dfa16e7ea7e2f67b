"""Builds a journey from its entry."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from api_design_env.core.conditions import ALWAYS, Condition
from api_design_env.core.goals import DIRECTIONS, Action, Children, Circumstance, Journey, Step
from api_design_env.core.model import ID, DataModel, Entity, Path, Value, snake
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.journeys.entries import Outline, StepEntry
from api_design_env.problems.journeys.names import (
    Mistakes,
    field_named,
    one_of,
    path_named,
    value_named,
)
from api_design_env.problems.journeys.rules import WrittenRole, condition_in
from api_design_env.problems.shorthand import read_filter

_NEEDS: dict[Action, str] = {
    "list": "shows", "read": "shows", "update": "sets", "action": "verb",
}  # fmt: skip
_TAKEN_BY: dict[str, tuple[Action, ...]] = {
    "shows": ("list", "read", "create", "update", "action"),
    "sets": ("create", "update"),
    "children": ("create",),
    "filters": ("list",),
    "search": ("list",),
    "sort": ("list",),
    "verb": ("action",),
    "news": ("watch",),
}
_FOR_WRITES: tuple[Circumstance, ...] = (
    "later", "at_once", "all_or_nothing", "one_by_one", "never_reads", "retried", "no_retry_key",
)  # fmt: skip
_FOR_A_RECORD: tuple[Circumstance, ...] = ("tells_forbidden", "conceals")
_CIRCUMSTANCES: dict[Action, tuple[Circumstance, ...]] = {
    "list": ("few", "feed", "pages", "counted", "one_trip"),
    "read": ("one_trip", "bookmark", *_FOR_A_RECORD),
    "create": _FOR_WRITES,
    "update": ("contended", "own_values", "tells_conflict", *_FOR_WRITES, *_FOR_A_RECORD),
    "action": ("contended", "tells_conflict", *_FOR_WRITES, *_FOR_A_RECORD),
    "delete": ("tells_conflict", *_FOR_WRITES, *_FOR_A_RECORD),
    "watch": ("push", "poll"),
}


def journey_of(
    place: Place,
    entry: Outline,
    model: DataModel,
    roles: Mapping[str, WrittenRole],
    mistakes: Mistakes,
    step_places: Sequence[Place] = (),
) -> Journey | None:
    """None if it has a mistake. `step_places` is for steps that are written elsewhere."""
    before = len(mistakes)
    with mistakes.noted():
        if not entry.steps:
            raise BrokenReferenceError(place, "a journey needs 'steps'")
        subject = one_of((*place, "about"), "entity", entry.about, model.entities)
        builder = _Builder(model, roles, subject, entry.by)
        builder.check_roles((*place, "by"), entry.by)
        holds = builder.holds((*place, "holds"), entry.holds)
        for at, step in enumerate(entry.steps):
            with mistakes.noted():
                step_place = step_places[at] if step_places else (*place, "steps", at)
                if at == 0 and step.by:
                    raise BrokenReferenceError(step_place, "the journey's own 'by' starts it")
                builder.add(step_place, step)
        if len(mistakes) == before:
            return Journey(entry.by, subject, holds, tuple(builder.steps))
    return None


def with_links_to_parents(journey: Journey, model: DataModel) -> Journey:
    """A record that is created as one of another's takes the link to it."""

    def linked(step: Step) -> Step:
        hops = list(model.along(journey.subject, step.record))
        if step.action != "create" or not hops or not hops[-1].many or hops[-1].link.server:
            return step
        return replace(step, sets=tuple(dict.fromkeys((hops[-1].link.name, *step.sets))))

    return replace(journey, steps=tuple(map(linked, journey.steps)))


class _Builder:
    def __init__(
        self, model: DataModel, roles: Mapping[str, WrittenRole], subject: str, by: tuple[str, ...]
    ) -> None:
        self.model, self.roles, self.subject, self.by = model, roles, subject, by
        self.steps: list[Step] = []
        self.addressed: list[tuple[tuple[str, ...], Path]] = []

    def check_roles(self, place: Place, names: tuple[str, ...]) -> None:
        for name in names:
            one_of(place, "role", name, self.roles)

    def holds(self, place: Place, written: tuple[str, ...]) -> tuple[Value, ...]:
        return tuple(self._held(place, dotted) for dotted in written)

    def add(self, place: Place, entry: StepEntry) -> None:
        self.check_roles((*place, "by"), entry.by)
        self.by = entry.by or self.by
        _check_keys(place, entry)
        hops = entry.of.split(".") if entry.of else []
        record = path_named((*place, "of"), self.model, self.subject, hops)
        entity = self.model.entity_at(self.subject, record)
        types = {name: field.type for name, field in entity.fields.items()}
        filters = dict(read_filter(written, types) for written in entry.filters)
        direction = next(
            (way for way in DIRECTIONS if (entry.sort or "").endswith(f" {way}")), None
        )
        sort = (entry.sort or "").removesuffix(f" {direction}" if direction else "")
        step = Step(
            entry.do,
            record,
            shows=tuple(
                value_named((*place, "shows"), self.model, entity.name, dotted)
                for dotted in entry.shows
            ),
            sets=tuple(field_named((*place, "sets"), entity, name) for name in entry.sets),
            verb=one_of((*place, "verb"), "transition", entry.verb, entity.transitions)
            if entry.verb
            else "",
            filters=tuple(field_named((*place, "filters"), entity, name) for name in filters),
            circumstances=frozenset(entry.when),
            ranges=tuple(name for name, is_a_range in filters.items() if is_a_range),
            search=entry.search,
            sort=field_named((*place, "sort"), entity, sort) if sort else "",
            direction=direction,
            children=tuple(
                self._children((*place, "with"), entity, hop, sets)
                for hop, sets in entry.children.items()
            ),
            news=frozenset(entry.news),
            where=self._where((*place, "where"), entity, entry.where),
            roles=entry.by,
            holds=self._handed_over((*place, "holds"), entry),
        )
        self.steps.append(step)
        if step.action not in ("list", "watch") and not step.is_about_many:
            self.addressed.append((self.by, record))

    def _held(self, place: Place, dotted: str) -> Value:
        """It may be that of one of many records, such as the one that an earlier step created."""
        *hops, last = dotted.split(".")
        path = path_named(place, self.model, self.subject, hops)
        entity = self.model.entity_at(self.subject, path)
        onward, field = entity.value_of(field_named(place, entity, last))
        value = Value(self.model.follow(self.subject, path, onward), field)
        if not self.model.field_at(self.subject, value).unique:
            raise BrokenReferenceError(place, "a journey can hold only unique fields")
        return value

    def _handed_over(self, place: Place, entry: StepEntry) -> tuple[Value, ...]:
        """A role that returns still has the ids of the records that it dealt with."""
        if not entry.by:
            return ()
        kept = (Value(record, ID) for by, record in self.addressed if {*entry.by} <= {*by})
        return tuple(dict.fromkeys((*self.holds(place, entry.holds), *kept)))

    def _children(self, place: Place, parent: Entity, hop: str, sets: tuple[str, ...]) -> Children:
        downward = {hop.name: hop for hop in self.model.hops[parent.name].values() if hop.many}
        what = f"list of records of '{parent.name}' called"
        found = downward[one_of(place, what, snake(hop), downward)]
        fields = (field_named(place, self.model.entities[found.target], name) for name in sets)
        return Children(found.name, tuple(name for name in fields if name != found.link.name))

    def _where(self, place: Place, entity: Entity, text: str | None) -> Condition:
        if text is None:
            return ALWAYS
        records = dict.fromkeys(self.roles[name].record for name in self.by)
        condition, *others = (
            condition_in(place, text, self.model, entity.name, record) for record in records
        )
        if any(other != condition for other in others):
            raise BrokenReferenceError(place, "'me' means a different record for each role")
        return condition


def _check_keys(place: Place, entry: StepEntry) -> None:
    if entry.do not in _CIRCUMSTANCES:
        raise BrokenReferenceError((*place, "do"), "to search is 'list' with 'search'")
    if (needed := _NEEDS.get(entry.do)) and not getattr(entry, needed):
        raise BrokenReferenceError((*place, needed), f"'{entry.do}' needs '{needed}'")
    for key, actions in _TAKEN_BY.items():
        if getattr(entry, key) and entry.do not in actions:
            written = StepEntry.model_fields[key].alias or key
            raise BrokenReferenceError((*place, written), f"'{entry.do}' takes no '{written}'")
    if entry.holds and not entry.by:
        raise BrokenReferenceError((*place, "holds"), "only a step with 'by' has 'holds'")
    for name in entry.when:
        what = f"circumstance for '{entry.do}' called"
        one_of((*place, "when"), what, name, _CIRCUMSTANCES[entry.do])
    if entry.do == "watch" and (len(entry.when) != 1 or entry.of):
        message = "'watch' is of the journey's own entity, and needs 'when push' or 'when poll'"
        raise BrokenReferenceError(place, message)
