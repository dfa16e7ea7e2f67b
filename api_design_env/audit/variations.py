"""A problem's reference, restyled in ways that must cost nothing and spoilt in ways that must."""

import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from api_design_env.audit.breaks import BREAKS
from api_design_env.audit.faults import WRONG
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem, Requirement
from api_design_env.core.style import ALL_CHOICES, Style, random_style
from api_design_env.grading.changes import address_of
from api_design_env.problems.g1.drafts import Fault, Site
from api_design_env.problems.house_shown import shown_by
from api_design_env.problems.render import Renderer

_COMBINED_STYLES = 4
_FREE_IN_EXTEND = ("types", "spelled_out_lists")
_HOUSE_CHANGE = Fault(
    "change of house style", ("house-style", "style-prefix"), True, lambda site: None
)


def restylings(problem: Problem, rng: random.Random) -> Iterator[tuple[str, Design]]:
    """Each choice of style alone, then several at once. A live API keeps its house style."""
    own = problem.style
    free = _FREE_IN_EXTEND if problem.task == "extend" else ALL_CHOICES
    choices = {name: ALL_CHOICES[name] for name in free}
    for name, options in choices.items():
        for option in options:
            if option != getattr(own, name):
                yield (
                    name.replace("_", " "),
                    _render(problem, _allowed(problem, replace(own, **{name: option}))),
                )
    yield "extra endpoints and fields", _with_extras(problem, own, rng)
    yield "order", tuple(rng.sample(problem.reference, len(problem.reference)))
    for _ in range(_COMBINED_STYLES):
        drawn = random_style(rng)
        style = _allowed(problem, replace(own, **{name: getattr(drawn, name) for name in choices}))
        design = _with_extras(problem, style, rng)
        yield "combined", tuple(rng.sample(design, len(design)))


def seeded_faults(
    problem: Problem, faults: Iterable[Fault], rng: random.Random
) -> Iterator[tuple[Fault, Design]]:
    """The reference with each fault that fits it, in a random endpoint."""
    sites = _sites(problem)
    for fault in faults:
        placed = _place(fault, sites, rng)
        if placed and _shows(fault, placed[1], problem):
            yield fault, _replaced(problem, dict([placed]))


def _shows(fault: Fault, seeded: Design, problem: Problem) -> bool:
    """A team's live API may have the address already, or no casing to depart from."""
    if problem.task != "extend" or not problem.takes_changes:
        return True
    live = (*problem.existing_design, *problem.unseen_design)
    if "one-casing" in fault.rules and not shown_by(live).casing:
        return False
    return set(map(address_of, seeded)).isdisjoint(map(address_of, live))


def ten_faults(problem: Problem, rng: random.Random) -> Design | None:
    """Ten kinds of wrong design, each in an endpoint of its own. None where too few fit."""
    sites, spoilt = _sites(problem), dict[int, Design]()
    for fault in rng.sample(WRONG, len(WRONG)):
        free = [it for it in sites if id(it.endpoint) not in spoilt]
        if len(spoilt) < 10 and (placed := _place(fault, free, rng)):
            spoilt |= dict([placed])
    return _replaced(problem, spoilt) if len(spoilt) == 10 else None


def changes_to_the_live_api(problem: Problem, rng: random.Random) -> Iterator[tuple[Fault, Design]]:
    if problem.task != "extend":
        return
    own = problem.style
    yield _HOUSE_CHANGE, _render(problem, replace(own, prefix=f"{own.prefix}/v9"))
    for name, change in BREAKS.items():
        live = rng.sample(problem.existing_design, len(problem.existing_design))
        if broken := next(((id(it), (new,)) for it in live if (new := change(_plain(it)))), None):
            yield (
                _HOUSE_CHANGE._replace(name=name, rules=("no-breaking-change",)),
                _replaced(problem, dict([broken])),
            )


def _plain(endpoint: Endpoint) -> Endpoint:
    return endpoint._replace(path=endpoint.as_dict()["path"], origin=None)


def _sites(problem: Problem) -> list[Site]:
    renderer = Renderer(problem.resources, problem.style)
    needs = problem.requirements
    return [Site(problem.reference_for(it), it, renderer, problem.forbidden) for it in needs]


def _place(fault: Fault, sites: list[Site], rng: random.Random) -> tuple[int, Design] | None:
    seeded = ((id(site.endpoint), fault.seed(site)) for site in rng.sample(sites, len(sites)))
    return next(((at, design) for at, design in seeded if design is not None), None)


def _replaced(problem: Problem, by_identity: Mapping[int, Design]) -> Design:
    return tuple(it for old in problem.reference for it in by_identity.get(id(old), (old,)))


def _allowed(problem: Problem, style: Style) -> Style:
    return problem.house.over(style) if problem.house else style


def _render(problem: Problem, style: Style) -> Design:
    live = problem.existing_design if problem.task == "extend" else ()
    return live + Renderer(problem.resources, style).design(problem.requirements)


def _with_extras(problem: Problem, style: Style, rng: random.Random) -> Design:
    """Timestamps in responses, a health check, and two reads that the task does not ask for."""
    renderer = Renderer(problem.resources, style)
    stamp = {style.name("updated at"): style.type("datetime")}
    design = [
        it._replace(response_body=it.response_body | stamp)
        if "id" in it.response_body and not it.origin
        else it
        for it in _render(problem, style)
    ]
    taken = set(map(address_of, (*design, *problem.unseen_design)))
    banned = {(ban.operation, ban.resource) for ban in problem.forbidden}
    reads = [
        read
        for name in dict.fromkeys(need.resource for need in problem.requirements)
        for verb in ("list", "read")
        if problem.resources[name].kind == "collection" and (verb, name) not in banned
        if address_of(read := renderer.endpoint(Requirement(verb, name, 0))) not in taken
    ]
    health = Endpoint("GET", "/health", "Check the service", {}, {"status": style.type("string")})
    return (*design, health, *rng.sample(reads, min(2, len(reads))))
