"""Both environments behind one face, with scripted episodes whose rewards differ."""

import asyncio
import json
import random
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import cache

from support.servers import running_server

from api_design_env import ApiDesignAction, ApiDesignEnv, reference_design
from api_design_env.problems import catalog
from api_design_env.server.environment import ApiDesignEnvironment
from sql_agent_env import SQLAction, SQLAgentEnv, gold_query
from sql_agent_env.server.environment import SQLAgentEnvironment


@dataclass(frozen=True)
class Game:
    name: str
    client: type
    environment: type
    action: type
    script: Callable[[int], tuple[dict, list[dict]]]
    """From a seed: the reset options, and three actions, of which the last ends the episode."""

    def serve(self, *flags, **env):
        return running_server([sys.executable, "-m", self.name, "serve", *flags], env)

    def undisturbed(self, seed):
        """The script's rewards, with no server."""
        return _rewards(self, json.dumps(self.script(seed)))


@cache
def _rewards(game, script):
    options, actions = json.loads(script)
    env = game.environment()
    env.reset(**options)
    return [env.step(game.action(**action)).reward for action in actions]


@cache
def _api_script(seed):
    problem = catalog().choose(split_name=("curated", "train-v1")[seed % 2], seed=seed)
    design = reference_design(problem.id)
    most = random.Random(seed).sample(design, len(design) - 1)
    options = {"problem_id": problem.id, "reward_mode": ("shaped", "gain")[seed % 3 == 0]}
    return options, [{"endpoints": it} for it in (design[: len(design) // 2], most[:-1], design)]


def _sql_script(seed):
    task_id = ("simple_select", "join_aggregation", "window_ranking")[seed % 3]
    gold = gold_query(task_id).rstrip("; \n")
    options = {"task_id": task_id, "reward_mode": ("score", "gain")[seed % 2]}
    queries = ("SELECT 1", f"SELECT * FROM ({gold}) LIMIT 1", gold)
    return options, [{"sql_query": query} for query in queries]


API = Game("api_design_env", ApiDesignEnv, ApiDesignEnvironment, ApiDesignAction, _api_script)
SQL = Game("sql_agent_env", SQLAgentEnv, SQLAgentEnvironment, SQLAction, _sql_script)
GAMES = {"api": API, "sql": SQL}


async def play_through(game, url, episodes, disturb, **client_options):
    """Each episode's rewards. `disturb` is awaited while their second steps are in flight."""
    scripts = [game.script(seed) for seed in range(episodes)]
    async with AsyncExitStack() as stack:
        envs = [
            await stack.enter_async_context(game.client(base_url=url, **client_options))
            for _ in scripts
        ]

        async def begin(env, options, actions):
            await env.reset(**options)
            return [(await env.step(actions[0])).reward]

        async def finish(env, actions, rewards):
            for action in actions[1:]:
                rewards.append((await env.step(action)).reward)
                moving.set()

        moving = asyncio.Event()
        rewards = await asyncio.gather(
            *(begin(env, *it) for env, it in zip(envs, scripts, strict=True))
        )
        rest = asyncio.gather(*map(finish, envs, [it[1] for it in scripts], rewards))
        await moving.wait()
        assert not rest.done()
        await disturb()
        await rest
    return rewards
