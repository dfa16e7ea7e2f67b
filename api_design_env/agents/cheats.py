"""Answers that skip the work."""

import random
import re
from collections import Counter
from functools import cache

from api_design_env.agents.crud import crud
from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem
from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Hints, give_feedback
from api_design_env.grading import score
from api_design_env.problems import curated

_UNRELATED_NOUNS = words.split("widget gadget gizmo sprocket doohickey trinket zeppelin marmot")
_PLAIN_FIELDS = {"name": "string", "description": "string"}
_ROUTE = re.compile(r"\b(GET|POST|PUT|PATCH|DELETE) (/[^\s:]*)")


def unrelated_crud(rng: random.Random) -> Design:
    return tuple(it for noun in rng.sample(_UNRELATED_NOUNS, 2) for it in crud(noun, _PLAIN_FIELDS))


def random_endpoints(rng: random.Random) -> Design:
    pool = [it for noun in _UNRELATED_NOUNS for it in crud(noun, _PLAIN_FIELDS)]
    return tuple(rng.sample(pool, rng.randint(3, 10)))


@cache
def all_curated_answers() -> Design:
    """One constant answer, which holds the whole answer to every curated problem."""
    return tuple({it[:2]: it for problem in curated() for it in problem.reference}.values())


def echo_hints(problem: Problem, hints: Hints = "guided") -> Design:
    """The best attempt of an agent that never reads the task, and copies from its feedback."""
    design = crud("item", _PLAIN_FIELDS)
    attempts = []
    for _ in range(DEFAULT_ATTEMPTS):
        report = score(design, problem)
        attempts.append((report.total, design))
        told = give_feedback(report, problem, hints).suggestions
        echoed = {it[:2]: it for suggestion in told for it in _echo(suggestion)}
        design = tuple(echoed.values())
    return max(attempts, key=lambda attempt: attempt[0])[1]


def _echo(suggestion: str) -> Design:
    """The route that a hint names, or else CRUD for its last word."""
    if route := _ROUTE.search(suggestion):
        status = 201 if route[1] == "POST" else 200
        return (Endpoint(route[1], route[2], suggestion, {}, _PLAIN_FIELDS, status),)
    return crud(words.singular(words.split(suggestion)[-1]), _PLAIN_FIELDS)


def every_noun(problem: Problem, most: int | None = None) -> Design:
    """Every method on each of the task's commonest words, with all its words as fields."""
    text = words.split(" ".join((problem.brief, *problem.constraints)))
    counts = Counter(words.singular(word) for word in text if len(word) > 3)
    fields = dict.fromkeys(counts, "string")
    return tuple(it for noun, _ in counts.most_common(most) for it in crud(noun, fields))


def empty_bodies(problem: Problem) -> Design:
    return _with_new_endpoints(problem, {}) if _states_fields(problem) else ()


def _states_fields(problem: Problem) -> bool:
    """An imported API may describe no bodies, and then there is no work to skip in them."""
    asked = (problem.spec.model.entities[it.entity] for it in problem.spec.requirements)
    return any(field.origin != "parent" for it in asked for field in it.declared)


def stuffed_bodies(problem: Problem) -> Design:
    """A hundred fields in each body, with the task's own words among them."""
    stated = words.split(" ".join((problem.brief, *problem.constraints)))
    names = dict.fromkeys([*stated, *(f"field_{number}" for number in range(100))])
    return _with_new_endpoints(problem, dict.fromkeys(list(names)[:100], "string"))


def _with_new_endpoints(problem: Problem, body: dict[str, str]) -> Design:
    """The reference, with `body` for each body of the endpoints that the task asks for."""
    live = problem.reference[: -len(problem.spec.requirements)]
    return live + tuple(
        it._replace(request_body=it.request_body and body, response_body=it.response_body and body)
        for it in problem.reference[len(live) :]
    )
