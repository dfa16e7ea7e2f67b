"""Servers that die, fill up, stop, or are one of several."""

import asyncio
import json
import sys

import httpx
import psutil
import pytest
from support.frames import STATE, ask, next_free_slot, reset
from support.games import API, play_through
from support.servers import running_server
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.load import connections, exchange


def rewards_over_http(game, urls):
    """A new connection for each request, to each address in turn."""
    options, actions = game.script(0)
    replies = [httpx.post(f"{urls[0]}/reset", json=options, timeout=60).json()]
    for turn, action in enumerate(actions, 1):
        body = {"action": action, "episode": replies[-1]["metadata"]["episode"]}
        replies.append(httpx.post(f"{urls[turn % len(urls)]}/step", json=body, timeout=60).json())
    return [reply["reward"] for reply in replies[1:]]


def test_200_episodes_survive_kill_9(game):
    with game.serve() as server:

        async def crash():
            server.kill()
            await asyncio.to_thread(server.start)

        rewards = asyncio.run(play_through(game, server.url, 200, crash, reconnect_timeout_s=120))
        assert rewards == [game.undisturbed(seed) for seed in range(200)]
        assert len(set(map(tuple, rewards))) > 3
        assert "Traceback" not in server.log


def test_two_workers_and_another_server_share_episodes_until_sigterm(game, server):
    with game.serve("--workers", "2") as pair:
        workers = psutil.Process(pair.pid).children()
        assert max(worker.memory_info().rss for worker in workers) < 90 * 2**20
        assert rewards_over_http(game, [pair.url, server.url]) == game.undisturbed(0)
        rewards = asyncio.run(play_through(game, pair.url, 10, lambda: asyncio.sleep(0)))
        assert rewards == [game.undisturbed(seed) for seed in range(10)]

        with connect(pair.ws_url) as socket:
            ask(socket, STATE)
            assert pair.terminate() == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                socket.recv(timeout=60)
        running = psutil.wait_procs(workers, timeout=3)[1]
        assert [it for it in running if it.status() != psutil.STATUS_ZOMBIE] == []
        assert "Traceback" not in pair.log


def test_one_slot_passes_from_client_to_client_until_sigterm(game):
    options, actions = game.script(0)
    with game.serve(MAX_CONCURRENT_ENVS=1, IDLE_TIMEOUT=0.5) as server:
        with game.client(base_url=server.url).sync() as env:
            env.reset(**options)
            rewards = [env.step(actions[0]).reward]

            with (
                next_free_slot(server.ws_url) as idler,
                pytest.raises(ConnectionClosed, match="Idle for"),
            ):
                idler.recv(timeout=60)
            with next_free_slot(server.ws_url) as dropped:
                dropped.socket.close()
            rewards += [env.step(action).reward for action in actions[1:]]
            assert rewards == game.undisturbed(0)
            assert server.terminate() == 0
        assert "Traceback" not in server.log


def test_plain_uvicorn_holds_1024_connections():
    async def crowd(server):
        async with connections(server, 1024) as sockets:
            await exchange(sockets, [json.dumps(reset(problem_id="todo_crud"))] * 1024)
            return psutil.Process(server.pid).num_threads()

    # 1,024 open files is the default limit of most Linux shells.
    uvicorn = f"ulimit -Sn 1024; exec {sys.executable} -m uvicorn {API.name}.server.app:app"
    with running_server(["sh", "-c", uvicorn + " --port {port}"]) as server:
        assert asyncio.run(crowd(server)) < 20
