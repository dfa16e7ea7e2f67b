"""OpenEnv's tools launch `server.app:app`."""

from sql_agent_env.server.app import app

__all__ = ["app"]
