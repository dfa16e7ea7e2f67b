"""Writes a journey as a world's file has it: its steps as lines, and its story in words."""

from collections.abc import Iterable, Iterator
from typing import Any

from api_design_env.audit.mentions import mentions
from api_design_env.audit.world_wordings import GIVEAWAY
from api_design_env.core import words
from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import ALWAYS
from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import ID, DataModel, Entity, Value, spoken
from api_design_env.importing.journeys import Story
from api_design_env.importing.roles import ANYONE
from env_common.errors import shorten

_WORDS_IN_A_SUMMARY = 7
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
    yield from _summary(story, model)
    is_anyone = journey.roles == (ANYONE,)
    who = "Anyone" if is_anyone else f"A caller with {words.listed(journey.roles, 'or')}"
    if journey.holds:
        who += f" has {words.listed([_key(journey, value, model) for value in journey.holds])}, and"
    for step in journey.steps:
        yield f"{who} {_deed(journey, step, model)}."
        yield from (_CIRCUMSTANCES[name] for name in sorted(step.circumstances))
        who = "The caller then picks one, and"


def _summary(story: Story, model: DataModel) -> Iterator[str]:
    """The team's own name for the operation. A long one may ask for more than is graded."""
    (endpoint, *others), journey = story.endpoints, story.journey
    summary = " ".join(endpoint.description.split()).split(". ")[0].rstrip(".")
    entity = model.entity_at(journey.subject, journey.steps[0].record)
    is_a_title = len(summary.split()) <= _WORDS_IN_A_SUMMARY and mentions(summary, entity.name)
    if is_a_title and not (others or GIVEAWAY.search(summary)):
        yield f"{shorten(summary, 100)}."


def _key(journey: Journey, value: Value, model: DataModel) -> str:
    entity, step = model.entity_at(journey.subject, value.record), journey.steps[0]
    key = spoken(entity.written(value.field))
    if step.is_about_many and value.record == step.record:
        return f"the {key} of each of several {entity.plural}"
    is_set = value.record[:-1] == step.record and f"{''.join(value.record[-1:])}_id" in step.sets
    link = spoken(value.record[-1]) if is_set else entity.name
    return f"the {key} of {words.with_article(entity.name)}" + f" (the {link})" * (
        link != entity.name
    )


def _deed(journey: Journey, step: Step, model: DataModel) -> str:
    entity = model.entity_at(journey.subject, step.record)
    records = _records(journey, step, entity)
    match step.action:
        case "list":
            shown = words.listed([_shown(entity, value) for value in step.shows])
            return f"lists {records}, to see the {shown} of each{_narrowing(step, entity)}"
        case "read":
            shown = words.listed([_shown(entity, value) for value in step.shows])
            return f"looks at {records}, to see its {shown}"
        case "create":
            return _creation(journey, step, model)
        case "update":
            changed = words.listed([_field(entity, name) for name in step.sets])
            return f"changes the {changed} of {records}"
        case "action":
            return f"needs to {step.verb} {records}"
    return f"deletes {records}"


def _records(journey: Journey, step: Step, entity: Entity) -> str:
    are_many = step.action == "list" or step.is_about_many
    noun = entity.plural if are_many else entity.name
    if step.record and step is journey.steps[0]:
        return f"that {journey.subject}'s {noun}"
    if step.where != ALWAYS:
        return f"their own {noun}"
    return f"the {noun}" if are_many or entity.kind == "singleton" else f"that {noun}"


def _narrowing(step: Step, entity: Entity) -> str:
    filters = [_field(entity, name) for name in step.filters]
    ways = [f"filter by {words.listed(filters)}"] if filters else []
    ways += ["search by free text"] * step.search
    return f". The caller can {', and '.join(ways)}" if ways else ""


def _creation(journey: Journey, step: Step, model: DataModel) -> str:
    entity = model.entity_at(journey.subject, step.record)
    new = entity.plural if step.is_about_many else words.with_article(entity.name)
    deed = f"creates {new}" if entity.key else f"sends {new} command"
    deed += f" for that {journey.subject}" * bool(step.record)
    deed += " of their own" * (step.where != ALWAYS)
    to_its_owner = [hop.link.name for hop in model.along(journey.subject, step.record)][-1:]
    given = [_field(entity, name) for name in step.sets if name not in to_its_owner]
    return f"{deed}, giving its {words.listed(given)}" if given else deed


def _shown(entity: Entity, value: Value) -> str:
    if value.record:
        return f"{spoken(value.record[-1])}'s {spoken(value.field)}"
    return _field(entity, value.field)


def _field(entity: Entity, name: str) -> str:
    is_a_link = name != ID and entity.fields[name].link
    return spoken(name.removesuffix("_id") if is_a_link else entity.written(name))
