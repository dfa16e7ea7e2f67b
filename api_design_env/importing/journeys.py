"""Derives a journey from what one endpoint offers its callers, as the grader reads it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from api_design_env.core.conditions import ALWAYS
from api_design_env.core.design import Design
from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import ID, DataModel, Path, Value
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import VERSION, Behavior
from api_design_env.importing.resources import Placed

_FIELDS_SHOWN = 4
_FILTERS = 3
_OPTIONAL_FIELDS_SET = 3


class Story(NamedTuple):
    journey: Journey
    endpoints: Design
    """The team's own answer to it."""


class NoJourneyError(ValueError):
    """Says why an endpoint gives none."""


def story_of(placed: Placed, op: Operation) -> Story:
    behavior = op.behavior
    if behavior is None or op.entity != placed.resource.name:
        raise NoJourneyError(f"its path doesn't read as one about {placed.resource.plural}")
    if not op.grants.conditions:
        raise NoJourneyError("its security requirement can't be a role's name")
    step = _step(behavior)
    if step.action == "create" and not (placed.creates or placed.has_a_key):
        raise NoJourneyError("it changes many records at once, or one that it doesn't name")
    keys = [part.value for part in behavior.inputs if part.place == "path" and part.value]
    way: Path = keys[-1].record if keys else ()
    model, entity = behavior.model, behavior.entity.name
    subject, record = model.entity_at(entity, way).name, model.reverse(entity, way)
    holds = (Value(model.follow(subject, record, path), key) for path, key in _held(behavior, step))
    step = replace(step, record=record, where=next(iter(op.grants.conditions.values())))
    journey = Journey(tuple(op.grants.conditions), subject, tuple(dict.fromkeys(holds)), (step,))
    return Story(journey, (placed.endpoint,))


def _step(behavior: Behavior) -> Step:
    entity = behavior.entity
    if behavior.action == "read":
        return _reading(behavior)
    circumstances: set[Circumstance] = set()
    if any(part.required for part in behavior.taking("idempotency")):
        circumstances.add("retried")
    if behavior.takes_many:
        circumstances.add("one_by_one" if behavior.has_outcomes else "all_or_nothing")
    step = Step("delete", circumstances=frozenset(circumstances))
    sets = [effect.detail for effect in behavior.sets if effect.entity == entity.name]
    if behavior.action == "delete":
        return step
    if behavior.always_transitions:
        return replace(step, action="action", verb=min(behavior.transitions))
    if behavior.action == "create":
        fields = [entity.fields[name] for name in sets if name != ID or entity.key != ID]
        needed = [field.name for field in fields if field.required or field.name == ID]
        more = [field.name for field in fields if field.name not in needed and not field.link]
        return replace(step, action="create", sets=(*needed, *more[:_OPTIONAL_FIELDS_SET]))
    if behavior.action == "update" and sets:
        return replace(step, action="update", sets=tuple(sets))
    raise NoJourneyError("it changes no field and no status of a record")


def _reading(behavior: Behavior) -> Step:
    shows = _worth_showing(behavior)
    if not behavior.has_rows or any(part.required for part in behavior.pickers):
        if not shows:
            raise NoJourneyError("it returns no field of a record")
        return Step("read", shows=shows)
    inputs = sorted(behavior.inputs, key=lambda part: not part.required)
    fields = behavior.entity.fields
    values = (part.value for part in inputs if part.place == "query" and part.value)
    filters = dict.fromkeys(name for path, name in values if not (path or fields[name].unique))
    is_paged = behavior.taking("offset", "keyset", "cursor") or behavior.links_on
    return Step(
        "list",
        shows=shows or (Value((), ID),),
        filters=tuple(filters)[:_FILTERS],
        search=bool(behavior.taking("search")),
        circumstances=frozenset(() if is_paged else ("few",)),
    )


def _worth_showing(behavior: Behavior) -> tuple[Value, ...]:
    """A few of the record's fields, and one of a record that it embeds."""
    model, entity = behavior.model, behavior.entity.name

    def dullness(value: Value) -> tuple[bool, ...]:
        field, shape = model.field_at(entity, value), behavior.shown[value].shape
        is_an_address = field.name.endswith(("url", "uri", "href"))
        is_constant = shape is not None and len(shape.enum) == 1
        is_nested = field.type in ("object", "array")
        return is_nested, is_an_address or is_constant, not field.name.endswith(("name", "title"))

    values = [
        Value(path, name)
        for path, fields in behavior.shown_by_record.items()
        for name, part in fields
        if len(path) <= 1 and name not in (ID, VERSION) and not part.is_light
    ]
    values = [value for value in values if not model.field_at(entity, value).secret]
    values.sort(key=dullness)
    own = [value for value in values if not value.record]
    return (*own[:_FIELDS_SHOWN], *[value for value in values if value.record][:1])


def _held(behavior: Behavior, step: Step) -> Iterator[Value]:
    """The keys that a caller must have: those that it requires, and of the links that it sets."""
    entity = behavior.entity
    picker = behavior.pickers[:1] if step.action != "list" else []
    for part in behavior.inputs:
        if part.value and (part.required or part in picker):
            is_new = step.action == "create" and not part.value.record
            if behavior.model.field_at(entity.name, part.value).unique and not is_new:
                yield part.value
    yield from (entity.value_of(name) for name in step.sets if entity.fields[name].link)


def workflows(stories: Sequence[Story], model: DataModel) -> Iterator[Story]:
    """Journeys that go on from a list to one of its rows, whose id the client must get itself."""
    about_one: dict[tuple[str, tuple[str, ...]], list[Story]] = {}
    for story in stories:
        journey, step = story.journey, story.journey.steps[0]
        is_plain = step.where == ALWAYS and not (step.record or step.is_about_many)
        if Value((), ID) in journey.holds and is_plain:
            about_one.setdefault((journey.subject, journey.roles), []).append(story)
    for journey, endpoints in (one for one in stories if one.journey.steps[0].action == "list"):
        listing = journey.steps[0]
        rows = model.entity_at(journey.subject, listing.record).name
        known = {listing.record, *(held.record for held in journey.holds)}
        choices = [
            (other.steps[0], more)
            for other, more in about_one.pop((rows, journey.roles), ())
            if all(
                model.follow(journey.subject, listing.record, path) in known
                for path, _ in other.holds
            )
        ]
        if choices:
            step, more = max(choices, key=lambda choice: choice[0].is_a_write)
            steps = (listing, replace(step, record=listing.record))
            yield Story(replace(journey, steps=steps), endpoints + more)
