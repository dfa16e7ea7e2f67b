"""`serve run sql_agent_env.server.ray_app:build replicas=8`. Needs the `ray` extra."""

from typing import Any

from env_common.ray_serve import application
from sql_agent_env.server.settings import SQLSettings


def build(arguments: dict[str, Any]) -> Any:
    return application("sql_agent_env.server.app:app", SQLSettings, arguments)
