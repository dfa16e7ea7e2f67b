"""What release 1 wrote, or read, still opens."""

import json
from pathlib import Path

from api_design_env import cli, grade
from api_design_env.audit.packs import check_pack
from api_design_env.training.dataset import rows
from env_common.evaluation.transcript import read_results

FOLDER = Path(__file__).parent / "release_1"


def lines(name):
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]


def test_a_pack():
    pack, mistakes = check_pack(FOLDER / "pack")
    assert (len(pack.problems), len(pack.domains), mistakes) == (1, 1, [])


def holds(new, old):
    if isinstance(old, dict):
        return all(holds(new[key], part) for key, part in old.items() if key != "format_version")
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_transcript():
    stored = sorted(lines("transcript.jsonl"), key=lambda it: it["id"])
    records = read_results(FOLDER / "transcript.jsonl").records
    assert holds([record.model_dump() for record in records], stored)


def test_a_transcript_is_reported_and_regraded(tmp_path, capsys):
    old, new = FOLDER / "transcript.jsonl", tmp_path / "new.jsonl"
    cli.main(["regrade", str(old), "--output", str(new)])
    for before, after in zip(read_results(old).records, read_results(new).records, strict=True):
        assert (after.prompt, after.labels) == (before.prompt, before.labels)
        for was, now in zip(before.attempts, after.attempts, strict=True):
            assert (now.reply, now.told or now.feedback) == (was.reply, was.feedback)
            assert now.score == grade(was.reply, before.id).total
    cli.main(["report", str(old), str(new)])
    out = capsys.readouterr().out
    assert "regraded from version 1" in out and f"Scored: {len(lines('transcript.jsonl'))}." in out


def test_a_dataset():
    stored = lines("dataset.jsonl")
    for row, today in zip(stored, rows("train-v1", count=len(stored), answers=True), strict=True):
        assert row.keys() <= today.keys() and row["problem_id"] == today["problem_id"]
        assert grade(row["completion"][0]["content"], row["problem_id"]).total > 0.8
