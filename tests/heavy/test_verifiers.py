"""Our tasksets, and the stock one against our server: `make verifiers-test`.

verifiers can't be installed beside OpenEnv 0.10, so it runs from a venv with the graders alone.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import tomllib
from support import replies
from support.endpoint import scripted_endpoint
from support.servers import running_server

from api_design_env import grade, reference_design

ROOT = Path(__file__).parents[2]
BIN = ROOT / ".venv" / "extras" / "verifiers" / "bin"
SERVE = ["-m", "api_design_env", "serve", "--hints", "guided", "--reward-mode", "gain"]

# Each problem's model answers in another way: from the whole design and the attempts made so far.
MODELS = {
    "todo_crud": lambda whole, _: json.dumps({"endpoints": whole}),
    "notes_app": lambda whole, _: f"```json\n{json.dumps(whole)}\n```",
    "fuel_log": lambda whole, _: f"Here is my design: {whole!r} I hope that it helps.",
    "recipe_box": lambda whole, made: json.dumps(whole if made else whole[:3]),
    "plant_care": lambda whole, _: json.dumps(whole[:3]),
    "contacts_api": lambda whole, _: "I can't do that.",
    "expense_tracker": lambda whole, _: json.dumps({"api_design": whole}),
}


def seen(request):
    return json.loads(request.body["messages"][-1]["content"])["observation"]


def script(request):
    problem_id, made = seen(request)["problem_id"], seen(request)["attempt_number"]
    return MODELS[problem_id](reference_design(problem_id), made)


def episodes_of(example, model, folder, taskset):
    # Or verifiers would try to download one.
    assert (BIN / "uv").exists()
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    config = tomllib.loads((ROOT / "examples" / example).read_text())
    config["client"]["base_url"] = model.url
    merged = config["env"]["taskset"] | taskset
    config["env"]["taskset"] = {key: it for key, it in merged.items() if it is not None}
    (folder / "config.json").write_text(json.dumps(config))
    subprocess.run(
        [BIN / "vf-eval", "@", "config.json", "--no-push", "--no-rich"],
        cwd=folder,
        env=os.environ | {"PATH": path, "OPENAI_API_KEY": "none", "PYTHONPATH": ""},
        check=True,
    )
    (traces,) = folder.glob("outputs/*/traces.jsonl")
    return [json.loads(line) for line in traces.read_text().splitlines()]


@pytest.mark.parametrize(
    ("name", "taskset"),
    [("design", {}), ("sql", {"id": "sql-agent-taskset", "split": "test", "level": None})],
)
@pytest.mark.parametrize(("model_script", "due", "opened"), replies.MODELS)
def test_a_native_taskset_gives_each_reply_its_score(
    name, taskset, model_script, due, opened, tmp_path
):
    taskset = taskset | {"count": len(replies.FORMS), "starts_in_reasoning": opened}
    with scripted_endpoint(model_script) as model:
        episodes = episodes_of("verifiers.toml", model, tmp_path, taskset)
    traces = {it["task"]["data"]["id"]: it["traces"][0] for it in episodes}
    assert all(trace["ok"] for trace in traces.values())
    scores = {task: trace["rewards"][name]["score"] for task, trace in traces.items()}
    assert scores == due(name)
    assert {task: trace["metrics"]["solved"] for task, trace in traces.items()} == scores


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Through verifiers' OpenEnv taskset: what the model was shown, and each problem's episode."""
    folder = tmp_path_factory.mktemp("verifiers")
    with running_server([sys.executable, *SERVE]) as server, scripted_endpoint(script) as model:
        resets = [{"problem_id": it, "max_attempts": 3} for it in MODELS]
        taskset = {"base_url": server.url, "resets": resets}
        episodes = episodes_of("verifiers_openenv.toml", model, folder, taskset)
    by_problem = {it["task"]["data"]["reset"]["problem_id"]: it for it in episodes}
    return [seen(request) for request in model.requests], by_problem


def reward(run, problem_id):
    (trace,) = run[1][problem_id]["traces"]
    assert trace["ok"], trace["errors"]
    return trace["rewards"]["openenv_reward"]["score"]


def partly(problem_id):
    return grade(reference_design(problem_id)[:3], problem_id).total


@pytest.mark.parametrize("problem_id", ["todo_crud", "notes_app", "fuel_log"])
def test_an_action_a_fenced_list_and_prose_all_earn_1(run, problem_id):
    assert reward(run, problem_id) == 1


def test_the_summed_reward_pays_only_for_improvement(run):
    first = partly("recipe_box")
    assert reward(run, "recipe_box") == pytest.approx(first + 0.9 * (1 - first))
    assert reward(run, "plant_care") == pytest.approx(partly("plant_care"))
    assert reward(run, "contacts_api") == 0


def test_the_hints_are_guided(run):
    hints = [it for shown in run[0] if shown["total_score"] for it in shown["suggestions"]]
    assert any("is not met" in hint for hint in hints) and "Missing endpoint" not in str(hints)


def test_an_invented_wrapper_key_is_an_invalid_action(run):
    episode = run[1]["expense_tracker"]
    assert "endpoints: Field required" in episode["errors"][0]["message"]
    assert not episode["ok"] and not episode["traces"][0]["rewards"]
