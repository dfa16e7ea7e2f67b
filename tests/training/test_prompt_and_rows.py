import json
import re
import subprocess
import sys
import time
from collections import Counter

import pytest
from pyarrow import parquet

import sql_agent_env.cli
from api_design_env import EndpointSpec, cli, grade
from api_design_env.env.prompt import problem_prompt, task_prompt
from api_design_env.formats import read_design
from api_design_env.problems import catalog
from api_design_env.training import dataset
from api_design_env.training.selection import select
from sql_agent_env import list_tasks

ROWS = dataset.rows("curated", answers=True) + dataset.rows("train-v1", 36, answers=True)


def text(messages):
    (message,) = messages
    return message["content"]


def written(main, path, *flags):
    main(["dataset", "--output", str(path), *flags])
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_prompt_names_every_field_that_is_graded_without_a_style():
    prompt = problem_prompt(catalog().problem("g2-gym-l1-repair-0"))
    assert [key for key in EndpointSpec.model_fields if key not in prompt] == [
        "access",
        "error_body",
    ]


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
    rows = written(cli.main, tmp_path / "new" / "rows.jsonl", "--count", "30")
    assert rows == dataset.rows("train", 30) == dataset.rows(count=30)
    assert len({(row["level"], row["task"]) for row in rows}) == 30
    assert list(rows[0]) == [
        "prompt",
        "problem_id",
        "difficulty",
        "task",
        "level",
        "fingerprint",
        "format_version",
    ]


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


def test_a_mix_keeps_its_shares_and_a_seed_its_order(tmp_path):
    flags = "--level 1-2 --task design:2,repair --seed 1 --count 6"
    rows = written(cli.main, tmp_path / "rows.jsonl", *flags.split())
    shares = Counter((row["level"], row["task"]) for row in rows)
    assert shares == {
        ("1", "design"): 2,
        ("2", "design"): 2,
        ("1", "repair"): 1,
        ("2", "repair"): 1,
    }
    mix = {"level": [1, 2], "task": {"design": 2, "repair": 1}}
    chosen = select("train", 6, **mix, seed=1)
    assert chosen == [row["problem_id"] for row in rows]
    assert select("train", 4, **mix, seed=1, offset=2) == chosen[2:]
    assert set(select("train", 6, **mix, seed=2)).isdisjoint(chosen)


@pytest.mark.parametrize("split", ["curated", "validation-v2"])
def test_a_seed_shuffles_a_whole_split(split):
    plain, *shuffled = (select(split, None, seed=seed) for seed in (None, 0, 1))
    assert plain == [entry.problem_id for entry in catalog().select(split)]
    assert all(ids != plain and sorted(ids) == sorted(plain) for ids in shuffled)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--level 0-3", "Unknown level '0-3'"),
        ("--level 1:x", "must be a number above 0"),
        ("--task design:0", "must be a number above 0"),
        ("--split train-v1 --level 1", "has no level 1 problem"),
        ("--split curated --offset 99", "No task is left"),
        ("--split train --from run.jsonl", "not both"),
        ("--count 1 --output rows.csv", "can't be written as .csv"),
    ],
)
def test_a_wrong_selection_is_named(flags, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["dataset", *flags.split()])
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("layout", ["trl", "verl"])
@pytest.mark.parametrize("main", [cli.main, sql_agent_env.cli.main])
def test_parquet_holds_the_same_rows(main, layout, tmp_path):
    flags = ("--count", "2", "--answers", "--layout", layout)
    main(["dataset", "--output", str(tmp_path / "rows.Parquet"), *flags])
    table = parquet.read_table(tmp_path / "rows.Parquet")
    assert table.to_pylist() == written(main, tmp_path / "rows.jsonl", *flags)


def test_a_killed_run_leaves_no_file_that_looks_finished(tmp_path):
    words = ["dataset", "--output", tmp_path / "rows.jsonl"]
    with subprocess.Popen([sys.executable, "-m", "api_design_env", *words]) as process:
        while process.poll() is None and not any(
            file.stat().st_size for file in tmp_path.iterdir()
        ):
            time.sleep(0.01)
        process.kill()
    assert [file.suffix for file in tmp_path.iterdir()] == [".partial"]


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


@pytest.mark.parametrize("main", [cli.main, sql_agent_env.cli.main])
def test_the_longest_prompt_is_reported_and_a_limit_leaves_it_out(main, tmp_path, capsys):
    flags = ("--count", "9")
    whole = written(main, tmp_path / "whole.jsonl", *flags)
    report = re.search(r"prompt \((.*)\) has an estimated (\d+) tokens", capsys.readouterr().err)
    longest = max(whole, key=lambda row: len(text(row["prompt"])))
    assert report[1] in longest.values()
    flags = (*flags, "--max-prompt-tokens")
    assert written(main, tmp_path / "same.jsonl", *flags, report[2]) == whole
    fewer = written(main, tmp_path / "fewer.jsonl", *flags, str(int(report[2]) - 1))
    assert fewer == [row for row in whole if row != longest]
    assert "Left out 1 rows" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        written(main, tmp_path / "none.jsonl", *flags, "10")
    assert "No prompt fits" in capsys.readouterr().err and not (tmp_path / "none.jsonl").exists()
