import asyncio
import time

import pytest
from support.servers import free_port
from toy_env.client import ToyEnv
from toy_env.environment import ToyAction, ToyEnvironment

from env_common.client import ServerError

HIT, MISS = ToyAction(guess=2), ToyAction(guess=9)  # With seed 1.


def test_reward_and_done_are_on_the_result_and_the_observation(server):
    with ToyEnv(base_url=server.url).sync() as env:
        assert env.reset(seed=1).reward is None
        result = env.step(HIT)
        assert (result.reward, result.done) == (1, True)
        assert (result.observation.reward, result.observation.done) == (1, True)
        assert env.state().step_count == 1


def test_refusals_name_the_cause_and_spend_nothing(server):
    with ToyEnv(base_url=server.url).sync() as env:
        with pytest.raises(ServerError, match="call reset before step"):
            env.step(HIT)
        env.reset(seed=1)
        for action, cause in [({"guess": 101}, "guess: .*100"), ({"notes": ["x" * 2**25]}, "1 MB")]:
            with pytest.raises(ServerError, match=cause) as refusal:
                env.step(action)
            assert refusal.value.code == "VALIDATION_ERROR"
        assert env.step(HIT).reward == 1


def test_text_is_measured_and_sent_as_utf_8(server):
    with ToyEnv(base_url=server.url).sync() as env:
        env.reset(seed=1)
        for note, cause in [("设" * 350_000, "1 MB"), ("\ud800", "lone surrogate")]:
            with pytest.raises(ServerError, match=cause):
                env.step({"guess": 2, "notes": [note]})
        assert env.step({"guess": 2, "notes": ["设" * 180_000]}).reward == 1


def test_a_step_can_branch_from_a_token(server):
    with ToyEnv(base_url=server.url).sync() as env:
        start = env.reset(seed=1).metadata["episode"]
        env.step(MISS)
        assert env.step(HIT, episode=start).reward == 1


def test_fields_of_a_newer_server_are_ignored():
    payload = {"observation": {"hint": "lower", "novel": 1}, "reward": 0.5, "done": False}
    assert ToyEnv(base_url="http://127.0.0.1")._parse_result(payload).observation.hint == "lower"


def test_a_wrong_address_fails_without_retries():
    with pytest.raises(ConnectionError, match="Failed to connect") as failure:
        asyncio.run(ToyEnv(base_url=f"http://127.0.0.1:{free_port()}")._reset_async())
    assert "resume" not in str(failure.value)


def test_a_failed_reset_on_a_new_connection_keeps_the_episode(server):
    with ToyEnv(base_url=server.url).sync() as env:
        env.reset(seed=1)
        env.step(MISS)
        env.disconnect()
        with pytest.raises(ServerError, match="seed"):
            env.reset(seed="x")
        assert env.step(HIT).reward == 1 / 2


def test_a_cancelled_step_leaves_the_episode_where_it_was(server):
    async def play():
        async with ToyEnv(base_url=server.url) as env:
            await env.reset(seed=1)
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(env.step(ToyAction(guess=9, trouble="slow")), 0.05)
            return await env.step(HIT)

    assert asyncio.run(play()).reward == 1


def test_a_caller_that_blocks_past_every_timeout_keeps_its_episode(small_server):
    async def play():
        pings = {"websocket_ping_interval_s": 0.2, "websocket_ping_timeout_s": 0.2}
        async with ToyEnv(base_url=small_server.url, message_timeout_s=2, **pings) as env:
            await env.reset(seed=1)
            await env.step(MISS)
            time.sleep(2.3)
            return await env.step(HIT)

    assert asyncio.run(play()).reward == 1 / 2


class Container:
    """What `from_docker_image` needs of a provider, around a server that already runs."""

    def __init__(self, server):
        self.server = server
        self.stopped = False

    def start_container(self, image):
        return self.server.url

    def wait_for_ready(self, url):
        pass

    def stop_container(self):
        self.stopped = True


def test_200_episodes_survive_kill_9_and_retries_are_bounded(toy_server):
    guesses = [ToyAction(guess=guess) for guess in (-1, 20, 15, -7, 4)]

    def undisturbed(seed):
        env = ToyEnvironment()
        env.reset(seed=seed)
        return [env.step(guess).reward for guess in guesses]

    async def play(env, seed, under_way):
        await env.reset(seed=seed)
        rewards = [(await env.step(guess)).reward for guess in guesses[:2]]
        under_way.release()
        # Slow, so that the kill finds steps both running and queued.
        slow = guesses[2].model_copy(update={"trouble": "slow" if seed % 10 == 0 else None})
        await all_under_way.wait()
        return rewards + [(await env.step(guess)).reward for guess in [slow, *guesses[3:]]]

    async def run(server):
        container = Container(server)
        first = await ToyEnv.from_docker_image("toy", provider=container)
        envs = [first] + [await first.new_session() for _ in range(199)]
        under_way = asyncio.Semaphore(0)
        episodes = asyncio.gather(*(play(env, seed, under_way) for seed, env in enumerate(envs)))
        for _ in envs:
            await under_way.acquire()
        all_under_way.set()
        await asyncio.sleep(0.05)
        assert not episodes.done()
        await asyncio.to_thread(server.restart)
        assert await episodes == [undisturbed(seed) for seed in range(200)]
        assert not container.stopped
        await first.close()
        assert container.stopped

        async with ToyEnv(base_url=server.url, reconnect_timeout_s=0.3) as env:
            await env.reset()
            assert await asyncio.to_thread(server.terminate) == 0
            with pytest.raises(ConnectionError, match=r"could not resume within 0\.3 s"):
                await env.step(MISS)

    all_under_way = asyncio.Event()
    with toy_server(BLOCKING="true") as server:
        asyncio.run(run(server))
        assert "Traceback" not in server.log
