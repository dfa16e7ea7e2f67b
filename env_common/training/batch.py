"""The contract of TRL's `reward_funcs`."""

from collections.abc import Callable, Iterable, Mapping

LogMetric = Callable[[str, float], None]


def batch_rewards(
    figures: Iterable[Mapping[str, float]], group: str, log_metric: LogMetric | None
) -> list[float]:
    """Each completion's `score`. Its other figures are logged, and TRL averages them."""
    rewards = []
    for of_completion in figures:
        rewards.append(of_completion["score"])
        for name, value in of_completion.items():
            if log_metric and name != "score":
                log_metric(f"{group}/{name}", value)
    return rewards
