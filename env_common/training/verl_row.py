"""Reads the arguments that verl passes to a reward function."""

from collections.abc import Mapping
from typing import Any

from env_common.errors import CallerError

_SETTINGS = (
    "reward.reward_manager.source=importlib reward.reward_manager.name=RewardManager "
    "reward.reward_manager.module.path=pkg://env_common.training.verl_manager"
)


def row_columns(extra_info: object) -> Mapping[str, Any]:
    """Return the row's columns. Refuse a call from verl's default reward manager."""
    columns = extra_info if isinstance(extra_info, Mapping) else {}
    if "rollout_reward_scores" in columns:  # That manager adds this key.
        raise CallerError(
            "verl's own reward manager hides the reasoning markers and the token limit, so an "
            f"unfinished draft would be paid as an answer. Add these settings: {_SETTINGS}"
        )
    return columns
