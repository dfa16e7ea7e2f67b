"""The transcripts and rows that release 2 wrote, under a house style, still open."""

import json
from pathlib import Path

import pytest

from api_design_env import cli
from api_design_env.training.trl import design_reward
from env_common.evaluation.transcript import read_results

FOLDER = Path(__file__).parent / "release_2"
TRANSCRIPT, STYLE = str(FOLDER / "transcript.jsonl"), str(FOLDER / "style.yaml")


def lines(name):
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]


@pytest.mark.parametrize("name", ["transcript.jsonl", "sql_transcript.jsonl"])
def test_a_transcript(name):
    stored = sorted(lines(name), key=lambda it: (it["id"], it["sample"]))
    records = read_results(FOLDER / name).records
    assert [record.model_dump(exclude_unset=True) for record in records] == stored


@pytest.mark.parametrize("words", [["regrade", TRANSCRIPT], ["dataset", "--from", TRANSCRIPT]])
def test_a_transcript_is_used_only_under_its_style(words, tmp_path, capsys):
    words = [*words, "--output", str(tmp_path / "new.jsonl")]
    with pytest.raises(SystemExit):
        cli.main(words)
    assert "give the same --style" in capsys.readouterr().err
    cli.main([*words, "--style", STYLE])
    assert lines("transcript.jsonl")[0]["id"] in (tmp_path / "new.jsonl").read_text()


def test_a_dataset():
    stored = lines("dataset.jsonl")
    columns = {name: [row[name] for row in stored] for name in stored[0]}
    assert design_reward(columns["completion"], **columns, style=STYLE) == [1, 1]
