"""The contract of TRL's `reward_funcs`."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from env_common.training.chat import Completion, completion_text

LogMetric = Callable[[str, float], None]


def batch_texts(
    completions: Sequence[Completion], prompts: Sequence[object] | None, starts_in_reasoning: bool
) -> list[str]:
    """Each completion as a text that shows where it reasons, so a grader needs no option."""
    pairs = zip(completions, prompts or [None] * len(completions), strict=True)
    return [completion_text(it, starts_in_reasoning, prompt) for it, prompt in pairs]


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
