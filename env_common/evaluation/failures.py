"""What keeps an episode from a score."""

import asyncio

_PAUSES = (0, 0.5, 1, 2, 4, 8)  # Enough for a server to restart.


class Outage(Exception):
    """The endpoint or the environment gave no usable answer. That is never a score."""


class Refusal(Outage):
    """An outage that every other episode would meet too, such as a wrong key."""


class ContextFull(Outage):
    """The conversation is too long for the model."""


async def pause(failures: int) -> None:
    """Before a request that has failed so often."""
    await asyncio.sleep(_PAUSES[min(failures, len(_PAUSES) - 1)])
