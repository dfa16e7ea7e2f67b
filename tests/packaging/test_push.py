"""`openenv push` does its own validation and staging; only Hugging Face is replaced."""

import shutil

import pytest
import yaml
from openenv.cli.__main__ import app as openenv
from support.deployment import copy_checkout, stand_in_hub
from support.endpoint import scripted_endpoint
from typer.testing import CliRunner

from api_design_env.cli import main as api_design_env
from sql_agent_env.cli import main as sql_agent_env

CACHES = [
    ".git/config",
    ".env",
    ".venv/bin/python",
    ".venv/extras/trl/bin/python",
    ".mypy_cache/cache.db",
    ".hypothesis/examples/1",
    "build/lib/module.py",
    "env_common/__pycache__/app.pyc",
    "sql_agent_env/.env",
]
OUTPUTS = ["dist/package.whl", "outputs/run/model.safetensors", "uv.lock"]


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def used_checkout(tmp_path_factory):
    folder = copy_checkout(tmp_path_factory.mktemp("push") / "checkout")
    for name in CACHES + OUTPUTS:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


@pytest.fixture(autouse=True)
def checkout(used_checkout, monkeypatch):
    monkeypatch.chdir(used_checkout)
    return used_checkout


@pytest.fixture
def space(tmp_path):
    return tmp_path / "space"


@pytest.fixture(autouse=True)
def hub(space):
    with stand_in_hub(space) as hub:
        yield hub


def push(*words):
    result = CliRunner().invoke(openenv, ["push", *words])
    assert result.exit_code == 0, result.output


def push_sql(*words):
    with pytest.raises(SystemExit) as ended:
        sql_agent_env(["push", *words])
    return ended.value.code


def assert_is_a_space(space):
    card = next(yaml.safe_load_all((space / "README.md").read_text()))
    assert (card["sdk"], card["app_port"], card["base_path"]) == ("docker", 8000, "/web")
    dockerfile = (space / "Dockerfile").read_text()
    # Push may add a line before a CMD, and HEALTHCHECK has one too.
    assert "\\\nENV" not in dockerfile
    for line in dockerfile.splitlines():
        if line.startswith("COPY "):
            assert all((space / name).exists() for name in line.split()[1:-1])


def test_a_bare_push_stages_no_venv_or_cache(hub, space):
    push()
    assert hub.create_repo.call_args.kwargs["repo_id"] == "owner/api_design_env"
    assert files(space).isdisjoint(CACHES)
    assert_is_a_space(space)


def test_a_bare_push_publishes_no_transcript(checkout, space):
    with scripted_endpoint(lambda _: "a private reply") as endpoint:
        for main in (api_design_env, sql_agent_env):
            main(f"eval --model m --base-url {endpoint.url} --count 1 --max-attempts 1".split())
    written = [path for path in checkout.rglob("*.jsonl") if "a private reply" in path.read_text()]
    push()
    assert len(written) == 2
    assert {path.name for path in written}.isdisjoint(path.name for path in space.rglob("*"))
    shutil.rmtree(written[0].parent)


def test_a_push_with_gitignore_stages_the_source_and_nothing_else(checkout, space):
    push("--exclude", ".gitignore")
    source = files(checkout).difference(CACHES, OUTPUTS)
    assert files(space) == {name for name in source if "/." not in f"/{name}"}


@pytest.mark.parametrize("package", ["api", "sql"])
def test_a_space_without_the_interface_has_its_sdk_and_port(space, tmp_path, package):
    folder = tmp_path / "staged" if package == "sql" else "."
    if package == "sql":
        sql_agent_env(["push", "--stage", str(folder)])
    push(str(folder), "--no-interface")
    card = next(yaml.safe_load_all((space / "README.md").read_text()))
    assert (card["sdk"], card["app_port"]) == ("docker", 8000)


def test_push_can_replace_the_base_image(space):
    push("--base-image", "python:3.12")
    lines = (space / "Dockerfile").read_text().splitlines()
    assert [line for line in lines if line.startswith("FROM")] == ["FROM python:3.12"]


@pytest.mark.parametrize(
    ("words", "repo_id", "private"),
    [
        ([], "owner/sql_agent_env", False),
        (["--repo-id", "team/sql", "--private"], "team/sql", True),
    ],
)
def test_the_sql_environment_is_a_space_of_its_own(hub, space, words, repo_id, private):
    assert push_sql(*words) == 0
    created = hub.create_repo.call_args.kwargs
    assert (created["repo_id"], created["private"]) == (repo_id, private)
    assert hub.upload_folder.call_args.kwargs["repo_id"] == repo_id
    assert files(space).isdisjoint(CACHES + OUTPUTS)
    assert_is_a_space(space)


def test_a_failed_upload_fails_the_command(hub):
    hub.upload_folder.side_effect = OSError("no network")
    assert push_sql() == 1


def test_staging_alone_uploads_nothing(hub, tmp_path):
    sql_agent_env(["push", "--stage", str(tmp_path / "staged")])
    assert not hub.mock_calls
    assert files(tmp_path / "staged").isdisjoint(CACHES + OUTPUTS)
    push(str(tmp_path / "staged"))
    assert hub.create_repo.call_args.kwargs["repo_id"] == "owner/sql_agent_env"


def test_staging_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "README.md").write_text("mine")
    assert push_sql("--stage", str(tmp_path)) == 2
    assert "is not empty" in capsys.readouterr().err
    assert (tmp_path / "README.md").read_text() == "mine"


def test_pushing_needs_a_checkout(hub, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert push_sql() == 2
    assert "Run this in the root of a checkout" in capsys.readouterr().err
    assert not hub.mock_calls
