import json
import sys
from functools import cache
from typing import NamedTuple

import pytest
from support.endpoint import scripted_endpoint
from support.servers import running_server

from api_design_env import cli, reference_design
from api_design_env.training.dataset import rows
from sql_agent_env import gold_query, list_tasks
from sql_agent_env.prompt import task_prompt

SETTINGS = ("OPENAI_API_KEY", "OPENAI_BASE_URL", "API_BASE_URL", "MODEL_NAME", "HF_TOKEN")


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch, tmp_path):
    for name in (*SETTINGS, "API_KEY", "ENV_URL", "PACK", "SQL_DATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@cache
def _right_answers():
    designs = {
        row["prompt"][0]["content"]: json.dumps(reference_design(row["problem_id"]))
        for row in rows("curated") + rows("validation-v1", 9) + rows("validation-v2", 2)
    }
    return designs | {task_prompt(it.schema, it.question): gold_query(it.id) for it in list_tasks()}


@pytest.fixture
def right_answer():
    """It knows a task only by its training prompt, so evaluation has to send that very text."""
    return lambda request: _right_answers()[request.task]


@pytest.fixture
def endpoint(right_answer):
    with scripted_endpoint(right_answer) as running:
        yield running


@pytest.fixture(scope="session")
def api_server():
    with running_server([sys.executable, "-m", "api_design_env", "serve"]) as server:
        yield server


@pytest.fixture(scope="session")
def sql_server():
    with running_server([sys.executable, "-m", "sql_agent_env", "serve"]) as server:
        yield server


class Ending(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def summary(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys):
    def run(function, *arguments, **keywords):
        status = 0
        try:
            function(*arguments, **keywords)
        except SystemExit as ending:
            status = ending.code
        return Ending(status, *capsys.readouterr())

    return run


@pytest.fixture
def transcript(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def records(transcript):
    return lambda: [json.loads(line) for line in transcript.read_text().splitlines()]


@pytest.fixture
def evaluate(command, endpoint, transcript):
    """`eval` of the scripted model on two tasks. Later flags win."""

    def run(*flags, main=cli.main, as_json=True):
        usual = f"--model m --base-url {endpoint.url} --count 2 --retries 0".split()
        if main is cli.main and "--pack" not in flags:
            usual += ["--split", "curated"]
        output = ["--output", str(transcript), *(["--json"] if as_json else [])]
        return command(main, ["eval", *usual, *output, *map(str, flags)])

    return run
