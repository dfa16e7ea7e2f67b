"""The reward function for verl, over the rows that `dataset --layout verl` writes."""

from env_common.training.verl_row import row_columns
from sql_agent_env.tasks import DataPath
from sql_agent_env.training.reward import check_row, score_completion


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
    """Score a reply on the task whose id is `ground_truth`."""
    check_row(ground_truth, row_columns(extra_info), data)
    return score_completion(
        solution_str, ground_truth, data, starts_in_reasoning=starts_in_reasoning
    )
