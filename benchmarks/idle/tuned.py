"""On our own server, with all its tuning: the limit that grading at no cost would reach."""

from typing import NamedTuple

from openenv.core.env_server.types import Observation, State

from benchmarks.idle.models import IdleAction
from env_common.app import create_episode_app
from env_common.environment import EpisodeEnvironment
from env_common.options import ResetOptions
from env_common.settings import ServerSettings
from env_common.tokens import TokenFormat


class Episode(NamedTuple):
    done: bool = False


class TunedEnvironment(EpisodeEnvironment[IdleAction, Observation, State, Episode, ResetOptions]):
    tokens = TokenFormat("idle", Episode)
    reset_cls = ResetOptions

    def start(self, options: ResetOptions) -> Episode:
        return Episode()

    def observe(self, episode: Episode) -> Observation:
        return Observation()

    def advance(self, episode: Episode, action: IdleAction) -> tuple[Episode, Observation]:
        return episode, Observation(reward=0.0)

    def describe(self, episode: Episode | None) -> State:
        return State()


app = create_episode_app(
    TunedEnvironment, IdleAction, Observation, state_cls=State, settings=ServerSettings.load()
)
