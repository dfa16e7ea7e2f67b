"""The cost of starting a server, and of grading with none."""

import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.load import MB, our_server, resident_bytes, stock_server
from benchmarks.table import Row, duration
from tests.support.servers import Server

_ROUNDS = 3
"""The median leaves out the first, which may have to compile."""
_ONE_GRADE = """
import api_design_env
api_design_env.grade([{"method": "GET", "path": "/todos"}], "todo_crud")
"""
_SERVERS = {
    "stock": stock_server,
    "API": partial(our_server, "api_design_env"),
    "SQL": partial(our_server, "sql_agent_env"),
}


class Start(NamedTuple):
    seconds: float
    resident: float


def measure() -> Iterator[Row]:
    rounds = [{name: _start(it) for name, it in _SERVERS.items()} for _ in range(_ROUNDS)]
    starts = {
        name: Start(*map(median, zip(*(each[name] for each in rounds), strict=True)))
        for name in _SERVERS
    }
    stock = starts.pop("stock")
    for name, ours in starts.items():
        yield Row(
            f"Idle {name} server",
            f"{ours.resident / MB:.0f} MB (stock: {stock.resident / MB:.0f} MB)",
            "under 100 MB",
            ours.resident < 100 * MB,
        )
        yield _share("Its start, against the stock server's", ours.seconds, stock.seconds, 0.5)

    pairs = [(_python(_ONE_GRADE), _python("import openenv.core")) for _ in range(_ROUNDS)]
    what = "A process that imports `api_design_env` and grades, against `import openenv.core`"
    yield _share(what, *map(median, zip(*pairs, strict=True)), 0.1)


def _start(launch: Callable[[], AbstractContextManager[Server]]) -> Start:
    """Until /health answers."""
    began = perf_counter()
    with launch() as server:
        return Start(perf_counter() - began, resident_bytes(server))


def _python(code: str) -> float:
    """CPU seconds, the interpreter's own start included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", code], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _share(what: str, ours: float, theirs: float, target: float) -> Row:
    measured = f"{ours / theirs:.2f} of the time ({duration(ours)} against {duration(theirs)})"
    return Row(what, measured, f"under {target:g}", ours / theirs < target)
