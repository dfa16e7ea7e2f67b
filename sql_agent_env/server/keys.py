"""Waits for answer keys on the event loop, so that those who wait hold no thread of the pool."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from sql_agent_env.grading import answer_key, known_key
from sql_agent_env.task import Task

_builders = ThreadPoolExecutor(4, thread_name_prefix="key")
_building: dict[Task, Future[None]] = {}


async def keys_built(tasks: Iterable[Task]) -> None:
    for task in tasks:
        if known_key(task) is None:
            future = _building.get(task)
            if future is None or future.done():
                future = _building[task] = _builders.submit(_build, task)
            # One client that goes away must not cancel what others wait for.
            await asyncio.shield(asyncio.wrap_future(future))


def _build(task: Task) -> None:
    answer_key(task)  # The future outlives the cache's entry, so it must not hold the key.
