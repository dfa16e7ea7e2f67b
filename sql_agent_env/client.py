"""The client: async by default, or `SQLAgentEnv(base_url=...).sync()`."""

from env_common.client import EpisodeClient
from sql_agent_env.models import SQLAction, SQLObservation, SQLState


class SQLAgentEnv(EpisodeClient[SQLAction, SQLObservation, SQLState]):
    observation_cls = SQLObservation
    state_cls = SQLState
