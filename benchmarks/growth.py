"""How the time of `grade()` grows with the design. Every problem and every design is new."""

import json
import random
from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise
from operator import truediv
from statistics import median

from api_design_env.core import words
from api_design_env.core.problem import Problem
from api_design_env.problems import catalog
from benchmarks.designs import ENDPOINTS, Case, answer, as_json, generated_problems
from benchmarks.grade import cost_of
from benchmarks.table import Row, duration

_SIZES = (10, 100, 1_000)
_ROUNDS = 15
_UNUSED_INDEX = 200_000

Maker = Callable[[Problem, int], Case]


def measure() -> Iterator[Row]:
    rng = random.Random(0)
    others = list(islice(generated_problems(), max(_SIZES) // ENDPOINTS))
    entries = catalog().select("train-v2", level=5, task="design", count=1_000)
    at_level_5 = (catalog().problem(it.problem_id) for it in entries)
    levelled = list(islice(at_level_5, len(others)))
    vocabulary = sorted({word for it in others for word in words.split(it.brief) if word.isalpha()})

    def more_endpoints(problem: Problem, size: int) -> Case:
        """An answer to the problem, followed by answers to others."""
        problems = [problem, *rng.sample(others, size // ENDPOINTS - 1)]
        design = [it for each in problems for it in json.loads(answer(each, rng).text)]
        return Case(problem.id, json.dumps(design))

    def more_fields(problem: Problem, size: int) -> Case:
        """Each body holds its own fields, and then names of two words that it doesn't need."""
        names = ("_".join(rng.sample(vocabulary, 2)) for _ in range(size))
        padding = dict.fromkeys(names, "string")

        def padded(body: dict[str, str]) -> dict[str, str]:
            return body and dict(islice((body | padding).items(), size))

        design = tuple(
            it._replace(
                request_body=padded(it.request_body), response_body=padded(it.response_body)
            )
            for it in problem.reference
        )
        return Case(problem.id, as_json(design))

    def more_for_journeys(problem: Problem, size: int) -> Case:
        """The reference, cut short or followed by those of other problems."""
        references = (it.reference for it in (problem, *rng.sample(levelled, len(levelled))))
        return Case(problem.id, as_json(tuple(islice(chain.from_iterable(references), size))))

    unseen = generated_problems(_UNUSED_INDEX)
    yield _growth("endpoints", more_endpoints, unseen)
    yield _growth("fields in each body", more_fields, unseen)
    yield _growth("endpoints, at level 5", more_for_journeys, at_level_5)


def _growth(what: str, make: Maker, unseen: Iterator[Problem]) -> Row:
    rounds = [_round(make, unseen) for _ in range(_ROUNDS)]
    columns = list(zip(*rounds, strict=True))
    times = map(median, columns)
    factors = [median(map(truediv, larger, smaller)) for smaller, larger in pairwise(columns)]
    return Row(
        f"`grade()` on 10, 100 and 1,000 {what}",
        f"{factors[0]:.1f} times, then {factors[1]:.1f} ({', '.join(map(duration, times))})",
        "at most 12 times",
        max(factors) <= 12,
    )


def _round(make: Maker, unseen: Iterator[Problem]) -> list[float]:
    """Its problems have one task, because to extend an API costs more than to design one."""
    task = next(unseen).task
    alike = (it for it in unseen if it.task == task)
    return [cost_of([make(next(alike), size)]).grading for size in _SIZES]
