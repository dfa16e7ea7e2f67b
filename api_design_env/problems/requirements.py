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
from api_design_env.problems.g1.drafts import Site
from api_design_env.problems.g1.generator import with_faults
from api_design_env.problems.g1.reference import Renderer

_TYPES = {"binary": "file", "array": "list", "id": "reference"}
_ROLES = {"server": "server-set", "secret": "secret, never returned"}


def problem_of(file: ProblemFile, existing: Existing, style: Style, house: House | None) -> Problem:
    resources = {name: entry.build(name, file.resources) for name, entry in file.resources.items()}
    numbered = list(enumerate(file.constraints))
    needs = tuple(
        need.build(at, resources) for at, constraint in numbered for need in constraint.needs
    )
    forbidden = tuple(
        ban.build(at, resources) for at, constraint in numbered for ban in constraint.forbids
    )
    renderer = Renderer(resources, style)
    if file.task == "repair" and not existing.shown:
        sites = [
            Site(*it, renderer, forbidden) for it in zip(renderer.design(needs), needs, strict=True)
        ]
        existing = Existing(with_faults(sites, file.difficulty, random.Random(file.id)))
    brief = file.brief.replace("{model}", model_text(resources))
    paragraphs = filter(None, (brief, " ".join(about_the_task(file.task, existing))))
    wording = Wording("\n\n".join(paragraphs), tuple(entry.says for entry in file.constraints))
    live = existing.shown if file.task == "extend" else ()
    return Problem(
        id=file.id,
        difficulty=file.difficulty,
        spec=Specification(DataModel(resources), requirements=needs, forbidden=forbidden),
        write_wording=lambda: wording,
        write_reference=lambda: live + renderer.design(needs),
        task=file.task,
        existing_design=existing.shown,
        unseen_design=existing.unseen,
        takes_changes=file.task != "design",
        shows_model=brief != file.brief,
        style=style,
        house=house,
    )


def model_text(resources: Mapping[str, Entity]) -> str:
    return "\n".join(("Data model:", *map(_resource_line, resources.values())))


def _resource_line(resource: Entity) -> str:
    count = "one" if resource.kind == "singleton" else "many"
    owner = f" ({count} for each {resource.parent})" if resource.parent else ""
    fields = ", ".join(
        f"{it.name} ({', '.join(_marks(it))})" for it in resource.declared if it.origin != "parent"
    )
    return f"- {resource.name}{owner}{': ' if fields else ''}{fields}"


def _marks(field: Field) -> Iterator[str]:
    yield words.listed(field.choices, "or") if field.choices else _TYPES.get(field.type, field.type)
    if field.origin in _ROLES:
        yield _ROLES[field.origin]
    elif not field.required and field.type != "boolean":
        yield "optional"
