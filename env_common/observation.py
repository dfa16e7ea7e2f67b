"""What the observations of both environments have."""

from openenv.core.env_server.types import Observation
from pydantic import Field


class EpisodeObservation(Observation):
    # Left out when empty, since release 1's client refuses a field that it doesn't know.
    notes: list[str] = Field(
        default_factory=list,
        exclude_if=lambda notes: not notes,
        description="The reset options that are unknown, and so were ignored",
    )
