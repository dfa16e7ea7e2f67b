"""Builds the problem in a file of journeys. Each name in the file must lead somewhere."""

import random
from collections.abc import Iterable, Iterator, Mapping

from api_design_env.core import words
from api_design_env.core.design import Design
from api_design_env.core.goals import Action, Circumstance, Effect, Journey, Step
from api_design_env.core.house import House
from api_design_env.core.model import (
    ID,
    ID_FIELD,
    STATUS,
    DataModel,
    Entity,
    Field,
    Path,
    Transition,
    Value,
    snake,
)
from api_design_env.core.problem import Problem, Specification, Wording, tier_of
from api_design_env.core.roles import Role
from api_design_env.core.style import Style
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.existing import Existing, about_the_task
from api_design_env.problems.g2.brief import ground_rules, model_text, roles_text
from api_design_env.problems.g2.endpoints import render
from api_design_env.problems.g2.existing import with_faults
from api_design_env.problems.g2.plans import plans_for
from api_design_env.problems.journey_files import (
    EntityEntry,
    JourneyEntry,
    JourneysFile,
    RoleEntry,
    StepEntry,
)
from api_design_env.problems.references import unknown
from api_design_env.problems.shorthand import read_filter

_ACTIONS: dict[str, Action] = {
    "list": "list", "see": "read", "create": "create", "edit": "update", "move": "action",
    "erase": "delete",
}  # fmt: skip
_KEYS: dict[str, tuple[str, ...]] = {
    "list": ("shows", "filters"),
    "see": ("shows",),
    "create": ("sets", "shows"),
    "edit": ("sets",),
    "move": ("verb",),
    "erase": (),
}
"""The keys that each kind of step takes. It needs the first."""
_FOR_WRITES: tuple[Circumstance, ...] = (
    "later", "at_once", "all_or_nothing", "one_by_one", "never_reads",
)  # fmt: skip
_FOR_A_RECORD: tuple[Circumstance, ...] = ("tells_forbidden", "conceals")
_CIRCUMSTANCES: dict[str, tuple[Circumstance, ...]] = {
    "list": ("few", "feed", "pages", "one_trip"),
    "see": ("one_trip", "bookmark", *_FOR_A_RECORD),
    "create": _FOR_WRITES,
    "edit": ("contended", "tells_conflict", *_FOR_WRITES, *_FOR_A_RECORD),
    "move": ("contended", "tells_conflict", *_FOR_WRITES, *_FOR_A_RECORD),
    "erase": ("tells_conflict", *_FOR_WRITES, *_FOR_A_RECORD),
}


