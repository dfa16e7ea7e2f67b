"""Imports no openenv, so that `--help` is quick."""

from pathlib import Path

from pydantic import Field

from api_design_env.env.episode import RewardMode
from api_design_env.env.feedback import Hints
from env_common.settings import ServerSettings


class ApiDesignSettings(ServerSettings):
    hints: Hints = Field(default="explicit", description="the default hints")
    reward_mode: RewardMode = Field(default="shaped", description="the default reward mode")
    pack: Path | None = Field(default=None, description="a folder of your own problems or domains")
    style: Path | None = Field(default=None, description="a file with your house style")
