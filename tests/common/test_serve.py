import argparse
import os
import sys
from pathlib import Path

import httpx
import psutil
import pytest
from support.servers import running_server
from toy_env.settings import ToySettings

from env_common.serve import add_arguments, serve


@pytest.fixture
def parser(monkeypatch):
    monkeypatch.setattr(os, "environ", {})  # serve() writes its flags there.
    parser = argparse.ArgumentParser()
    add_arguments(parser, ToySettings)
    return parser


def test_help_lists_choices_variables_and_defaults(parser):
    text = " ".join(parser.format_help().split())
    assert "--hints {direction,none} default hints ($HINTS, default direction)" in text
    assert "($PORT, default 8123)" in text


@pytest.mark.parametrize(
    ("flags", "env", "message"),
    [
        (["--port", "http"], {}, "--port / PORT: .*integer"),
        ([], {"WORKERS": "0"}, "--workers / WORKERS: .*1"),
        ([], {"IDLE_TIMEOUT": "inf"}, "--idle-timeout / IDLE_TIMEOUT: .*finite"),
        (["--hints", "all"], {"HINTS": "none"}, "--hints / HINTS: .*'direction' or 'none'"),
    ],
)
def test_a_bad_setting_ends_the_start_with_one_line(parser, flags, env, message):
    os.environ.update(env)
    with pytest.raises(SystemExit, match=rf"\AInvalid setting: {message}.*\Z"):
        serve("toy_env.app:app", ToySettings, parser.parse_args(flags))


def test_a_port_in_use_is_named(server, parser):
    with pytest.raises(SystemExit, match=f"port {server.port}: Address already in use; choose"):
        serve("toy_env.app:app", ToySettings, parser.parse_args(["--port", str(server.port)]))


def hint_from_several_workers(server):
    token = httpx.post(f"{server.url}/reset", json={"seed": 1}).json()["metadata"]["episode"]
    for nameless in (
        httpx.post(f"{server.url}/step", json={"guess": 9}),
        httpx.get(f"{server.url}/state"),
    ):
        assert nameless.status_code == 400
        assert "send metadata.episode" in nameless.json()["detail"]
    reply = httpx.post(f"{server.url}/step", json={"guess": 9, "episode": token})
    return reply.json()["observation"]["hint"]


def test_workers_get_the_flags_load_no_gradio_and_stop_cleanly(toy_server):
    with toy_server("--workers", "2", "--hints", "none") as server:
        assert hint_from_several_workers(server) == ""
        children = psutil.Process(server.pid).children()
        assert max(child.memory_info().rss for child in children) < 100 * 2**20
        assert server.terminate() == 0
        assert "Traceback" not in server.log


def test_plain_uvicorn_with_workers_also_asks_for_the_token():
    command = [sys.executable, "-m", "uvicorn", "toy_env.app:app", "--port", "{port}"]
    with running_server([*command, "--workers", "2"], cwd=Path(__file__).parent) as server:
        assert hint_from_several_workers(server) == "lower"
