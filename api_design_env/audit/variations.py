"""A problem's reference, restyled in ways that must cost nothing and spoilt in ways that must."""

import random
from collections.abc import Iterator
from dataclasses import replace

from api_design_env.design import Design, Endpoint
from api_design_env.problem import Problem, Requirement
from api_design_env.problems.g1 import Recipe
from api_design_env.problems.g1.drafts import DRAFT_FAULTS, Fault, Site
from api_design_env.problems.render import Renderer
from api_design_env.problems.style import ALL_CHOICES, Style, random_style

_COMBINED_STYLES = 4
_FREE_IN_EXTEND = ("types", "spelled_out_lists")
_HOUSE_CHANGE = Fault("change of house style", ("house-style",), True, lambda site: None)


def restylings(problem: Problem, rng: random.Random) -> Iterator[tuple[str, Design]]:
    """Each choice of style alone, then several at once. A live API keeps its house style."""
    own = _style_of(problem)
    free = _FREE_IN_EXTEND if problem.task == "extend" else ALL_CHOICES
    choices = {name: ALL_CHOICES[name] for name in free}
    for name, options in choices.items():
        for option in options:
            if option != getattr(own, name):
                yield name.replace("_", " "), _render(problem, replace(own, **{name: option}))
    yield "extra endpoints and fields", _with_extras(problem, own, rng)
    yield "order", tuple(rng.sample(problem.reference, len(problem.reference)))
    for _ in range(_COMBINED_STYLES):
        drawn = random_style(rng)
        style = replace(own, **{name: getattr(drawn, name) for name in choices})
        design = _with_extras(problem, style, rng)
        yield "combined", tuple(rng.sample(design, len(design)))


def seeded_faults(problem: Problem, rng: random.Random) -> Iterator[tuple[Fault, Design]]:
    """The reference with each fault that fits it, in a random endpoint."""
    own = _style_of(problem)
    renderer = Renderer(problem.resources, own)
    needs = problem.requirements
    for fault in DRAFT_FAULTS:
        for need in rng.sample(needs, len(needs)):
            site = Site(problem.reference_for(need), need, renderer, problem.forbidden)
            if (spoilt := fault.seed(site)) is not None:
                yield (
                    fault,
                    tuple(it for it in problem.reference if it is not site.endpoint) + spoilt,
                )
                break
    if problem.task == "extend":
        yield _HOUSE_CHANGE, _render(problem, replace(own, prefix=f"{own.prefix}/v9"))


def _style_of(problem: Problem) -> Style:
    recipe = Recipe.parse(problem.id)
    return recipe.style if recipe else Style()


def _render(problem: Problem, style: Style) -> Design:
    live = problem.existing_design if problem.task == "extend" else ()
    return live + Renderer(problem.resources, style).design(problem.requirements)


def _with_extras(problem: Problem, style: Style, rng: random.Random) -> Design:
    """Timestamps in responses, a health check, and two reads that the task does not ask for."""
    renderer = Renderer(problem.resources, style)
    stamp = {style.name("updated at"): style.type("datetime")}
    design = [
        it._replace(response_body=it.response_body | stamp) if "id" in it.response_body else it
        for it in _render(problem, style)
    ]
    taken = {it[:2] for it in design}
    banned = {(ban.operation, ban.resource) for ban in problem.forbidden}
    reads = [
        read
        for name in dict.fromkeys(need.resource for need in problem.requirements)
        for verb in ("list", "read")
        if problem.resources[name].kind == "collection" and (verb, name) not in banned
        if (read := renderer.endpoint(Requirement(verb, name, 0)))[:2] not in taken
    ]
    health = Endpoint("GET", "/health", "Check the service", {}, {"status": style.type("string")})
    return (*design, health, *rng.sample(reads, min(2, len(reads))))
