from env_common.client import EpisodeClient

from .environment import ToyAction, ToyObservation, ToyState


class ToyEnv(EpisodeClient[ToyAction, ToyObservation, ToyState]):
    observation_cls = ToyObservation
    state_cls = ToyState
