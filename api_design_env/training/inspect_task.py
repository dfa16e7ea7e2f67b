"""For Inspect: `inspect eval api_design_env/design -T level=1-3`."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from api_design_env.core.problem import Difficulty
from api_design_env.grading import GRADER_VERSION
from api_design_env.training.dataset import example
from api_design_env.training.reward import check_row, score_completion
from api_design_env.training.selection import select
from env_common.training.inspect_parts import completion, hit_token_limit, metrics, samples


@task
def design(
    split: str = "test",
    count: int = 540,
    difficulty: Difficulty | None = None,
    task: Any = None,
    level: Any = None,
    seed: int | None = None,
    pack: str | None = None,
    style: str | None = None,
    starts_in_reasoning: bool = False,
) -> Task:
    """Give one attempt at each problem. `task` and `level` are mixes, as for `dataset`."""
    ids = select(split, count, difficulty=difficulty, task=task, level=level, seed=seed, pack=pack)
    return Task(
        samples(example(problem_id, pack=pack, style=style) for problem_id in ids),
        scorer=design_scorer(pack, style, starts_in_reasoning),
        version=GRADER_VERSION,
    )


@scorer(metrics())
def design_scorer(
    pack: str | None = None, style: str | None = None, starts_in_reasoning: bool = False
) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        check_row(target.text, state.metadata, pack, style)
        figures = score_completion(
            completion(state),
            target.text,
            pack,
            style=style,
            starts_in_reasoning=starts_in_reasoning,
            cut_off=hit_token_limit(state),
        )
        return Score(value=figures)

    return score
