"""Both environments on a real two-node Ray cluster that keeps to loopback."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from importlib import import_module
from pathlib import Path

# Ray reads these on import.
os.environ |= {
    "RAY_SERVE_PROXY_READY_CHECK_TIMEOUT_S": "60",  # A dozen processes start on two cores.
    "RAY_SERVE_PROXY_HEALTH_CHECK_TIMEOUT_S": "60",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "disabled",
    # Makes a node's address 127.0.0.1. Ray otherwise finds it by aiming at a public DNS server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}

import httpx
import pytest
import ray
from ray import serve
from ray._private.node import Node
from ray.cluster_utils import Cluster
from support.frames import ask, next_free_slot, reset
from support.games import API, GAMES, play_through
from support.servers import free_port

from env_common.client import ServerError

EPISODES = 40
KILLED = set()
NODE = {
    "node_ip_address": "127.0.0.1",
    "include_dashboard": False,
    "num_cpus": 1,  # Room for one replica, so two of them take both nodes.
    "num_gpus": 0,
    "resources": {"TPU": 0},  # Where Ray finds a TPU, it asks a cloud's metadata address about it.
}


@pytest.fixture(scope="module")
def url():
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        # Even with no dashboard and no usage stats, that process asks the clouds' metadata
        # addresses where it runs, and reports that usage stats are off.
        patch.setattr(Node, "start_api_server", lambda *args, **kwargs: None)
        patch.setenv("RAY_TMPDIR", folder)
        cluster = Cluster(enable_token_auth=False)
        try:
            cluster.add_node(**NODE)
            cluster.add_node(**NODE)
            ray.init(cluster.address, _node_ip_address="127.0.0.1")
            port = free_port()
            serve.start("HeadOnly", http_options={"host": "127.0.0.1", "port": port})
            yield f"http://127.0.0.1:{port}/env"
            serve.shutdown()
        finally:
            ray.shutdown()
            cluster.shutdown()


def build(game, **arguments):
    return import_module(f"{game.name}.server.ray_app").build(arguments)


@pytest.fixture(scope="module", params=GAMES)
def game(request, url):
    game = GAMES[request.param]
    serve.run(build(game, replicas="2"), route_prefix="/env")
    yield game
    serve.delete("default")


def replicas():
    details = serve.context._get_global_client().get_serve_details()
    listed = details["applications"]["default"]["deployments"]["environment"]["replicas"]
    # Ray lists a killed replica as running until its next health check.
    return [it for it in listed if it["state"] == "RUNNING" and it["pid"] not in KILLED]


def kill(replica):
    KILLED.add(replica["pid"])
    os.kill(replica["pid"], signal.SIGKILL)


def test_the_replicas_stand_on_two_nodes(game):
    assert len({replica["node_id"] for replica in replicas()}) == 2
    assert {node["NodeManagerAddress"] for node in ray.nodes()} == {"127.0.0.1"}


def test_losing_a_replica_changes_no_reward(game, url):
    victim = replicas()[0]
    redials = []

    class Watched(game.client):
        async def _exchange(self, text):
            if self._token and self._ws is not self._episode_socket:
                redials.append(self)
            return await super()._exchange(text)

    async def lose():
        kill(victim)

    rewards = asyncio.run(
        play_through(replace(game, client=Watched), url, EPISODES, lose, reconnect_timeout_s=120)
    )
    assert rewards == [game.undisturbed(seed) for seed in range(EPISODES)]
    assert 0 < len(set(redials)) < EPISODES


def test_http_episodes_outlive_a_replica_too(game, url):
    while len(replicas()) < 2:
        time.sleep(0.5)
    scripts = [game.script(seed) for seed in range(10)]
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as http:

        def post(path, body):
            # A step is pure, so one that the dead replica took is sent again.
            replies = (http.post(path, json=body) for _ in range(5))
            return next(it for it in replies if it.status_code < 500).raise_for_status().json()

        last = [post("/reset", options) for options, _ in scripts]
        rewards = []
        for turn in range(3):
            if turn == 1:
                kill(replicas()[0])
            last = [
                post("/step", {"action": actions[turn], "episode": reply["metadata"]["episode"]})
                for reply, (_, actions) in zip(last, scripts, strict=True)
            ]
            rewards.append([reply["reward"] for reply in last])
        nameless = http.post("/step", json={"action": scripts[0][1][0]})
    assert list(map(list, zip(*rewards, strict=True))) == list(map(game.undisturbed, range(10)))
    assert (nameless.status_code, "name the episode" in nameless.text) == (400, True)


def test_settings_reach_the_replicas_and_a_full_one_says_so(url):
    address = ray.get_runtime_context().gcs_address
    command = [Path(sys.executable).with_name("serve"), "run", "--non-blocking"]
    command += ["--address", address, "--route-prefix", "/env", f"{API.name}.server.ray_app:build"]
    subprocess.run([*command, "replicas=1", "hints=none", "max_concurrent_envs=1"], check=True)
    options, actions = API.script(0)
    with API.client(base_url=url).sync() as first:
        first.reset(**options)
        assert first.step(actions[0]).observation.suggestions == []
        with API.client(base_url=url).sync() as second, pytest.raises(ServerError, match="1/1"):
            second.reset()
    with next_free_slot(url.replace("http", "ws") + "/ws") as socket:
        assert ask(socket, reset(**options))["type"] == "observation"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"replicas": "0"}, "replicas: Input should be greater than 0"),
        ({"hints": "all"}, "hints: Input should be 'explicit'"),
        ({"port": "80"}, "Unknown argument 'port'; valid ones are max_concurrent_envs"),
    ],
)
def test_a_bad_argument_is_named_before_anything_starts(arguments, message):
    with pytest.raises(ValueError, match=message):
        build(API, **arguments)
