"""From what a model wrote to its score, for every trainer."""

from api_design_env.library import grade, open_catalog
from api_design_env.problems import PackPath, StylePath
from env_common.training.chat import Completion, completion_text


def check_row(
    style_id: str | None, format_version: int | None, pack: PackPath, style: StylePath
) -> None:
    """A row's prompt must state the style that grades it. One made by hand may not say which."""
    if style_id or format_version:
        open_catalog(pack, style).check_style(style_id, "A row")


def score_completion(
    completion: Completion,
    problem_id: str,
    pack: PackPath = None,
    *,
    style: StylePath = None,
    starts_in_reasoning: bool = False,
) -> dict[str, float]:
    """`score`, from 0 to 1, and the figures behind it. The keys are always the same."""
    text = completion_text(completion, starts_in_reasoning)
    report = grade(text, problem_id, pack=pack, style=style)
    return {
        "score": report.total,
        **{str(dimension): score for dimension, score in report.scores.items()},
        "relevance": report.relevance,
        "solved": float(report.solved),
        "truncated": float(report.truncated),
    }
