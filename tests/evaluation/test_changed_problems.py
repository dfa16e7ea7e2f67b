"""A transcript after its problems were edited, or its release was replaced."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

import api_design_env
import sql_agent_env.cli
from api_design_env import cli

STORED = Path(__file__).parents[1] / "stored"


def refusals(evaluate, command, transcript, *flags, main=cli.main):
    """What resuming and regrading say, neither of which may write anything."""
    content = transcript.read_bytes()
    resumed = evaluate(*flags, main=main)
    regraded = command(main, ["regrade", str(transcript), "--output", "new", *map(str, flags)])
    assert (resumed.status, regraded.status) == (2, 2)
    assert transcript.read_bytes() == content and not Path("new").exists()
    return resumed.err, regraded.err


def test_an_edit_of_a_pack_that_no_prompt_shows(evaluate, endpoint, command, transcript, tmp_path):
    pack = shutil.copytree(STORED / "release_2/pack", tmp_path / "pack")
    endpoint.script = lambda _: "[]"
    assert evaluate("--pack", pack).status == 0
    moved = shutil.copytree(pack, tmp_path / "moved")
    assert evaluate("--pack", moved).status == 0
    edited = shutil.copytree(pack, tmp_path / "edited")
    problem = edited / "problems/extend-pre-order.yaml"
    problem.write_text(problem.read_text().replace("[cancel]", "[revoke]"))
    for message in refusals(evaluate, command, transcript, "--pack", edited):
        assert "extend-pre-order" in message and "changed since" in message


def test_an_edit_of_a_gold_query(evaluate, endpoint, command, transcript, tmp_path):
    for name, age in (("old", 2), ("new_data", 3)):
        (tmp_path / name / "database/zoo").mkdir(parents=True)
        database = sqlite3.connect(tmp_path / name / "database/zoo/zoo.sqlite")
        database.executescript("CREATE TABLE pets (age INTEGER); INSERT INTO pets VALUES (1), (5)")
        database.close()
        gold = f"SELECT age FROM pets WHERE age > {age}"
        question = {"db_id": "zoo", "question": "Which are old?", "query": gold}
        (tmp_path / name / "dev.json").write_text(json.dumps([question]))
    endpoint.script = lambda _: "SELECT 1"
    main = sql_agent_env.cli.main
    assert evaluate("--sql-data", tmp_path / "old", main=main).status == 0
    flags = ("--sql-data", tmp_path / "new_data")
    for message in refusals(evaluate, command, transcript, *flags, main=main):
        assert "dev-0" in message and "changed since" in message


@pytest.fixture
def old_transcript(evaluate, transcript, records):
    """Two episodes of what release 2 called `validation`, as it stored them."""
    evaluate("--split", "validation-v1")
    old = records()
    for record in old:
        record["run"]["grader_version"] = "0"
        del record["fingerprint"], record["attempts"][0]["execution_match"]
    transcript.write_text("".join(f"{json.dumps(record)}\n" for record in old))
    return old


def test_an_older_graders_run_is_resumed_by_way_of_regrade(
    evaluate, endpoint, command, old_transcript
):
    refused = evaluate("--split", "validation")
    assert refused.status == 2 and "--output NEW" in refused.err and "validation-v1" in refused.err
    assert command(cli.main, ["regrade", "run.jsonl", "--output", "new.jsonl"]).status == 0
    renamed = evaluate("--split", "validation", "--output", "new.jsonl")
    assert renamed.status == 2 and "other problems" in renamed.err and "test-v1" in renamed.err
    summary = evaluate("--split", "validation-v1", "--count", 3, "--output", "new.jsonl").summary
    assert (summary["episodes"], summary["regraded_from"], len(endpoint.requests)) == (3, "0", 3)
    assert summary["grader_version"] == api_design_env.GRADER_VERSION
    assert command(cli.main, ["report", "new.jsonl", "--json"]).summary["runs"][0]["episodes"] == 3


def test_regrade_takes_back_the_score_of_a_providers_failure(command, transcript, old_transcript):
    old_transcript[0]["attempts"][0]["finish_reason"] = "network_error"
    old_transcript[1]["attempts"][0]["finish_reason"] = None
    transcript.write_text("".join(f"{json.dumps(record)}\n" for record in old_transcript))
    summary = command(cli.main, ["regrade", "run.jsonl", "--output", "new", "--json"]).summary
    assert (summary["episodes"], summary["errors"]) == (1, 1)


@pytest.mark.parametrize(
    ("name", "main", "flags"),
    [
        ("release_1/transcript.jsonl", cli.main, []),
        ("release_2/transcript.jsonl", cli.main, ["--style", f"{STORED}/release_2/style.yaml"]),
        ("release_2/sql_transcript.jsonl", sql_agent_env.cli.main, []),
    ],
)
def test_a_stored_run_keeps_its_problems_and_settings(command, name, main, flags):
    assert command(main, ["regrade", str(STORED / name), "--output", "new", *flags]).status == 0
    report = command(main, ["report", str(STORED / name), "new", "--json"]).summary
    (comparison,) = report["comparisons"]
    assert (comparison["left_out"], comparison["prompts_that_differ"]) == (0, 0)
    assert comparison["settings_that_differ"].keys() <= {"grader_version", "regraded_from"}
