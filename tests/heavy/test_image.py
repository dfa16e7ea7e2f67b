"""Builds the Dockerfile and runs it: with Docker where there is an engine, or else with buildah."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import uuid
from contextlib import contextmanager

import pytest
from openenv.core.containers.runtime import LocalDockerProvider
from support.deployment import (
    MANIFESTS,
    PROBED,
    ROOT,
    assert_pays_in_full,
    assert_serves,
    copy_checkout,
    passed_checks,
    run,
    stand_in_hub,
)
from support.servers import free_port

from api_design_env import ApiDesignEnv
from sql_agent_env import SQLAgentEnv
from sql_agent_env.cli import main as sql_agent_env

HAS_ENGINE = bool(shutil.which("docker")) and not subprocess.run(
    ["docker", "version"], capture_output=True
).returncode  # fmt: skip
SQL = {"ENV_PACKAGE": "sql_agent_env"}


@pytest.fixture(scope="module", autouse=True)
def engine(tmp_path_factory):
    print(f"\nBuilding and running with {'Docker' if HAS_ENGINE else 'buildah'}")
    with pytest.MonkeyPatch.context() as patch:
        if not HAS_ENGINE:
            if missing := [it for it in ("buildah", "debootstrap", "ip") if not shutil.which(it)]:
                pytest.fail(f"There is no Docker engine, and PATH lacks {', '.join(missing)}")
            script = tmp_path_factory.mktemp("bin") / "docker"
            command = shlex.join([sys.executable, str(ROOT / "tests/support/buildah_docker.py")])
            script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            script.chmod(0o755)
            patch.setenv("PATH", str(script.parent), prepend=os.pathsep)
        yield


def new_name():
    return f"api-design-env-test-{uuid.uuid4().hex[:8]}"


@contextmanager
def built(folder):
    image = new_name()
    run("docker", "build", "-t", image, folder)
    try:
        yield image
    finally:
        run("docker", "rmi", image)


@contextmanager
def container(image, port=8000, variables=None):
    name, host_port = new_name(), free_port()
    options = [word for pair in (variables or {}).items() for word in ("-e", "=".join(pair))]
    published = f"127.0.0.1:{host_port}:{port}"
    run("docker", "run", "-d", "--name", name, "-p", published, *options, image)
    try:
        url = f"http://127.0.0.1:{host_port}"
        LocalDockerProvider().wait_for_ready(url, timeout_s=90)
        yield name, url
    finally:
        run("docker", "stop", name)
        print(run("docker", "logs", name))
        run("docker", "rm", name)


def inside(name, *command):
    return run("docker", "exec", name, *command)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_checkout(tmp_path_factory.mktemp("image") / "checkout")


@pytest.fixture(scope="module")
def image(checkout):
    with built(checkout) as image:
        yield image


@pytest.fixture(scope="module")
def config(image):
    return json.loads(run("docker", "inspect", image))[0]["Config"]


def test_the_port_and_the_labels(config):
    assert list(config["ExposedPorts"]) == ["8000/tcp"]
    for label in ("title", "description", "version", "licenses"):
        assert config["Labels"][f"org.opencontainers.image.{label}"]


@pytest.mark.parametrize(
    ("package", "port", "variables"),
    [("api_design_env", 8000, {}), ("sql_agent_env", 7860, {**SQL, "PORT": "7860"})],
)
def test_docker_run(image, config, package, port, variables):
    with container(image, port, variables) as (name, url):
        assert_serves(url, package)

        assert inside(name, "cat", "/proc/1/cmdline").endswith(f"\0{package}\0serve\0")
        assert "\nUid:\t1000\t1000\t" in inside(name, "cat", "/proc/1/status")
        assert not inside(name, "find", "/app", "/opt/venv", "-writable", "-not", "-type", "l")

        _, *health_check = config["Healthcheck"]["Test"]
        inside(name, *health_check)
        with pytest.raises(AssertionError, match="ConnectionRefusedError"):
            inside(name, "env", f"PORT={port + 1}", *health_check)

        run("docker", "stop", name)
        assert run("docker", "wait", name).strip() == "0"


def test_every_dependency_is_pinned(image):
    pins = {line.partition(" ;")[0] for line in (ROOT / "constraints.txt").read_text().splitlines()}
    with container(image) as (name, _):
        listed = inside(name, "pip", "list", "--format=json", "--disable-pip-version-check")
    installed = {
        re.sub(r"[_.]", "-", it["name"].lower()): it["version"] for it in json.loads(listed)
    }
    unpinned = {name for name, version in installed.items() if f"{name}=={version}" not in pins}
    assert unpinned - {"pip", "setuptools"} == {"openenv-api-design-env"}


@pytest.mark.parametrize(
    ("package", "client", "variables"),
    [("api_design_env", ApiDesignEnv, None), ("sql_agent_env", SQLAgentEnv, SQL)],
)
def test_from_docker_image(image, package, client, variables):
    with client.from_docker_image(image, env_vars=variables).sync() as env:
        assert_pays_in_full(env, package)


def test_the_runtime_probe(checkout, image):
    with container(image) as (_, url):
        assert passed_checks(checkout, url) == PROBED


@pytest.mark.skipif(not HAS_ENGINE, reason="OpenEnv's own sandbox needs a Docker engine")
def test_openenv_validate_with_its_own_build(checkout):
    run(sys.executable, "-m", "openenv.cli", "validate", checkout)


def test_a_change_to_the_source_keeps_the_dependencies_cached(checkout, image, tmp_path):
    changed = shutil.copytree(checkout, tmp_path / "changed")
    (changed / "env_common/added.py").write_text("print('new')\n")
    written = ("stat", "--format=%y", "/opt/venv/pyvenv.cfg")
    with built(changed) as second, container(second) as (new, _), container(image) as (old, _):
        assert inside(new, "python", "-P", "-m", "env_common.added") == "new\n"
        assert inside(new, *written) == inside(old, *written)


def test_the_sql_space_builds_and_serves(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(checkout)
    with stand_in_hub(tmp_path / "space"), pytest.raises(SystemExit, match="0"):
        sql_agent_env(["push"])
    with built(tmp_path / "space") as image, container(image) as (_, url):
        assert_serves(url, "sql_agent_env")
        assert passed_checks(MANIFESTS["sql_agent_env"], url) == PROBED
