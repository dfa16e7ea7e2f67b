import asyncio
import gc
import threading

import pytest
from toy_env.environment import BlockingToyEnvironment, ToyAction, ToyEnvironment

from env_common.errors import CallerError, InternalError

HIT, MISS = ToyAction(guess=2), ToyAction(guess=9)  # With seed 1.


@pytest.fixture
def env():
    env = ToyEnvironment()
    env.reset(1, "one")
    return env


def test_a_step_out_of_turn_is_an_error(env):
    with pytest.raises(CallerError, match="call reset before step"):
        ToyEnvironment().step(HIT)
    assert env.step(HIT).done
    with pytest.raises(CallerError, match="is done"):
        env.step(HIT)


def test_a_token_continues_in_another_instance(env):
    token = env.step(MISS).metadata["episode"]
    resumed = ToyEnvironment()
    assert resumed.reset(episode=token, seed=5).metadata["episode"] == token
    assert resumed.state == env.state
    assert resumed.step(HIT) == env.step(HIT) == ToyEnvironment().step(HIT, episode=token)


def test_a_finished_episode_resumes_as_finished(env):
    resumed = ToyEnvironment()
    observation = resumed.reset(episode=env.step(HIT).metadata["episode"])
    assert (observation.done, observation.reward) == (True, None)
    with pytest.raises(CallerError, match="is done"):
        resumed.step(HIT)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seed": "x"}, "seed: .*0 or more"),
        ({"seed": -1}, "seed: .*0 or more"),
        ({"seed": 1.5}, "seed: .*integer"),
        ({"max_attempts": 0}, "max_attempts: .*1 to 20"),
        ({"max_attempts": True}, "max_attempts: .*1 to 20"),
        ({"hints": ["none"]}, "hints: .*'direction' or 'none'"),
        ({"episode_id": "x" * 1000}, "episode_id: .*255"),
        ({"episode": 1}, "episode: .*string"),
        ({"episode": ""}, "garbled"),
    ],
)
def test_a_bad_reset_names_the_field_and_loses_nothing(env, options, message):
    with pytest.raises(ValueError, match=message):
        env.reset(**options)
    assert env.state.episode_id == "one"


def test_null_is_the_default_and_undeclared_keys_pass(env):
    asyncio.run(env.reset_async(max_attempts=None, prompt=[], self=1, seed=3.0))
    assert env.state.max_attempts == 5
    assert env.state.episode_id not in (None, "one")


@pytest.mark.parametrize("trouble", ["crash", "bad_observation"])
def test_our_fault_is_an_error_and_spends_no_attempt(env, trouble, caplog):
    with pytest.raises(InternalError):
        asyncio.run(env.step_async(ToyAction(guess=2, trouble=trouble)))
    assert "a bug of ours" in caplog.text
    assert env.step(HIT).reward == 1


@pytest.mark.parametrize(
    ("base", "size", "leaves"),
    [
        (ToyEnvironment, 16_000, False),
        (ToyEnvironment, 17_000, True),
        (BlockingToyEnvironment, 1, True),
    ],
)
def test_only_a_large_or_a_blocking_step_leaves_the_event_loop(base, size, leaves):
    class Spy(base):
        def advance(self, episode, action):
            self.thread = threading.current_thread()
            return super().advance(episode, action)

    env = Spy()
    env.reset()
    asyncio.run(env.step_async(MISS, message_bytes=size))
    assert (env.thread is not threading.current_thread()) == leaves


def test_a_usual_step_does_not_queue_behind_huge_ones():
    answered = threading.Event()

    class Slow(ToyEnvironment):
        def advance(self, episode, action):
            answered.wait()
            return super().advance(episode, action)

    async def play(usual, *others):
        huge = asyncio.gather(*(it.step_async(MISS, message_bytes=2**20) for it in others))
        await asyncio.sleep(0)
        try:
            return await asyncio.wait_for(usual.step_async(MISS, message_bytes=100_000), 30)
        finally:
            answered.set()
            await huge

    environments = [ToyEnvironment(), *(Slow() for _ in range(8))]
    for env in environments:
        env.reset()
    assert asyncio.run(play(*environments)).reward is not None


def test_the_collector_rests_during_huge_steps_and_no_longer_even_if_they_fail():
    collecting = []

    class Failing(ToyEnvironment):
        def advance(self, episode, action):
            collecting.append(gc.isenabled())
            raise CallerError("No")

    async def play(env, *sizes):
        steps = (env.step_async(MISS, message_bytes=size) for size in sizes)
        await asyncio.gather(*steps, return_exceptions=True)

    env = Failing()
    env.reset()
    asyncio.run(play(env, 2**20, 2**20, 2**20))
    asyncio.run(play(env, 100_000))
    assert collecting == [False, False, False, True]
