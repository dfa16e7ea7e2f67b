"""The failures that leave an episode without a score, and the pause before a retry."""

import asyncio

_RETRY_PAUSES = (0, 0.5, 1, 2, 4, 8)  # In seconds; together enough for a server to restart.


class Outage(Exception):
    """The endpoint or the environment gave no usable answer. That is never a score."""


class TransientOutage(Outage):
    """An outage that a retry may get past, such as a rate limit."""


class FatalOutage(Outage):
    """An outage that every other episode would meet too, such as a wrong key."""


class ContextFull(Outage):
    """The conversation alone is too long for the model."""


async def pause_before_retry(failures: int) -> None:
    """Waits longer after each failure, and not at all before the first try."""
    await asyncio.sleep(_RETRY_PAUSES[min(failures, len(_RETRY_PAUSES) - 1)])
