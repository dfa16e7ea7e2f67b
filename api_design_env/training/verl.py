"""For verl: its custom reward function, over rows from `dataset --layout verl`."""

from api_design_env.problems import PackPath, StylePath
from api_design_env.training.reward import check_row, score_completion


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
    """`ground_truth` is the problem's id."""
    if isinstance(extra_info, dict):
        check_row(extra_info.get("style_id"), extra_info.get("format_version"), pack, style)
    return score_completion(
        solution_str, ground_truth, pack, style=style, starts_in_reasoning=starts_in_reasoning
    )
