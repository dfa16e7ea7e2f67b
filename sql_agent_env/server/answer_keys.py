"""Gets tasks' answer keys before an episode starts, so that a bad task fails at reset.

The async functions wait on the event loop, so that those who wait hold no thread of the pool.
"""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from sql_agent_env.grading import answer_key, known_key
from sql_agent_env.task import DataError, Task
from sql_agent_env.tasks.catalog import Choice

_builders = ThreadPoolExecutor(4, thread_name_prefix="key")
_building: dict[Task, Future[None]] = {}


def gradable_tasks(choice: Choice) -> list[Task]:
    """Skips the candidates that can't be graded. If none can, it raises the first one's error."""
    tasks, errors = [], []
    for task in choice.candidates:
        try:
            answer_key(task)
            tasks.append(task)
        except DataError as error:
            errors.append(error)
        if len(tasks) == choice.size:
            break
    if not tasks:
        raise errors[0]
    return tasks


async def wait_for_keys(choice: Choice) -> None:
    """Builds the keys that `gradable_tasks` will need."""
    missing = choice.size
    for task in choice.candidates:
        with suppress(DataError):
            await wait_for_key(task)
            missing -= 1
        if not missing:
            return


async def wait_for_key(task: Task) -> None:
    if known_key(task) is None:
        future = _building.get(task)
        if future is None or future.done():
            future = _building[task] = _builders.submit(_build, task)
        # One client that goes away must not cancel what others wait for.
        await asyncio.shield(asyncio.wrap_future(future))


def _build(task: Task) -> None:
    answer_key(task)  # The future outlives the cache's entry, so it must not hold the key.
