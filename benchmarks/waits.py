"""How long another client waits while the server works on the costliest actions that we know."""

import asyncio
from collections.abc import Iterator, Sequence
from time import perf_counter

from benchmarks.load import (
    connections,
    exchange,
    our_server,
    reset_frame,
    step_frame,
)
from benchmarks.table import Row, duration
from benchmarks.workload import costly_designs
from tests.support.servers import Server


def measure() -> Iterator[Row]:
    reset = reset_frame(problem_id="todo_crud")
    text = step_frame(endpoints='Here it is: [{"method": "GET", "path": "/todos"}]')
    designs = [step_frame(endpoints=design) for design in costly_designs().values()]
    with our_server("api_design_env") as server:
        yield _longest_wait("the costliest design", server, reset, text, designs)

    queries = [step_frame(sql_query=query) for query in _COSTLY_QUERIES.values()]
    reset = reset_frame(task_id="simple_select")
    plain = step_frame(sql_query="SELECT name FROM customers")
    with our_server("sql_agent_env") as server:
        yield _longest_wait("the costliest query", server, reset, plain, queries)


_COSTLY_QUERIES = {
    "endless recursion": (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
    ),
    "a huge join": "SELECT count(*) FROM " + ", ".join(f"orders o{n}" for n in range(12)),
    "a megabyte of prose": "SELECT the best; " * 60_000,
}


def _longest_wait(what: str, server: Server, reset: str, usual: str, costly: Sequence[str]) -> Row:
    runs = [asyncio.run(_beside(server, reset, usual, frame)) for frame in costly]
    taken, wait = map(max, zip(*runs, strict=True))
    measured = f"{duration(wait)} (the work takes {duration(taken)})"
    return Row(f"Another client's longest wait during {what}", measured)


async def _beside(server: Server, reset: str, usual: str, costly: str) -> tuple[float, float]:
    """The wall time of the costly step, and of another client's slowest request meanwhile."""
    async with connections(server, 2) as (light, heavy):
        await exchange([light, heavy], [reset, reset])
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
