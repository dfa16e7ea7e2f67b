"""OpenEnv's tools launch `server.app:app`."""

from api_design_env.server.app import app

__all__ = ["app"]
