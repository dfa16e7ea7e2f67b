"""What a trainer asks of the grader, with today's code and with release 1 in turn."""

import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import mean

from api_design_env.problems import catalog
from benchmarks.designs import Case, answer, answers, as_json, generated_problems, known_problems
from benchmarks.releases import TODAY, Answer, grader, release_1
from benchmarks.table import Row, at_most

_WARM_UP_ROUNDS = 30
_ROUNDS = 30
_PROBLEMS_A_ROUND = 10
_DESIGNS_A_ROUND = 50
_UNUSED_INDEX = 400_000

Costs = dict[str, float]


def measure() -> Iterator[Row]:
    today, old = _first_generation()
    what = "A model's fenced text on a new first-generation problem, against release 1"
    yield at_most(0.5, what, today["new text"], old["new text"])
    for target, what, one, other in (
        (1.7, "Prose with fenced JSON, against the same design as a list", "text", "list"),
        (2.5, "A problem's first design, against one for a known problem", "new list", "list"),
    ):
        now, then = (at_most(target, what, it[one], it[other]) for it in (today, old))
        yield now.beside(then)
    yield _second_generation()


def _first_generation() -> list[Costs]:
    rng, rounds = random.Random(0), _WARM_UP_ROUNDS + _ROUNDS
    unseen = islice(generated_problems(_UNUSED_INDEX), rounds * _PROBLEMS_A_ROUND)
    new = [answer(problem, rng) for problem in unseen]
    known = answers(known_problems(), rng, rounds * _DESIGNS_A_ROUND)
    loads = {
        "new text": _as_replies(new),
        "new list": _as_lists(new),
        "text": _as_replies(known),
        "list": _as_lists(known),
    }
    return _in_turn(loads, making={"new text"}, sources=(TODAY, release_1()))


def _second_generation() -> Row:
    count = (_WARM_UP_ROUNDS + _ROUNDS) * _PROBLEMS_A_ROUND
    entries = {
        "level 5": catalog().select("train-v2", level=5, count=count),
        "hard": catalog().select("train-v1", difficulty="hard", count=count),
    }
    loads = {name: [_reference(it.problem_id) for it in each] for name, each in entries.items()}
    (costs,) = _in_turn(loads, making=set(loads), sources=(TODAY,))
    what = "Making and grading a problem of level 5, against a hard first-generation one"
    return at_most(3, what, costs["level 5"], costs["hard"])


def _in_turn(
    loads: dict[str, list[Answer]], making: set[str], sources: Sequence[Path]
) -> list[Costs]:
    """For each source, each load's mean, so that the garbage collector's occasional work counts."""
    rounds = _WARM_UP_ROUNDS + _ROUNDS
    with ExitStack() as stack:
        graders = {(it, name): stack.enter_context(grader(it)) for name in loads for it in sources}
        costs: dict[tuple[Path, str], list[float]] = {key: [] for key in graders}
        for turn in range(rounds):
            for (source, name), process in graders.items():
                cost = process.cost(loads[name][turn::rounds], making=name in making)
                costs[source, name].append(cost)
    return [{name: mean(costs[it, name][_WARM_UP_ROUNDS:]) for name in loads} for it in sources]


def _reference(problem_id: str) -> Answer:
    return Case(problem_id, as_json(catalog().problem(problem_id).reference)).reply, problem_id


def _as_replies(cases: Sequence[Case]) -> list[Answer]:
    return [(it.reply, it.problem_id) for it in cases]


def _as_lists(cases: Sequence[Case]) -> list[Answer]:
    return [(it.endpoints, it.problem_id) for it in cases]
