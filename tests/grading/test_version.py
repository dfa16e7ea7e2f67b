"""Scores cannot change unless the grader's version does."""

import hashlib
import json
from pathlib import Path

from api_design_env import GRADER_VERSION, grade, reference_design
from api_design_env.problems import catalog

MODEL_WRITTEN = Path(__file__).parent / "model_written"
BLANKS = {"path": "/", "request_body": {}, "response_body": {}, "query_params": [], "headers": []}


def submissions():
    """Stored designs, drafts and references, whole and with a part of every other endpoint gone."""
    stored = sorted([*MODEL_WRITTEN.glob("curated/*"), *MODEL_WRITTEN.glob("generated/*")])
    designs = [(it.name.partition(".")[0], json.loads(it.read_bytes())) for it in stored]
    for entry in catalog().select("train-v1", task="repair", count=144):
        draft = catalog().problem(entry.problem_id).existing_design
        designs.append((entry.problem_id, [it.as_dict() for it in draft]))
    for entry in catalog().select("train-v2", count=30):
        designs.append((entry.problem_id, reference_design(entry.problem_id)))
    for problem_id, design in designs:
        yield design, problem_id
        for part, blank in BLANKS.items() if isinstance(design, list) else ():
            yield [it | {part: blank} if at % 2 else it for at, it in enumerate(design)], problem_id


def test_reports_are_pinned_to_the_version():
    reports = [grade(*submission) for submission in submissions()]
    verdicts = [
        (it.total, it.scores, sorted(found.rule for found in it.findings)) for it in reports
    ]
    digest = hashlib.sha256(json.dumps(verdicts).encode()).hexdigest()[:12]
    assert len(reports) > 1_500
    assert (GRADER_VERSION, digest) == ("2", "348f48d9ef50")
