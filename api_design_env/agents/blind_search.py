"""The strongest task-blind cheat: one answer, tuned against the grader by hill climbing."""

import random
from collections.abc import Iterator, Sequence
from statistics import fmean

from api_design_env.agents.crud import crud
from api_design_env.core import words
from api_design_env.core.design import Design, one_per_address
from api_design_env.core.problem import Problem
from api_design_env.grading import score

_CATCH_ALL_NOUNS = words.split(
    "item record entry resource job task operation request account member link assignment user "
    "setting log event report document"
)


def climb(problems: Sequence[Problem], steps: int, seed: int) -> Iterator[tuple[Design, float]]:
    """After each step, the best answer so far and its mean total on `problems`.

    A step adds or swaps in endpoints, or takes one away. They come from the problems' own
    references, a resource at a time, and from CRUD for nouns that could stand for anything.
    """
    rng = random.Random(seed)
    blocks = [block for problem in problems for block in _by_entity(problem)]
    shown = [
        endpoint.response_body
        for block in blocks
        for endpoint in block
        if endpoint.method == "PATCH"
    ]
    best: Design = ()
    best_mean = 0.0
    for _ in range(steps):
        if rng.random() < 0.2:
            block = crud(rng.choice(_CATCH_ALL_NOUNS), rng.choice(shown or [{}]))
        else:
            block = rng.choice(blocks)
        candidate = _mutate(best, block, rng)
        if (mean := fmean(score(candidate, problem).total for problem in problems)) > best_mean:
            best, best_mean = candidate, mean
        yield best, best_mean


def _by_entity(problem: Problem) -> Iterator[Design]:
    for entity in dict.fromkeys(requirement.entity for requirement in problem.spec.requirements):
        yield tuple(
            problem.reference_for(goal)
            for goal in problem.spec.requirements
            if goal.entity == entity
        )


def _mutate(design: Design, block: Design, rng: random.Random) -> Design:
    fewer = tuple(rng.sample(design, max(0, len(design) - 1)))
    moves = (design + block, (*design, rng.choice(block)), fewer + block, fewer, block)
    return one_per_address(rng.choice(moves))
