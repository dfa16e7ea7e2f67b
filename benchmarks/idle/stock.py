"""As OpenEnv's template writes one: a sync `step` on `create_app`."""

from typing import Any

from openenv.core.env_server.http_server import create_app
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import Observation, State

from benchmarks.idle.models import IdleAction


class StockEnvironment(Environment[IdleAction, Observation, State]):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def reset(self, *args: Any, **kwargs: Any) -> Observation:
        return Observation()

    def step(self, action: IdleAction, *args: Any, **kwargs: Any) -> Observation:
        return Observation(reward=0.0)

    @property
    def state(self) -> State:
        return State()


app = create_app(StockEnvironment, IdleAction, Observation, max_concurrent_envs=1024)
