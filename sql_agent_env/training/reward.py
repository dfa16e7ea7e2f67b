"""From what a model wrote to its score, for every trainer."""

from env_common.training.chat import Completion, completion_text
from sql_agent_env.api import grade
from sql_agent_env.tasks import DataPath


def score_completion(
    completion: Completion,
    task_id: str,
    data: DataPath = None,
    *,
    starts_in_reasoning: bool = False,
) -> dict[str, float]:
    """`score`, from 0 to 1, and the figures behind it. The keys are always the same."""
    report = grade(completion_text(completion, starts_in_reasoning), task_id, data=data)
    return {
        "score": report.total,
        "ran": float(report.error is None),
        "solved": float(report.solved),
    }
