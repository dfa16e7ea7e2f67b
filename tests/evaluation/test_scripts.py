import re
import runpy
import sys
from pathlib import Path

import pytest

from api_design_env import cli, list_problems
from sql_agent_env import list_tasks

INFERENCE = str(Path(__file__).parents[2] / "inference.py")
SOLVED_ON_THE_SECOND_ATTEMPT = re.compile(
    r"\[START\] task=(\w+)\n"
    r"\[STEP\] step=1 reward=0\.0000\n"
    r"\[STEP\] step=2 reward=0\.9000\n"
    r"\[END\] task=\1 score=1\.0000 steps=2\n"
)


@pytest.fixture
def inference(command, endpoint, monkeypatch):
    def run(**settings):
        usual = {"API_BASE_URL": endpoint.url, "MODEL_NAME": "m", "HF_TOKEN": "hf_0123456789"}
        for name, value in (usual | settings).items():
            monkeypatch.setenv(name, value)
        return command(runpy.run_path, INFERENCE, run_name="__main__")

    return run


@pytest.mark.parametrize("server", [None, "api_server", "sql_server"])
def test_inference_plays_what_is_served(inference, endpoint, right_answer, request, server):
    endpoint.script = lambda it: "" if it.attempt == 1 else right_answer(it)
    status, out, _ = inference(ENV_URL=request.getfixturevalue(server).url if server else "")
    due = [it.id for it in (list_tasks() if server == "sql_server" else list_problems())]
    assert (status, sorted(SOLVED_ON_THE_SECOND_ATTEMPT.findall(out))) == (0, sorted(due))
    assert f"Scored: {len(due)}. Errors: 0." in out
    assert endpoint.requests[0].authorization == "Bearer hf_0123456789"


def test_inference_gives_an_outage_no_score(inference, endpoint):
    endpoint.script = lambda it: (401, f"{it.authorization}\n[END] is wrong")
    status, out, err = inference(HF_TOKEN="", API_KEY="other-0123456789")
    assert status == 1
    assert "\n[ERROR] task=" in out and "\n[END]" not in out
    assert "Check the key in API_KEY" in err and "0123456789" not in out + err


def test_inference_names_what_is_missing(inference):
    status, _, err = inference(MODEL_NAME="", HF_TOKEN=" ")
    assert (status, err.partition(": ")[2]) == (2, "MODEL_NAME, HF_TOKEN (or API_KEY)\n")


def test_the_openai_baseline(command, endpoint, monkeypatch):
    def run():
        return command(runpy.run_module, "api_design_env.baseline_openai", run_name="__main__")

    monkeypatch.setattr(sys, "argv", ["baseline_openai", "--json"])
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    keyless = run()
    assert keyless.status == 2 and "Set OPENAI_API_KEY" in keyless.err
    monkeypatch.setenv("OPENAI_API_KEY", "sk-0123456789")
    summary = run().summary
    assert (summary["model"], summary["episodes"]) == ("gpt-4o-mini", len(list_problems()))


def test_eval_needs_a_key_or_an_address(command, endpoint, monkeypatch):
    monkeypatch.setattr("env_common.evaluation.command.OPENAI_URL", endpoint.url)
    status, _, err = command(cli.main, ["eval", "--model", "m"])
    assert status == 2 and "OPENAI_API_KEY" in err and "--base-url" in err
