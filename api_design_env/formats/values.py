"""Strings and bodies as the grader may assume them: finite JSON, within the limits."""

import math
from collections.abc import Mapping
from datetime import date
from typing import Any

from api_design_env.core.design import MAX_FIELDS, MAX_NESTING, MAX_STRING
from api_design_env.formats.submission import OverLimit

LARGEST_INTEGER = 2**64
MAX_NAMES = 100_000
"""The most parameters, headers and status codes in a design."""


def plain_text(value: object) -> str:
    """A scalar as text, with no lone surrogate. Anything else is empty."""
    if isinstance(value, int | float):
        return str(_plain_number(value))
    if not isinstance(value, str):
        return ""
    if len(value) > MAX_STRING:
        raise OverLimit("A string", MAX_STRING, "characters")
    return value.encode(errors="replace").decode()


def plain_body(body: object) -> Any:
    """A copy in which every key is a string and every value is JSON."""
    fields = 0

    def copy(value: object, depth: int) -> Any:
        nonlocal fields
        if not isinstance(value, Mapping | list | tuple):
            return _plain_scalar(value)
        fields += len(value)
        if fields > MAX_FIELDS:
            raise OverLimit("A body", MAX_FIELDS, "fields, nested ones included")
        if depth > MAX_NESTING:
            raise OverLimit("A body", MAX_NESTING, "levels of nesting")
        if isinstance(value, Mapping):
            return {plain_text(name): copy(inner, depth + 1) for name, inner in value.items()}
        return [copy(inner, depth + 1) for inner in value]

    return copy(body, 1)


def _plain_scalar(value: object) -> str | int | float | None:
    if isinstance(value, str):
        return plain_text(value)
    if isinstance(value, int | float):
        return _plain_number(value)
    if isinstance(value, date):
        return value.isoformat()
    if value is None:
        return None
    return (value if isinstance(value, type) else type(value)).__name__


def _plain_number(number: int | float) -> int | float:
    # A number in a body is an example, so only its kind has to survive.
    if isinstance(number, float):
        return float(number) if math.isfinite(number) else 0.0
    if isinstance(number, bool):
        return number
    return int(number) if abs(number) <= LARGEST_INTEGER else 0
