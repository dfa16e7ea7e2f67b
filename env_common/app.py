"""Builds the FastAPI application: OpenEnv's, with our own episode routes and error handling."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute, APIWebSocketRoute
from openenv.core.env_server.http_server import create_fastapi_app
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import Action, Observation, ResetRequest, SchemaResponse, State
from pydantic import Field

from env_common.callers import IdentifyCaller
from env_common.environment import EnvironmentFactory
from env_common.errors import CallerError, InternalError, InvalidAction, field_errors
from env_common.guard import JsonBodyGuard
from env_common.http_episodes import add_episode_routes, is_uvicorn_worker
from env_common.mcp import McpServer
from env_common.serve import raise_open_files_limit
from env_common.sessions import WebSocketSessions
from env_common.settings import ServerSettings
from env_common.tool_routes import add_tool_routes
from env_common.tool_sessions import ToolSessions


class Schemas(SchemaResponse):
    reset: dict[str, Any] = Field(description="JSON schema of the options that reset accepts")


def create_app(
    env: Callable[[], Environment[Any, Any, Any]],
    action_cls: type[Action],
    observation_cls: type[Observation],
    env_name: str | None = None,
    *,
    reset_cls: type[ResetRequest] = ResetRequest,
    **kwargs: Any,
) -> FastAPI:
    """OpenEnv's `create_app`, plus `reset_cls` as its pull request 1270 proposes.

    `/schema` publishes that class under `reset`. It is a hint: no request is validated against
    it. The stock gradio page is left out, whatever ENABLE_WEB_INTERFACE says.
    """
    app = create_fastapi_app(env, action_cls, observation_cls, env_name=env_name, **kwargs)
    (stock,) = _remove_routes(app, "/schema")

    @app.get("/schema", tags=["Schema"])
    async def get_schemas() -> Schemas:
        """The JSON schemas of the action, the observation, the state and the reset options."""
        return Schemas(**dict(await stock.endpoint()), reset=reset_cls.model_json_schema())

    return app


def create_episode_app(
    environment: EnvironmentFactory,
    action_cls: type[Action],
    observation_cls: type[Observation],
    *,
    state_cls: type[State],
    settings: ServerSettings,
    flat_step: bool = False,
) -> FastAPI:
    """Builds the server of an `EpisodeEnvironment`, from its class or a `functools.partial`.

    With `flat_step`, the body of `/step` may be the action itself.
    """
    prototype = environment()
    app = create_app(
        environment,
        action_cls,
        observation_cls,
        env_name=prototype.tokens.environment,
        reset_cls=prototype.reset_cls,
        state_cls=state_cls,
        max_concurrent_envs=settings.max_concurrent_envs,
        mode="simulation",
    )
    _remove_routes(app, "/reset", "/step", "/state", "/mcp", "/ws")
    is_only_worker = settings.workers == 1 and not is_uvicorn_worker()
    tool_sessions = ToolSessions(environment, settings, is_only_worker)
    mcp = McpServer(prototype, tool_sessions)
    sessions = WebSocketSessions(environment, action_cls, settings, tool_sessions, mcp)
    app.router.add_websocket_route("/ws", sessions)  # type: ignore[arg-type]
    add_episode_routes(
        app,
        environment,
        action_cls=action_cls,
        state_cls=state_cls,
        reset_cls=prototype.reset_cls,
        flat_step=flat_step,
        is_only_worker=is_only_worker,
    )
    add_tool_routes(app, mcp, tool_sessions, prototype.reset_cls)
    _add_error_handlers(app)
    _document_errors(app)
    app.add_middleware(JsonBodyGuard)
    app.add_middleware(IdentifyCaller)  # Added last, so that it runs first.
    app.router.on_startup.append(raise_open_files_limit)
    return app


def _remove_routes(app: FastAPI, *paths: str) -> list[APIRoute | APIWebSocketRoute]:
    routes = [
        route
        for route in app.routes
        if isinstance(route, APIRoute | APIWebSocketRoute) and route.path in paths
    ]
    for route in routes:
        app.routes.remove(route)
    return routes


def _add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(CallerError)
    async def caller_error(request: Request, error: CallerError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(RequestValidationError)
    async def invalid_request(request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": field_errors(error.errors())}, 422)

    @app.exception_handler(InvalidAction)
    async def invalid_action(request: Request, error: InvalidAction) -> JSONResponse:
        cause = {"loc": ["action"], "msg": str(error), "type": "value_error"}
        return JSONResponse({"detail": [cause]}, 422)

    @app.exception_handler(InternalError)
    async def internal_error(request: Request, error: InternalError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 500)


def _document_errors(app: FastAPI) -> None:
    """Lists in /openapi.json the errors that the guard and the handlers give."""

    def error(description: str) -> dict[str, Any]:
        schema = {
            "type": "object",
            "properties": {"detail": {"type": "string"}},
            "required": ["detail"],
        }
        return {"description": description, "content": {"application/json": {"schema": schema}}}

    for route in app.routes:
        if not isinstance(route, APIRoute):
            continue
        task_api = "Task API" in route.tags and "{env_name}" in route.path
        if task_api or route.path.startswith(("/reset", "/step", "/state", "/sessions")):
            route.responses[400] = error("An unknown value, a bad token or a step out of turn")
            route.responses[500] = error("A fault of the server; nothing was scored")
        if task_api:
            route.responses[404] = error("Another environment's name")
            route.responses[501] = error("This environment lacks that part of the Task API")
        if "POST" in (route.methods or ()):
            route.responses[413] = error("The body is larger than 1 MB")
            invalid = {"$ref": "#/components/schemas/HTTPValidationError"}
            route.responses[422] = {
                "description": "The body is not a JSON object, or a field is invalid",
                "content": {"application/json": {"schema": invalid}},
            }
