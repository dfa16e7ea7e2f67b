"""`/reset`, `/step` and `/state` that carry the episode; OpenEnv's own forget it each time."""

# No `from __future__ import annotations`: FastAPI must see the classes that are built below.
import multiprocessing
import sys
from typing import Annotated, Any

from fastapi import Body, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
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

from env_common.environment import EnvironmentFactory
from env_common.errors import CallerError

_TOKEN_HELP = "metadata.episode of the last reply; without it, a single worker's latest episode"


class _Latest:
    """The episode of the last HTTP reply, for a person with curl."""

    def __init__(self, workers: int) -> None:
        # `uvicorn --workers N` tells the application nothing, but it runs it in child processes.
        spawned = multiprocessing.parent_process() is not None and "--reload" not in sys.argv
        self._one_of_several = workers > 1 or spawned
        self._token: str | None = None

    def unless_given(self, token: str | None) -> str | None:
        if token is not None:
            return token
        if self._one_of_several:
            raise CallerError(
                "This server has several workers, so name the episode: send metadata.episode "
                'of the last reply as "episode" in the /step body, or as /state?episode='
            )
        return self._token

    def reply(self, observation: Observation) -> dict[str, Any]:
        self._token = observation.metadata["episode"]
        return serialize_observation(observation)


def add_episode_routes(
    app: FastAPI,
    environment: EnvironmentFactory,
    *,
    action_cls: type[Action],
    state_cls: type[State],
    reset_cls: type[ResetRequest],
    flat_step: bool,
    workers: int,
) -> None:
    latest = _Latest(workers)
    token: Any = (str | None, Field(default=None, description=_TOKEN_HELP))
    step_cls: Any = create_model("StepRequest", action=(action_cls, ...), episode=token)
    flat_cls: Any = create_model("FlatStepRequest", __base__=action_cls, episode=token)
    # These two describe the bodies in /openapi.json; the routes get them as plain dicts.
    reset_body: Any = Annotated[reset_cls, SkipValidation, Body(default_factory=dict)]
    step_body: Any = Annotated[
        step_cls | flat_cls if flat_step else step_cls, SkipValidation, Body()
    ]

    @app.post("/reset", response_model=ResetResponse, tags=["Environment Control"])
    async def reset(body: reset_body) -> dict[str, Any]:
        """Start an episode, or resume one. The reply's metadata.episode is its token."""
        return latest.reply(await environment().reset_async(**body))

    @app.post("/step", response_model=StepResponse, tags=["Environment Control"])
    async def step(body: step_body, http: Request) -> dict[str, Any]:
        """Act in an episode. The reply's metadata.episode is the token for the next step."""
        if flat_step and "action" not in body:
            body = {"episode": body.pop("episode", None), "action": body}
        request = _validated(step_cls, body)
        episode = latest.unless_given(request.episode)
        size = len(await http.body())
        return latest.reply(
            await environment().step_async(request.action, episode=episode, message_bytes=size)
        )

    @app.get("/state", response_model=state_cls, tags=["State Management"])
    async def state(episode: Annotated[str | None, Query(description=_TOKEN_HELP)] = None) -> Any:
        """The state of an episode."""
        env = environment()
        if (episode := latest.unless_given(episode)) is not None:
            await env.reset_async(episode=episode)
        return env.state


def _validated(model: type[BaseModel], body: dict[str, Any]) -> Any:
    try:
        return model.model_validate(body)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_url=False, include_input=False)) from None
