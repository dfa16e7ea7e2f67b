"""Reading a request's body or a WebSocket frame, within limits."""

from __future__ import annotations

from typing import Any

from pydantic_core import from_json

from env_common.errors import CallerError

MAX_MESSAGE_BYTES = 2**20
TOO_LARGE = f"The message is larger than the limit of 1 MB ({MAX_MESSAGE_BYTES} bytes)"

_PLAINER_CAUSES = {
    "recursion limit exceeded": "nesting is deeper than the limit of 200 levels",
    "number out of range": "a number is longer than the limit of 4300 digits",
    "unexpected end of hex escape": "a string holds a lone surrogate",
    "lone leading surrogate in hex escape": "a string holds a lone surrogate",
}


def read_object(data: bytes) -> dict[str, Any]:
    """Parse a JSON object. NaN, lone surrogates, deep nesting and huge integers are refused."""
    try:
        value = from_json(data, allow_inf_nan=False)
    except ValueError as error:
        cause, at, place = str(error).partition(" at line ")
        raise CallerError(f"Invalid JSON: {_PLAINER_CAUSES.get(cause, cause)}{at}{place}") from None
    if not isinstance(value, dict):
        raise CallerError("Invalid JSON: the message must be an object")
    return value


def is_tool_call(action: object) -> bool:
    """Whether a step holds OpenEnv's `CallToolAction` in place of the environment's own action."""
    return isinstance(action, dict) and "tool_name" in action
