from functools import partial

from api_design_env.models import ApiDesignAction, ApiDesignObservation, ApiDesignState
from api_design_env.server.environment import ApiDesignEnvironment
from api_design_env.server.settings import ApiDesignSettings
from api_design_env.server.web import add_design_page
from env_common.app import create_episode_app

settings = ApiDesignSettings.load()
app = create_episode_app(
    partial(
        ApiDesignEnvironment,
        settings.hints,
        settings.reward_mode,
        settings.pack,
        style=settings.style,
        starts_in_reasoning=settings.starts_in_reasoning,
    ),
    ApiDesignAction,
    ApiDesignObservation,
    state_cls=ApiDesignState,
    settings=settings,
)
add_design_page(app, settings.pack, settings.style)
