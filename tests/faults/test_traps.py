"""What breaks a server on OpenEnv's stock `create_app`, tried on both of ours."""

import json
import re

import pytest
from openenv.core import GenericEnvClient
from support.frames import STATE, ask, reset, step
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from env_common.client import ServerError

FIELD = "FIELD"  # Stands for the action's one required field.
BAD_ACTIONS = {
    "an array": ("[]", "must be an object|Input should be an object"),
    "a huge integer": ('{"FIELD": ' + "9" * 5000 + "}", "limit of 4300 digits"),
    "deep nesting": ('{"FIELD": ' + "[" * 10_000, "limit of 200 levels"),
    "a lone surrogate": ('{"FIELD": "\\ud800"}', "lone surrogate"),
    "NaN": ('{"FIELD": NaN}', "Invalid JSON"),
    "infinity": ('{"FIELD": 1e999}', "FIELD.*Input should be a valid"),
    "an unhashable type": ('{"FIELD": "", "type": []}', "type.*Extra inputs"),
    "an MCP action": ('{"FIELD": "", "type": "call_tool"}', "type.*Extra inputs"),
    "no field": ("{}", "FIELD.*Field required"),
    "300 KB of empty items": ('{"FIELD": [' + "{}," * 100_000 + "{}]}", "FIELD"),
    "thousands of keys": (json.dumps(dict.fromkeys(map(str, range(5000)))), "Extra inputs"),
    "2 MB": ('{"FIELD": "' + "x" * 2**21 + '"}', "limit of 1 MB"),
}


@pytest.fixture(params=BAD_ACTIONS)
def bad_action(request, game):
    (field,) = game.script(0)[1][0]
    return [text.replace(FIELD, field) for text in BAD_ACTIONS[request.param]]


def assert_nothing_was_spent(game, socket):
    assert ask(socket, STATE)["data"]["step_count"] == 0
    assert ask(socket, step(**game.script(0)[1][0]))["data"]["reward"] == game.undisturbed(0)[0]


def test_after_a_bad_action_the_episode_goes_on(game, socket, bad_action):
    action, cause = bad_action
    reply = ask(socket, f'{{"type": "step", "data": {action}}}')
    assert reply["type"] == "error"
    assert re.search(cause, reply["data"]["message"])
    assert len(json.dumps(reply)) < 1000
    assert_nothing_was_spent(game, socket)


def test_over_http_a_bad_action_gets_a_small_refusal(http, bad_action):
    action, cause = bad_action
    reply = http.post("/step", content=f'{{"action": {action}}}')
    assert reply.status_code in (413, 422)
    assert re.search(cause, reply.text) or (action == "[]" and "valid dictionary" in reply.text)
    assert len(reply.content) < 1000


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (b"{}", "text frame"),
        ("[]", "must be an object"),
        (reset(seed=True), "seed"),
        (reset(index=10**30, split="train"), "0 to"),
        (reset(split="dev"), "Unknown split 'dev'; valid ones are"),
        (reset(reward_mode="best"), "reward_mode"),
        (reset(episode="x" * 100_000), "garbled"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_after_a_bad_frame_or_reset_the_episode_goes_on(game, socket, http, frame, cause):
    assert cause in ask(socket, frame)["data"]["message"]
    assert_nothing_was_spent(game, socket)
    if isinstance(frame, dict):
        reply = http.post("/reset", json=frame["data"])
        assert (reply.status_code, cause in reply.text) == (400, True)


def test_20_mb_is_refused_by_name(http, socket):
    reply = http.post("/step", content=iter([b" " * 2**20] * 20))
    assert (reply.status_code, "limit of 1 MB" in reply.text) == (413, True)
    # Only the head of such a frame is sent: the server must not wait for the rest.
    socket.socket.sendall(b"\x81\xff" + (20 * 2**20).to_bytes(8, "big") + bytes(4))
    with pytest.raises(ConnectionClosedError, match=r"1009 .* exceeds limit"):
        socket.recv(timeout=60)


def test_a_text_frame_that_is_not_utf_8_is_closed_with_its_code(socket):
    socket.send(b"\xff", text=True)
    with pytest.raises(ConnectionClosedError, match="1007"):
        socket.recv(timeout=60)


def test_http_keeps_the_episode_and_shows_our_own_state(game, http):
    options, actions = game.script(0)
    http.post("/reset", json=options)
    rewards = [http.post("/step", json={"action": it}).json()["reward"] for it in actions]
    assert rewards == game.undisturbed(0)
    state = http.get("/state").json()
    assert (state["step_count"], state.keys()) == (3, dict(game.environment().state).keys())
    assert http.get("/list_environments").json() == [game.name]


def test_a_second_connection_is_served_and_has_no_episode_until_it_resets(game, server, socket):
    with connect(server.ws_url) as second:
        refusal = ask(second, step(**game.script(0)[1][0]))
    assert "call reset before step" in refusal["data"]["message"]
    assert_nothing_was_spent(game, socket)


def test_clients_show_field_and_cause(game, server):
    options, actions = game.script(0)
    (field,) = actions[0]
    for client, error in ((GenericEnvClient, RuntimeError), (game.client, ServerError)):
        with client(base_url=server.url).sync() as env:
            env.reset(**options)
            with pytest.raises(error, match=f"{field}: Input should be a valid"):
                env.step({field: 7})
            result = env.step(actions[0])
    assert result.observation.reward == result.reward == game.undisturbed(0)[0]


def test_mcp_answers_what_openenv_validate_sends(http):
    assert http.post("/mcp", json={}).json()["jsonrpc"] == "2.0"


def test_the_stock_page_with_its_shared_episode_is_not_served(http):
    assert "gradio" not in http.get("/web", follow_redirects=True).text
    assert http.post("/web/reset").status_code in (404, 405)
