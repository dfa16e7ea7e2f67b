"""ASGI middleware that keeps from OpenEnv every message that it would mishandle."""

from __future__ import annotations

import asyncio
import codecs
import json
import time
from typing import Any

from openenv.core.env_server.types import Action, WSErrorCode
from pydantic import ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError
from starlette.datastructures import MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from env_common.errors import CallerError, explain, field_errors, shorten, unknown_value
from env_common.messages import MAX_MESSAGE_BYTES, TOO_LARGE, no_mcp, read_object

_FRAME_KEYS = {
    "reset": {"type", "data"},
    "step": {"type", "data"},
    "state": {"type"},
    "close": {"type"},
}
_BARE_VALIDATION_ERROR = '{"type":"error","data":{"message":"Invalid message"'


class Guard:
    def __init__(self, app: ASGIApp, idle_timeout: float) -> None:
        self.app = app
        self.idle_timeout = idle_timeout

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            socket = _Socket(receive, send)
            watchdog = asyncio.create_task(socket.close_when_idle(self.idle_timeout))
            try:
                await self.app(scope, socket.receive, socket.send)
            finally:
                watchdog.cancel()
        elif scope["type"] == "http" and scope["method"] == "POST":
            await self._post(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _post(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        more = True
        while more:
            event = await receive()
            if event["type"] == "http.disconnect":
                return
            body += event.get("body", b"")
            more = event.get("more_body", False)
            if len(body) > MAX_MESSAGE_BYTES:
                await JSONResponse({"detail": TOO_LARGE}, 413)(scope, receive, send)
                return

        data = bytes(body).removeprefix(codecs.BOM_UTF8) or b"{}"
        try:
            read_object(data)
        except CallerError as error:
            detail = [{"loc": ["body"], "msg": str(error), "type": "json_invalid"}]
            await JSONResponse({"detail": detail}, 422)(scope, receive, send)
            return

        # `curl -d` labels its body as a form.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        unread = [{"type": "http.request", "body": data}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, replay, send)


class _Socket:
    """One connection. A bad frame is answered here, and the application never sees it."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self._last_heard = time.monotonic()

    async def receive(self) -> Message:
        while True:
            event = await self._receive()
            if event["type"] != "websocket.receive":
                return event
            self._last_heard = time.monotonic()
            refusal = _refusal(event.get("text"))
            if refusal is None:
                return event
            await self.send({"type": "websocket.send", "text": json.dumps(refusal)})

    async def send(self, event: Message) -> None:
        if (event.get("text") or "").startswith(_BARE_VALIDATION_ERROR):
            event = {"type": "websocket.send", "text": _name_the_cause(event["text"])}
        try:
            await self._send(event)
        except (OSError, RuntimeError):
            # The peer has gone, as the next receive will say. OpenEnv would go on sending.
            return

    async def close_when_idle(self, timeout: float) -> None:
        while (remaining := self._last_heard + timeout - time.monotonic()) > 0:
            await asyncio.sleep(remaining)
        reason = f"Idle for {timeout:g} s; resume with reset(episode=token)"
        await self.send({"type": "websocket.close", "code": 1001, "reason": reason})


def _refusal(text: str | None) -> dict[str, Any] | None:
    """The reply to a frame that must not reach OpenEnv, or None for a sound one."""
    if text is None:
        return _error(WSErrorCode.INVALID_JSON, "Send JSON in a text frame, not a binary one")
    encoded = text.encode()
    if len(encoded) > MAX_MESSAGE_BYTES:
        return _error(WSErrorCode.VALIDATION_ERROR, TOO_LARGE)
    try:
        frame = read_object(encoded)
    except CallerError as error:
        return _error(WSErrorCode.INVALID_JSON, str(error))

    kind, data = frame.get("type"), frame.get("data", {})
    if kind == "mcp":
        return {"type": "mcp", "data": no_mcp(data)}
    if not isinstance(kind, str) or kind not in _FRAME_KEYS:
        unknown = unknown_value("message type", kind, _FRAME_KEYS)
        return _error(WSErrorCode.UNKNOWN_TYPE, str(unknown))
    if not frame.keys() <= _FRAME_KEYS[kind]:
        cause = f"{shorten(min(frame.keys() - _FRAME_KEYS[kind]))}: Extra inputs are not permitted"
    elif not isinstance(data, dict):
        cause = "data: Input should be an object"
    elif kind == "step" and isinstance(data.get("type"), list | dict):
        cause = "data.type: Input should be a string"  # OpenEnv hashes it.
    else:
        return None
    return _error(WSErrorCode.VALIDATION_ERROR, f"Invalid message: {cause}")


def _error(code: WSErrorCode, message: str) -> dict[str, Any]:
    return {"type": "error", "data": {"message": message, "code": code.value}}


def _name_the_cause(text: str) -> str:
    """The stock client shows only `message`, so field and cause must be in it."""
    errors = json.loads(text)["data"]["errors"]
    reply = _error(WSErrorCode.VALIDATION_ERROR, f"Invalid message: {explain(errors)}")
    reply["data"]["errors"] = field_errors(errors)
    return json.dumps(reply)


def with_short_errors(action_cls: type[Action]) -> type[Action]:
    """A stand-in for `action_cls` whose validation errors are few and hold no input.

    OpenEnv serialises every error with its input and context before the guard sees the reply:
    that can be megabytes, and it fails on a validator's ValueError.
    """

    class ShortErrors(Action):
        @classmethod
        def model_json_schema(cls, *args: Any, **kwargs: Any) -> dict[str, Any]:
            return action_cls.model_json_schema(*args, **kwargs)

        @classmethod
        def model_validate(cls, obj: Any, **kwargs: Any) -> Any:
            try:
                return action_cls.model_validate(obj)
            except ValidationError as error:
                causes = field_errors(error.errors(include_url=False, include_input=False))
            details = [
                InitErrorDetails(
                    type=PydanticCustomError(cause["type"], cause["msg"]),
                    loc=tuple(cause["loc"]),
                    input=None,
                )
                for cause in causes
            ]
            raise ValidationError.from_exception_data(action_cls.__name__, details)

    return ShortErrors
