"""The workload: designs of ten endpoints, half of them right and half wrong, in many styles."""

import json
import random
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import Any, NamedTuple

from api_design_env.agents.cheats import unrelated_crud
from api_design_env.audit.variations import restylings
from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.core.style import random_style
from api_design_env.problems import catalog, curated
from api_design_env.problems.g1.drafts import DRAFT_FAULTS, FaultSite
from api_design_env.problems.g1.generator import HOUSE_CHOICES
from api_design_env.problems.g1.reference import RequirementRenderer

ENDPOINTS = 10
KNOWN_PROBLEMS = 24
_MOST_FAULTS = 4
_UNRELATED_SHARE = 0.05
_REPLY = """I went through the brief, and gave each requirement an endpoint. Here is the design:

```json
{}
```

Lists are paged, and the fields that the server sets stand only in responses.
"""


class Case(NamedTuple):
    problem_id: str
    text: str
    """The design, as JSON."""

    @property
    def endpoints(self) -> Any:
        return json.loads(self.text)

    @property
    def reply(self) -> str:
        """As a model writes it."""
        return _REPLY.format(json.dumps(self.endpoints, indent=2))


def as_json(design: Design) -> str:
    return json.dumps([endpoint.as_dict() for endpoint in design])


def generated_problems(start: int = 0) -> Iterator[Problem]:
    """The problems of the `train-v1` split, from that index on, whose answer has ten endpoints."""
    problems = (catalog().at("train-v1", index) for index in count(start))
    return (problem for problem in problems if len(problem.reference) == ENDPOINTS)


def known_problems() -> list[Problem]:
    """As many as are curated, so that each comes back often."""
    fitting = (problem for problem in curated() if len(problem.reference) == ENDPOINTS)
    return list(islice(chain(fitting, generated_problems()), KNOWN_PROBLEMS))


def answer(problem: Problem, rng: random.Random) -> Case:
    make = rng.choice((_right, _wrong))
    while len(design := make(problem, rng)) != ENDPOINTS:
        pass
    return Case(problem.id, as_json(tuple(rng.sample(design, ENDPOINTS))))


def answers(problems: list[Problem], rng: random.Random, total: int) -> list[Case]:
    """No two are the same."""
    cases: dict[Case, None] = {}
    while len(cases) < total:
        cases[answer(rng.choice(problems), rng)] = None
    return list(cases)


def _right(problem: Problem, rng: random.Random) -> Design:
    if problem.task == "extend":
        return rng.choice([design for _, design in restylings(problem, rng)])
    return RequirementRenderer(problem.spec.model.entities, random_style(rng)).design(
        problem.spec.requirements
    )


def _wrong(problem: Problem, rng: random.Random) -> Design:
    if rng.random() < _UNRELATED_SHARE:
        return unrelated_crud(rng)
    renderer = RequirementRenderer(problem.spec.model.entities, random_style(rng, HOUSE_CHOICES))
    needs = problem.spec.requirements
    places = [(endpoint,) for endpoint in renderer.design(needs)]
    faults = rng.randint(1, _MOST_FAULTS)
    for at in rng.sample(range(len(needs)), min(faults, len(needs))):
        site = FaultSite(places[at][0], needs[at], renderer, problem.spec.forbidden)
        spoilt = (fault.seed(site) for fault in rng.sample(DRAFT_FAULTS, len(DRAFT_FAULTS)))
        places[at] = next(it for it in spoilt if it is not None)
    return (*problem.reference[: -len(needs)], *chain.from_iterable(places))
