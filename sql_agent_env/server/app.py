from functools import partial

from env_common.app import create_episode_app
from sql_agent_env.models import SQLAction, SQLObservation, SQLState
from sql_agent_env.server.environment import SQLAgentEnvironment
from sql_agent_env.server.settings import SQLSettings
from sql_agent_env.server.web import add_sql_page

settings = SQLSettings.load()
app = create_episode_app(
    partial(
        SQLAgentEnvironment,
        data=settings.sql_data,
        reward_mode=settings.reward_mode,
        max_probes=settings.max_probes,
        starts_in_reasoning=settings.starts_in_reasoning,
    ),
    SQLAction,
    SQLObservation,
    state_cls=SQLState,
    settings=settings,
    flat_step=True,
)
add_sql_page(app)
