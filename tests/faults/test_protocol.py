"""Our WebSocket loop gives the answers of OpenEnv's own."""

import json

import pytest
from fastapi.testclient import TestClient
from openenv.cli._validation import validate_running_environment
from openenv.core.env_server.http_server import create_fastapi_app
from openenv.core.env_server.types import Observation
from support.frames import STATE, ask, reset, step
from support.games import API
from websockets.exceptions import ConnectionClosedOK
from websockets.sync.client import connect


@pytest.fixture
def stock(game):
    return TestClient(create_fastapi_app(game.environment, game.action, Observation))


@pytest.mark.parametrize("seed", range(4))
def test_an_episode_gets_the_same_replies(game, server, stock, seed):
    options, actions = game.script(seed)
    steps = [step(**action) for action in actions]
    start = reset(episode_id="same", **options)
    frames = [STATE, steps[0], start, reset(seed=-1), *steps, STATE, steps[0], start, STATE]
    with connect(server.ws_url) as ours, stock.websocket_connect("/ws") as theirs:
        for frame in frames:
            theirs.send_json(frame)
            assert ask(ours, frame) == theirs.receive_json()


@pytest.mark.parametrize(
    "frame",
    ["{", {"type": "dance"}, {}, {"type": "step"}, step(), {"type": "state", "data": {}}],
    ids=str,
)
def test_a_mistake_gets_the_same_code_and_place(socket, stock, frame):
    with stock.websocket_connect("/ws") as theirs:
        theirs.send_text(frame if isinstance(frame, str) else json.dumps(frame))
        replies = [theirs.receive_json()["data"], ask(socket, frame)["data"]]
    expected, ours = (
        (it.keys(), it["code"], [(error["loc"], error["type"]) for error in it.get("errors", ())])
        for it in replies
    )
    assert ours == expected


def test_close_gets_no_reply(socket):
    with pytest.raises(ConnectionClosedOK):
        ask(socket, {"type": "close"})


@pytest.mark.parametrize("game", [API], ids=["api"])
def test_a_full_server_is_announced_in_the_same_words(game, stock):
    with stock.websocket_connect("/ws") as first, game.serve(MAX_CONCURRENT_ENVS=1) as server:
        first.send_json(STATE)
        first.receive_json()
        with connect(server.ws_url), connect(server.ws_url) as ours:
            with stock.websocket_connect("/ws") as theirs:
                assert json.loads(ours.recv()) == theirs.receive_json()
            with pytest.raises(ConnectionClosedOK):
                ours.recv()


def test_openenv_validates_the_server(server):
    assert validate_running_environment(server.url)["summary"]["failed_criteria"] == []
