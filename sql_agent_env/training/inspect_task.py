"""For Inspect: `inspect eval sql_agent_env/sql`."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from env_common.training.inspect_parts import completion, hit_token_limit, metrics, samples
from sql_agent_env.grading import GRADER_VERSION
from sql_agent_env.training.dataset import examples
from sql_agent_env.training.reward import check_row, score_completion


@task
def sql(
    split: str | None = None,
    count: int | None = None,
    difficulty: Any = None,
    seed: int | None = None,
    data: str | None = None,
    starts_in_reasoning: bool = False,
) -> Task:
    """Give one attempt at each task of `split`. The default is `test`, or all of your `data`."""
    split = split or (None if data else "test")
    return Task(
        samples(examples(split, count, difficulty=difficulty, seed=seed, data=data)),
        scorer=sql_scorer(data, starts_in_reasoning),
        version=GRADER_VERSION,
    )


@scorer(metrics())
def sql_scorer(data: str | None = None, starts_in_reasoning: bool = False) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        check_row(target.text, state.metadata, data)
        figures = score_completion(
            completion(state),
            target.text,
            data,
            starts_in_reasoning=starts_in_reasoning,
            cut_off=hit_token_limit(state),
        )
        return Score(value=figures)

    return score
