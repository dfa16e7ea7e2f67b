"""Each way to get the product, installed in a new venv and run away from the checkout.

PYTHONS names more interpreters to install the wheel on, with spaces between them.
"""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from openenv.cli.__main__ import app as openenv
from openenv.core.containers.runtime import UVProvider
from openenv.validation.parsers.openenv_yaml import OpenEnvYamlParser
from support.deployment import (
    MANIFESTS,
    PINNED,
    UV,
    assert_serves,
    copy_checkout,
    make_venv,
    run,
    stand_in_hub,
)
from support.servers import running_server

from sql_agent_env.cli import main as sql_agent_env

PACKAGES = ("api_design_env", "env_common", "sql_agent_env")


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("PYTHONPATH", "VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "")  # Or every start compiles all it imports.


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A git repository of the working tree. Its name is the one that could shadow the package."""
    folder = copy_checkout(tmp_path_factory.mktemp("clone") / "api_design_env")
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for words in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "The working tree"]:
        run("git", *author, *words, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    """Built from the source distribution, so that is checked too."""
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "--out-dir", folder, checkout)
    (wheel,) = folder.glob("*.whl")
    return wheel


def assert_works(scripts):
    for package, folder in MANIFESTS.items():
        with running_server([scripts / package.replace("_", "-"), "serve"]) as server:
            assert_serves(server.url, package)
            assert server.terminate() == 0
        table = json.loads(run(scripts / "python", "-m", package, "--json"))
        means = [row["mean_score"] for row in table.values()]
        assert max(means) == 1
        declared = OpenEnvYamlParser().parse(folder).reward
        assert declared.range[1] * (1 - min(means)) >= declared.floor_margin


def test_the_wheel_holds_the_packages_whole_and_nothing_else(checkout, wheel):
    names = zipfile.ZipFile(wheel).namelist()
    source = run("git", "ls-files", *PACKAGES, cwd=checkout).splitlines()
    assert {name for name in names if ".dist-info/" not in name} == set(source)


@pytest.mark.parametrize("python", [sys.executable, *os.environ.get("PYTHONS", "").split()])
def test_from_the_wheel(wheel, python, tmp_path):
    # The image has no compiler. breame has no wheel, but is pure Python.
    pins = (*PINNED, "--only-binary", ":all:", "--no-binary", "breame")
    assert_works(make_venv(tmp_path / "venv", wheel, *pins, python=python))


def test_the_graders_alone(checkout, tmp_path):
    scripts = make_venv(tmp_path / "venv", f"git+{checkout.as_uri()}#subdirectory=graders")
    (installed,) = tmp_path.glob("venv/lib/*/site-packages")
    run(scripts / "python", "-m", "compileall", "-q", installed)  # As pip does.
    assert sum(it.stat().st_size for it in installed.rglob("*")) < 60e6
    assert not (installed / "openenv").exists()
    for package in MANIFESTS:
        command = scripts / package.replace("_", "-")
        row = json.loads(run(command, "dataset", "--count", "1", "--answers", "--layout", "verl"))
        given = ("", row["messages"][1]["content"], row["reward_model"]["ground_truth"])
        code = f"from {package}.training.verl import *; print(compute_score{given!r}['score'])"
        assert run(scripts / "python", "-c", code) == "1.0\n"
        run(command, "report", checkout / "tests/stored/release_1/transcript.jsonl", "--html", "r")
        for words in ["serve"], ["eval"], ["dataset", "--count", "1", "--output", "a.parquet"]:
            refused = subprocess.run([command, *words], capture_output=True, text=True)
            assert refused.returncode == 2 and "comes with the full install" in refused.stderr


def test_from_a_git_url_without_the_pins(checkout, tmp_path):
    assert_works(make_venv(tmp_path / "venv", f"git+{checkout.as_uri()}"))


@pytest.mark.parametrize("package", MANIFESTS)
def test_from_a_pushed_space(checkout, package, tmp_path, monkeypatch):
    space = tmp_path / "space"
    with stand_in_hub(space), pytest.raises(SystemExit, match="0"), monkeypatch.context() as inside:
        inside.chdir(checkout)
        (openenv if package == "api_design_env" else sql_agent_env)(["push"])
    scripts = make_venv(tmp_path / "venv", space, "--constraint", space / "constraints.txt")
    with running_server([scripts / "server"]) as server:
        assert_serves(server.url, package)
    uvicorn = [scripts / "uvicorn", "server.app:app", "--port", "{port}"]
    with running_server(uvicorn, cwd=space) as server:
        assert_serves(server.url, package)


def test_uv_run_server(checkout):
    run(UV, "sync", cwd=checkout)  # What `uv run` would do first, but with no time limit.
    with running_server([UV, "run", "server"], cwd=checkout) as server:
        assert_serves(server.url, "api_design_env")
    assert not run("git", "status", "--porcelain", cwd=checkout)


def test_the_uv_provider_of_openenv(checkout, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(UV).parent), prepend=os.pathsep)
    provider = UVProvider(project_path=f"git+{checkout.as_uri()}", host="127.0.0.1")
    try:
        url = provider.start()
        provider.wait_for_ready(timeout_s=600)
        assert_serves(url, "api_design_env")
    finally:
        provider.stop()


def test_the_root_init_file_does_not_shadow_the_package(checkout):
    tests = ("tests/common/test_tokens.py", "tests/formats/test_structured.py")
    run(Path(sys.executable).with_name("pytest"), *tests, cwd=checkout, env={"PYTEST_ADDOPTS": ""})
