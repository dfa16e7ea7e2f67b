"""What the tests of deployment share: copies of the checkout, a stand-in hub, venvs and checks."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

import httpx
from huggingface_hub import HfApi
from openenv.validation import Level, run_validation
from openenv.validation.types import ProviderCapability
from uv import find_uv_bin

from api_design_env import ApiDesignEnv, reference_design
from sql_agent_env import SQLAgentEnv, gold_query

ROOT = Path(__file__).parents[2]
UV = find_uv_bin()
PINNED = ("--constraint", ROOT / "constraints.txt")
# The folder of each environment's openenv.yaml.
MANIFESTS = {"api_design_env": ROOT, "sql_agent_env": ROOT / "sql_space"}
PROBED = {
    "static.manifest",
    "runtime.startup",
    "runtime.reward_well_formed",
    "runtime.observation_schema",
    "runtime.state_contract",
}


def run(*command, cwd=None, env=None):
    """The standard output of a command that must succeed."""
    done = subprocess.run(
        command, cwd=cwd, env={**os.environ, **(env or {})}, capture_output=True, text=True
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


def copy_checkout(folder):
    """The working tree, without what git ignores."""
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))


def make_venv(folder, *requirements, python=sys.executable):
    """Returns the venv's `bin` folder."""
    run(UV, "venv", "--python", python, folder)
    run(UV, "pip", "install", "--python", folder, *requirements)
    return folder / "bin"


@contextmanager
def stand_in_hub(folder):
    """Replaces all that `openenv push` asks of Hugging Face. The upload lands in `folder`."""
    from openenv.cli.commands import push

    hub = mock.create_autospec(HfApi, instance=True)
    hub.upload_folder.side_effect = lambda folder_path, **_: shutil.copytree(folder_path, folder)
    with mock.patch.multiple(
        push, HfApi=lambda: hub, whoami=lambda: {"name": "owner"}, login=mock.Mock()
    ):
        yield hub


def passed_checks(root, url):
    """`openenv validate` with its runtime probe, on a running server in place of a container."""
    provider = SimpleNamespace(
        name="running-server",
        capabilities={ProviderCapability.IMAGE_BUILD},
        supported_network_modes={"no-network"},
        build=lambda *_: "sha256:" + "0" * 64,
        start=lambda _: SimpleNamespace(base_url=url, inspect=dict, stop=lambda: None),
    )
    report = run_validation(root, max_level=Level.RUNTIME, provider=provider)
    assert report.verdict.value != "fail", report.results
    return {result.check_id for result in report.results if result.status.value == "pass"}


class Answer(NamedTuple):
    options: dict
    action: dict
    reward: float


def right_answer(package):
    if package == "api_design_env":
        return Answer(
            {"problem_id": "todo_crud"}, {"endpoints": reference_design("todo_crud")}, 1.2
        )
    return Answer({"task_id": "simple_select"}, {"sql_query": gold_query("simple_select")}, 1.0)


def assert_pays_in_full(env, package):
    options, action, reward = right_answer(package)
    assert not env.reset(**options).done
    result = env.step(action)
    assert (result.reward, result.done) == (reward, True)


def page_files(http):
    """Fetches the page from `/`, and all that it links or imports. Returns their paths."""
    paths, pending = set(), ["/"]
    while pending:
        response = http.get(pending.pop()).raise_for_status()
        paths.add(response.url.path)
        for link in re.findall(r'(?:src=|href=| from )"([\w./-]+)"', response.text):
            if (url := response.url.join(link)).path not in paths:
                pending.append(url)
    return paths


def assert_serves(url, package):
    """The server at `url` is this environment: it pays for a right answer, and has its page."""
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True) as http:
        assert http.get("/metadata").json()["name"] == package
        assert {"/web", "/web/static/main.js", "/web/common/session.js"} <= page_files(http)
    client = ApiDesignEnv if package == "api_design_env" else SQLAgentEnv
    with client(base_url=url).sync() as env:
        assert_pays_in_full(env, package)
