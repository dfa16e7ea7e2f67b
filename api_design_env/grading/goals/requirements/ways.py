"""How well an endpoint offers to meet a requirement."""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

from api_design_env.grading.read import Operation


class Way(IntEnum):
    """Better ways first. An endpoint meets one requirement at most, apart from `SHARED` ones."""

    DIRECT = 0
    INDIRECT = 1
    SHARED = 2


Offers = Iterator[tuple[Way, Operation]]
Index = Mapping[str | None, Sequence[Operation]]
"""A design's operations, by the resource that they are about."""


def takes_all(op: Operation, fields: tuple[str, ...]) -> bool:
    """`POST /files/{id}/rename` is the update where the name is all that may change."""
    return bool(fields) and all(name in op.request.found for name in fields)
