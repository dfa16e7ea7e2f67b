"""10,000 WebSocket episodes at once. Each resets and takes a step; any error ends the run."""

import asyncio
from collections.abc import Iterator, Sequence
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
from benchmarks.table import Row, duration
from sql_agent_env import gold_query, list_tasks
from tests.support.servers import Server

EPISODES = 10_000
_MOST_KB = 100
_MOST_THREADS = 20


Frames = tuple[str, str]
"""An episode's reset and its step."""


def measure() -> Iterator[Row]:
    yield _crowd("curated problems", "api_design_env", cycle(map(_design_episode, curated())))
    train = (_design_episode(catalog().at("train-v1", index)) for index in range(EPISODES))
    yield _crowd("as many problems of `train-v1`", "api_design_env", train)
    tasks = cycle(_sql_episode(task.id) for task in list_tasks())
    yield _crowd("SQL tasks", "sql_agent_env", tasks)


def _design_episode(problem: Problem) -> Frames:
    endpoints = [endpoint.as_dict() for endpoint in problem.reference]
    return reset_frame(problem_id=problem.id), step_frame(endpoints=endpoints)


def _sql_episode(task_id: str) -> Frames:
    return reset_frame(task_id=task_id), step_frame(sql_query=gold_query(task_id))


def _crowd(what: str, package: str, episodes: Iterator[Frames]) -> Row:
    resets, steps = zip(*islice(episodes, EPISODES), strict=True)
    with our_server(package, MAX_CONCURRENT_ENVS=EPISODES) as server:
        idle = resident_bytes(server)
        crowded, threads, reset, step = asyncio.run(_hold(server, resets, steps))
    each = (crowded - idle) / EPISODES / 1000
    return Row(
        f"{EPISODES:,} concurrent episodes on {what}",
        f"{each:.0f} KB each over an idle {idle / MB:.0f} MB, {threads} threads, "
        f"{duration(step)} a step, {duration(reset)} a reset",
        f"no failure, at most {_MOST_KB} KB each, no thread each",
        each <= _MOST_KB and threads <= _MOST_THREADS,
    )


async def _hold(
    server: Server, resets: Sequence[str], steps: Sequence[str]
) -> tuple[int, int, float, float]:
    async with connections(server, EPISODES) as sockets:
        reset = await cpu_for_each(server, sockets, resets)
        step = await cpu_for_each(server, sockets, steps)
        return resident_bytes(server), psutil.Process(server.pid).num_threads(), reset, step
