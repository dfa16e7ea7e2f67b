from functools import partial

from env_common.app import create_episode_app

from .environment import BlockingToyEnvironment, ToyAction, ToyEnvironment, ToyObservation, ToyState
from .settings import ToySettings

settings = ToySettings.load()
app = create_episode_app(
    partial(BlockingToyEnvironment if settings.blocking else ToyEnvironment, hints=settings.hints),
    ToyAction,
    ToyObservation,
    state_cls=ToyState,
    settings=settings,
    flat_step=True,
)
