"""openenv-core 0.3.0 has the same import name as openenv, so its client gets a venv of its own."""

import json
import sys

import pytest
from support.deployment import MANIFESTS, PINNED, make_venv, right_answer, run
from support.servers import running_server

PLAY = """
import asyncio, json, sys
from openenv.core import GenericEnvClient

url, options, action = sys.argv[1], *map(json.loads, sys.argv[2:])

def report(first, last, state):
    print(json.dumps([first.done, last.reward, last.done, state["step_count"]]))

with GenericEnvClient(base_url=url).sync() as env:
    try:
        env.step(action)
    except RuntimeError as error:
        print(error)
    report(env.reset(**options), env.step(action), env.state())

async def play():
    async with GenericEnvClient(base_url=url) as env:
        report(await env.reset(**options), await env.step(action), await env.state())

asyncio.run(play())
"""


@pytest.fixture(scope="module")
def old_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old") / "venv"
    python = make_venv(folder, "openenv-core==0.3.0", *PINNED) / "python"
    owners = "from importlib.metadata import *; print(*packages_distributions()['openenv'])"
    assert run(python, "-I", "-c", owners).split() == ["openenv-core"]
    return python


@pytest.mark.parametrize("package", MANIFESTS)
def test_the_old_client_plays_an_episode(old_python, package):
    options, action, reward = right_answer(package)
    with running_server([sys.executable, "-m", package, "serve"]) as server:
        words = (server.url, json.dumps(options), json.dumps(action))
        refusal, *episodes = run(old_python, "-I", "-c", PLAY, *words).splitlines()
        assert "Traceback" not in server.log
    assert "reset" in refusal
    assert list(map(json.loads, episodes)) == [[False, reward, True, 1]] * 2
