"""Writes a journey as a world's file has it: its steps as lines, and its story in words."""

from collections.abc import Iterable, Iterator
from typing import Any

from api_design_env.audit.world_wordings import GIVEAWAY
from api_design_env.core import words
from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import ALWAYS
from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import ID, DataModel, Entity, Value, spoken
from api_design_env.importing.journeys import Story
from api_design_env.importing.roles import ANYONE

_LONGEST_SUMMARY = 120
_CIRCUMSTANCES: dict[Circumstance, str] = {
    "few": "The list is short.",
    "retried": "The client retries after a timeout, and that must not do it twice.",
    "all_or_nothing": "It is done for many at once, and for all of them or none.",
    "one_by_one": "It is done for many, and each may fail alone.",
}


def entry_of(story: Story, model: DataModel) -> dict[str, Any]:
    journey = story.journey
    entry = {
        "by": ", ".join(journey.roles),
        "about": journey.subject,
        "holds": _dotted(journey.holds),
        "steps": ["; ".join(_clauses(journey, step, model)) for step in journey.steps],
        "says": " ".join(_sentences(story, model)),
    }
    return {key: value for key, value in entry.items() if value}


def _clauses(journey: Journey, step: Step, model: DataModel) -> Iterator[str]:
    entity = model.entity_at(journey.subject, step.record)
    record = spoken(".".join(step.record))
    yield f"{step.action} {step.verb or record}".strip()
    clauses = {
        "of": step.verb and record,
        "shows": _dotted(step.shows),
        "sets": ", ".join(map(spoken, step.sets)),
        "filters": ", ".join(map(spoken, step.filters)),
        "where": step.where != ALWAYS and write_condition(step.where, model, entity.name),
        "when": ", ".join(sorted(step.circumstances)),
    }
    yield from (f"{key} {value}" for key, value in clauses.items() if value)
    yield from ["search"] * step.search


def _dotted(values: Iterable[Value]) -> str:
    return ", ".join(spoken(".".join((*path, name))) for path, name in values)


def _sentences(story: Story, model: DataModel) -> Iterator[str]:
    journey = story.journey
    summary = " ".join(story.endpoints[0].description.split()).split(". ")[0].rstrip(".")
    is_usable = len(story.endpoints) == 1 and 0 < len(summary) <= _LONGEST_SUMMARY
    if is_usable and not GIVEAWAY.search(summary):
        yield f"{summary}."
    is_anyone = journey.roles == (ANYONE,)
    who = "Anyone" if is_anyone else f"A caller with {words.listed(journey.roles, 'or')}"
    held = [_key(journey, value, model) for value in journey.holds]
    first, *later = journey.steps
    yield f"{who}{f' has {words.listed(held)}, and' if held else ''} {_deed(journey, first, model)}."
    for step in journey.steps:
        if step in later:
            yield f"The caller then picks one, and {_deed(journey, step, model)}."
        yield from (_CIRCUMSTANCES[name] for name in sorted(step.circumstances))


def _key(journey: Journey, value: Value, model: DataModel) -> str:
    entity = model.entity_at(journey.subject, value.record)
    name = spoken(value.record[-1]) if value.record else entity.name
    is_named_apart = words.stems(name) != words.stems(entity.name)
    whose = words.with_article(entity.name) + f" (as its {name})" * is_named_apart
    return f"the {spoken(entity.written(value.field))} of {whose}"


def _deed(journey: Journey, step: Step, model: DataModel) -> str:
    entity = model.entity_at(journey.subject, step.record)
    is_owned = bool(step.record) and (step is journey.steps[0])
    whose = f"that {journey.subject}'s" if is_owned else "the" if step.action == "list" else "that"
    if step.where != ALWAYS:
        whose = "their own"
    records = f"{whose} {entity.plural if step.is_about_many else entity.name}"
    shown = _listed(_shown(entity, value) for value in step.shows)
    sets = _listed(_field(entity, name) for name in step.sets)
    match step.action:
        case "list":
            ways = [*(f"filter by {_field(entity, name)}" for name in step.filters)]
            ways += ["search by free text"] * step.search
            narrowing = f". They can {words.listed(ways)}" if ways else ""
            return f"lists {whose} {entity.plural}, to see the {shown} of each{narrowing}"
        case "read":
            return f"looks at {records}, to see its {shown}"
        case "create":
            return _creation(journey, step, entity)
        case "update":
            return f"changes the {sets} of {records}"
        case "action":
            return f"needs to {step.verb} {records}"
    return f"deletes {records}"


def _creation(journey: Journey, step: Step, entity: Entity) -> str:
    new = entity.plural if step.is_about_many else words.with_article(entity.name)
    deed = f"creates {new}" if entity.key else f"sends {new} command"
    deed += f" for that {journey.subject}" * bool(step.record)
    deed += " of their own" * (step.where != ALWAYS)
    given = [_field(entity, name) for name in step.sets]
    given = [name for name in given if not (step.record and name == journey.subject)]
    return f"{deed}, giving its {words.listed(given)}" if given else deed


def _shown(entity: Entity, value: Value) -> str:
    if value.record:
        return f"{spoken(value.record[-1])}'s {spoken(value.field)}"
    return _field(entity, value.field)


def _field(entity: Entity, name: str) -> str:
    is_a_link = name != ID and entity.fields[name].link
    return spoken(name.removesuffix("_id") if is_a_link else entity.written(name))


def _listed(names: Iterable[str]) -> str:
    listed = list(names)
    return words.listed(listed) if listed else ""
