"""One interface to an environment, whether it runs in this process or on a server.

Episodes travel as tokens, so no connection has to stay open while a model writes.
"""

from collections.abc import AsyncGenerator, Callable, Mapping
from typing import Any, Protocol

import httpx
from pydantic import BaseModel

from env_common.errors import CallerError, InternalError
from env_common.evaluation.failures import Outage, pause_before_retry
from env_common.messages import is_tool_call
from env_common.tasks import MAX_LISTED_TASKS

Observation = Mapping[str, Any]
"""An observation's fields, with `reward`, `done` and `metadata`."""
Task = Mapping[str, Any]

_RETRIED_STATUSES = (429, 502, 503, 504)


class Environment(Protocol):
    """Each method raises CallerError for the caller's mistake, and Outage for other failures."""

    async def name(self) -> str: ...

    async def splits(self) -> list[str]: ...

    async def task_range(self, split: str, start: int, stop: int) -> list[Task]: ...

    async def reset(self, options: Mapping[str, Any]) -> Observation: ...

    async def step(self, episode: str, action: Mapping[str, Any]) -> Observation: ...

    async def close(self) -> None: ...


async def listed_tasks(environment: Environment, split: str | None) -> AsyncGenerator[Task, None]:
    for name in await environment.splits() if split is None else [split]:
        start = 0
        while page := await environment.task_range(name, start, start + MAX_LISTED_TASKS):
            start += len(page)
            for task in page:
                yield task


class LocalEnvironment:
    def __init__(self, create: Callable[[], Any], action_cls: type[BaseModel]) -> None:
        """`create` makes an `EpisodeEnvironment` that is also a `TaskListing`."""
        self._create = create
        self._action_cls = action_cls

    async def name(self) -> str:
        return str(self._create().tokens.environment)

    async def splits(self) -> list[str]:
        return list(self._create().split_names())

    async def task_range(self, split: str, start: int, stop: int) -> list[Task]:
        return list(self._create().get_task_range(split, start, stop))

    async def reset(self, options: Mapping[str, Any]) -> Observation:
        return await self._observe(self._create().reset_async(**options))

    async def step(self, episode: str, action: Mapping[str, Any]) -> Observation:
        if is_tool_call(action):
            from openenv.core.env_server.mcp_types import CallToolAction  # Slow to load.

            call = CallToolAction.model_validate(action)
            return await self._observe(self._create().call_tool_async(call, episode=episode))
        typed = self._action_cls.model_validate(action)
        return await self._observe(self._create().step_async(typed, episode=episode))

    async def close(self) -> None:
        pass

    async def _observe(self, call: Any) -> Observation:
        try:
            return dict((await call).model_dump())
        except InternalError as error:
            raise Outage(f"The environment failed: {error}") from error


class RemoteEnvironment:
    def __init__(self, url: str, retries: int) -> None:
        address = httpx.URL(url)
        self._http = httpx.AsyncClient(
            base_url=address.copy_with(query=None), params=address.params, timeout=60
        )
        self._retries = retries
        self._name: str | None = None

    async def name(self) -> str:
        if self._name is None:
            match await self._call("/metadata"):
                case {"name": str(name)}:
                    self._name = name
                case _:
                    raise CallerError("The server at the environment's address is not OpenEnv's")
        return self._name

    async def splits(self) -> list[str]:
        return [split["name"] for split in await self._call(f"/{await self.name()}/splits")]

    async def task_range(self, split: str, start: int, stop: int) -> list[Task]:
        request = {"split": split, "start": start, "stop": stop}
        return list((await self._call(f"/{await self.name()}/task_range", request))["tasks"])

    async def reset(self, options: Mapping[str, Any]) -> Observation:
        return await self._observe("/reset", options)

    async def step(self, episode: str, action: Mapping[str, Any]) -> Observation:
        return await self._observe("/step", {"episode": episode, "action": action})

    async def close(self) -> None:
        await self._http.aclose()

    async def _observe(self, path: str, request: Mapping[str, Any]) -> Observation:
        match await self._call(path, request):
            case {"observation": dict(fields), "reward": reward, "done": done}:
                return {**fields, "reward": reward, "done": done}
        raise Outage(f"The environment server answered {path} with no observation")

    async def _call(self, path: str, request: Mapping[str, Any] | None = None) -> Any:
        response = await self._send(path, request)
        if response.status_code == httpx.codes.BAD_REQUEST:
            raise CallerError(f"The environment server refused {path}: {response.text}")
        try:
            return response.raise_for_status().json()
        except (httpx.HTTPStatusError, ValueError):
            answer = f"{response.status_code}: {response.text}"
            raise Outage(f"The environment server answered {path} with {answer}") from None

    async def _send(self, path: str, request: Mapping[str, Any] | None) -> httpx.Response:
        """Retries a failed request, which is safe because the token holds the whole episode."""
        method = "GET" if request is None else "POST"
        for failures in range(self._retries + 1):
            await pause_before_retry(failures)
            try:
                response = await self._http.request(method, path, json=request)
            except httpx.RequestError as error:
                cause = str(error) or type(error).__name__
                continue
            if response.status_code not in _RETRIED_STATUSES:
                return response
            cause = f"status {response.status_code}"
        raise Outage(f"Could not reach the environment server: {cause}")
