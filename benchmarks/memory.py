"""Resident memory over a long run: a new problem in each episode, a new word in each step."""

import asyncio
import random
from collections.abc import Iterator
from itertools import cycle

from benchmarks.load import (
    MB,
    connections,
    exchange,
    our_server,
    reset_frame,
    resident_bytes,
    step_frame,
)
from benchmarks.table import Row
from env_common.cli import progress
from tests.support.servers import Server

EPISODES = 100_000
STEPS_AN_EPISODE = 10
_CONNECTIONS = 50
_READINGS = 10
_SETTLED_AT = 2
"""Readings until the caches are full."""
_FLAT_WITHIN = 5 * MB
_LETTERS = str.maketrans("0123456789", "ghiklmnopr")


def measure() -> Iterator[Row]:
    with our_server("api_design_env") as server:
        readings = asyncio.run(_run(server))
    yield Row(
        f"Memory at each tenth of {EPISODES * STEPS_AN_EPISODE:,} steps with invented words, "
        f"over {EPISODES:,} problems of `train-v1`",
        ", ".join(f"{reading / MB:.0f}" for reading in readings) + " MB",
        f"flat: at most {_FLAT_WITHIN // MB} MB more after the first fifth",
        max(readings) - max(readings[:_SETTLED_AT]) <= _FLAT_WITHIN,
    )


async def _run(server: Server) -> list[int]:
    steps = _invented(random.Random(0))
    readings = []
    async with connections(server, _CONNECTIONS) as sockets:
        for first in progress(range(0, EPISODES, _CONNECTIONS), "memory"):
            resets = [
                reset_frame(split="train-v1", index=first + offset, max_attempts=STEPS_AN_EPISODE)
                for offset in range(_CONNECTIONS)
            ]
            await exchange(sockets, resets)
            for _ in range(STEPS_AN_EPISODE):
                await exchange(sockets, [next(steps) for _ in sockets])
            if (first + _CONNECTIONS) % (EPISODES // _READINGS) == 0:
                readings.append(resident_bytes(server))
    return readings


def _invented(rng: random.Random) -> Iterator[str]:
    """Steps of one endpoint. Each has a new word, in each place that the grader reads in turn."""
    words = ["thing", "start", "name", "string", "limit"]
    for place in cycle(range(len(words))):
        words[place] = rng.randbytes(5).hex().translate(_LETTERS)
        noun, verb, field, kind, query = words
        endpoint = {
            "method": "POST",
            "path": f"/{noun}s/{{id}}/{verb}",
            "response_body": {field: kind},
            "query_params": [query],
        }
        yield step_frame(endpoints=[endpoint])