def problem_of(
    file: JourneysFile, existing: Existing, style: Style, house: House | None = None
) -> Problem:
    model = DataModel({name: _entity(name, it, file.model) for name, it in file.model.items()})
    actors = {name: _actor(name, it, model) for name, it in file.roles.items()}
    journeys = (
        _journey(("journeys", at), it, model, actors) for at, it in enumerate(file.journeys)
    )
    spec = Specification(model, actors, tuple(journeys))
    if file.task == "repair" and not existing.shown:
        faults = with_faults(plans_for(spec), spec, (file.level + 1) // 2, random.Random(file.id))
        existing = Existing(render(model, faults, style))

    def write_wording() -> Wording:
        brief = file.brief.replace("{model}", model_text(model))
        brief = brief.replace("{roles}", roles_text(spec))
        rules = ground_rules(spec, about_the_task(file.task, existing))
        return Wording(f"{brief}\n\n{rules}", tuple(it.says for it in file.journeys))

    def write_reference() -> Design:
        live = existing.shown if file.task == "extend" else ()
        return live + render(model, plans_for(spec), style, beside=live + existing.unseen)

    return Problem(
        id=file.id,
        difficulty=tier_of(file.level),
        spec=spec,
        write_wording=write_wording,
        write_reference=write_reference,
        task=file.task,
        level=file.level,
        existing_design=existing.shown,
        unseen_design=existing.unseen,
        takes_changes=True,
        style=style,
        house=house,
    )


def _one_of(place: Place, what: str, name: str, known: Iterable[str]) -> str:
    if name not in known:
        raise BrokenReferenceError(place, unknown(what, name, list(known)))
    return name


def _entity(name: str, entry: EntityEntry, known: Mapping[str, object]) -> Entity:
    place = ("model", name)
    attributes = {ID: ID_FIELD}
    for written, it in entry.fields.items():
        link = it.link and _one_of((*place, "fields", written), "entity", it.link, known)
        key = f"{snake(written).removesuffix('_id')}_id" if link else snake(written)
        if key in attributes:
            raise BrokenReferenceError((*place, "fields", written), f"'{key}' is there already")
        marks = (it.server, it.unique, it.secret, it.bulky, link or "", it.label or "", it.also)
        choices = tuple(map(snake, it.choices))
        attributes[key] = Field(key, "id" if link else it.type, it.required, choices, *marks)
    states = attributes[STATUS].choices if STATUS in attributes else ()
    transitions = {}
    for verb, move in entry.transitions.items():
        at = (*place, "transitions", verb)
        *sources, target = (
            _one_of(at, "choice of status called", snake(it), states)
            for it in (*move.sources, move.target)
        )
        transitions[verb] = Transition(verb, tuple(sources), target, move.needs_reason)
    plural = entry.plural or words.plural(name)
    return Entity(name, plural, attributes, transitions, entry.permanent, entry.also)


def _actor(name: str, entry: RoleEntry, model: DataModel) -> Role:
    def parts(key: str) -> Iterator[tuple[Place, Entity, str]]:
        for dotted in getattr(entry, key):
            place, (entity, _, rest) = ("roles", name, key), dotted.partition(".")
            yield place, model.entities[_one_of(place, "entity", entity, model.entities)], rest

    hidden = {(it.name, _field(place, it, rest)) for place, it, rest in parts("may_not_see")}
    barred = {
        Effect(it.name, "update", _field(at, it, rest)) for at, it, rest in parts("may_not_set")
    }
    barred.update(
        Effect(it.name, "action", _one_of(place, "transition", verb, it.transitions))
        for place, it, verb in parts("may_not_move")
    )
    return Role(name, frozenset(hidden), frozenset(barred))


def _journey(
    place: Place, entry: JourneyEntry, model: DataModel, actors: Mapping[str, Role]
) -> Journey:
    roles = tuple(_one_of((*place, "roles"), "role", it, actors) for it in entry.roles)
    subject = _one_of((*place, "about"), "entity", entry.about, model.entities)
    holds = tuple(_value((*place, "holds"), model, subject, it) for it in entry.holds)
    if not all(model.field_at(subject, it).unique for it in holds):
        raise BrokenReferenceError((*place, "holds"), "a journey can hold only unique fields")
    steps = (_step((*place, "steps", at), it, model, subject) for at, it in enumerate(entry.steps))
    return Journey(roles, subject, holds, tuple(steps))


def _step(place: Place, entry: StepEntry, model: DataModel, subject: str) -> Step:
    keys = _KEYS[entry.do]
    for key in ("shows", "sets", "filters", "verb"):
        if bool(getattr(entry, key)) != (key in keys) and key not in keys[1:]:
            verdict = "needs" if key in keys else "takes no"
            raise BrokenReferenceError((*place, key), f"'{entry.do}' {verdict} '{key}'")
    for it in entry.when:
        _one_of(
            (*place, "when"), f"circumstance for '{entry.do}' called", it, _CIRCUMSTANCES[entry.do]
        )
    record = _path((*place, "of"), model, subject, entry.of.split(".") if entry.of else [])
    if entry.do == "list" and record and not list(model.along(subject, record))[-1].many:
        raise BrokenReferenceError((*place, "of"), "this leads to one record, which is no list")
    entity = model.entity_at(subject, record)
    verb = entry.verb and _one_of((*place, "verb"), "transition", entry.verb, entity.transitions)
    types = {name: it.type for name, it in entity.fields.items()}
    filters = dict(read_filter(it, types) for it in entry.filters)
    return Step(
        _ACTIONS[entry.do],
        record,
        shows=tuple(_value((*place, "shows"), model, entity.name, it) for it in entry.shows),
        sets=tuple(_field((*place, "sets"), entity, it) for it in entry.sets),
        verb=verb or "",
        filters=tuple(_field((*place, "filters"), entity, it) for it in filters),
        circumstances=frozenset(entry.when),
        ranges=tuple(name for name, is_a_range in filters.items() if is_a_range),
    )


def _value(place: Place, model: DataModel, start: str, dotted: str) -> Value:
    *hops, last = dotted.split(".")
    path = _path(place, model, start, hops)
    if any(it.many for it in model.along(start, path)):
        raise BrokenReferenceError(place, f"'{dotted}' leads to many records; list them in a step")
    entity = model.entity_at(start, path)
    onward, attribute = entity.value_of(_field(place, entity, last))
    return Value(path + onward, attribute)


def _path(place: Place, model: DataModel, start: str, hops: Iterable[str]) -> Path:
    path: Path = ()
    for hop in hops:
        name = model.entity_at(start, path).name
        step = _one_of(place, f"link of '{name}' called", snake(hop), model.hops[name])
        path = model.follow(start, path, (step,))
    return path


def _field(place: Place, entity: Entity, written: str) -> str:
    name = snake(written)
    is_a_link = name not in entity.fields and f"{name}_id" in entity.fields
    what = f"field of '{entity.name}' called"
    return _one_of(place, what, f"{name}_id" if is_a_link else name, entity.fields)
