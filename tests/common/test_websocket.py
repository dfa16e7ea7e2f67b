import asyncio
import json
import time
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openenv.core import GenericEnvClient
from support.frames import ask, next_free_slot
from toy_env.client import ToyEnv
from websockets.asyncio.client import connect as connect_async
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from env_common.client import ServerError
from env_common.messages import MAX_MESSAGE_BYTES


def step(**action):
    return {"type": "step", "data": {"guess": 2, **action}}


RESET = {"type": "reset", "data": {"seed": 1}}


@pytest.fixture
def socket(server):
    with connect(server.ws_url) as socket:
        ask(socket, RESET)
        yield socket


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ("", "Invalid JSON"),
        ("[]", "must be an object"),
        (b"{}", "text frame"),
        ("9" * 5000, "4300 digits"),
        ("[" * 10_000, "200 levels"),
        (step(notes=["\ud800"]), "lone surrogate"),
        (step(notes=["\udc00"]), "lone surrogate"),
        (step(guess=float("nan")), "Invalid JSON"),
        ('{"type": "step", "data": {"guess": 1e999}}', "guess"),
        (step(type=[]), "type: Extra inputs"),
        (step(type="call_tool"), "type: Extra inputs"),
        (step(notes=["HEY"]), "notes: Value error, no {shouting}"),
        (step(notes=[{}] * 20_000), "notes.0: Input should be a valid string"),
        (step(**{f"k{n}": 1 for n in range(5000)}), "k0: Extra inputs"),
        (step(**{"k" * 100_000: 1}), "kkk...: Extra inputs"),
        (step(notes=["x" * MAX_MESSAGE_BYTES]), "limit of 1 MB"),
        ('"' + "é" * 600_000 + '"', "limit of 1 MB"),
        ({"type": "step"}, "data: Field required"),
        ({"type": "step", "data": []}, "data: Input should be an object"),
        ({"type": "state", "self": "x" * 100_000}, "self: Extra inputs"),
        ({"type": "x" * 100_000}, "valid ones are reset, step, state, close"),
        ({"type": []}, "Unknown message type"),
        ({"type": "reset", "data": {"max_attempts": True}}, "max_attempts"),
        ({"type": "reset", "data": {"episode": "x" * 100_000}}, "garbled"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_after_a_bad_frame_the_episode_goes_on(socket, quiet_log, frame, cause):
    reply = ask(socket, frame)
    assert reply["type"] == "error"
    assert cause in reply["data"]["message"]
    assert len(json.dumps(reply)) < 1000
    assert ask(socket, step())["data"]["reward"] == 1


def test_no_frame_closes_the_connection(socket, quiet_log):
    keys = st.sampled_from(["type", "data", "guess", "notes", "seed", "episode", "self", "id"])
    text = st.text(st.characters(), max_size=5)
    values = st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | text,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys | text, inner, max_size=3),
        max_leaves=6,
    )
    kinds = st.sampled_from(["reset", "step", "state", "mcp"])
    frames = st.fixed_dictionaries({"type": kinds, "data": st.dictionaries(keys, values)})

    @settings(derandomize=True, max_examples=100, deadline=None, database=None)
    @given(frames | values)
    def check(frame):
        reply = ask(socket, json.dumps(frame))
        assert reply["type"] in ("error", "observation", "state", "mcp")
        assert "Internal error" not in json.dumps(reply)

    check()


def test_our_fault_is_not_blamed_on_the_action(socket):
    error = ask(socket, step(trouble="bad_observation"))["data"]
    assert (error["code"], "Internal error" in error["message"]) == ("EXECUTION_ERROR", True)
    assert ask(socket, step())["data"]["reward"] == 1


def test_the_stock_client_plays_and_shows_field_and_cause(server):
    with GenericEnvClient(base_url=server.url).sync() as env:
        env.reset(seed=1)
        with pytest.raises(RuntimeError, match="guess: Input should be a valid integer"):
            env.step({"guess": "two"})
        assert env.step({"guess": 2}).reward == 1


def test_a_socket_leaves_the_latest_http_episode_alone(http, socket):
    http.post("/reset", json={"episode_id": "curl"})
    ask(socket, RESET)
    ask(socket, step())
    assert http.get("/state").json()["episode_id"] == "curl"


def test_a_full_server_says_so_and_takes_idle_slots_back(small_server):
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(small_server.ws_url)) for _ in range(3)]
        assert [ask(socket, RESET)["type"] for socket in idle] == ["observation"] * 3
        busy = idle.pop()

        env = stack.enter_context(ToyEnv(base_url=small_server.url).sync())
        with pytest.raises(ServerError, match="at capacity: 3/3"):
            env.reset()

        for _ in range(5):
            time.sleep(0.5)
            assert ask(busy, {"type": "state"})["type"] == "state"
        for socket in idle:
            with pytest.raises(ConnectionClosed, match="Idle for 2 s"):
                socket.recv(timeout=30)
        assert env.reset().done is False


def test_a_client_that_vanishes_mid_step_gives_its_slot_back(small_server):
    async def vanish():
        socket = await connect_async(small_server.ws_url, proxy=None)
        await socket.send(json.dumps(RESET))
        kind = json.loads(await socket.recv())["type"]
        await socket.send(json.dumps(step(trouble="slow")))
        await asyncio.sleep(0.05)
        socket.transport.abort()
        return kind

    async def three():
        return await asyncio.gather(vanish(), vanish(), vanish())

    for _ in range(2):
        assert asyncio.run(three()) == ["observation"] * 3
        time.sleep(0.7)
    assert "Traceback" not in small_server.log


def test_a_client_that_stops_reading_gives_its_slot_back(small_server):
    async def clog():
        socket = await connect_async(small_server.ws_url, proxy=None)
        socket.transport.pause_reading()
        # Each reply repeats the id, so a few dozen fill every buffer between the two.
        frame = json.dumps({"type": "mcp", "data": {"id": "x" * 1_000_000}})
        with suppress(asyncio.TimeoutError):
            while True:
                await asyncio.wait_for(socket.send(frame), 0.5)
        return socket

    def served():
        with next_free_slot(small_server.ws_url) as socket:
            return ask(socket, RESET)["type"]

    async def run():
        clogged = await asyncio.gather(clog(), clog(), clog())
        assert await asyncio.to_thread(served) == "observation"
        for socket in clogged:
            socket.transport.abort()

    asyncio.run(run())
