"""Imports no openenv, so that `--help` is quick."""

from typing import Literal

from pydantic import Field

from env_common.settings import ServerSettings


class ToySettings(ServerSettings):
    port: int = Field(default=8123, ge=1, le=65535, description="port to listen on")
    hints: Literal["direction", "none"] = Field(default="direction", description="default hints")
    blocking: bool = Field(default=False, description="step in a thread pool")
