"""`/mcp` for the agent, and `/sessions` for the harness."""

# No `from __future__ import annotations`: FastAPI must see the class that is built below.
from typing import Annotated, Any

from fastapi import Body, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from openenv.core.env_server.types import ResetRequest
from pydantic import BaseModel, Field, SkipValidation

from env_common.errors import InternalError
from env_common.mcp import McpServer
from env_common.tool_sessions import ToolSessions, UnknownSession, agent_key


class StartedSession(BaseModel):
    session_id: str
    mcp_url: str = Field(description="The address to give the agent")
    observation: dict[str, Any] = Field(description="Its prompt is what read_task returns")


class SessionResult(BaseModel):
    reward: float = Field(description="The sum of what the episode's attempts have earned")
    done: bool
    state: dict[str, Any]


def add_tool_routes(
    app: FastAPI, mcp: McpServer, sessions: ToolSessions, reset_cls: type[ResetRequest]
) -> None:
    reset_body: Any = Annotated[reset_cls, SkipValidation, Body(default_factory=dict)]
    missing: dict[int | str, dict[str, Any]] = {404: {"description": "No such session"}}

    @app.exception_handler(UnknownSession)
    async def unknown_session(request: Request, error: UnknownSession) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 404)

    @app.post("/mcp", tags=["Tools"], responses={202: {"description": "A notification"}})
    async def json_rpc(http: Request, key: str | None = None) -> Response:
        """MCP over streamable HTTP. Each request gets one JSON reply."""
        request = await http.json()
        if "id" not in request and str(request.get("method")).startswith("notifications/"):
            return Response(status_code=202)
        return JSONResponse(await mcp.answer(request, key, len(await http.body())))

    @app.post("/sessions", tags=["Tools"])
    async def start_session(body: reset_body, http: Request) -> StartedSession:
        """Start an episode that an agent plays with tools. The body is that of /reset."""
        session_id = sessions.create()
        try:
            observation = await sessions.get(session_id).reset(body)
        except BaseException:
            sessions.close(session_id)
            raise
        url = http.url_for(json_rpc.__name__).include_query_params(key=agent_key(session_id))
        return StartedSession(
            session_id=session_id, mcp_url=str(url), observation=observation.model_dump()
        )

    @app.get("/sessions/{session_id}", tags=["Tools"], responses=missing)
    async def read_session(session_id: str) -> SessionResult:
        """What the agent has earned so far."""
        session = sessions.get(session_id)
        if session.fault is not None:
            raise InternalError(
                f"The episode has no reward, because a call failed: {session.fault}"
            )
        state = session.env.state.model_dump()
        return SessionResult(reward=session.total_reward, done=session.done, state=state)

    @app.delete("/sessions/{session_id}", status_code=204, tags=["Tools"], responses=missing)
    async def close_session(session_id: str) -> None:
        """Forget the episode, and free its place."""
        sessions.close(session_id)
