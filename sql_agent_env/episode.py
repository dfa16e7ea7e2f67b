"""An episode is a small value, and a step is a pure function of it."""

from dataclasses import dataclass, replace
from typing import Literal

from env_common.rewards import gain
from sql_agent_env.grading import PASS_SCORE

RewardMode = Literal["score", "gain"]

MAX_ATTEMPTS = 3


@dataclass(frozen=True)
class Episode:
    id: str
    task_ids: tuple[str, ...]
    reward_mode: RewardMode = "score"
    position: int = 0  # of the current task; the last one stays current when the episode is done
    attempts: int = 0  # spent on the current task
    best: float = 0.0  # on the current task
    banked: float = 0.0  # the best scores of the tasks before it
    steps: int = 0

    def __post_init__(self) -> None:
        # An episode can come back from a token.
        if not (
            0 <= self.position < len(self.task_ids)
            and 0 <= self.attempts <= min(MAX_ATTEMPTS, self.steps)
            and 0 <= self.best <= 1
            and 0 <= self.banked <= self.position
        ):
            raise ValueError("no episode can reach this state")

    @property
    def task_id(self) -> str:
        return self.task_ids[self.position]

    @property
    def task_over(self) -> bool:
        return self.best >= PASS_SCORE or self.attempts >= MAX_ATTEMPTS

    @property
    def done(self) -> bool:
        return self.task_over and self.position == len(self.task_ids) - 1

    @property
    def cumulative_score(self) -> float:
        return round(self.banked + self.best, 4)


def record(episode: Episode, score: float) -> tuple[Episode, float]:
    """The episode after an attempt with this score, and the attempt's reward."""
    gained = gain(score, episode.best, episode.attempts)
    after = replace(
        episode,
        attempts=episode.attempts + 1,
        best=max(episode.best, score),
        steps=episode.steps + 1,
    )
    if after.task_over and not after.done:
        after = replace(
            after, position=after.position + 1, attempts=0, best=0.0, banked=after.cumulative_score
        )
    return after, gained if episode.reward_mode == "gain" else score
