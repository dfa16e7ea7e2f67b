"""`/ws`: OpenEnv's WebSocket protocol, in a loop that no frame can end.

OpenEnv's own loop dies on several kinds of frame, echoes invalid input, and builds a model around
each message and each reply. tests/faults/test_protocol.py holds the two to the same answers.
"""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any

import anyio
from openenv.core.env_server.exceptions import SessionCapacityError
from openenv.core.env_server.types import Action, Observation, WSErrorCode
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import Message, Receive, Scope, Send

from env_common.environment import AnyEnvironment, EnvironmentFactory, ours_to_blame
from env_common.errors import (
    CallerError,
    InternalError,
    InvalidAction,
    explain,
    field_errors,
    shorten,
    unknown_value,
)
from env_common.messages import MAX_MESSAGE_BYTES, TOO_LARGE, no_mcp, read_object
from env_common.settings import ServerSettings

_FRAME_KEYS = {
    "reset": {"type", "data"},
    "step": {"type", "data"},
    "state": {"type"},
    "close": {"type"},
}
_PARTING_SECONDS = 0.25
_BESIDE_THE_OBSERVATION = {"reward", "done"}


class Sessions:
    """An ASGI application that gives each connection a slot and an environment."""

    def __init__(
        self, environment: EnvironmentFactory, action_cls: type[Action], settings: ServerSettings
    ) -> None:
        self._environment = environment
        self._action_cls = action_cls
        self._slots = settings.max_concurrent_envs
        self._idle_timeout = settings.idle_timeout
        self._active = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()  # websocket.connect
        # A server raises OSError on sending to a peer that has gone.
        with suppress(OSError):
            await send({"type": "websocket.accept"})
            if self._active >= self._slots:
                await send(_text(self._no_slot()))
                await send(_close(1000))
                return
            self._active += 1
            try:
                farewell = await self._converse(receive, send)
            finally:
                self._active -= 1
            if farewell is not None and not await _hangs_up(receive):
                await send(farewell)

    async def _converse(self, receive: Receive, send: Send) -> Message | None:
        """Answer frames until the end, and return the close to send unless the peer has gone."""
        env = self._environment()
        # The clock also runs during a send, which never ends if the peer stops reading.
        with anyio.move_on_after(self._idle_timeout) as patience:
            while (event := await receive())["type"] == "websocket.receive":
                patience.deadline = math.inf
                reply = await self._answer(env, event.get("text"))
                if reply is None:
                    return _close(1000)
                patience.deadline = anyio.current_time() + self._idle_timeout
                await send(_text(reply))
            return None
        return _close(1001, f"Idle for {self._idle_timeout:g} s; resume with reset(episode=token)")

    async def _answer(self, env: AnyEnvironment, text: str | None) -> bytes | None:
        """None for the frame that asks to close."""
        if text is None:
            return _error(WSErrorCode.INVALID_JSON, "Send JSON in a text frame, not a binary one")
        encoded = text.encode()
        if len(encoded) > MAX_MESSAGE_BYTES:
            return _error(WSErrorCode.VALIDATION_ERROR, TOO_LARGE)
        try:
            frame = read_object(encoded)
        except CallerError as error:
            return _error(WSErrorCode.INVALID_JSON, str(error))
        if (refusal := _refusal(frame)) is not None:
            return refusal
        try:
            with ours_to_blame:
                return await self._obey(env, frame, len(encoded))
        except InvalidAction as error:
            return _error(WSErrorCode.VALIDATION_ERROR, str(error))
        except (CallerError, InternalError) as error:
            return _error(WSErrorCode.EXECUTION_ERROR, str(error))

    async def _obey(self, env: AnyEnvironment, frame: dict[str, Any], size: int) -> bytes | None:
        match frame["type"]:
            case "step":
                data = frame["data"]
                try:
                    action = env.ready_made(data) or self._action_cls.model_validate(data)
                except ValidationError as error:
                    return _invalid(error.errors(include_url=False, include_input=False))
                return _observed(await env.step_async(action, message_bytes=size))
            case "reset":
                return _observed(await env.reset_async(**frame.get("data", {})))
            case "state":
                return to_json({"type": "state", "data": env.state})
        return None

    def _no_slot(self) -> bytes:
        message = str(SessionCapacityError(self._active, self._slots))
        counts = {"active_sessions": self._active, "max_sessions": self._slots}
        return _error(WSErrorCode.CAPACITY_REACHED, message, **counts)


async def _hangs_up(receive: Receive) -> bool:
    """Clients close right after saying so, and Ray logs a traceback if we then close too."""
    with anyio.move_on_after(_PARTING_SECONDS):
        return bool((await receive())["type"] == "websocket.disconnect")
    return False


def _refusal(frame: dict[str, Any]) -> bytes | None:
    """The reply to a frame that is not one of the protocol's four."""
    kind, data = frame.get("type"), frame.get("data", {})
    if kind == "mcp":
        return to_json({"type": "mcp", "data": no_mcp(data)})
    if not isinstance(kind, str) or kind not in _FRAME_KEYS:
        unknown = unknown_value("message type", kind, _FRAME_KEYS)
        return _error(WSErrorCode.UNKNOWN_TYPE, str(unknown))
    if not frame.keys() <= _FRAME_KEYS[kind]:
        key = shorten(min(frame.keys() - _FRAME_KEYS[kind]))
        cause = {"loc": [key], "msg": "Extra inputs are not permitted", "type": "extra_forbidden"}
    elif not isinstance(data, dict):
        cause = {"loc": ["data"], "msg": "Input should be an object", "type": "dict_type"}
    elif kind == "step" and "data" not in frame:
        cause = {"loc": ["data"], "msg": "Field required", "type": "missing"}
    else:
        return None
    return _invalid([cause])


def _observed(observation: Observation) -> bytes:
    """What OpenEnv's `serialize_observation` gives, written straight to JSON."""
    fields = to_json(observation, exclude=_BESIDE_THE_OBSERVATION)
    beside = to_json(
        {"reward": observation.reward, "done": observation.done, "metadata": observation.metadata}
    )
    return b'{"type":"observation","data":{"observation":%b,%b}' % (fields, beside[1:])


def _invalid(errors: list[Any]) -> bytes:
    # The stock client shows only `message`, so field and cause must be in it.
    message = f"Invalid message: {explain(errors)}"
    return _error(WSErrorCode.VALIDATION_ERROR, message, errors=field_errors(errors))


def _error(code: WSErrorCode, message: str, **details: object) -> bytes:
    return to_json({"type": "error", "data": {"message": message, "code": code.value, **details}})


def _text(reply: bytes) -> Message:
    return {"type": "websocket.send", "text": reply.decode()}


def _close(code: int, reason: str = "") -> Message:
    return {"type": "websocket.close", "code": code, "reason": reason}
