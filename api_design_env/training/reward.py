"""Scores what a model wrote. Every trainer's adapter uses it."""

from collections.abc import Mapping
from typing import Any

from api_design_env.library import grade, open_catalog
from api_design_env.problems import PackPath, StylePath
from env_common.fingerprints import check_fingerprint
from env_common.training.chat import Completion, completion_text


def check_row(problem_id: str, row: Mapping[str, Any], pack: PackPath, style: StylePath) -> None:
    """Refuse a row that was made with another style, or before its problem was edited.

    A row that was made by hand has none of these columns, and passes.
    """
    problems = open_catalog(pack, style)
    if row.get("style_id") or row.get("format_version"):
        problems.check_style(row.get("style_id"), "A row")
    stored = row.get("fingerprint")
    if stored and stored != (current := problems.fingerprint(problem_id)):
        problems.problem(problem_id)  # If the id is unknown, this raises a clearer error.
        check_fingerprint(stored, current, problem_id, "the dataset")


def score_completion(
    completion: Completion,
    problem_id: str,
    pack: PackPath = None,
    *,
    style: StylePath = None,
    starts_in_reasoning: bool = False,
    cut_off: bool = False,
) -> dict[str, float]:
    """Return `score`, from 0 to 1, and the figures behind it, always under the same keys.

    `cut_off` says that the reply hit the token limit.
    """
    text = completion_text(completion, starts_in_reasoning, cut_off=cut_off)
    report = grade(text, problem_id, pack=pack, style=style)
    return {
        "score": report.total,
        **{str(dimension): score for dimension, score in report.scores.items()},
        "relevance": report.relevance,
        "solved": float(report.solved),
        "truncated": float(report.truncated),
    }
