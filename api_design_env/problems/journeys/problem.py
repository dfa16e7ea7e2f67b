"""Builds the problem in a file of journeys."""

import random

from api_design_env.core.design import Design
from api_design_env.core.house import House
from api_design_env.core.problem import Problem, Specification, Wording, tier_of
from api_design_env.core.style import Style
from api_design_env.problems import reference
from api_design_env.problems.existing import Existing, about_the_task
from api_design_env.problems.g2 import endpoints as g2_endpoints
from api_design_env.problems.g2 import plans as g2_plans
from api_design_env.problems.g2.existing import with_faults
from api_design_env.problems.journeys.brief import ground_rules, model_text, roles_text
from api_design_env.problems.journeys.entries import JourneysFile
from api_design_env.problems.journeys.faults import faults_of
from api_design_env.problems.journeys.models import model_of
from api_design_env.problems.journeys.names import Mistakes
from api_design_env.problems.journeys.rules import WrittenRole, roles_of
from api_design_env.problems.journeys.steps import journey_of, with_links_to_parents


def problem_of(
    file: JourneysFile, existing: Existing, style: Style, house: House | None = None
) -> Problem:
    """Raises BrokenFileError with every mistake in the file."""
    spec, roles = _specification(file)
    if file.task == "repair" and not existing.shown:
        existing = Existing(_draft(file, spec, style))

    def write_wording() -> Wording:
        brief = file.brief.replace("{model}", model_text(spec.model, whole=file.version > 2))
        brief = brief.replace("{roles}", roles_text(spec.model, roles, whole=file.version > 2))
        rules = ground_rules(spec, about_the_task(file.task, existing))
        return Wording(f"{brief}\n\n{rules}", tuple(entry.says for entry in file.journeys))

    problem: Problem = Problem(
        id=file.id,
        difficulty=tier_of(file.level),
        spec=spec,
        write_wording=write_wording,
        write_reference=lambda: reference.design_for(problem, style),
        task=file.task,
        level=file.level,
        existing_design=existing.shown,
        unseen_design=existing.unseen,
        takes_changes=True,
        style=style,
        house=house,
    )
    return problem


def _specification(file: JourneysFile) -> tuple[Specification, list[WrittenRole]]:
    mistakes = Mistakes()
    model = model_of(file.model, mistakes)
    mistakes.raise_any()
    written = roles_of(file.roles, model, mistakes)
    setting = Specification(model, {name: role.build(model) for name, role in written.items()})
    journeys = []
    for at, entry in enumerate(file.journeys):
        journey = journey_of(("journeys", at), entry, model, written, mistakes)
        # A file of version 2 opens even with a journey that can't be met; `check` reports it.
        if journey and file.version > 2:
            journey = with_links_to_parents(journey, model)
            faults = faults_of(setting, journey)
            mistakes += [(("journeys", at, "steps", step), message) for step, message in faults]
        journeys += [journey] if journey else []
    mistakes.raise_any()
    return Specification(model, setting.roles, tuple(journeys)), list(written.values())


def _draft(file: JourneysFile, spec: Specification, style: Style) -> Design:
    """A file of version 2 keeps the draft that the second generator gave it."""
    count, rng = (file.level + 1) // 2, random.Random(file.id)
    if file.version == 2:
        plans = with_faults(g2_plans.plans_for(spec), spec, count, rng)
        return g2_endpoints.render(spec.model, plans, style)
    return reference.draft_of(spec, reference.plans_for(spec), style, count, rng)
