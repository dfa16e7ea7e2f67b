import json
import shutil
import threading
from pathlib import Path

import pytest
from support.endpoint import completion

import api_design_env
import sql_agent_env.cli
from api_design_env import GRADER_VERSION, cli, grade
from api_design_env.grading import WEIGHTS
from api_design_env.training.dataset import rows


@pytest.fixture
def improving(endpoint, right_answer):
    """Two endpoints of the answer, then all of it."""

    def script(request):
        design = json.loads(right_answer(request))
        return f"Here:\n```json\n{json.dumps(design[: 2 if request.attempt == 1 else None])}\n```"

    endpoint.script = script


def test_an_improving_model_is_reported_in_full(evaluate, endpoint, improving, records):
    status, out, _ = evaluate("--split", "validation-v1", "--count", 9)
    summary = json.loads(out)
    firsts = [grade(it["attempts"][0]["reply"], it["id"]).total for it in records()]
    assert (status, summary["episodes"], summary["attempts"]) == (0, 9, 18)
    first = summary["first_attempt"]
    assert first["low"] < first["mean"] == pytest.approx(sum(firsts) / 9, abs=1e-4)
    assert first["mean"] < first["high"] < summary["best"]["mean"] == 1
    assert summary["solve_rate"] == {"mean": 1, "low": 0.7009, "high": 1}
    assert [it["episodes"] for it in summary["by_difficulty"].values()] == [3, 3, 3]
    assert list(summary["by_task"]) == ["design", "repair", "extend"]
    assert list(summary["by_dimension"]) == [*WEIGHTS, "relevance"]
    assert summary["commonest_findings"]["requirement-met"] == 9
    counted = sum(len(json.dumps(request.body["messages"])) // 4 for request in endpoint.requests)
    assert (summary["prompt_tokens"], summary["completion_tokens"]) == (counted, 180)
    assert summary["grader_version"] == GRADER_VERSION
    second = next(it for it in endpoint.requests if it.attempt == 2).body["messages"]
    assert [message["role"] for message in second] == ["user", "assistant", "user"]
    assert "is not met" in second[2]["content"] and "Attempts left: 4." in second[2]["content"]


@pytest.mark.parametrize("hints", ["guided", "none"])
def test_the_report_names_rules_that_the_model_is_not_told(evaluate, endpoint, records, hints):
    design = '[{"method": "GET", "path": "/createThing"}]'
    endpoint.script = lambda _: design
    evaluate("--split", "validation", "--count", 1, "--hints", hints, "--max-attempts", 2)
    (record,) = records()
    findings = grade(design, record["id"]).findings
    assert set(record["attempts"][0]["findings"]) == {finding.rule for finding in findings}
    told = endpoint.requests[-1].body["messages"][-1]["content"]
    assert findings and not any(finding.message in told for finding in findings)


def test_a_server_gives_the_same_episodes(evaluate, improving, api_server, records, transcript):
    flags = ("--split", "validation-v1", "--count", 9, "--concurrency", 1)
    in_process = evaluate(*flags).summary, records()
    transcript.unlink()
    assert (evaluate(*flags, "--env-url", api_server.url).summary, records()) == in_process


def test_sql_in_process_and_on_a_server(evaluate, endpoint, right_answer, sql_server, transcript):
    endpoint.script = lambda it: "SELECT oops" if it.attempt == 1 else right_answer(it)
    summary = evaluate("--difficulty", "hard", main=sql_agent_env.cli.main).summary
    assert (summary["first_attempt"]["mean"], summary["best"]["mean"]) == (0, 1)
    assert summary["commonest_findings"] == {"The query did not run": 2}
    feedback = endpoint.requests[-1].body["messages"][2]["content"]
    assert "no such column" in feedback and "Hint: " in feedback and "left: 2." in feedback
    transcript.unlink()
    flags = ("--difficulty", "hard", "--env-url", sql_server.url)
    assert evaluate(*flags, main=sql_agent_env.cli.main).summary == summary


ODD_REPLIES = {
    "empty": "",
    "null": None,
    "blank": " \n",
    "lone surrogate": "\ud83d SELECT '\udc00' \x00",
    "escaped surrogate": r'[{"method": "\udc00", "path": "/\ud800"}] {"sql_query": "\ud800"}',
    "escaped in JSON": r'[{"method": "GET", "path": "/\ud800", "response_body": {"\ud800": 1}}]',
    "escaped in an action": r"""{"sql_query": "SELECT '\ud800'"}""",
    "huge": "a" * 2**21,
    "huge once escaped": "\x01" * 2**18,
}


@pytest.mark.parametrize("environment", ["api", "sql"])
@pytest.mark.parametrize("over_the_wire", [False, True])
def test_any_text_is_a_score(evaluate, endpoint, request, transcript, environment, over_the_wire):
    main = cli.main if environment == "api" else sql_agent_env.cli.main
    server = request.getfixturevalue(f"{environment}_server")
    flags = ("--count", 1, *(("--env-url", server.url) if over_the_wire else ()))
    flags += ("--max-attempts", 2) if environment == "api" else ()
    for name, text in ODD_REPLIES.items():
        endpoint.script = lambda _, text=text: text
        ending = evaluate(*flags, main=main)
        assert (ending.status, ending.summary["best"]["mean"]) == (0, 0), (name, ending.out)
        assert all(it["content"].strip() for it in endpoint.requests[-1].body["messages"])
        transcript.unlink()


def test_a_reply_may_come_in_parts_and_without_usage(evaluate, endpoint, right_answer):
    def script(request):
        parts = [{"type": "thinking"}, {"type": "text", "text": right_answer(request)}]
        return 200, completion(parts, "length") | {"usage": None}

    endpoint.script = script
    status, out, _ = evaluate(as_json=False)
    assert status == 0
    assert "1.000 [0.342, 1.000]" in out
    assert "Cut off at the token limit: 2." in out and "Tokens: not reported." in out


def test_settings_reach_the_endpoint_and_the_environment(evaluate, endpoint, monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "other-key\r\n")
    endpoint.script = lambda _: "[]"
    sampling = ("--temperature", 0, "--max-tokens", 7, "--extra-body", '{"top_k": 3}')
    episode = ("--hints", "none", "--max-attempts", 2)
    assert evaluate(*sampling, *episode, "--api-key-env", "OTHER_KEY").summary["attempts"] == 4
    _, authorization, body = endpoint.requests[-1]
    assert authorization == "Bearer other-key"
    assert "\n- " not in body.pop("messages")[2]["content"]
    assert body == {"model": "m", "temperature": 0, "max_tokens": 7, "top_k": 3}


def test_episodes_run_at_once(evaluate, endpoint, right_answer):
    together = threading.Barrier(3, timeout=30)
    endpoint.script = lambda request: (together.wait(), right_answer(request))[1]
    assert evaluate("--count", 6, "--concurrency", 3).summary["episodes"] == 6


def test_a_pack_is_played(evaluate, endpoint, records, tmp_path):
    source = Path(api_design_env.__file__).parent / "problems/curated/todo_crud.yaml"
    (tmp_path / "pack").mkdir()
    own = Path(shutil.copy(source, tmp_path / "pack"))
    own.write_text(own.read_text().replace("todo_crud", "chores"))
    endpoint.script = lambda _: json.dumps(api_design_env.reference_design("todo_crud"))
    assert evaluate("--pack", own.parent).summary["best"]["mean"] == 1
    assert [record["id"] for record in records()] == ["chores"]


def test_by_default_it_plays_the_test_split_into_a_new_file(command, endpoint, tmp_path):
    endpoint.script = lambda _: "[]"
    flags = f"eval --model m --base-url {endpoint.url} --count 1".split()
    ending = command(cli.main, flags)
    (written,) = (tmp_path / ".outputs").glob("*.jsonl")
    assert written.name in ending.err
    assert json.loads(written.read_text())["id"] == rows("test", 1)[0]["problem_id"]


@pytest.mark.parametrize(("name", "warns"), [("outputs/a", True), (".outputs/a", False)])
def test_a_transcript_that_a_push_would_publish_is_pointed_out(evaluate, tmp_path, name, warns):
    assert "openenv push" not in evaluate("--output", name).err
    (tmp_path / "openenv.yaml").touch()
    assert ("openenv push" in evaluate("--output", name).err) == warns


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--split", "nope"], "Unknown split 'nope'"),
        (["--split", "curated", "--task", "repair"], "No task in curated is repair"),
        (["--max-attempts", 101], "1 to 100"),
        (["--base-url", "localhost:8000"], "--base-url or OPENAI_BASE_URL must be an address"),
        (["--env-url", "http://127.0.0.1:port"], "--env-url must be an address"),
        (["--api-key-env", "UNSET_KEY"], "Set UNSET_KEY"),
        (["--extra-body", "[]"], "must be an object"),
        (["--extra-body", '{"stream": true}'], "can't set stream"),
        (["--extra-body", '{"n": 4}'], "use --samples"),
        (["--temperature", "nan"], "expected a number"),
        (["--output", "."], "Is a directory"),
    ],
)
def test_bad_settings_are_named_before_any_request(evaluate, endpoint, transcript, flags, message):
    status, _, err = evaluate(*flags)
    assert (status, endpoint.requests, transcript.exists()) == (2, [], False)
    assert message in err


def test_a_server_refuses_in_its_own_words(evaluate, api_server, sql_server):
    assert "Unknown split 'nope'" in evaluate("--env-url", api_server.url, "--split", "nope").err
    assert "holds 'sql_agent_env', not api_design_env" in evaluate("--env-url", sql_server.url).err
