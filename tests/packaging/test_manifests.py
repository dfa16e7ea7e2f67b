"""Each openenv.yaml passes OpenEnv's validation, and says only what its running server does."""

import json
import runpy
import sys
from importlib import import_module
from importlib.metadata import version

import httpx
import psutil
import pytest
import yaml
from openenv import AutoAction, AutoEnv
from openenv.auto._discovery import reset_discovery
from openenv.cli.__main__ import app as openenv
from openenv.core import GenericEnvClient
from openenv.validation.parsers.openenv_yaml import OpenEnvYamlParser
from support.deployment import (
    MANIFESTS,
    PROBED,
    ROOT,
    assert_pays_in_full,
    copy_checkout,
    passed_checks,
    right_answer,
)
from support.servers import running_server
from typer.testing import CliRunner

from api_design_env import ApiDesignAction, ApiDesignEnv
from api_design_env.server.environment import ApiDesignEnvironment
from sql_agent_env.server.environment import SQLAgentEnvironment
from sql_agent_env.space import stage


@pytest.fixture(scope="module", params=MANIFESTS)
def package(request):
    return request.param


@pytest.fixture(scope="module")
def folder(package, tmp_path_factory):
    """A copy, because validation fails if any file changes while it runs."""
    folder = tmp_path_factory.mktemp(package) / "space"
    if package == "api_design_env":
        return copy_checkout(folder)
    stage(ROOT, folder)
    return folder


@pytest.fixture(scope="module")
def manifest(folder):
    return OpenEnvYamlParser().parse(folder)


@pytest.fixture(scope="module")
def server(package):
    with running_server([sys.executable, "-m", package, "serve"]) as running:
        yield running


def validate(*words):
    result = CliRunner().invoke(openenv, ["validate", "--json", *map(str, words)])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_validate_without_a_build(folder):
    results = validate(folder, "--skip-build")["results"]
    assert {it["check_id"]: it["status"] for it in results if it["status"] != "skip"} == {
        "static.manifest": "pass"
    }


def test_validate_a_url(server):
    assert {it["passed"] for it in validate("--url", server.url)["criteria"]} == {True}


def test_the_runtime_probe_passes(folder, server):
    assert passed_checks(folder, server.url) == PROBED


def test_the_probe_earns_more_with_each_step_from_the_floor(folder, manifest, server):
    plan = json.loads((folder / manifest.execution.probe_path).read_text())
    with GenericEnvClient(base_url=server.url).sync() as env:
        env.reset(**plan["reset"]["options"])
        results = [env.step(action) for action in plan["actions"]]
    floor, some, more = (result.reward for result in results)
    assert floor < some < more
    assert results[-1].done
    assert floor == manifest.reward.range[0]


def test_a_right_answer_earns_the_top_of_the_range(package, manifest, server):
    with GenericEnvClient(base_url=server.url).sync() as env:
        assert_pays_in_full(env, package)
    assert manifest.reward.range[1] == right_answer(package).reward


def test_identity(package, folder, manifest, server):
    declared = yaml.safe_load((folder / "openenv.yaml").read_text())
    served = httpx.get(f"{server.url}/metadata", trust_env=False).json()
    for key in ("name", "version", "description"):
        assert declared[key] == served[key]
    dockerfile = (folder / manifest.execution.dockerfile).read_text()
    assert f'image.version="{version("openenv-api-design-env")}"' in dockerfile
    assert f"ARG ENV_PACKAGE={package}\n" in dockerfile
    assert f"EXPOSE {declared['port']}\n" in dockerfile


def test_the_task_counts(package, manifest, server):
    with httpx.Client(base_url=f"{server.url}/{package}", trust_env=False) as http:
        counts = {
            split["name"]: http.post("/num_tasks", json={"split": split["name"]}).json()[
                "num_tasks"
            ]
            for split in http.get("/splits").json()
        }
    assert manifest.capabilities.task_api
    assert manifest.capabilities.declared_task_count == counts


def test_the_rubric(package, manifest):
    environment = ApiDesignEnvironment if package == "api_design_env" else SQLAgentEnvironment
    assert manifest.capabilities.rubric_tree == (environment().rubric is not None)


def test_the_memory(manifest, server):
    assert psutil.Process(server.pid).memory_info().rss < manifest.resources.memory_mb * 2**20


def test_the_root_files_export_this_environment(package, folder):
    module, name = yaml.safe_load((folder / "openenv.yaml").read_text())["app"].split(":")
    exported = runpy.run_path(f"{folder}/{module.replace('.', '/')}.py")
    assert exported[name] is import_module(f"{package}.server.app").app
    exported = runpy.run_path(f"{folder}/client.py")
    assert {exported[it].__module__.split(".")[0] for it in exported["__all__"]} == {package}


@pytest.mark.parametrize("package", ["api_design_env"], indirect=True)
def test_auto_env(package, server, tmp_path, monkeypatch, request):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))  # Discovery is cached there.
    reset_discovery()
    request.addfinalizer(reset_discovery)
    assert AutoAction.from_env("api-design-env") is ApiDesignAction
    client = AutoEnv.from_env("api-design-env", base_url=server.url)
    assert isinstance(client, ApiDesignEnv)
    with client.sync() as env:
        assert_pays_in_full(env, package)
