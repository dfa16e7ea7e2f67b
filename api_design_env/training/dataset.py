"""Turns problems into training examples, with or without an answer."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from api_design_env.core.design import Design
from api_design_env.core.problem import Difficulty, Problem, Task
from api_design_env.core.style import ALL_CHOICES, random_style
from api_design_env.env.prompt import design_text, problem_prompt
from api_design_env.grading.changes import difference
from api_design_env.library import grade, open_catalog
from api_design_env.problems import PackPath, StylePath
from api_design_env.problems.good_answers import (
    STRUCTURES,
    Structure,
    good_answer,
    under_house_style,
)
from api_design_env.training.selection import select
from env_common.errors import CallerError
from env_common.training.lengths import PromptLengths
from env_common.training.rows import Example
from env_common.training.selection import Mix

DEFAULT_COUNT = 2160

# The other styles score as well, but an answer to learn from uses the task's words, as most APIs
# would spell them.
_TAUGHT_CHOICES = ALL_CHOICES | {"synonyms": (False,), "field_casing": ("snake", "camel")}


def rows(
    split: str = "train",
    count: int = DEFAULT_COUNT,
    *,
    difficulty: Difficulty | None = None,
    task: Mix[Task] | None = None,
    answers: bool = False,
    pack: PackPath = None,
    level: Mix[int] | None = None,
    seed: int | None = None,
    offset: int = 0,
    transcript: str | Path | None = None,
    style: StylePath = None,
    max_prompt_tokens: int | None = None,
    tokenizer: str | None = None,
) -> list[dict[str, Any]]:
    """Return the rows that `api-design-env dataset` writes, for `datasets.Dataset.from_list`."""
    ids = select(
        split,
        count,
        difficulty=difficulty,
        task=task,
        level=level,
        seed=seed,
        offset=offset,
        transcript=transcript,
        pack=pack,
        style=style,
    )
    examples = (example(problem_id, answers, pack, style) for problem_id in ids)
    kept = PromptLengths(max_prompt_tokens, tokenizer).within_limit(examples)
    return [example.as_row() for example in kept]


def example(
    problem_id: str, with_answer: bool = False, pack: PackPath = None, style: StylePath = None
) -> Example:
    problems = open_catalog(pack, style)
    problem = problems.problem(problem_id)
    columns = {"problem_id": problem.id, "difficulty": problem.difficulty, "task": problem.task}
    if problem.level:
        columns["level"] = str(problem.level)
    if problem.house:
        columns["style_id"] = problem.house.id
    columns["fingerprint"] = problems.fingerprint(problem.id)
    answer = _answer(problem, pack, style) if with_answer else None
    return Example("api_design_env", problem.id, problem_prompt(problem), columns, answer)


def _answer(problem: Problem, pack: PackPath, style: StylePath) -> str:
    """Return the first candidate that scores 1. A pack's problem may not suit every style."""
    for design in _candidates(problem):
        text = design_text(endpoint.as_dict() for endpoint in design)
        if grade(text, problem.id, pack=pack, style=style).total == 1:
            return text
    raise CallerError(f"The reference of {problem.id} does not score 1; run `api-design-env check`")


def _candidates(problem: Problem) -> Iterator[Design]:
    """Yield possible answers. A new design gets a random style; an existing API keeps its own."""
    rng = random.Random(problem.id)
    if problem.task == "design":
        style = under_house_style(problem, random_style(rng, _TAUGHT_CHOICES))
        structure = Structure(rng.choice(STRUCTURES["related"]), rng.choice(STRUCTURES["lookups"]))
        yield good_answer(problem, style, structure)
    if problem.takes_changes:
        yield difference(problem.existing_design, problem.reference)
    yield problem.reference
