"""Turns tasks into training examples, with or without an answer."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from env_common.baselines import TIERS
from env_common.errors import CallerError
from env_common.terminal import printable
from env_common.training.rows import Example
from env_common.training.selection import Mix, drawn, mixed, stretch, weights, with_signal
from sql_agent_env.grading import answer_key
from sql_agent_env.prompt import task_prompt
from sql_agent_env.task import DataError, Task
from sql_agent_env.tasks import DataPath, load_catalog
from sql_agent_env.tasks.fingerprints import fingerprint


def examples(
    split: str | None = None,
    count: int | None = None,
    *,
    difficulty: Mix[str] | None = None,
    seed: int | None = None,
    offset: int = 0,
    transcript: str | Path | None = None,
    answers: bool = False,
    data: DataPath = None,
) -> Iterator[Example]:
    """Yield the tasks of `split`, or of `transcript`, taking the difficulties in turn or mixed."""
    catalog = load_catalog(data)
    if transcript is None:
        # Held-out tasks go only to those who ask for them.
        tasks = catalog.select(split or ("train" if "train" in catalog.splits else None))
    else:
        tasks = [catalog.get(task_id) for task_id in with_signal(transcript, "sql_agent_env")]
    streams = []
    for tier, weight in weights(difficulty or TIERS, TIERS, "difficulty").items():
        if of_tier := [task for task in tasks if task.difficulty == tier]:
            streams.append((drawn(len(of_tier), of_tier.__getitem__, seed), weight))
    if not streams:
        raise CallerError(f"None of the tasks is {difficulty}")
    return stretch(_gradable(mixed(streams), answers), offset, count)


def _gradable(tasks: Iterable[Task], with_answers: bool) -> Iterator[Example]:
    for task in tasks:
        try:
            yield example(task, with_answers)
        except DataError as error:
            print(printable(f"Left out: {error}"), file=sys.stderr)


def example(task: Task, with_answer: bool = False) -> Example:
    answer_key(task)  # A task that can't be graded raises DataError now, not during training.
    prompt = task_prompt(task.source.schema, task.question, task.evidence)
    columns = {"task_id": task.id, "difficulty": task.difficulty, "fingerprint": fingerprint(task)}
    answer = f"```sql\n{task.gold.strip()}\n```" if with_answer else None
    return Example("sql_agent_env", task.id, prompt, columns, answer)
