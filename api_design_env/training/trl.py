"""For TRL's `GRPOTrainer`: `reward_funcs=design_reward` or `environment_factory=DesignEpisode`."""

from collections.abc import Sequence
from typing import Any

from api_design_env.env.episode import DEFAULT_ATTEMPTS, MAX_ATTEMPTS, Episode
from api_design_env.env.tools import DesignTools
from api_design_env.library import open_catalog
from api_design_env.problems import PackPath, StylePath
from api_design_env.training.reward import check_row, score_completion
from env_common.errors import CallerError
from env_common.tools import total_reward
from env_common.training.chat import Completion
from env_common.training.trl_batch import LogMetric, batch_rewards, batch_texts


def design_reward(
    completions: Sequence[Completion],
    problem_id: Sequence[str],
    *,
    prompts: Sequence[object] | None = None,
    completion_ids: Sequence[Sequence[int]] | None = None,
    pack: PackPath = None,
    style: StylePath = None,
    starts_in_reasoning: bool = False,
    tokenizer: object = None,
    log_metric: LogMetric | None = None,
    **columns: Any,
) -> list[float]:
    """Score each completion on its row's problem. Bind options with `functools.partial`."""
    checked = [name for name in ("style_id", "format_version", "fingerprint") if name in columns]
    for index, row_id in enumerate(problem_id):
        check_row(row_id, {name: columns[name][index] for name in checked}, pack, style)
    texts = batch_texts(
        completions,
        prompts,
        completion_ids,
        tokenizer=tokenizer,
        log_metric=log_metric,
        starts_in_reasoning=starts_in_reasoning,
    )
    pairs = zip(texts, problem_id, strict=True)
    figures = (score_completion(text, row_id, pack, style=style) for text, row_id in pairs)
    return batch_rewards(figures, "design", log_metric)


class DesignEpisode(DesignTools):
    """An episode of several attempts with guided hints, for TRL's `environment_factory`.

    TRL offers the model every public method as a tool, except `reset` and `get_reward`.
    """

    def __init__(
        self, max_attempts: int = DEFAULT_ATTEMPTS, pack: PackPath = None, style: StylePath = None
    ) -> None:
        if not 1 <= max_attempts <= MAX_ATTEMPTS:
            raise CallerError(f"max_attempts must be from 1 to {MAX_ATTEMPTS}")
        self._max_attempts = max_attempts
        self._pack, self._style = pack, style

    def reset(self, problem_id: str, prompt: object = None, **row: Any) -> str | None:
        """Start an episode. TRL appends the returned text to the row's prompt, if there is one."""
        check_row(problem_id, row, self._pack, self._style)
        problem = open_catalog(self._pack, self._style).problem(problem_id)
        super().__init__(problem, Episode("", problem_id, self._max_attempts, "guided", "gain"))
        return self.read_task() if prompt is None else None

    def get_reward(self) -> float:
        """Return the sum of the attempts' gains. It is at most 1, and 0 with no attempt."""
        return total_reward(self)
