"""What release 1 wrote, or read, still opens."""

import json
from pathlib import Path

from api_design_env import grade
from api_design_env.audit.packs import check_pack
from api_design_env.training.dataset import rows
from env_common.evaluation.records import Run
from env_common.evaluation.transcript import Transcript

FOLDER = Path(__file__).parent / "release_1"


def lines(name):
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]


def test_a_pack():
    pack, mistakes = check_pack(FOLDER / "pack")
    assert (len(pack.problems), len(pack.domains), mistakes) == (1, 1, [])


def test_a_transcript():
    stored = lines("transcript.jsonl")
    records = Transcript(FOLDER / "transcript.jsonl", Run(**stored[0]["run"])).records
    assert [record.model_dump() for record in records.values()] == stored


def test_a_dataset():
    stored = lines("dataset.jsonl")
    for row, today in zip(stored, rows(count=len(stored), answers=True), strict=True):
        assert (row.keys(), row["problem_id"]) == (today.keys(), today["problem_id"])
        assert grade(row["completion"][0]["content"], row["problem_id"]).total > 0.8
