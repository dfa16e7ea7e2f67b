"""Imports no openenv, so that `--help` is quick."""

from pathlib import Path

from pydantic import Field

from api_design_env.env.episode import RewardMode
from api_design_env.env.feedback import Hints
from env_common.settings import ServerSettings


class ApiDesignSettings(ServerSettings):
    hints: Hints | None = Field(
        default=None, description="the default hints; if unset guided, or explicit on curated"
    )
    reward_mode: RewardMode | None = Field(
        default=None, description="the default reward mode; if unset gain, or shaped on curated"
    )
    pack: Path | None = Field(default=None, description="a folder of your own worlds or problems")
    style: Path | None = Field(default=None, description="a file with your house style")
