"""What only a long run shows. All of it runs at once, so the pause costs no extra time."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from openenv.core import GenericEnvClient
from support.games import GAMES

from benchmarks import memory

PAUSE = 600


def think_for_ten_minutes(game):
    """Blocks the event loop, as a trainer's generation does, so no ping is answered."""
    options, actions = game.script(1)

    async def play(url):
        async with game.client(base_url=url) as ours, GenericEnvClient(base_url=url) as stock:
            rewards = {ours: [], stock: []}
            for env in rewards:
                await env.reset(**options)
            for turn, action in enumerate(actions):
                if turn == 1:
                    time.sleep(PAUSE)
                for env, paid in rewards.items():
                    paid.append((await env.step(action)).reward)
            return list(rewards.values())

    with game.serve() as server:
        return asyncio.run(play(server.url)), server.log


@pytest.fixture(scope="module", autouse=True)
def thinkers():
    with ThreadPoolExecutor(len(GAMES)) as pool:
        yield {name: pool.submit(think_for_ten_minutes, game) for name, game in GAMES.items()}


def test_memory_stays_flat_over_a_million_steps():
    (row,) = memory.measure()
    print(row)
    assert row.met, row


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_that_blocks_for_ten_minutes_keeps_its_episode(thinkers, name):
    (ours, stock), log = thinkers[name].result()
    assert ours == stock == GAMES[name].undisturbed(1)
    assert "Traceback" not in log
