"""`/reset`, `/step` and `/state` that keep the episode between requests, as OpenEnv's don't."""

# No `from __future__ import annotations`: FastAPI must see the classes that are built below.
import multiprocessing
import sys
from typing import Annotated, Any

from fastapi import Body, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from openenv.core.env_server.mcp_types import CallToolAction
from openenv.core.env_server.serialization import serialize_observation
from openenv.core.env_server.types import (
    Action,
    Observation,
    ResetRequest,
    ResetResponse,
    State,
    StepResponse,
)
from pydantic import BaseModel, Field, SkipValidation, ValidationError, create_model

from env_common.callers import NAME_THE_EPISODE, LatestEpisodes
from env_common.environment import EnvironmentFactory
from env_common.errors import CallerError
from env_common.messages import is_tool_call

_TOKEN_HELP = "metadata.episode of the last reply; if left out, the caller's own latest episode"


def add_episode_routes(
    app: FastAPI,
    environment: EnvironmentFactory,
    *,
    action_cls: type[Action],
    state_cls: type[State],
    reset_cls: type[ResetRequest],
    flat_step: bool,
    is_only_worker: bool,
) -> None:
    """Adds the three routes. The application also needs the `IdentifyCaller` middleware."""
    latest = LatestEpisodes()

    def latest_token(http: Request) -> str | None:
        if not is_only_worker:
            raise CallerError(
                f"This server has several workers, so name the episode: {NAME_THE_EPISODE}"
            )
        return latest.token_for(http.scope["caller"])

    def reply(http: Request, observation: Observation) -> dict[str, Any]:
        if is_only_worker:
            latest.remember(http.scope["caller"], observation.metadata["episode"])
        return serialize_observation(observation)

    # The token may be left out, but null is refused: it comes from a client that lost its token.
    token_field: Any = (str, Field(default_factory=str, description=_TOKEN_HELP))
    step_cls: Any = create_model("StepRequest", action=(action_cls, ...), episode=token_field)
    flat_cls: Any = create_model("FlatStepRequest", __base__=action_cls, episode=token_field)
    tool_cls: Any = create_model("ToolRequest", action=(CallToolAction, ...), episode=token_field)
    # These two describe the bodies in /openapi.json; the routes get them as plain dicts.
    reset_body: Any = Annotated[reset_cls, SkipValidation, Body(default_factory=dict)]
    step_body: Any = Annotated[
        step_cls | tool_cls | flat_cls if flat_step else step_cls | tool_cls, SkipValidation, Body()
    ]

    @app.post("/reset", response_model=ResetResponse, tags=["Environment Control"])
    async def reset(body: reset_body, http: Request) -> dict[str, Any]:
        """Start an episode, or resume one. The reply's metadata.episode is its token."""
        return reply(http, await environment().reset_async(**body))

    @app.post("/step", response_model=StepResponse, tags=["Environment Control"])
    async def step(body: step_body, http: Request) -> dict[str, Any]:
        """Act in an episode. The reply's metadata.episode is the token for the next step."""
        if flat_step and "action" not in body:
            action = {key: value for key, value in body.items() if key != "episode"}
            body = body | {"action": action}
        calls_tool = is_tool_call(body.get("action"))
        request = _validated(tool_cls if calls_tool else step_cls, body)
        token = request.episode if "episode" in body else latest_token(http)
        if token is None:
            raise CallerError(
                f"No episode is running for this caller; call reset first, or {NAME_THE_EPISODE}"
            )
        size = len(await http.body())
        act = environment().call_tool_async if calls_tool else environment().step_async
        return reply(http, await act(request.action, episode=token, message_bytes=size))

    @app.get("/state", response_model=state_cls, tags=["State Management"])
    async def state(
        http: Request, episode: Annotated[str | None, Query(description=_TOKEN_HELP)] = None
    ) -> Any:
        """The state of an episode."""
        env = environment()
        token = latest_token(http) if episode is None else episode
        if token is not None:
            await env.reset_async(episode=token)
        return env.state


def is_uvicorn_worker() -> bool:
    """`uvicorn --workers N` doesn't tell the application, but runs it in child processes."""
    return multiprocessing.parent_process() is not None and "--reload" not in sys.argv


def _validated(model: type[BaseModel], body: dict[str, Any]) -> Any:
    try:
        return model.model_validate(body)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_url=False, include_input=False)) from None
