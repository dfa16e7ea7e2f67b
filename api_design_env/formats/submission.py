"""What reading gives, and how it fails."""

from typing import NamedTuple

from api_design_env.core.design import Design


class Submission(NamedTuple):
    design: Design = ()
    notes: tuple[str, ...] = ()
    """Repairs that were made and references that were not followed."""
    truncated: bool = False
    error: str | None = None
    """Why nothing could be read; the design is then empty."""


class Unreadable(Exception):
    """The input is at fault. The message is for whoever wrote it."""


class OverLimit(Unreadable):
    def __init__(self, subject: str, limit: int, unit: str) -> None:
        super().__init__(f"{subject} is over the limit of {limit:,} {unit}.")


def excerpt(text: str) -> str:
    """Enough of someone's text to point at it in a message."""
    return ascii(text[:80])
