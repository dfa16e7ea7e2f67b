"""Episodes that the server keeps, because an agent with tools carries no token.

The harness starts one and reads its reward. The agent only calls its tools.
"""

import asyncio
import secrets
from hashlib import sha256
from typing import Any

from cachetools import TTLCache
from openenv.core.env_server.mcp_types import CallToolAction
from openenv.core.env_server.types import Action, Observation

from env_common.environment import AnyEnvironment, EnvironmentFactory
from env_common.errors import CallerError, InternalError
from env_common.observation import EpisodeObservation
from env_common.settings import ServerSettings


class UnknownSession(CallerError):
    def __init__(self) -> None:
        super().__init__(
            "There is no such session: it was closed, it was idle for too long, or another "
            "process has it"
        )


class Session:
    """One environment, and what its episode has earned."""

    def __init__(self, env: AnyEnvironment) -> None:
        self.env = env
        self.done = False
        self.total_reward = 0.0
        self.fault: InternalError | None = None
        # Parallel calls would otherwise start from one state, and share one attempt.
        self._turn = asyncio.Lock()

    async def reset(self, options: dict[str, Any]) -> EpisodeObservation:
        async with self._turn:
            observation: EpisodeObservation = await self.env.reset_async(**options)
            self.done, self.total_reward, self.fault = observation.done, 0.0, None
            return observation

    async def step(self, action: Action, message_bytes: int = 0) -> Observation:
        async with self._turn:
            try:
                observation: Observation = await (
                    self.env.call_tool_async(action, message_bytes=message_bytes)
                    if isinstance(action, CallToolAction)
                    else self.env.step_async(action, message_bytes=message_bytes)
                )
            except InternalError as fault:
                self.fault = fault
                raise
            self.done = observation.done
            self.total_reward += observation.reward or 0.0
            if isinstance(action, CallToolAction):
                observation.metadata["total_reward"] = None if self.fault else self.total_reward
            return observation


class ToolSession(Session):
    """A session whose defaults and first prompt suit an agent with tools."""

    async def reset(self, options: dict[str, Any]) -> EpisodeObservation:
        given = {name: value for name, value in options.items() if value is not None}
        observation = await super().reset(self.env.tool_defaults() | given)
        observation.prompt = self.env.tools_prompt()
        return observation


def agent_key(session_id: str) -> str:
    """What the agent's address holds. It doesn't reveal the id, which can reset the episode."""
    return sha256(session_id.encode()).hexdigest()[:32]


class ToolSessions:
    """The open sessions, by an id that can't be guessed. An idle one is dropped."""

    def __init__(
        self, environment: EnvironmentFactory, settings: ServerSettings, is_only_worker: bool
    ) -> None:
        self._environment = environment
        self._is_only_worker = is_only_worker
        self._open: TTLCache[str, ToolSession]
        self._open = TTLCache(settings.max_concurrent_envs, settings.idle_timeout)

    def create(self) -> str:
        if not self._is_only_worker:
            raise CallerError("A session lives in one process, so serve tools with one worker")
        if len(self._open) >= self._open.maxsize:
            raise CallerError(f"All {len(self._open)} sessions are in use; close one")
        session_id = secrets.token_urlsafe(16)
        self._open[agent_key(session_id)] = ToolSession(self._environment())
        return session_id

    def get(self, session_id: object) -> ToolSession:
        return self.for_agent(agent_key(str(session_id)))

    def for_agent(self, key: str) -> ToolSession:
        """Also restarts the session's idle time."""
        if (session := self._open.get(key)) is None:
            raise UnknownSession
        self._open[key] = session
        return session

    def close(self, session_id: object) -> None:
        if self._open.pop(agent_key(str(session_id)), None) is None:
            raise UnknownSession
