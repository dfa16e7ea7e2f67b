"""Scores don't change unnoticed: `scores.txt` records them, with the grader's version.

`make snapshot` runs this file to write it anew. Its diff then shows each design that was affected.
"""

import json
from pathlib import Path

from api_design_env import GRADER_VERSION, grade, reference_design
from api_design_env.problems import catalog

SNAPSHOT = Path(__file__).parent / "scores.txt"
MODEL_WRITTEN = Path(__file__).parent / "model_written"
HEADING = f"GRADER_VERSION {GRADER_VERSION}"
BLANKS = {"path": "/", "request_body": {}, "response_body": {}, "query_params": [], "headers": []}


def whole_designs():
    """The name, the problem and the design of each stored answer, and of drafts and references."""
    for folder in ("curated", "generated", "journeys", "styles"):
        for path in sorted((MODEL_WRITTEN / folder).iterdir()):
            text = path.read_text("utf-8")
            design = json.loads(text) if path.suffix == ".json" else text
            yield f"{folder}/{path.stem}", path.name.partition(".")[0], design
    for entry in catalog().select("train-v1", task="repair", count=144):
        draft = [
            endpoint.as_dict() for endpoint in catalog().problem(entry.problem_id).existing_design
        ]
        yield f"draft/{entry.problem_id}", entry.problem_id, draft
    for entry in catalog().select("train-v2", count=30):
        yield f"reference/{entry.problem_id}", entry.problem_id, reference_design(entry.problem_id)


def designs():
    """Each design whole, and then with one part of every second endpoint blanked."""
    for name, problem_id, design in whole_designs():
        yield name, problem_id, design
        for part, blank in BLANKS.items() if isinstance(design, list) else ():
            blanked = [
                endpoint | {part: blank} if index % 2 else endpoint
                for index, endpoint in enumerate(design)
            ]
            yield f"{name}-{part}", problem_id, blanked


def score_lines():
    for name, problem_id, design in designs():
        report = grade(design, problem_id)
        rule_ids = sorted({finding.rule for finding in report.findings})
        yield " ".join((name, f"{report.total:.4f}", *rule_ids))


def test_scores_match_the_snapshot():
    heading, *recorded = SNAPSHOT.read_text("utf-8").splitlines()
    assert heading == HEADING, "The grader has a new version. Run `make snapshot`."
    assert len(recorded) > 1_500
    current = list(score_lines())
    changes = [
        f"- {old}\n+ {new}" for old, new in zip(recorded, current, strict=True) if old != new
    ]
    assert not changes, (
        f"{len(changes)} scores changed. If that is meant, raise GRADER_VERSION (once a release) "
        "and run `make snapshot`.\n" + "\n".join(changes[:20])
    )


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join((HEADING, *score_lines(), "")), "utf-8")
