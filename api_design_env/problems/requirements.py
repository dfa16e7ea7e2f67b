"""Builds the problem in a file of requirements."""

import random
from collections.abc import Iterator, Mapping

from api_design_env.core import words
from api_design_env.core.house import House
from api_design_env.core.model import DataModel, Entity, Field
from api_design_env.core.problem import Problem, Specification, Wording
from api_design_env.core.style import Style
from api_design_env.problems.existing import Existing, about_the_task
from api_design_env.problems.files import ProblemFile
from api_design_env.problems.g1.drafts import FaultSite
from api_design_env.problems.g1.generator import with_faults
from api_design_env.problems.g1.reference import RequirementRenderer

_TYPES = {"binary": "file", "array": "list", "id": "reference"}
_ORIGINS = {"server": "server-set", "secret": "secret, never returned"}


def problem_of(file: ProblemFile, existing: Existing, style: Style, house: House | None) -> Problem:
    entities = {name: entry.build(name, file.resources) for name, entry in file.resources.items()}
    numbered = list(enumerate(file.constraints))
    requirements = tuple(
        requirement.build(position, entities)
        for position, constraint in numbered
        for requirement in constraint.needs
    )
    forbidden = tuple(
        entry.build(position, entities)
        for position, constraint in numbered
        for entry in constraint.forbids
    )
    renderer = RequirementRenderer(entities, style)
    if file.task == "repair" and not existing.shown:
        sites = [
            FaultSite(*pair, renderer, forbidden)
            for pair in zip(renderer.design(requirements), requirements, strict=True)
        ]
        existing = Existing(with_faults(sites, file.difficulty, random.Random(file.id)))
    brief = file.brief.replace("{model}", model_text(entities))
    paragraphs = filter(None, (brief, " ".join(about_the_task(file.task, existing))))
    wording = Wording("\n\n".join(paragraphs), tuple(entry.says for entry in file.constraints))
    live = existing.shown if file.task == "extend" else ()
    return Problem(
        id=file.id,
        difficulty=file.difficulty,
        spec=Specification(DataModel(entities), requirements=requirements, forbidden=forbidden),
        write_wording=lambda: wording,
        write_reference=lambda: live + renderer.design(requirements),
        task=file.task,
        existing_design=existing.shown,
        unseen_design=existing.unseen,
        takes_changes=file.task != "design",
        shows_model=brief != file.brief,
        style=style,
        house=house,
    )


def model_text(entities: Mapping[str, Entity]) -> str:
    return "\n".join(("Data model:", *map(_entity_line, entities.values())))


def _entity_line(entity: Entity) -> str:
    count = "one" if entity.kind == "singleton" else "many"
    owner = f" ({count} for each {entity.parent})" if entity.parent else ""
    fields = ", ".join(
        f"{field.name} ({', '.join(_marks(field))})"
        for field in entity.declared
        if field.origin != "parent"
    )
    return f"- {entity.name}{owner}{': ' if fields else ''}{fields}"


def _marks(field: Field) -> Iterator[str]:
    yield words.listed(field.choices, "or") if field.choices else _TYPES.get(field.type, field.type)
    if field.origin in _ORIGINS:
        yield _ORIGINS[field.origin]
    elif not field.required and field.type != "boolean":
        yield "optional"
