"""10,000 WebSocket episodes at once. Each resets and takes a step; any error ends the run."""

import asyncio
from collections.abc import Iterator
from itertools import cycle, islice

import psutil

from api_design_env.core.problem import Problem
from api_design_env.problems import catalog, curated
from benchmarks.load import (
    MB,
    connections,
    cpu_for_each,
    our_server,
    reset_frame,
    resident_bytes,
    step_frame,
)
from benchmarks.steps import Cost, Wave, sql_wave
from benchmarks.table import Row
from tests.support.servers import Server

EPISODES = 10_000
_MOST_KB = 100
_MOST_THREADS = 20


def measure() -> Iterator[Row]:
    yield _crowd("curated problems", "api_design_env", _answered(cycle(curated())))
    train = (catalog().at("train-v1", index) for index in range(EPISODES))
    yield _crowd("as many problems of `train-v1`", "api_design_env", _answered(train))
    yield _crowd("SQL tasks", "sql_agent_env", sql_wave(EPISODES))


def _answered(problems: Iterator[Problem]) -> Wave:
    pairs = [
        (reset_frame(problem_id=it.id), step_frame(endpoints=[e.as_dict() for e in it.reference]))
        for it in islice(problems, EPISODES)
    ]
    return Wave(*zip(*pairs, strict=True))


def _crowd(what: str, package: str, wave: Wave) -> Row:
    with our_server(package, MAX_CONCURRENT_ENVS=EPISODES) as server:
        idle = resident_bytes(server)
        cost, crowded, threads = asyncio.run(_hold(server, wave))
    each = (crowded - idle) / EPISODES / 1000
    return Row(
        f"{EPISODES:,} concurrent episodes on {what}",
        f"{each:.0f} KB each, {crowded / MB:.0f} MB in all, {threads} threads; {cost}",
        f"no failure, at most {_MOST_KB} KB each, no thread each",
        each <= _MOST_KB and threads <= _MOST_THREADS,
    )


async def _hold(server: Server, wave: Wave) -> tuple[Cost, int, int]:
    async with connections(server, EPISODES) as sockets:
        cost = Cost(*[await cpu_for_each(server, sockets, frames) for frames in wave])
        return cost, resident_bytes(server), psutil.Process(server.pid).num_threads()
