"""The real Inspect beside the graders alone, with a scripted model: `make inspect-test`."""

import json

import pytest
from support.deployment import ROOT, run
from support.endpoint import scripted_endpoint
from support.replies import FORMS, MODELS

INSPECT = ROOT / ".venv" / "extras" / "inspect" / "bin" / "inspect"


@pytest.mark.parametrize(
    ("task", "arguments"),
    [("api_design_env/design", ["split=validation-v2", "level=1,2,3"]), ("sql_agent_env/sql", [])],
)
@pytest.mark.parametrize(("script", "rewards_due", "opened"), MODELS)
def test_each_reply_gets_its_score(task, arguments, script, rewards_due, opened, tmp_path):
    arguments = [*arguments, f"count={len(FORMS)}", f"starts_in_reasoning={opened}"]
    with scripted_endpoint(script) as model:
        run(
            *(INSPECT, "eval", task, "--model", "openai-api/local/scripted", "--epochs", "2"),
            *(word for it in arguments for word in ("-T", it)),
            *("--log-format", "json", "--log-dir", "logs", "--display", "none"),
            cwd=tmp_path,
            env={"LOCAL_BASE_URL": model.url, "LOCAL_API_KEY": "none", "PYTHONPATH": ""},
        )
    (file,) = tmp_path.glob("logs/2*.json")
    log = json.loads(file.read_text())
    assert log["status"] == "success", log.get("error")
    name = task.partition("/")[2]
    scores = {it["id"]: it["scores"][f"{name}_scorer"]["value"]["score"] for it in log["samples"]}
    assert scores == rewards_due(name)
    means = {it["name"]: it["metrics"]["mean"]["value"] for it in log["results"]["scores"]}
    assert means["score"] == means["solved"] == 0.5
