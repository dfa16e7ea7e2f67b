"""For verl: its custom reward function, over rows from `dataset --layout verl`."""

from api_design_env.problems import PackPath
from api_design_env.training.reward import score_completion


def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: str,
    extra_info: object = None,
    *,
    pack: PackPath = None,
    starts_in_reasoning: bool = False,
    **_: object,
) -> dict[str, float]:
    """`ground_truth` is the problem's id."""
    return score_completion(
        solution_str, ground_truth, pack, starts_in_reasoning=starts_in_reasoning
    )
