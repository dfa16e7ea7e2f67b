"""A toy that shows how an environment is wired: guess a number from 0 to 9."""

import random
import time
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from openenv.core.env_server.types import Action, EnvironmentMetadata, State
from pydantic import Field, field_validator

from env_common.environment import EpisodeEnvironment
from env_common.errors import unknown_value
from env_common.observation import EpisodeObservation
from env_common.options import ResetOptions
from env_common.tokens import TokenFormat
from env_common.tools import Tools, tool

Hints = Literal["direction", "none"]
SPLITS = {"train": range(8), "test": range(8, 10)}


@dataclass(frozen=True)
class ToyEpisode:
    """In a real environment this needs no openenv. The constraints are checked in a token."""

    episode_id: str
    target: Annotated[int, Field(ge=0, le=9)]
    hints: Hints
    max_attempts: Annotated[int, Field(ge=1, le=20)]
    attempts: Annotated[int, Field(ge=0, le=20)] = 0
    solved: bool = False

    @property
    def done(self):
        return self.solved or self.attempts >= self.max_attempts


class ToyReset(ResetOptions):
    """Published on /schema, and what `reset` checks its arguments with."""

    hints: Hints | None = Field(default=None, description="What a miss reveals")
    max_attempts: int = Field(default=5, ge=1, le=20, description="Guesses in an episode")


class ToyAction(Action):
    # Limits belong here: a client then sees VALIDATION_ERROR, and HTTP gives 422.
    guess: int = Field(ge=-100, le=100)
    # Without fail_fast, a megabyte of bad items costs seconds: pydantic reports each one.
    notes: list[str] = Field(default_factory=list, max_length=100, fail_fast=True)
    trouble: Literal["crash", "bad_observation", "slow"] | None = None

    @field_validator("notes")
    @classmethod
    def no_shouting(cls, notes):
        if any(note.isupper() for note in notes):
            raise ValueError("no {shouting}")
        return notes


class ToyObservation(EpisodeObservation):
    hint: str = ""
    attempt: int = 0


class ToyState(State):
    max_attempts: int = 0


class ToyTools(Tools):
    @tool
    def read_task(self) -> str:
        """Read the task."""
        return "Guess a number from 0 to 9."

    @tool
    def crash(self) -> str:
        """Meet a bug."""
        raise ValueError("a bug of ours")


class ToyEnvironment(EpisodeEnvironment[ToyAction, ToyObservation, ToyState, ToyEpisode, ToyReset]):
    tokens = TokenFormat("toy_env", ToyEpisode, version=1)  # The name is the Task API's too.
    reset_cls = ToyReset
    tools_cls = ToyTools

    def __init__(self, hints="direction"):
        super().__init__()
        self._default_hints = hints

    # Optional: spells out the signature. Keep **kwargs, which carries `episode`.
    def reset(self, seed=None, episode_id=None, max_attempts=None, hints=None, **kwargs):
        return super().reset(seed, episode_id, max_attempts=max_attempts, hints=hints, **kwargs)

    def start(self, options):
        target = random.Random(options.seed).randrange(10)
        hints = options.hints or self._default_hints
        return ToyEpisode(options.episode_id, target, hints, options.max_attempts)

    def observe(self, episode):
        return ToyObservation(attempt=episode.attempts)

    def advance(self, episode, action):
        if action.trouble == "crash":
            raise ValueError("a bug of ours")
        if action.trouble == "bad_observation":
            ToyObservation(attempt="a bug of ours")
        if action.trouble == "slow":
            time.sleep(0.3)
        episode = replace(
            episode, attempts=episode.attempts + 1, solved=action.guess == episode.target
        )
        direction = "higher" if action.guess < episode.target else "lower"
        return episode, ToyObservation(
            reward=1 / (1 + abs(action.guess - episode.target)) / episode.attempts,
            hint="" if episode.solved or episode.hints == "none" else direction,
            attempt=episode.attempts,
        )

    def tools_for(self, episode):
        return ToyTools(episode)

    def conclude(self, episode, action, report):
        raise AssertionError("no tool of the toy makes an attempt")

    def describe(self, episode):
        if episode is None:
            return ToyState()
        return ToyState(
            episode_id=episode.episode_id,
            step_count=episode.attempts,
            max_attempts=episode.max_attempts,
        )

    def get_metadata(self):
        return EnvironmentMetadata(name="toy_env", description="Guess a number", version="1.0.0")

    # OpenEnv's Task API calls these, and list_tasks, get_task and get_task_range, if they exist.
    def list_splits(self):
        return list(SPLITS)

    def num_tasks(self, split):
        if split not in SPLITS:
            raise unknown_value("split", split, SPLITS)
        return len(SPLITS[split])


class BlockingToyEnvironment(ToyEnvironment):
    BLOCKING = True  # Reset and step run in a thread pool.
