"""Reads which way a list can be sorted."""

from collections.abc import Sequence

from api_design_env.core import words
from api_design_env.core.goals import DIRECTIONS, Direction
from api_design_env.core.model import Value
from api_design_env.grading.read.parts import FLAG, Part

_SAID: dict[str, Direction] = {
    "asc": "ascending", "ascending": "ascending", "desc": "descending", "descending": "descending",
}  # fmt: skip


def direction_of(choice: str) -> Direction | None:
    """That of `-total` or `total_asc`. A bare `total` leaves it to the server."""
    if choice.startswith("-"):
        return "descending"
    return next((_SAID[word] for word in words.split(choice) if word in _SAID), None)


def directions(inputs: Sequence[Part], value: Value) -> set[Direction]:
    """Both, unless the choices for that field, or those of a separate input, all give one."""
    orders = [part for part in inputs if part.purpose == "order"]
    if any(not part.touches and part.choices in ((), FLAG) for part in orders):
        return set(DIRECTIONS)
    field = words.stems(value.record[-1] if value.record else value.field)
    offered = {
        direction_of(choice)
        for part in orders
        if part.touches or part.is_an_enum
        for choice in part.choices
        if not part.touches or set(field) <= set(words.stems(choice))
    }
    said = set(filter(None, offered))
    is_left_open = not said or (None in offered and all(part.touches for part in orders))
    return set(DIRECTIONS) if is_left_open else said
