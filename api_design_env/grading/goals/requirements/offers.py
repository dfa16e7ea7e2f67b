"""An offer is an operation that could meet a requirement, with the way in which it would."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

from api_design_env.grading.read import Operation


class Way(IntEnum):
    """Best first. An operation meets one requirement, and any number more in a `SHARED` way."""

    DIRECT = 0
    """`PATCH /files/{id}` for an update."""
    INDIRECT = 1
    """`POST /files/{id}/rename` for an update of the name."""
    SHARED = 2
    """`PATCH /posts/{id}` with a status for publishing, besides being the update."""


Offers = Iterator[tuple[Way, Operation]]
OperationsByEntity = Mapping[str | None, Sequence[Operation]]
"""A design's operations, by the name of their entity."""


def takes_all(op: Operation, fields: tuple[str, ...]) -> bool:
    """Whether the request takes all of these fields, and there is at least one."""
    return bool(fields) and all(name in op.request.found for name in fields)
