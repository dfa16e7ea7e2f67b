"""The `api-design-env` command."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from openapi_spec_validator import validate

from api_design_env import grade, reference_design
from api_design_env.cli import main

PACK = Path(__file__).parents[2] / "examples" / "pack"


@pytest.fixture
def run(capsys):
    def run_command(*words, status=0):
        try:
            main([str(word) for word in words])
            code = 0
        except SystemExit as stop:
            code = stop.code
        printed = capsys.readouterr()
        assert code == status, printed
        return printed.err if status == 2 else printed.out

    return run_command


@pytest.fixture
def saved(tmp_path):
    def save(design):
        path = tmp_path / "design.json"
        path.write_text(design if isinstance(design, str) else json.dumps(design))
        return path

    return save


def test_baseline_prints_only_json_and_repeats_itself(run):
    printed = subprocess.check_output([sys.executable, "-m", "api_design_env.baseline", "--json"])
    table = json.loads(printed)
    assert table == json.loads(run("baseline", "--json", "--seed", 42))
    assert table["random"]["max_score"] <= 0.05 < table["heuristic"]["mean_score"] < 0.6
    assert table["oracle"]["min_score"] == 1
    assert list(
        json.loads(run("baseline", "--json", "--difficulty", "easy"))["oracle"]["by_difficulty"]
    ) == ["easy"]


def test_the_heuristic_falls_from_tier_to_tier_on_test(run):
    table = json.loads(run("baseline", "--json", "--split", "test-v1", "--count", 54))
    easy, medium, hard = table["heuristic"]["by_difficulty"].values()
    assert easy > medium > hard
    assert hard <= 0.35


def test_problems_and_show(run):
    assert len(json.loads(run("problems", "--json", "--split", "curated"))) == 24
    assert "tool_library" in run("problems", "--pack", PACK)
    repair = json.loads(run("problems", "--json", "--task", "repair", "--count", 1))[0][
        "problem_id"
    ]
    assert "Existing design" in run("show", repair)
    assert "/todos" not in run("show", "todo_crud") + run("show", "todo_crud", "--json")
    assert "todo_crud" in run("show", "nope", status=2)


def test_show_and_grade_agree(run, saved):
    document = run("show", "task_board", "--openapi")
    validate(json.loads(document))
    assert "Solved" in run("grade", saved(document), "--problem", "task_board")
    partial = json.loads(run("show", "task_board", "--reference"))[:3]
    printed = json.loads(run("grade", saved(partial), "--problem", "task_board", "--json"))
    assert printed == grade(partial, "task_board").as_dict()
    assert printed.keys() >= {"total", "scores", "findings"}


def test_a_missing_file_is_an_error_and_not_a_zero(run, tmp_path):
    assert "No such file" in run("grade", tmp_path / "none", "--problem", "todo_crud", status=2)


def test_review_exit_statuses(run, saved):
    assert (
        json.loads(run("review", saved(reference_design("todo_crud")), "--json"))["endpoints"] == 5
    )
    faulty = saved([{"method": "GET", "path": "/deleteTodo/\x1b[2J"}])
    finding = json.loads(run("review", faulty, "--json", status=1))["findings"][0]
    assert finding.keys() == {"rule", "severity", "method", "path", "message"}
    assert "\x1b" not in run("review", faulty, status=1)
    assert "No design" in run("review", saved("Dear diary"), status=2)


def kilns(path, **operations):
    path.write_text(json.dumps({"openapi": "3.1.0", "paths": {"/kilns/{id}": operations}}))
    return path


DELETE = {"summary": "Removes it", "responses": {"204": {}}}


def test_review_against_an_older_description(run, tmp_path):
    old = kilns(tmp_path / "old.json", delete=DELETE, head=DELETE)
    new = kilns(tmp_path / "new.json", delete=DELETE)
    assert "Findings: 0" in run("review", old, "--against", new)
    printed = run("review", new, "--against", old, status=1)
    assert "HEAD /kilns/{id}: Keep the endpoint: clients use it. [no-breaking-change]" in printed
    results = json.loads(run("review", old, new, "--against", old, "--json", status=1))
    assert [(it["file"], len(it["findings"])) for it in results] == [(str(old), 0), (str(new), 1)]
    assert "absent" in run("review", new, "--against", tmp_path / "absent", status=2)


def test_review_says_what_it_could_not_read_and_finds_nothing_in_it(tmp_path, capsys):
    whole = kilns(tmp_path / "whole.json", patch=DELETE | {"requestBody": {"schema": "object"}})
    partial = kilns(tmp_path / "partial.json", patch={"$ref": "absent.json"})
    plain = tmp_path / "plain.json"
    plain.write_text('[{"method": "PATCH", "path": "/kilns/{id}", "request_body": {"a": "int"}}]')
    pairs = ((partial, whole), (whole, partial), (partial, plain))
    for words in ([partial], *([new, "--against", old] for new, old in pairs)):
        with pytest.raises(SystemExit, match="2"):
            main(["review", *map(str, words), "--json"])
        result = json.loads(capsys.readouterr().out)
        assert (result["findings"], "absent.json" in result["unread"][0]) == ([], True)
    with pytest.raises(SystemExit, match="2"):
        main(["review", str(tmp_path / "absent"), str(whole)])
    assert "Endpoints: 1. Findings: 0." in capsys.readouterr().out


def test_check(run, tmp_path):
    assert "Mistakes: 0" in run("check", PACK)
    (tmp_path / "bad.yaml").write_text("version: 1\nid: 7\n")
    assert "bad.yaml:2: id:" in run("check", tmp_path, status=1)
    assert json.loads(run("check", tmp_path, "--json", status=1))["mistakes"][0]["line"] == 2


def test_audit_passes_a_sound_pack_and_fails_a_weak_one(run, tmp_path):
    result = json.loads(run("audit", "--pack", PACK, "--json", "--search-steps", 1))
    assert (result["split"], result["passed"]) == ("pack", True)
    guessable = {
        "version": 1,
        "id": "guessable",
        "difficulty": "easy",
        "brief": "A widget has a name.",
        "resources": {
            "widget": {"also": ["gadget", "gizmo", "item"], "fields": {"name": "string"}}
        },
        "constraints": [{"says": "Add a widget.", "needs": [{"do": "create", "to": "widget"}]}],
    }
    (tmp_path / "weak.yaml").write_text(json.dumps(guessable))
    assert "MISS on guessable" in run("audit", "--pack", tmp_path, "--search-steps", 0, status=1)


def test_grade_is_told_that_a_reply_starts_in_reasoning(run, saved):
    draft = saved(f"Okay, let me draft. {json.dumps(reference_design('todo_crud'))} But wait")
    words = ("grade", draft, "--problem", "todo_crud")
    assert "Solved." in run(*words)
    assert "never closes" in run(*words, "--starts-in-reasoning")
