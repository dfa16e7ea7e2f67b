"""Serves `/ws` with OpenEnv's WebSocket protocol. A bad frame gets an error, never a disconnect.

OpenEnv's own handler crashes on several kinds of frame, echoes invalid input, and is slower.
tests/faults/test_protocol.py checks that the two give the same replies.
"""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

import anyio
from openenv.core.env_server.exceptions import SessionCapacityError
from openenv.core.env_server.mcp_types import CallToolAction, ListToolsObservation, Tool
from openenv.core.env_server.types import Action, Observation, WSErrorCode
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import Message, Receive, Scope, Send

from env_common.environment import EnvironmentFactory, ours_to_blame
from env_common.errors import (
    CallerError,
    InternalError,
    InvalidAction,
    explain,
    field_errors,
    shorten,
    unknown_value,
)
from env_common.mcp import McpServer
from env_common.messages import MAX_MESSAGE_BYTES, TOO_LARGE, is_tool_call, read_object
from env_common.settings import ServerSettings
from env_common.tool_sessions import Session, ToolSessions

_FRAME_KEYS = {
    "reset": {"type", "data"},
    "step": {"type", "data"},
    "state": {"type"},
    "close": {"type"},
    "mcp": {"type", "data"},
}
_CLOSE_WAIT_SECONDS = 0.25
_ENVELOPE_FIELDS = {"reward", "done"}


class WebSocketSessions:
    """An ASGI application that gives each connection its own environment, up to a limit.

    With `?session_id=`, a connection joins that tool session instead, as `MCPToolClient` does.
    """

    def __init__(
        self,
        environment: EnvironmentFactory,
        action_cls: type[Action],
        settings: ServerSettings,
        tool_sessions: ToolSessions,
        mcp: McpServer,
    ) -> None:
        self._tool_sessions = tool_sessions
        self._mcp = mcp
        self._environment = environment
        self._action_cls = action_cls
        self._max_sessions = settings.max_concurrent_envs
        self._idle_timeout = settings.idle_timeout
        self._active_sessions = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()  # websocket.connect
        # A server raises OSError on sending to a peer that has gone.
        with suppress(OSError):
            await send({"type": "websocket.accept"})
            if self._active_sessions >= self._max_sessions:
                await send(_text_message(self._capacity_error()))
                await send(_close_message(1000))
                return
            self._active_sessions += 1
            try:
                close_message = await self._serve_connection(scope, receive, send)
            finally:
                self._active_sessions -= 1
            if close_message is not None and not await _peer_closes_first(receive):
                await send(close_message)

    async def _serve_connection(self, scope: Scope, receive: Receive, send: Send) -> Message | None:
        """Replies to each frame. Returns the close message to send, or None if the peer left."""
        joined = parse_qs(scope["query_string"].decode("latin-1")).get("session_id")
        named = joined[0] if joined else Session(self._environment())
        # The timer also runs during a send, which never ends if the peer stops reading.
        with anyio.move_on_after(self._idle_timeout) as idle_timer:
            while (event := await receive())["type"] == "websocket.receive":
                idle_timer.deadline = math.inf
                reply = await self._reply_to(named, event.get("text"))
                if reply is None:
                    return _close_message(1000)
                idle_timer.deadline = anyio.current_time() + self._idle_timeout
                await send(_text_message(reply))
            return None
        return _close_message(
            1001, f"Idle for {self._idle_timeout:g} s; resume with reset(episode=token)"
        )

    async def _reply_to(self, named: Session | str, text: str | None) -> bytes | None:
        """Returns None for a `close` frame."""
        if text is None:
            return _error(WSErrorCode.INVALID_JSON, "Send JSON in a text frame, not a binary one")
        encoded = text.encode()
        if len(encoded) > MAX_MESSAGE_BYTES:
            return _error(WSErrorCode.VALIDATION_ERROR, TOO_LARGE)
        try:
            frame = read_object(encoded)
        except CallerError as error:
            return _error(WSErrorCode.INVALID_JSON, str(error))
        if (error_reply := _frame_error(frame)) is not None:
            return error_reply
        try:
            with ours_to_blame:
                session = named if isinstance(named, Session) else self._tool_sessions.get(named)
                return await self._dispatch(session, frame, len(encoded))
        except InvalidAction as error:
            return _error(WSErrorCode.VALIDATION_ERROR, str(error))
        except (CallerError, InternalError) as error:
            return _error(WSErrorCode.EXECUTION_ERROR, str(error))

    async def _dispatch(self, session: Session, frame: dict[str, Any], size: int) -> bytes | None:
        match frame["type"]:
            case "step" if frame["data"].get("type") == "list_tools":
                tools = [Tool(**tool._asdict()) for tool in self._mcp.tools]
                return _observation_reply(ListToolsObservation(tools=tools))
            case "step":
                data = frame["data"]
                action_cls = CallToolAction if is_tool_call(data) else self._action_cls
                try:
                    action = session.env.ready_made(data) or action_cls.model_validate(data)
                except ValidationError as error:
                    return _validation_error(error.errors(include_url=False, include_input=False))
                return _observation_reply(await session.step(action, size))
            case "reset":
                return _observation_reply(await session.reset(frame.get("data", {})))
            case "state":
                return to_json({"type": "state", "data": session.env.state})
            case "mcp":
                reply = await self._mcp.answer(frame.get("data"), session, size)
                return to_json({"type": "mcp", "data": reply})
        return None

    def _capacity_error(self) -> bytes:
        message = str(SessionCapacityError(self._active_sessions, self._max_sessions))
        counts = {"active_sessions": self._active_sessions, "max_sessions": self._max_sessions}
        return _error(WSErrorCode.CAPACITY_REACHED, message, **counts)


async def _peer_closes_first(receive: Receive) -> bool:
    """Clients disconnect right after a `close` frame, and Ray logs an error if we close too."""
    with anyio.move_on_after(_CLOSE_WAIT_SECONDS):
        return bool((await receive())["type"] == "websocket.disconnect")
    return False


def _frame_error(frame: dict[str, Any]) -> bytes | None:
    """Returns the error reply, or None for a well-formed frame."""
    kind, data = frame.get("type"), frame.get("data", {})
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
    return _validation_error([cause])


def _observation_reply(observation: Observation) -> bytes:
    """Gives the same JSON as OpenEnv's `serialize_observation`, without building a dict."""
    fields = to_json(observation, exclude=_ENVELOPE_FIELDS)
    envelope = to_json(
        {"reward": observation.reward, "done": observation.done, "metadata": observation.metadata}
    )
    return b'{"type":"observation","data":{"observation":%b,%b}' % (fields, envelope[1:])


def _validation_error(errors: list[Any]) -> bytes:
    # The stock client shows only `message`, so field and cause must be in it.
    message = f"Invalid message: {explain(errors)}"
    return _error(WSErrorCode.VALIDATION_ERROR, message, errors=field_errors(errors))


def _error(code: WSErrorCode, message: str, **details: object) -> bytes:
    return to_json({"type": "error", "data": {"message": message, "code": code.value, **details}})


def _text_message(reply: bytes) -> Message:
    return {"type": "websocket.send", "text": reply.decode()}


def _close_message(code: int, reason: str = "") -> Message:
    return {"type": "websocket.close", "code": code, "reason": reason}
