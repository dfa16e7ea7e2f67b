"""Server CPU for a WebSocket step, on 64 connections that all step at once."""

import asyncio
import random
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from itertools import cycle, islice
from statistics import mean, median
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection

from benchmarks.designs import Case, answer, answers, generated_problems, known_problems
from benchmarks.load import (
    connections,
    cpu_for_each,
    our_server,
    release_1_server,
    reset_frame,
    step_frame,
    stock_server,
)
from benchmarks.table import Row, duration
from sql_agent_env import gold_query, list_tasks
from tests.support.servers import Server

_CONNECTIONS = 64
_WARM_UP_ROUNDS = 30
_ROUNDS = 40
_FEW_ROUNDS = 10
_GROUP = 8
_UNUSED_INDEX = 300_000


class Wave(NamedTuple):
    """A reset and then a step for each connection."""

    resets: Sequence[str]
    steps: Sequence[str]


class Cost(NamedTuple):
    reset: float
    step: float

    def __str__(self) -> str:
        return f"{duration(self.step)} a step, {duration(self.reset)} a reset"


class Target(NamedTuple):
    server: Server
    sockets: Sequence[ClientConnection]

    async def cost(self, wave: Wave) -> Cost:
        return Cost(*[await cpu_for_each(self.server, self.sockets, frames) for frames in wave])

    async def usual_cost(self, waves: Sequence[Wave]) -> Cost:
        costs = [await self.cost(wave) for wave in waves]
        return Cost(*map(median, zip(*costs, strict=True)))


def measure() -> list[Row]:
    return asyncio.run(_measure())


async def _measure() -> list[Row]:
    rng = random.Random(0)
    total = (_WARM_UP_ROUNDS + _ROUNDS + _FEW_ROUNDS) * _CONNECTIONS
    cases = iter(answers(known_problems(), rng, total))
    async with AsyncExitStack() as stack:

        async def target(server: Server) -> Target:
            sockets = await stack.enter_async_context(connections(server, _CONNECTIONS))
            return Target(server, sockets)

        servers = [
            our_server("api_design_env"),
            release_1_server(),
            stock_server(),
            our_server("benchmarks.idle"),
            our_server("sql_agent_env"),
        ]
        *compared, sql = [await target(stack.enter_context(server)) for server in servers]
        api = compared[0]
        waves = [_wave(cases) for _ in range(_WARM_UP_ROUNDS + _ROUNDS)]
        rounds = [[(await it.cost(wave)).step for it in compared] for wave in waves]
        ours, old, stock, tuned = zip(*rounds[_WARM_UP_ROUNDS:], strict=True)

        as_text = await api.usual_cost([_wave(cases, as_text=True) for _ in range(_FEW_ROUNDS)])
        groups = (
            answer(it, rng) for it in generated_problems(_UNUSED_INDEX) for _ in range(_GROUP)
        )
        on_train = await api.usual_cost([_wave(groups) for _ in range(_FEW_ROUNDS)])
        on_sql = await sql.usual_cost([sql_wave(_CONNECTIONS)] * _FEW_ROUNDS)
    what = "WebSocket steps a second, against a do-nothing environment on"
    return [
        _compared(f"{what} stock `create_app`", ours, old, stock, target=0.6),
        _compared(f"{what} our server", ours, old, tuned),
        Row("The design sent as a model's text", str(as_text)),
        Row(f"New problems of `train-v1`, {_GROUP} episodes each", str(on_train)),
        Row("SQL, the right query for each built-in task", str(on_sql)),
    ]


def _wave(cases: Iterator[Case], as_text: bool = False) -> Wave:
    taken = list(islice(cases, _CONNECTIONS))
    designs = [it.reply if as_text else it.endpoints for it in taken]
    return Wave(
        [reset_frame(problem_id=it.problem_id) for it in taken],
        [step_frame(endpoints=design) for design in designs],
    )


def sql_wave(size: int) -> Wave:
    tasks = list(islice(cycle(list_tasks()), size))
    return Wave(
        [reset_frame(task_id=task.id) for task in tasks],
        [step_frame(sql_query=gold_query(task.id)) for task in tasks],
    )


def _compared(
    what: str,
    ours: Sequence[float],
    old: Sequence[float],
    idle: Sequence[float],
    target: float | None = None,
) -> Row:
    """Means, so that the garbage collector's occasional work counts."""

    def row(costs: Sequence[float]) -> Row:
        ratio, times = mean(idle) / mean(costs), (duration(mean(it)) for it in (costs, idle))
        measured = f"{ratio:.2f} times ({' against '.join(times)})"
        if target is None:
            return Row(what, measured)
        return Row(what, measured, f"at least {target:g}", ratio >= target)

    return row(ours).beside(row(old))
