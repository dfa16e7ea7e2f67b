"""The reward function for verl, over the rows that `dataset --layout verl` writes."""

from api_design_env.problems import PackPath, StylePath
from api_design_env.training.reward import check_row, score_completion
from env_common.training.verl_row import row_columns


def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: str,
    extra_info: object = None,
    *,
    pack: PackPath = None,
    style: StylePath = None,
    starts_in_reasoning: bool = False,
    **_: object,
) -> dict[str, float]:
    """Score a reply on the problem whose id is `ground_truth`."""
    check_row(ground_truth, row_columns(extra_info), pack, style)
    return score_completion(
        solution_str, ground_truth, pack, style=style, starts_in_reasoning=starts_in_reasoning
    )
