import json
import re
import subprocess
import sys

import pytest

import sql_agent_env.cli
from api_design_env import EndpointSpec, cli, grade
from api_design_env.formats import read_design
from api_design_env.problems import catalog
from api_design_env.training import dataset
from api_design_env.training.prompt import problem_prompt, task_prompt
from sql_agent_env import list_tasks

ROWS = dataset.rows("curated", answers=True) + dataset.rows("train", 36, answers=True)


def text(messages):
    (message,) = messages
    return message["content"]


def written(main, path, *flags):
    main(["dataset", "--output", str(path), *flags])
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_prompt_names_every_field_of_an_endpoint():
    prompt = problem_prompt(catalog().problem("g2-gym-l1-repair-0"))
    assert all(field in prompt for field in EndpointSpec.model_fields)


def test_the_prompt_prescribes_no_placeholder_syntax():
    """A live API may write `:id`, and whoever obeyed the prompt would leave its style."""
    assert not re.search(r"[{<:]\w", task_prompt("", [], None))


def test_copying_the_prompt_earns_next_to_nothing():
    assert not read_design(task_prompt("", [], None)).design
    for row in ROWS:
        assert grade(text(row["prompt"]), row["problem_id"]).total <= 0.15


def test_the_prompt_holds_the_task_and_none_of_the_answer():
    for row in ROWS:
        problem, prompt = catalog().problem(row["problem_id"]), text(row["prompt"])
        assert all(part in prompt for part in (problem.brief, *problem.constraints))
        task, _, existing = prompt.partition("Existing design:")
        assert not any(endpoint.path in task for endpoint in problem.reference)
        shown = [endpoint.as_dict() for endpoint in read_design(existing).design]
        assert shown == [endpoint.as_dict() for endpoint in problem.existing_design]


def test_answers_score_1_in_varied_styles():
    openings, restyled = set(), 0
    for row in ROWS:
        answer, problem = text(row["completion"]), catalog().problem(row["problem_id"])
        assert grade(answer, problem.id).total == 1
        paths = [endpoint["path"] for endpoint in json.loads(answer)]
        if problem.task == "design":
            openings.add(paths[0].split("/")[1])
            restyled += paths != [endpoint.path for endpoint in problem.reference]
        if problem.task == "extend":
            assert set(paths) >= {endpoint.path for endpoint in problem.existing_design}
    assert {"api", "v1"} < openings and restyled >= 30


def test_the_command_writes_a_balanced_stretch_of_train(tmp_path):
    rows = written(cli.main, tmp_path / "new" / "rows.jsonl", "--count", "9")
    assert rows == dataset.rows("train", 9)
    assert len({(row["difficulty"], row["task"]) for row in rows}) == 9
    assert list(rows[0]) == ["prompt", "problem_id", "difficulty", "task", "format_version"]


def test_a_file_is_never_overwritten_or_left_half_written(tmp_path, monkeypatch, capsys):
    path = tmp_path / "rows.jsonl"
    path.write_text("mine")
    with pytest.raises(SystemExit, match="2"):
        written(cli.main, path)
    assert path.read_text() == "mine" and "exists" in capsys.readouterr().err
    path.unlink()
    monkeypatch.setattr(dataset, "design_text", lambda _: "[]")
    with pytest.raises(SystemExit, match="2"):
        written(cli.main, path, "--answers")
    assert not path.exists() and "does not score 1" in capsys.readouterr().err


def test_sql_rows_take_the_tiers_in_turn_and_hold_out_the_test_split(tmp_path):
    rows = written(sql_agent_env.cli.main, tmp_path / "rows.jsonl", "--count", "6", "--answers")
    assert [row["difficulty"] for row in rows] == ["easy", "medium", "hard"] * 2
    assert {row["task_id"] for row in rows} < {task.id for task in list_tasks("train")}
    for row in rows:
        assert sql_agent_env.grade(text(row["completion"]), row["task_id"]).total == 1
        assert sql_agent_env.grade(text(row["prompt"]), row["task_id"]).total == 0


def test_the_adapters_load_no_framework():
    modules = [
        f"{package}.training.{name}"
        for package in ("api_design_env", "sql_agent_env")
        for name in ("dataset", "trl", "verl")
    ]
    code = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"openenv", "openai", "fastapi", "torch", "trl", "datasets"} & set(loaded)
