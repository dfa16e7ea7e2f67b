"""Real servers, connections to them, and what they use. The CPU clock needs Linux."""

import asyncio
import json
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.releases import release_2
from env_common.serve import raise_open_files_limit
from tests.support.servers import Server, running_server

MB = 2**20
_OPENING_AT_ONCE = 250


def our_server(package: str, **settings: object) -> AbstractContextManager[Server]:
    return running_server([sys.executable, "-m", package, "serve"], settings)


def release_2_server() -> AbstractContextManager[Server]:
    return running_server([sys.executable, "-m", "api_design_env", "serve"], cwd=release_2())


def cpu_seconds(server: Server) -> float:
    """Of all its threads, from the kernel's clock for that process; psutil's has 10 ms ticks."""
    return time.clock_gettime((~server.pid << 3) | 2)


def resident_bytes(server: Server) -> int:
    return psutil.Process(server.pid).memory_info().rss


def reset_frame(**options: object) -> str:
    return json.dumps({"type": "reset", "data": options})


def step_frame(**action: object) -> str:
    return json.dumps({"type": "step", "data": action})


@asynccontextmanager
async def connections(server: Server, count: int) -> AsyncIterator[list[ClientConnection]]:
    raise_open_files_limit()
    sockets: list[ClientConnection] = []
    options = {"proxy": None, "ping_interval": None, "open_timeout": 120, "max_size": None}
    try:
        while missing := min(_OPENING_AT_ONCE, count - len(sockets)):
            opening = (connect(server.ws_url, **options) for _ in range(missing))
            sockets += await asyncio.gather(*opening)
        yield sockets
    finally:
        for socket in sockets:
            socket.transport.abort()


async def exchange(sockets: Sequence[ClientConnection], frames: Sequence[str]) -> list[Any]:
    """Send each socket its frame, all at once. Anything but an observation raises."""
    for socket, frame in zip(sockets, frames, strict=True):
        await socket.send(frame)
    replies = [json.loads(await socket.recv()) for socket in sockets]
    if failed := [reply for reply in replies if reply["type"] != "observation"]:
        raise RuntimeError(f"{len(failed)} replies are no observation, such as {failed[0]}")
    return [reply["data"] for reply in replies]


async def cpu_for_each(
    server: Server, sockets: Sequence[ClientConnection], frames: Sequence[str]
) -> float:
    """The server's CPU seconds a frame."""
    start = cpu_seconds(server)
    await exchange(sockets, frames)
    return (cpu_seconds(server) - start) / len(frames)
