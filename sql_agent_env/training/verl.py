"""For verl: its custom reward function, over rows from `dataset --layout verl`."""

from sql_agent_env.tasks import DataPath
from sql_agent_env.training.reward import score_completion


def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: str,
    extra_info: object = None,
    *,
    data: DataPath = None,
    starts_in_reasoning: bool = False,
    **_: object,
) -> dict[str, float]:
    """`ground_truth` is the task's id."""
    return score_completion(
        solution_str, ground_truth, data, starts_in_reasoning=starts_in_reasoning
    )
