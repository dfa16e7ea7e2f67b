"""What the observations of both environments have, and the observation of a tool call."""

from typing import Any

from openenv.core.env_server.mcp_types import CallToolObservation
from openenv.core.env_server.types import Observation
from pydantic import Field


class EpisodeObservation(Observation):
    prompt: str = Field(
        default="",
        description="A whole message for a model: the answer's format, the task, and any feedback",
    )
    notes: list[str] = Field(
        default_factory=list,
        exclude_if=lambda notes: not notes,
        description="The reset options that are unknown, and so were ignored",
    )


class ToolObservation(CallToolObservation):
    """`result` is the text for the agent, also after an error. The rest is for the harness."""

    attempt: dict[str, Any] | None = Field(
        default=None, description="If the call spent an attempt, what a plain step would observe"
    )
