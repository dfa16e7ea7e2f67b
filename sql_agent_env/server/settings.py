"""Imports no openenv, so that `--help` is quick."""

from pathlib import Path

from pydantic import Field

from env_common.settings import ServerSettings
from sql_agent_env.episode import RewardMode


class SQLSettings(ServerSettings):
    port: int = Field(default=7860, ge=1, le=65535, description="port to listen on")
    reward_mode: RewardMode = Field(default="score", description="the default reward mode")
    sql_data: Path | None = Field(
        default=None, description="your own tasks: a folder in Spider's layout, or a questions file"
    )
