"""For TRL's `GRPOTrainer`: `reward_funcs=sql_reward`."""

from collections.abc import Sequence

from env_common.training.batch import LogMetric, batch_rewards
from env_common.training.chat import Completion
from sql_agent_env.tasks import DataPath
from sql_agent_env.training.reward import score_completion


def sql_reward(
    completions: Sequence[Completion],
    task_id: Sequence[str],
    *,
    data: DataPath = None,
    log_metric: LogMetric | None = None,
    **_: object,
) -> list[float]:
    """Each completion's score on its row's task. Bind `data` with `functools.partial`."""
    pairs = zip(completions, task_id, strict=True)
    return batch_rewards((score_completion(*pair, data) for pair in pairs), "sql", log_metric)
