"""Remembers each HTTP caller's latest episode, for requests that send no episode token."""

from __future__ import annotations

from asyncio import BaseTransport
from typing import NamedTuple

from cachetools import LRUCache
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from env_common.errors import CallerError

NAME_THE_EPISODE = (
    'send metadata.episode of the last reply as "episode" in the /step body, or as /state?episode='
)
_MAX_ADDRESSES = 4096


class Caller(NamedTuple):
    """Who sent a request."""

    address: tuple[str | None, int]
    """The peer's IP address, and a hash of the addresses that a proxy says it forwards for."""
    connection: BaseTransport | None
    """None behind a proxy, whose connections are shared, and on servers other than uvicorn."""


class IdentifyCaller:
    """ASGI middleware that sets `scope["caller"]`. It must get the server's own `receive`."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            forwarded = (*headers.getlist("x-forwarded-for"), *headers.getlist("forwarded"))
            host = scope["client"][0] if scope.get("client") else None
            # ASGI can't tell whether a connection outlived its request. In uvicorn, `receive` is
            # a method of an object that holds the transport, which can.
            transport = getattr(getattr(receive, "__self__", None), "transport", None)
            scope["caller"] = Caller((host, hash(forwarded)), None if forwarded else transport)
        await self.app(scope, receive, send)


class LatestEpisodes:
    """The token of the last reply on each connection.

    curl opens a connection for each command. So a new connection may continue the episode that
    its address left on a closed one, but never the episode of a connection that is still open.
    """

    def __init__(self) -> None:
        self._by_address: LRUCache[object, dict[BaseTransport | None, str]]
        self._by_address = LRUCache(_MAX_ADDRESSES)

    def remember(self, caller: Caller, token: str) -> None:
        tokens = self._by_address.get(caller.address, {})
        if caller.connection not in tokens:
            tokens = {key: value for key, value in tokens.items() if _is_open(key)}
        tokens[caller.connection] = token
        self._by_address[caller.address] = tokens

    def token_for(self, caller: Caller) -> str | None:
        """Returns None if the caller has no episode."""
        tokens = self._by_address.get(caller.address, {})
        if caller.connection in tokens:
            return tokens[caller.connection]
        left = {token for connection, token in tokens.items() if not _is_open(connection)}
        # A new connection replaces the closed ones, so two remain only if they were open together.
        if len(left) > 1:
            raise CallerError(
                f"Several callers at your address have episodes, so name yours: {NAME_THE_EPISODE}"
            )
        return next(iter(left), None)


def _is_open(connection: BaseTransport | None) -> bool:
    return connection is not None and not connection.is_closing()
