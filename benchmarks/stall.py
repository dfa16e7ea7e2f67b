"""What the costliest actions that we know take, and how long other clients wait meanwhile."""

import asyncio
import json
import random
from collections.abc import Iterator, Sequence
from time import perf_counter

from benchmarks.load import (
    connections,
    cpu_for_each,
    exchange,
    our_server,
    release_1_server,
    reset_frame,
    step_frame,
)
from benchmarks.table import Row, at_most, duration
from tests.support.servers import Server

_LONGEST_WAIT = 0.25
_AT_ONCE = 8


def measure() -> Iterator[Row]:
    reset = reset_frame(problem_id="todo_crud")
    text = step_frame(endpoints='Here it is: [{"method": "GET", "path": "/todos"}]')
    costly = _costly_steps(seed=0)
    with our_server("api_design_env") as server, release_1_server() as old:
        costs = {
            name: [asyncio.run(_cost(it, reset, frame)) for it in (server, old)]
            for name, frame in costly.items()
        }
        worst = max(costs, key=lambda name: costs[name][0])
        what = f"The costliest 1 MB design ({worst}), against release 1's costliest"
        yield at_most(0.2, what, *map(max, zip(*costs.values(), strict=True)))
        yield _stall("the costliest design", server, reset, text, _each(_costly_steps(seed=1)))
        crowd = [_costly_steps(seed=2 + at)[worst] for at in range(_AT_ONCE)]
        yield _stall(f"{_AT_ONCE} of those at once", server, reset, text, [crowd])

    queries = {name: step_frame(sql_query=it) for name, it in _COSTLY_QUERIES.items()}
    reset = reset_frame(task_id="simple_select")
    query = step_frame(sql_query="SELECT name FROM customers")
    with our_server("sql_agent_env") as server:
        yield _stall("the costliest query", server, reset, query, _each(queries))


def _costly_steps(seed: int) -> dict[str, str]:
    return {name: step_frame(endpoints=it) for name, it in costly_designs(seed).items()}


def _each(frames: dict[str, str]) -> list[list[str]]:
    return [[frame] for frame in frames.values()]


def costly_designs(seed: int = 0) -> dict[str, object]:
    """Each is within the limits, or reaches one only after work. No word is in any cache."""
    rng = random.Random(seed)

    def word() -> str:
        """With an ending that has to be tried against every rule for plurals."""
        return "".join(rng.choices("bdgklmnprt", k=5)) + "es"

    def endpoints(count: int, fields: int, segments: int = 1, mark: str = "") -> list[object]:
        return [
            {
                "method": "POST",
                "path": "/todos/" + "/".join(word() for _ in range(segments)),
                "request_body": {f"{word()}_{word()}": word() + mark for _ in range(fields)},
            }
            for _ in range(count)
        ]

    aliases = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(9))
    return {
        "1,000 endpoints": endpoints(1000, fields=30),
        "1,000 fields in each body": endpoints(33, fields=1000),
        "1,000 arrays in each body": endpoints(31, fields=1000, mark="[]"),
        "long paths": endpoints(1000, fields=0, segments=100),
        "the largest design that is graded on the event loop": endpoints(1, fields=530),
        "long paths, on the event loop": endpoints(50, fields=0, segments=32),
        "YAML": f"- method: GET\n  path: /todos\n  x: [{'a, ' * 150}]\n" * 999,
        "YAML aliases": f"l0: &l0 [a]\n{aliases}endpoints: [{{method: GET, path: /a, body: *l9}}]",
        "broken JSON": json.dumps(endpoints(200, fields=28)).replace('"', "'").replace(",", ""),
    }


_COSTLY_QUERIES = {
    "endless recursion": (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
    ),
    "a huge join": "SELECT count(*) FROM " + ", ".join(f"orders o{n}" for n in range(12)),
    "a megabyte of prose": "SELECT the best; " * 60_000,
}


async def _cost(server: Server, reset: str, step: str) -> float:
    async with connections(server, 1) as sockets:
        await exchange(sockets, [reset])
        return await cpu_for_each(server, sockets, [step])


def _stall(
    what: str, server: Server, reset: str, usual: str, crowds: Sequence[Sequence[str]]
) -> Row:
    runs = [asyncio.run(_beside(server, reset, usual, frames)) for frames in crowds]
    taken, wait = map(max, zip(*runs, strict=True))
    return Row(
        f"Another client's longest wait during {what}",
        f"{duration(wait)} (the work takes {duration(taken)})",
        f"at most {duration(_LONGEST_WAIT)}",
        wait <= _LONGEST_WAIT,
    )


async def _beside(
    server: Server, reset: str, usual: str, costly: Sequence[str]
) -> tuple[float, float]:
    """By the clock: the costly steps, and the longest of another client's requests meanwhile."""
    async with connections(server, 1 + len(costly)) as (light, *heavy):
        await exchange([light, *heavy], [reset] * (1 + len(heavy)))
        await exchange([light], [usual])
        began = perf_counter()
        work = asyncio.create_task(exchange(heavy, costly))
        waits = []
        while not work.done():
            for frame in (reset, usual):
                sent = perf_counter()
                await exchange([light], [frame])
                waits.append(perf_counter() - sent)
            await asyncio.sleep(0.01)
        await work
        return perf_counter() - began, max(waits)
