"""For TRL's `GRPOTrainer`: `reward_funcs=design_reward` or `environment_factory=DesignEpisode`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from api_design_env.env.episode import DEFAULT_ATTEMPTS, MAX_ATTEMPTS, Episode
from api_design_env.env.tools import DesignTools
from api_design_env.library import open_catalog
from api_design_env.problems import PackPath, StylePath
from api_design_env.training.reward import check_row, score_completion
from env_common.errors import CallerError
from env_common.tools import total_reward
from env_common.training.chat import Completion
from env_common.training.trl_batch import batch_rewards


def design_reward(
    completions: Sequence[Completion],
    problem_id: Sequence[str],
    *,
    pack: PackPath = None,
    style: StylePath = None,
    **batch: Any,
) -> list[float]:
    """Score each completion on its row's problem.

    Bind options with `functools.partial`. `batch` holds what TRL passes, and also takes the options
    `starts_in_reasoning` and `tokenizer`.
    """
    checked = [name for name in ("style_id", "format_version", "fingerprint") if name in batch]
    for index, row_id in enumerate(problem_id):
        check_row(row_id, {name: batch[name][index] for name in checked}, pack, style)
    figures_of = partial(score_completion, pack=pack, style=style)
    return batch_rewards("design", figures_of, completions, problem_id, **batch)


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
