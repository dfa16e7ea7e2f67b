"""For TRL's `GRPOTrainer`: `reward_funcs=sql_reward` or `environment_factory=SQLEpisode`."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from env_common.errors import CallerError
from env_common.tools import total_reward
from env_common.training.chat import Completion
from env_common.training.trl_batch import batch_rewards
from sql_agent_env.episode import MAX_ATTEMPTS, MOST_TURNS, Episode
from sql_agent_env.grading import answer_key
from sql_agent_env.tasks import DataPath, load_catalog
from sql_agent_env.tools import DEFAULT_PROBES, SQLTools
from sql_agent_env.training.reward import check_row, score_completion


def sql_reward(
    completions: Sequence[Completion],
    task_id: Sequence[str],
    *,
    fingerprint: Sequence[str | None] = (),
    data: DataPath = None,
    **batch: Any,
) -> list[float]:
    """Score each completion on its row's task.

    Bind options with `functools.partial`. `batch` holds what TRL passes, and also takes the options
    `starts_in_reasoning` and `tokenizer`.
    """
    for index, stored in enumerate(fingerprint):
        check_row(task_id[index], {"fingerprint": stored}, data)
    return batch_rewards("sql", partial(score_completion, data=data), completions, task_id, **batch)


class SQLEpisode(SQLTools):
    """An episode of probes and attempts with feedback, for TRL's `environment_factory`.

    TRL offers the model every public method as a tool, except `reset` and `get_reward`.
    """

    def __init__(
        self,
        max_attempts: int = MAX_ATTEMPTS,
        max_probes: int = DEFAULT_PROBES,
        data: DataPath = None,
    ) -> None:
        if not (1 <= max_attempts <= MOST_TURNS and 0 <= max_probes <= MOST_TURNS):
            raise CallerError(
                f"max_attempts must be from 1 to {MOST_TURNS}, and max_probes from 0 to the same"
            )
        self._max_attempts = max_attempts
        self._max_probes = max_probes
        self._data = data
        self._catalog = load_catalog(data)

    def reset(self, task_id: str, prompt: object = None, **row: object) -> str:
        """Start an episode. TRL appends the returned text to the row's prompt, if there is one."""
        check_row(task_id, row, self._data)
        answer_key(self._catalog.get(task_id))
        episode = Episode(
            "", (task_id,), "gain", max_attempts=self._max_attempts, max_probes=self._max_probes
        )
        super().__init__(self._catalog, episode)
        if prompt is None:
            return self.read_task()
        return "\n\nSend the query to submit_query: one that you only write out is not graded."

    def get_reward(self) -> float:
        """Return the sum of the attempts' gains. It is at most 1, and 0 with no attempt."""
        return total_reward(self)
