"""The server's settings. This module doesn't import openenv, so that `--help` is quick."""

from pathlib import Path

from pydantic import Field

from env_common.settings import ServerSettings
from sql_agent_env.episode import MOST_TURNS, RewardMode


class SQLSettings(ServerSettings):
    port: int = Field(default=7860, ge=1, le=65535, description="port to listen on")
    reward_mode: RewardMode | None = Field(
        default=None,
        description="for every episode (default: gain, but score in the three-task episode)",
    )
    max_probes: int = Field(
        default=0, ge=0, le=MOST_TURNS, description="ungraded queries for each task, by default"
    )
    sql_data: Path | None = Field(
        default=None, description="your own tasks: a folder as Spider's or BIRD's, or a file in it"
    )
