"""`eval --tools`, with a scripted model that calls tools."""

import json

import pytest
from support.endpoint import completion

import sql_agent_env.cli
from api_design_env import cli, list_problems, reference_design
from env_common.evaluation.conversation import MAX_TOOL_CALLS
from sql_agent_env import gold_query, list_tasks

RIGHT = {"endpoints": reference_design(list_problems()[0].id)}


def calling(*calls):
    """A reply whose calls are pairs of a tool's name and its arguments, or their raw text."""
    tool_calls = [
        {
            "id": f"id{position}",
            "type": "function",
            "function": {
                "name": name,
                "arguments": sent if type(sent) is str else json.dumps(sent),
            },
        }
        for position, (name, sent) in enumerate(calls)
    ]
    return 200, completion(None, "tool_calls", tool_calls=tool_calls)


@pytest.fixture
def play(evaluate, endpoint, records):
    def run(replies, *flags, **more):
        script = iter(replies)
        endpoint.script = lambda _: next(script)
        ending = evaluate("--tools", "--count", 1, *flags, **more)
        assert ending.status == 0, ending.err
        (record,) = records()
        return record

    return run


@pytest.mark.parametrize("on_a_server", [False, True])
def test_a_model_browses_fails_and_succeeds(play, endpoint, request, on_a_server):
    where = ["--env-url", request.getfixturevalue("api_server").url] if on_a_server else []
    replies = [
        calling(("read_task", ""), ("search_api", {"query": "todo"})),
        calling(("submit_design", '{"endpoints": ['), ("reset", {}), ("search_api", '{"a":1e999}')),
        calling(("submit_design", {"endpoints": RIGHT["endpoints"][:2]})),
        calling(("submit_design", RIGHT), ("submit_design", RIGHT)),
    ]
    record = play(replies, *where)
    partial, whole = record["attempts"]
    assert 0 < partial["score"] < whole["score"] == 1 and partial["findings"]
    assert whole["reward"] == pytest.approx(0.9 * (1 - partial["score"]))
    told = [probe["feedback"] for probe in record["probes"]]
    assert told[0] == record["prompt"] and len(told) == 5
    assert told[2].startswith("Invalid arguments") and told[3].startswith("Unknown tool")

    last = endpoint.requests[-1].body
    assert "submit_design" in [tool["function"]["name"] for tool in last["tools"]]
    results = [message for message in last["messages"] if message["role"] == "tool"]
    assert [result["content"] for result in results] == [*told, partial["feedback"]]
    calls = [call for message in last["messages"] for call in message.get("tool_calls", [])]
    assert [call["id"] for call in calls] == [result["tool_call_id"] for result in results]
    assert all(type(json.loads(call["function"]["arguments"])) is dict for call in calls)


def test_a_design_that_is_only_written_out_scores_nothing(play):
    record = play([json.dumps(RIGHT["endpoints"])])
    assert (record["attempts"], record["error"]) == ([], None)


def test_a_model_that_never_submits_is_stopped(play):
    record = play([calling(*[("search_api", {})] * 70)] * 3)
    assert (len(record["probes"]), record["attempts"]) == (MAX_TOOL_CALLS, [])


def test_sql_is_probed_and_submitted(play):
    query = {"query": gold_query(list_tasks()[0].id)}
    replies = [calling(("run_query", query)), calling(("submit_query", query))]
    record = play(replies, main=sql_agent_env.cli.main)
    assert "Probes left: 4." in record["probes"][0]["feedback"]
    assert record["attempts"][0]["score"] == 1 and record["attempts"][0]["execution_match"]


def test_its_transcript_is_resumed_regraded_and_reported(
    play, evaluate, command, transcript, tmp_path
):
    empty = ("submit_design", {"endpoints": []})
    record = play([calling(("search_api", {"query": "<b>"}), empty), "I give up."])
    assert "Nothing to play" in evaluate("--tools", "--count", 1).err
    assert "tools was True" in evaluate("--count", 1).err
    new, page = tmp_path / "new.jsonl", tmp_path / "report.html"
    command(cli.main, ["regrade", str(transcript), "--output", str(new)])
    again = json.loads(new.read_text())
    assert (again["attempts"], again["probes"]) == (record["attempts"], record["probes"])
    command(cli.main, ["report", str(transcript), "--html", str(page)])
    assert "search_api {" in page.read_text() and "&lt;b&gt;" in page.read_text()
