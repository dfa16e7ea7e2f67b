"""`grade()` against `json.loads` of the same designs."""

import json
import random
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median
from time import process_time
from typing import NamedTuple

from api_design_env import grade
from api_design_env.problems import catalog
from benchmarks.designs import Case, answer, answers, generated_problems, known_problems
from benchmarks.table import Row, duration

_ROUNDS = 15
_DESIGNS_A_ROUND = 200
_WARM_UP_ROUNDS = 10
_NEW_PROBLEMS_A_ROUND = 10
_GROUP = 8
_UNUSED_INDEX = 100_000


class Cost(NamedTuple):
    """CPU seconds a design."""

    loading: float
    grading: float


def measure() -> Iterator[Row]:
    rng = random.Random(0)
    cases = answers(known_problems(), rng, (_WARM_UP_ROUNDS + _ROUNDS) * _DESIGNS_A_ROUND)
    batches = [cases[at : at + _DESIGNS_A_ROUND] for at in range(0, len(cases), _DESIGNS_A_ROUND)]
    known = [cost_of(batch) for batch in batches][_WARM_UP_ROUNDS:]
    what = "`grade()` on a new design for a known problem, against `json.loads`"
    yield Row(what, _described(known))

    unseen = generated_problems(_UNUSED_INDEX)
    first, later = [], []
    for _ in range(_ROUNDS):
        groups = [
            [answer(problem, rng) for _ in range(_GROUP)]
            for problem in islice(unseen, _NEW_PROBLEMS_A_ROUND)
        ]
        first.append(cost_of([group[0] for group in groups]))
        later.append(cost_of([case for group in groups for case in group[1:]]))
    yield Row("The same, for a problem of `train-v1` seen for the first time", _described(first))
    yield Row(f"The same, for the next {_GROUP - 1} designs for that problem", _described(later))


def cost_of(cases: Sequence[Case]) -> Cost:
    for case in cases:
        catalog().problem(case.problem_id)  # Building a problem is the work of a reset.
    start = process_time()
    for case in cases:
        json.loads(case.text)
    loading = process_time() - start
    designs = [json.loads(case.text) for case in cases]
    start = process_time()
    for design, case in zip(designs, cases, strict=True):
        grade(design, case.problem_id)
    return Cost(loading / len(cases), (process_time() - start) / len(cases))


def _described(costs: Sequence[Cost]) -> str:
    loading, grading = (duration(median(column)) for column in zip(*costs, strict=True))
    ratio = median(cost.grading / cost.loading for cost in costs)
    return f"{ratio:.1f} times ({grading} against {loading})"
