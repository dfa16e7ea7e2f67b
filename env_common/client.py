"""The base class of both clients. It extends OpenEnv's to reconnect and resume an episode.

OpenEnv has no public way to do that, so this module alone uses its private members: `_ws`,
`_connect_async`, `_close_async`, `_step_async`, `_send_and_receive` and `_receive`.
"""

from __future__ import annotations

import asyncio
import json
import random
import time
from typing import Any, TypeVar

from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from openenv.core.env_server.types import Action, Observation, State, WSErrorCode
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from env_common.messages import MAX_MESSAGE_BYTES, TOO_LARGE

ActionT = TypeVar("ActionT", bound=Action)
ObservationT = TypeVar("ObservationT", bound=Observation)
StateT = TypeVar("StateT", bound=State)

_JITTER = random.SystemRandom()  # Leaves the trainer's global random state alone.


class ServerError(RuntimeError):
    """An error reply. `code` is "VALIDATION_ERROR" when the action was refused."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.message = message
        self.code = code

    def __str__(self) -> str:
        return f"Server error: {self.message} (code: {self.code})"


class EpisodeClient(EnvClient[ActionT, ObservationT, StateT]):
    """A client that resumes its episode after a lost connection.

    It retries for `reconnect_timeout_s` seconds and then raises ConnectionError. A step depends
    only on the episode's token and the action, so one that was in flight is safely sent again.
    A subclass sets `observation_cls` and `state_cls`.
    """

    observation_cls: type[ObservationT]
    state_cls: type[StateT]

    def __init__(
        self,
        base_url: str | None = None,
        *args: Any,
        reconnect_timeout_s: float = 30.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(base_url, *args, **kwargs)
        self._reconnect_timeout = reconnect_timeout_s
        self._token: str | None = None
        self._episode_socket: ClientConnection | None = None
        self._reconnecting_task: asyncio.Task[Any] | None = None
        self._request_lock = asyncio.Lock()

    def _step_payload(self, action: ActionT | dict[str, Any]) -> dict[str, Any]:
        return action if isinstance(action, dict) else action.model_dump(mode="json")

    def _parse_result(self, payload: dict[str, Any]) -> StepResult[ObservationT]:
        reward, done = payload["reward"], payload["done"]
        fields = {**payload["observation"], "reward": reward, "done": done}
        observation = self.observation_cls.model_validate(fields, extra="ignore")
        return StepResult(observation, reward, done, payload.get("metadata"))

    def _parse_state(self, payload: dict[str, Any]) -> StateT:
        return self.state_cls.model_validate(payload)

    async def new_session(self) -> EnvClient[Any, Any, Any]:
        client = await super().new_session()
        assert isinstance(client, EpisodeClient)
        client._reconnect_timeout = self._reconnect_timeout
        return client

    async def _step_async(
        self, action: ActionT, episode: str | None = None, **kwargs: Any
    ) -> StepResult[ObservationT]:
        if episode is not None:
            await self._send_and_receive(_resume_message(episode))
        return await super()._step_async(action)

    async def _close_async(self) -> None:
        # OpenEnv closes a client that fails to connect, which would stop its container and its
        # other sessions. A failed attempt to reconnect must not do that.
        if self._reconnecting_task is not asyncio.current_task():
            self._token = None
            await super()._close_async()

    async def _send_and_receive(self, message: dict[str, Any]) -> dict[str, Any]:
        # A lone surrogate becomes the JSON escape for it, and the server says what is wrong.
        data = json.dumps(message, ensure_ascii=False).encode(errors="backslashreplace")
        if len(data) > MAX_MESSAGE_BYTES:
            raise ServerError(TOO_LARGE, WSErrorCode.VALIDATION_ERROR.value)
        async with self._request_lock:
            if self._ws is None and self._token is None:
                await self._connect_async()  # A wrong address fails at once.
            return await self._send_with_retries(
                data.decode(), in_episode=message["type"] != "reset"
            )

    async def _send_with_retries(self, text: str, in_episode: bool) -> dict[str, Any]:
        deadline: float | None = None
        pause = 0.05
        while True:
            try:
                await self._reconnect_if_needed()
                if in_episode and self._token and self._ws is not self._episode_socket:
                    await self._exchange(json.dumps(_resume_message(self._token)))
                return await self._exchange(text)
            except (ServerError, ConnectionClosed, OSError, asyncio.TimeoutError) as error:
                if isinstance(error, ServerError) and error.code != WSErrorCode.CAPACITY_REACHED:
                    raise
                self._drop_socket()
                if isinstance(error, ServerError) and self._token is None:
                    raise  # Only a running episode waits for a free slot.
                now = time.monotonic()
                deadline = deadline or now + self._reconnect_timeout
                if now >= deadline:
                    raise ConnectionError(
                        f"Lost the connection to {self.base_url} and could not resume within "
                        f"{self._reconnect_timeout:g} s: {str(error) or 'no reply in time'}"
                    ) from error
                # Without jitter, all clients would reach a restarted server at the same instant.
                await asyncio.sleep(min(pause * _JITTER.uniform(0.5, 1), deadline - now))
                pause = min(2 * pause, 2.0)

    async def _reconnect_if_needed(self) -> None:
        self._reconnecting_task = asyncio.current_task()
        try:
            await self._connect_async()
        finally:
            self._reconnecting_task = None

    def _drop_socket(self) -> None:
        if self._ws is not None:
            self._ws.transport.abort()
        self._ws = None

    async def _exchange(self, text: str) -> dict[str, Any]:
        assert self._ws is not None
        try:
            await self._ws.send(text)
        except ConnectionClosed:
            pass  # A full server says so before it closes, and that reply can still be read.
        except asyncio.CancelledError:
            self._drop_socket()  # Its reply would be taken for the next message's.
            raise
        reply = await self._receive()
        data = reply["data"]
        if reply["type"] == "error":
            raise ServerError(data["message"], data["code"])
        if reply["type"] == "observation":
            self._token = data.get("metadata", {}).get("episode")
            self._episode_socket = self._ws
        return reply


def _resume_message(token: str) -> dict[str, Any]:
    return {"type": "reset", "data": {"episode": token}}
