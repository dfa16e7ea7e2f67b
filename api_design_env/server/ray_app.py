"""`serve run api_design_env.server.ray_app:build replicas=8`. Needs the `ray` extra."""

from typing import Any

from api_design_env.server.settings import ApiDesignSettings
from env_common.ray_serve import application


def build(arguments: dict[str, Any]) -> Any:
    return application("api_design_env.server.app:app", ApiDesignSettings, arguments)
