import sys
from pathlib import Path

import httpx
import pytest
from support.servers import running_server

HERE = Path(__file__).parent
sys.path.append(str(HERE))  # For toy_env.


@pytest.fixture(scope="session")
def toy_server():
    """Starts the toy: `with toy_server("--workers", "2", HINTS="none") as server`."""

    def start(*flags, **env):
        return running_server([sys.executable, "-m", "toy_env", *flags], env, cwd=HERE)

    return start


@pytest.fixture(scope="session")
def server(toy_server):
    with toy_server(ENABLE_WEB_INTERFACE="true") as server:
        yield server


@pytest.fixture(scope="session")
def small_server(toy_server):
    """Three slots, which are taken back after two silent seconds; steps run in threads."""
    flags = ("--max-concurrent-envs", "3", "--idle-timeout", "2")
    with toy_server(*flags, BLOCKING="true", MAX_CONCURRENT_ENVS="50") as server:
        yield server


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


@pytest.fixture
def quiet_log(server):
    """Fails the test if the server logs anything during it."""
    before = server.log
    yield
    assert server.log == before
