"""The base of both environments: it holds the episode, so that they only describe the game."""

from __future__ import annotations

import asyncio
import gc
import logging
import uuid
from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.mcp_types import CallToolAction, ToolError, ToolErrorType
from openenv.core.env_server.types import Action, Observation, State

from env_common.errors import CallerError, InternalError
from env_common.observation import EpisodeObservation, ToolObservation
from env_common.options import OptionsT, check_options, notes_on_unknown
from env_common.tokens import TokenFormat
from env_common.tools import InvalidToolCall, Tools, call_tool

logger = logging.getLogger(__name__)

_LONGEST_TOOL_NAME = 128
_LARGEST_QUICK_MESSAGE = 16 * 1024
# Few, because each busy thread takes its turns with the event loop.
_threads = ThreadPoolExecutor(8, thread_name_prefix="step")
_LARGEST_USUAL_MESSAGE = 128 * 1024
# Huge messages wait for one another, so that they can't take every thread.
_slow_lane = ThreadPoolExecutor(1, thread_name_prefix="huge-step")


class Episode(Protocol):
    """A small immutable value: all that is needed to go on, in any process."""

    @property
    def done(self) -> bool: ...


ActionT = TypeVar("ActionT", bound=Action)
ObservationT = TypeVar("ObservationT", bound=EpisodeObservation)
AnyObservationT = TypeVar("AnyObservationT", bound=Observation)
StateT = TypeVar("StateT", bound=State)
EpisodeT = TypeVar("EpisodeT", bound=Episode)


