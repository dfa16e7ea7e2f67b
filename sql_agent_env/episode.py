"""An episode's progress. It is immutable, and each step returns a new one."""

from dataclasses import dataclass, replace
from typing import Literal

from env_common.errors import CallerError
from env_common.rewards import gain
from sql_agent_env.grading import PASS_SCORE

RewardMode = Literal["score", "gain"]

MAX_ATTEMPTS = 3  # at a task, unless `reset` says otherwise
MOST_TURNS = 100  # attempts at a task, and likewise probes


@dataclass(frozen=True)
class Episode:
    id: str
    task_ids: tuple[str, ...]
    reward_mode: RewardMode = "gain"
    position: int = 0  # of the current task; the last one stays current when the episode is done
    attempts: int = 0  # spent on the current task
    best: float = 0.0  # on the current task
    banked: float = 0.0  # the best scores of the tasks before it
    steps: int = 0
    max_attempts: int = MAX_ATTEMPTS
    max_probes: int = 0
    probes: int = 0  # spent on the current task
    starts_in_reasoning: bool = False

    def __post_init__(self) -> None:
        # An episode can come back from a token.
        if not (
            0 <= self.position < len(self.task_ids)
            and 0 <= self.attempts <= min(self.max_attempts, self.steps)
            and 1 <= self.max_attempts <= MOST_TURNS
            and 0 <= self.probes <= self.max_probes <= MOST_TURNS
            and 0 <= self.best <= 1
            and 0 <= self.banked <= self.position
        ):
            raise ValueError("no episode can reach this state")

    @property
    def task_id(self) -> str:
        return self.task_ids[self.position]

    @property
    def task_over(self) -> bool:
        return self.best >= PASS_SCORE or self.attempts >= self.max_attempts

    @property
    def done(self) -> bool:
        return self.task_over and self.position == len(self.task_ids) - 1

    @property
    def attempts_left(self) -> int:
        return 0 if self.done else self.max_attempts - self.attempts

    @property
    def probes_left(self) -> int:
        return 0 if self.done else self.max_probes - self.probes

    @property
    def cumulative_score(self) -> float:
        return round(self.banked + self.best, 4)


def after_probe(episode: Episode) -> Episode:
    if not episode.max_probes:
        raise CallerError("Probes are off; reset with max_probes to allow some")
    if not episode.probes_left:
        raise CallerError("No probes are left for this task; send an answer")
    return replace(episode, probes=episode.probes + 1, steps=episode.steps + 1)


def record(episode: Episode, score: float) -> tuple[Episode, float]:
    """Returns the episode after an attempt with this score, and the attempt's reward."""
    gained = gain(score, episode.best, episode.attempts)
    after = replace(
        episode,
        attempts=episode.attempts + 1,
        best=max(episode.best, score),
        steps=episode.steps + 1,
    )
    if after.task_over and not after.done:
        position, banked = after.position + 1, after.cumulative_score
        after = replace(after, position=position, banked=banked, attempts=0, probes=0, best=0.0)
    return after, gained if episode.reward_mode == "gain" else score
