"""Puts known faults into a problem's reference, one at a time."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from api_design_env.audit.breaks import BREAKING_CHANGES
from api_design_env.audit.journey_faults import JOURNEY_FAULTS
from api_design_env.audit.requirement_faults import WRONG
from api_design_env.audit.sites import replaced, sites_of
from api_design_env.audit.targets import COSTLY, HARMFUL, NOTICED, ScoreTarget
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading.changes import address_of
from api_design_env.problems.g1.drafts import DRAFT_FAULTS, FaultSite
from api_design_env.problems.g1.reference import RequirementRenderer
from api_design_env.problems.good_answers import good_answer
from api_design_env.problems.house_inference import shown_by

SiteT = TypeVar("SiteT")

_FAULTS_TOGETHER = 10


class FaultyDesign(NamedTuple):
    name: str
    rules: tuple[str, ...]
    """One of these must report the fault."""
    target: ScoreTarget
    design: Design


def faulty_designs(problem: Problem, rng: random.Random) -> Iterator[FaultyDesign]:
    """Each fault that fits the problem, in a random endpoint, unless a style regrades its rule."""
    regraded = dict(problem.house.rules).keys() if problem.house else set()
    seed = _journey_faults if problem.spec.journeys else _requirement_faults
    for faulty in (*seed(problem, rng), *_breaking_changes(problem, rng)):
        if regraded.isdisjoint(faulty.rules):
            yield faulty


def ten_faults(problem: Problem, rng: random.Random) -> Design | None:
    """Ten kinds of wrong design, each in an endpoint of its own. None where too few fit."""
    free, replacements = _requirement_sites(problem), dict[int, Design]()
    for fault in rng.sample(WRONG, len(WRONG)):
        placed = _place(fault.seed, free, rng)
        replacements |= placed
        free = {position: site for position, site in free.items() if position not in placed}
        if len(replacements) == _FAULTS_TOGETHER:
            return replaced(problem, replacements)
    return None


def _requirement_faults(problem: Problem, rng: random.Random) -> Iterator[FaultyDesign]:
    sites = _requirement_sites(problem)
    for target, faults in ((NOTICED, DRAFT_FAULTS), (COSTLY, WRONG)):
        for fault in faults:
            placed = _place(fault.seed, sites, rng)
            if placed and _is_visible(fault.rules, placed.values(), problem):
                yield FaultyDesign(fault.name, fault.rules, target, replaced(problem, placed))


def _journey_faults(problem: Problem, rng: random.Random) -> Iterator[FaultyDesign]:
    sites = {site.position: site for site in sites_of(problem)}
    for fault in JOURNEY_FAULTS:
        if placed := _place(partial(fault.seed, problem), sites, rng):
            target = HARMFUL if fault.does_harm else COSTLY
            yield FaultyDesign(fault.name, fault.rules, target, replaced(problem, placed))


def _breaking_changes(problem: Problem, rng: random.Random) -> Iterator[FaultyDesign]:
    if problem.task != "extend":
        return
    moved = good_answer(problem, replace(problem.style, prefix=f"{problem.style.prefix}/v9"))
    yield FaultyDesign("change of house style", ("house-style", "style-prefix"), COSTLY, moved)
    live = {
        position: endpoint._replace(path=endpoint.as_dict()["path"], origin=None)
        for position, endpoint in enumerate(problem.reference[: len(problem.existing_design)])
    }
    for name, change in BREAKING_CHANGES.items():
        if placed := _place(change, live, rng):
            yield FaultyDesign(name, ("no-breaking-change",), COSTLY, replaced(problem, placed))


def _requirement_sites(problem: Problem) -> dict[int, FaultSite]:
    spec = problem.spec
    renderer = RequirementRenderer(spec.model.entities, problem.style)
    return {
        site.position: FaultSite(site.endpoint, requirement, renderer, spec.forbidden)
        for site, requirement in zip(sites_of(problem), spec.requirements, strict=False)
    }


def _place(
    seed: Callable[[SiteT], Design | None], sites: Mapping[int, SiteT], rng: random.Random
) -> dict[int, Design]:
    """A random position that the fault fits, with its replacement. Empty where none does."""
    for position in rng.sample(list(sites), len(sites)):
        if (replacement := seed(sites[position])) is not None:
            return {position: replacement}
    return {}


def _is_visible(rules: tuple[str, ...], seeded: Iterable[Design], problem: Problem) -> bool:
    """A team's live API may have the address already, or no casing to depart from."""
    if problem.task != "extend" or not problem.takes_changes:
        return True
    live = (*problem.existing_design, *problem.unseen_design)
    if "one-casing" in rules and not shown_by(live).casing:
        return False
    addresses = {address_of(endpoint) for design in seeded for endpoint in design}
    return addresses.isdisjoint(map(address_of, live))
