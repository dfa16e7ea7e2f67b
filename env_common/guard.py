"""Checks each POST body before FastAPI sees it, which would answer some bad ones with a 500."""

from __future__ import annotations

import codecs

from starlette.datastructures import MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from env_common.errors import CallerError
from env_common.messages import MAX_MESSAGE_BYTES, TOO_LARGE, read_object


class JsonBodyGuard:
    """ASGI middleware that lets through only a JSON object within the size limit."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] == "POST":
            await self._check_body(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    async def _check_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        has_more = True
        while has_more:
            event = await receive()
            if event["type"] == "http.disconnect":
                return
            body += event.get("body", b"")
            has_more = event.get("more_body", False)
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
