"""Whose fault an error is, and how to say so without repeating the input."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

MAX_LISTED_ERRORS = 5
MAX_LISTED_CHOICES = 60


class CallerError(ValueError):
    """The caller's mistake: a bad reset value, a bad token, or a step out of turn."""


class InvalidAction(CallerError):
    """An action of the right shape that is past a limit. It is refused like a malformed one."""


class InternalError(RuntimeError):
    """Our fault. It reaches the caller as an error, never as a score."""


class FieldError(TypedDict):
    loc: list[str | int]
    msg: str
    type: str


def unknown_value(name: str, value: object, valid: Iterable[object]) -> CallerError:
    """The error for a value that is not among the valid ones."""
    choices = [str(choice) for choice in valid]
    listed = ", ".join(choices[:MAX_LISTED_CHOICES])
    if len(choices) > MAX_LISTED_CHOICES:
        listed += f" and {len(choices) - MAX_LISTED_CHOICES} more"
    shown = repr(shorten(value)) if isinstance(value, str) else shorten(reprlib.repr(value))
    return CallerError(f"Unknown {name} {shown}; valid ones are {listed}")


def shorten(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def field_errors(errors: Sequence[Mapping[str, Any]]) -> list[FieldError]:
    """The first few of pydantic's errors, without the input that they carry."""
    return [
        FieldError(
            loc=[shorten(part) if isinstance(part, str) else part for part in error["loc"][:10]],
            msg=shorten(error["msg"], 400),
            type=error["type"],
        )
        for error in errors[:MAX_LISTED_ERRORS]
    ]


def explain(errors: Sequence[Mapping[str, Any]]) -> str:
    """One line that names the field and the cause of the first few of pydantic's errors."""
    causes = [
        f"{'.'.join(map(str, error['loc']))}: {error['msg']}" if error["loc"] else error["msg"]
        for error in field_errors(errors)
    ]
    if len(errors) > len(causes):
        causes.append(f"and {len(errors) - len(causes)} more")
    return "; ".join(causes)
