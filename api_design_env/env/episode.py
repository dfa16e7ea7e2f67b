"""An episode is a small value, and an attempt is a pure function of it."""

from dataclasses import dataclass
from typing import Literal

from api_design_env.env.feedback import Hints
from env_common.rewards import gain

RewardMode = Literal["shaped", "gain"]

DEFAULT_ATTEMPTS = 5
MAX_ATTEMPTS = 100
IMPROVEMENT_BONUS = 0.2


@dataclass(frozen=True, slots=True)
class Episode:
    id: str
    problem_id: str
    max_attempts: int = DEFAULT_ATTEMPTS
    hints: Hints = "guided"
    reward_mode: RewardMode = "gain"
    attempts: int = 0
    previous: float = 0.0
    best: float = 0.0
    solved: bool = False
    starts_in_reasoning: bool = False
    style: str | None = None
    """The id of the house style that is in force."""

    def __post_init__(self) -> None:
        # An episode can come back from a token.
        counts_fit = (
            0 <= self.attempts <= self.max_attempts and 1 <= self.max_attempts <= MAX_ATTEMPTS
        )
        if not (counts_fit and 0 <= self.previous <= self.best <= 1):
            raise ValueError("no episode can reach this state")

    @property
    def done(self) -> bool:
        return self.solved or self.attempts >= self.max_attempts

    @property
    def attempts_left(self) -> int:
        return 0 if self.done else self.max_attempts - self.attempts

    def after(self, total: float, solved: bool) -> "Episode":
        settings = (self.id, self.problem_id, self.max_attempts, self.hints, self.reward_mode)
        progress = (self.attempts + 1, total, max(self.best, total), solved)
        return Episode(*settings, *progress, self.starts_in_reasoning, self.style)

    def reward(self, total: float) -> float:
        """What the next attempt earns with this total."""
        if self.reward_mode == "gain":
            return gain(total, self.best, self.attempts)
        return round(total + IMPROVEMENT_BONUS * max(0.0, total - self.previous), 6)
