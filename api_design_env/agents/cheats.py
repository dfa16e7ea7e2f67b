"""Answers that skip the work."""

import random
import re
from collections import Counter
from functools import cache

from api_design_env.agents.crud import crud
from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint, one_per_address
from api_design_env.core.problem import Problem
from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Hints, give_feedback
from api_design_env.grading import score
from api_design_env.problems import curated

_UNRELATED_NOUNS = words.split("widget gadget gizmo sprocket doohickey trinket zeppelin marmot")
_PLAIN_FIELDS = {"name": "string", "description": "string"}
_ROUTE = re.compile(r"\b(GET|POST|PUT|PATCH|DELETE) (/[^\s:]*)")


def unrelated_crud(rng: random.Random) -> Design:
    return tuple(
        endpoint
        for noun in rng.sample(_UNRELATED_NOUNS, 2)
        for endpoint in crud(noun, _PLAIN_FIELDS)
    )


def random_endpoints(rng: random.Random) -> Design:
    pool = [endpoint for noun in _UNRELATED_NOUNS for endpoint in crud(noun, _PLAIN_FIELDS)]
    return tuple(rng.sample(pool, rng.randint(3, 10)))


@cache
def all_curated_answers() -> Design:
    """One constant answer, which holds the whole answer to every curated problem."""
    return one_per_address(endpoint for problem in curated() for endpoint in problem.reference)


def echo_hints(problem: Problem, hints: Hints = "guided") -> Design:
    """The best attempt of an agent that never reads the task, and copies from its feedback."""
    design = crud("item", _PLAIN_FIELDS)
    attempts = []
    for _ in range(DEFAULT_ATTEMPTS):
        report = score(design, problem)
        attempts.append((report.total, design))
        told = give_feedback(report, problem, hints).suggestions
        design = one_per_address(endpoint for suggestion in told for endpoint in _echo(suggestion))
    return max(attempts, key=lambda attempt: attempt[0])[1]


def _echo(suggestion: str) -> Design:
    """The route that a hint names, or else CRUD for its last word."""
    if route := _ROUTE.search(suggestion):
        status = 201 if route[1] == "POST" else 200
        return (Endpoint(route[1], route[2], suggestion, {}, _PLAIN_FIELDS, status),)
    return crud(words.singular(words.split(suggestion)[-1]), _PLAIN_FIELDS)


def every_noun(problem: Problem, most: int) -> Design:
    """Every method on each of the task's commonest words, with all its words as fields."""
    text = words.split(" ".join((problem.brief, *problem.constraints)))
    counts = Counter(words.singular(word) for word in text if len(word) > 3)
    fields = dict.fromkeys(counts, "string")
    return tuple(
        endpoint for noun, _ in counts.most_common(most) for endpoint in crud(noun, fields)
    )
