"""Scores what a model wrote. Every trainer's adapter uses it."""

from collections.abc import Mapping
from typing import Any

from env_common.fingerprints import check_fingerprint
from env_common.training.chat import Completion, completion_text
from sql_agent_env.api import grade
from sql_agent_env.tasks import DataPath, load_catalog
from sql_agent_env.tasks.fingerprints import fingerprint


def check_row(task_id: str, row: Mapping[str, Any], data: DataPath) -> None:
    """Refuse a row that was made before its task or the task's database was edited."""
    if stored := row.get("fingerprint"):
        current = fingerprint(load_catalog(data).get(task_id))
        check_fingerprint(stored, current, task_id, "the dataset")


def score_completion(
    completion: Completion,
    task_id: str,
    data: DataPath = None,
    *,
    starts_in_reasoning: bool = False,
    cut_off: bool = False,
) -> dict[str, float]:
    """Return `score`, from 0 to 1, and the figures behind it, always under the same keys.

    `cut_off` says that the reply hit the token limit.
    """
    text = completion_text(completion, starts_in_reasoning, cut_off=cut_off)
    report = grade(text, task_id, data=data)
    return {
        "score": report.total,
        "ran": float(report.error is None),
        "solved": float(report.solved),
    }
