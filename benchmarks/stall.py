"""How long other clients wait while the server works on the costliest actions that we know."""

import asyncio
import json
import random
from collections.abc import Iterator
from time import perf_counter

from benchmarks.load import connections, exchange, our_server, reset_frame, step_frame
from benchmarks.table import Row, duration
from tests.support.servers import Server

_LONGEST_WAIT = 0.25


def measure() -> Iterator[Row]:
    design = step_frame(endpoints=[{"method": "GET", "path": "/todos"}])
    costly = {name: step_frame(endpoints=it) for name, it in costly_designs().items()}
    yield _stall("design", "api_design_env", reset_frame(problem_id="todo_crud"), design, costly)
    costly = {name: step_frame(sql_query=it) for name, it in _COSTLY_QUERIES.items()}
    query = step_frame(sql_query="SELECT name FROM customers")
    yield _stall("query", "sql_agent_env", reset_frame(task_id="simple_select"), query, costly)


def costly_designs() -> dict[str, object]:
    """Each is within the limits, or reaches one only after work. No word is in any cache."""
    rng = random.Random(0)

    def word() -> str:
        return "".join(rng.choices("bdgklmnprt", k=6)) + "s"

    def endpoints(count: int, fields: int, segments: int = 1) -> list[dict[str, object]]:
        return [
            {
                "method": "POST",
                "path": "/todos/" + "/".join(word() for _ in range(segments)),
                "request_body": {f"{word()}_{word()}": word() for _ in range(fields)},
            }
            for _ in range(count)
        ]

    aliases = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 9}]\n" for n in range(9))
    return {
        "1,000 endpoints": endpoints(1000, fields=30),
        "1,000 fields in each body": endpoints(33, fields=1000),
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


def _stall(what: str, package: str, reset: str, usual: str, costly: dict[str, str]) -> Row:
    with our_server(package) as server:
        results = {
            name: asyncio.run(_beside(server, reset, usual, frame))
            for name, frame in costly.items()
        }
    slowest = max(results, key=lambda name: results[name][0])
    wait = max(wait for _, wait in results.values())
    return Row(
        f"Another client's longest wait during the costliest {what}",
        f"{duration(wait)} (the slowest, {slowest}, takes {duration(results[slowest][0])})",
        f"at most {duration(_LONGEST_WAIT)}",
        wait <= _LONGEST_WAIT,
    )


async def _beside(server: Server, reset: str, usual: str, costly: str) -> tuple[float, float]:
    """By the clock: the costly step, and the longest of another client's requests meanwhile."""
    async with connections(server, 2) as (heavy, light):
        await exchange([heavy, light], [reset, reset])
        await exchange([light], [usual])
        began = perf_counter()
        work = asyncio.create_task(exchange([heavy], [costly]))
        waits = []
        while not work.done():
            for frame in (reset, usual):
                sent = perf_counter()
                await exchange([light], [frame])
                waits.append(perf_counter() - sent)
            await asyncio.sleep(0.01)
        await work
        return perf_counter() - began, max(waits)
