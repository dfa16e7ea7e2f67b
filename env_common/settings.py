"""A server's settings. Each field is both a flag and an environment variable."""

from __future__ import annotations

from typing import Literal, TypeVar

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from env_common.errors import field_errors
from env_common.reasoning import STARTS_IN_REASONING

SettingsT = TypeVar("SettingsT", bound="ServerSettings")


class ServerSettings(BaseSettings):
    """An environment subclasses this to add settings or to change a default."""

    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True)

    host: str = Field(default="127.0.0.1", description="address to listen on")
    port: int = Field(default=8000, ge=1, le=65535, description="port to listen on")
    workers: int = Field(default=1, ge=1, description="number of processes")
    max_concurrent_envs: int = Field(
        default=4096, ge=1, description="WebSockets for each worker, and as many tool sessions"
    )
    idle_timeout: float = Field(
        default=3600,
        gt=0,
        allow_inf_nan=False,
        description="seconds of silence after which a WebSocket or a tool session is closed",
    )
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="warning", description="info logs every request"
    )
    starts_in_reasoning: bool = Field(default=False, description=STARTS_IN_REASONING)

    @classmethod
    def load(cls: type[SettingsT]) -> SettingsT:
        """Read the environment variables, or end the process with a one-line message."""
        try:
            return cls()
        except ValidationError as error:
            causes = [
                "".join(f"{flag(str(name))} / {str(name).upper()}: " for name in cause["loc"][:1])
                + cause["msg"]
                for cause in field_errors(error.errors())
            ]
            raise SystemExit(f"Invalid setting: {'; '.join(causes)}") from None


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")