class EpisodeEnvironment(
    Environment[ActionT, ObservationT, StateT],
    Generic[ActionT, ObservationT, StateT, EpisodeT, OptionsT],
):
    """An environment whose episode travels as a token in `metadata.episode`.

    A subclass sets `tokens`, `reset_cls` and `tools_cls` and writes the abstract methods, which
    change nothing in `self` and raise `CallerError` for the caller's mistakes. One is built for
    each connection and each HTTP request, so its constructor must be cheap.
    """

    SUPPORTS_CONCURRENT_SESSIONS = True
    # On OpenEnv's stock server, each connection would otherwise get a thread.
    REQUIRES_SINGLE_THREAD_EXECUTOR = True
    # Set where a reset or a step is slow enough to stall other clients: they then run in a pool.
    BLOCKING: ClassVar[bool] = False

    tokens: TokenFormat[EpisodeT]
    reset_cls: type[OptionsT]
    tools_cls: type[Tools[EpisodeT, Any]]
    _episode: EpisodeT | None = None

    @abstractmethod
    def start(self, options: OptionsT) -> EpisodeT:
        """A new episode. `options` are checked, and `options.episode_id` is always set."""

    @abstractmethod
    def observe(self, episode: EpisodeT) -> ObservationT:
        """A new observation for an episode that starts or is resumed, finished or not."""

    @abstractmethod
    def advance(self, episode: EpisodeT, action: ActionT) -> tuple[EpisodeT, ObservationT]:
        """The next episode, and a new observation that carries the step's reward."""

    @abstractmethod
    def describe(self, episode: EpisodeT | None) -> StateT:
        """The state of an episode; None stands for the time before the first reset."""

    @abstractmethod
    def tools_for(self, episode: EpisodeT) -> Tools[EpisodeT, Any]:
        """The agent's tools, which include `read_task`, at this point of an episode."""

    @abstractmethod
    def conclude(
        self, episode: EpisodeT, action: Action, report: Any
    ) -> tuple[EpisodeT, ObservationT]:
        """What `advance` returns for an attempt that has been graded."""

    def tool_defaults(self) -> dict[str, Any]:
        """The defaults of `reset` that differ for an agent with tools."""
        return {}

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, **kwargs: Any
    ) -> ObservationT:
        """Start an episode, or resume one with `episode=token`."""
        options = check_options(self.reset_cls, {"seed": seed, "episode_id": episode_id, **kwargs})
        if options.episode is not None:
            episode = self.tokens.decode(options.episode)
        else:
            if options.episode_id is None:
                options.episode_id = str(uuid.uuid4())
            episode = self.start(options)
        observation = self.observe(episode)
        observation.notes += notes_on_unknown(options)
        return self._enter(episode, observation)

    def step(
        self,
        action: ActionT,
        timeout_s: float | None = None,
        episode: str | None = None,
        **kwargs: Any,
    ) -> ObservationT:
        """Act in the current episode, or in the one whose token is `episode`."""
        current = self._current(episode)
        if current.done:
            raise CallerError("The episode is done; call reset to start another")
        return self._enter(*self.advance(current, action))

    def call_tool(self, action: CallToolAction, episode: str | None = None) -> ToolObservation:
        """Call a tool in the current episode, or in the one whose token is `episode`."""
        current = self._current(episode)
        tools = self.tools_for(current)
        observation = ToolObservation(tool_name=action.tool_name[:_LONGEST_TOOL_NAME])
        try:
            observation.result = call_tool(tools, action.tool_name, action.arguments)
        except InvalidToolCall as error:
            observation.result = str(error)
            observation.error = ToolError(error_type=ToolErrorType.INVALID_ARGS, message=str(error))
        observation.reward = tools.reward
        if tools.report is not None:
            observation.attempt = self._enter(
                *self.conclude(current, action, tools.report)
            ).model_dump()
        return self._enter(tools.episode, observation)

    def tools_prompt(self) -> str:
        """The first message for an agent with tools."""
        return call_tool(self.tools_for(self._current(None)), "read_task", {})

    @property
    def state(self) -> StateT:
        return self.describe(self._episode)

    async def reset_async(
        self, /, seed: int | None = None, episode_id: str | None = None, **kwargs: Any
    ) -> ObservationT:
        kwargs.pop("self", None)  # Any key can arrive, and this one would clash.
        call = partial(self.reset, seed=seed, episode_id=episode_id, **kwargs)
        with ours_to_blame:
            return await _in_a_thread(call) if self.BLOCKING else call()

    async def step_async(
        self,
        action: ActionT,
        timeout_s: float | None = None,
        message_bytes: int = 0,
        **kwargs: Any,
    ) -> ObservationT:
        with ours_to_blame:
            if message_bytes > _LARGEST_USUAL_MESSAGE:
                step = partial(self.step, action, **kwargs)
                return await _in_a_thread(partial(_uncollected, step), _slow_lane)
            if message_bytes > _LARGEST_QUICK_MESSAGE or self.may_be_slow(action):
                return await _in_a_thread(partial(self.step, action, **kwargs))
            return self.step(action, **kwargs)

    async def call_tool_async(
        self, action: CallToolAction, message_bytes: int = 0, episode: str | None = None
    ) -> ToolObservation:
        call = partial(self.call_tool, action, episode)
        with ours_to_blame:
            if message_bytes > _LARGEST_USUAL_MESSAGE:
                return await _in_a_thread(partial(_uncollected, call), _slow_lane)
            return await _in_a_thread(call)

    def ready_made(self, data: dict[str, Any]) -> ActionT | None:
        """The action in a message, where something quicker than validation proves it valid."""
        return None

    def may_be_slow(self, action: ActionT) -> bool:
        """Whether this action, though it is small, could stall other clients."""
        return self.BLOCKING

    def _current(self, token: str | None) -> EpisodeT:
        current = self._episode if token is None else self.tokens.decode(token)
        if current is None:
            raise CallerError("No episode is running; call reset before step")
        return current

    def _enter(self, episode: EpisodeT, observation: AnyObservationT) -> AnyObservationT:
        if observation.done != episode.done:
            observation.done = episode.done
        observation.metadata["episode"] = self.tokens.encode(episode)
        self._episode = episode
        return observation


AnyEnvironment = EpisodeEnvironment[Any, Any, Any, Any, Any]
EnvironmentFactory = Callable[[], AnyEnvironment]


def _in_a_thread(
    call: Callable[[], AnyObservationT], lane: ThreadPoolExecutor = _threads
) -> asyncio.Future[AnyObservationT]:
    return asyncio.get_running_loop().run_in_executor(lane, call)


def _uncollected(step: Callable[[], AnyObservationT]) -> AnyObservationT:
    """The collector stops every thread while it walks a huge step's objects, again and again.

    Its switch is the whole process's, so only the slow lane's one thread may use this.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return step()
    finally:
        if was_enabled:
            gc.enable()


class _OursToBlame:
    """Logs an exception that is not the caller's mistake, and makes it an InternalError."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception) and not isinstance(error, CallerError | InternalError):
            logger.error("Internal error", exc_info=error)
            raise InternalError(
                f"Internal error ({type(error).__name__}); the server's log has the details"
            ) from error


ours_to_blame = _OursToBlame()
