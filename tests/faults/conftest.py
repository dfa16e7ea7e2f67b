from contextlib import ExitStack
from functools import cache

import httpx
import pytest
from support.frames import ask, reset
from support.games import GAMES
from websockets.sync.client import connect


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="session")
def server_of():
    with ExitStack() as stack:
        yield cache(lambda game: stack.enter_context(game.serve(ENABLE_WEB_INTERFACE="true")))


@pytest.fixture
def server(server_of, game):
    """Fails the test if it logs anything meanwhile."""
    server = server_of(game)
    before = server.log
    yield server
    assert server.log == before


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture
def socket(server, game):
    """At the start of the script for seed 0."""
    with connect(server.ws_url, max_size=None) as socket:
        assert ask(socket, reset(**game.script(0)[0]))["type"] == "observation"
        yield socket
