"""Other valid answers to a problem. None of them may cost marks."""

import random
from collections.abc import Iterator
from dataclasses import replace

from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import ID
from api_design_env.core.problem import Problem
from api_design_env.core.style import ALL_CHOICES, Style, random_style
from api_design_env.formats import read_design, to_openapi
from api_design_env.grading.changes import address_of, difference
from api_design_env.problems.g1.reference import RequirementRenderer
from api_design_env.problems.good_answers import (
    STRUCTURES,
    Structure,
    good_answer,
    under_house_style,
)

_COMBINED_STYLES = 4
_FREE_IN_EXTEND = ("types", "spelled_out_lists")
"""A live API fixes every other choice of style."""


def valid_variants(problem: Problem, rng: random.Random) -> Iterator[tuple[str, Design]]:
    """The reference in other notations, then each other choice alone, then several at once."""
    reference = problem.reference
    yield "order", tuple(rng.sample(reference, len(reference)))
    if not (problem.task == "extend" and problem.shows_model):
        yield "as OpenAPI", read_design(to_openapi(reference)).design
    if problem.takes_changes and problem.task == "extend":
        yield "only the changes", difference(problem.existing_design, reference)
    free = _FREE_IN_EXTEND if problem.task == "extend" else tuple(ALL_CHOICES)
    for name in free:
        styles = (replace(problem.style, **{name: option}) for option in ALL_CHOICES[name])
        for design in _distinct(problem, styles):
            yield name.replace("_", " "), design
    for name, options in STRUCTURES.items() if problem.spec.journeys else ():
        for option in options[1:]:
            structure = Structure(**{name: option})
            yield f"{name}: {option}", good_answer(problem, problem.style, structure)
    yield "extra endpoints and fields", _with_extras(problem, problem.style, None, rng)
    for _ in range(_COMBINED_STYLES):
        drawn = random_style(rng)
        style = replace(problem.style, **{name: getattr(drawn, name) for name in free})
        structure = Structure(*map(rng.choice, STRUCTURES.values()))
        design = _with_extras(problem, under_house_style(problem, style), structure, rng)
        yield "combined", tuple(rng.sample(design, len(design)))


def _distinct(problem: Problem, styles: Iterator[Style]) -> Iterator[Design]:
    """The answer in each style that makes a difference to it."""
    for style in (under_house_style(problem, style) for style in styles):
        if style != problem.style and (design := good_answer(problem, style)) != problem.reference:
            yield design


def _with_extras(
    problem: Problem, style: Style, structure: Structure | None, rng: random.Random
) -> Design:
    """Adds timestamps, a health check and, for requirements, two reads that nobody asked for."""
    stamp = {style.name("updated at"): style.type("datetime")}
    design = good_answer(problem, style, structure)
    live = design[: len(problem.existing_design)] if problem.task == "extend" else ()
    new = [
        endpoint._replace(response_body=endpoint.response_body | stamp)
        if ID in endpoint.response_body
        else endpoint
        for endpoint in design[len(live) :]
    ]
    taken = set(map(address_of, (*live, *new, *problem.unseen_design)))
    reads = [read for read in _allowed_reads(problem, style) if address_of(read) not in taken]
    health = Endpoint("GET", "/health", "Check the service", {}, {"status": style.type("string")})
    return (*live, *new, health, *rng.sample(reads, min(2, len(reads))))


def _allowed_reads(problem: Problem, style: Style) -> Iterator[Endpoint]:
    entities = problem.spec.model.entities
    renderer = RequirementRenderer(entities, style)
    forbidden = {(goal.action, goal.entity) for goal in problem.spec.forbidden}
    for name in dict.fromkeys(goal.entity for goal in problem.spec.requirements):
        for goal in (Requirement("list", name, 0), Requirement("read", name, 0)):
            if entities[name].kind == "collection" and (goal.action, name) not in forbidden:
                yield renderer.endpoint(goal)
