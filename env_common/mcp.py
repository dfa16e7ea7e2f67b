"""Answers MCP's JSON-RPC requests, from standard clients and from OpenEnv's `MCPToolClient`.

Neither library's server does for both. OpenEnv's has no `initialize`, and the SDK's refuses the
requests of OpenEnv's client, which sends none and names its session among the parameters.
"""

from typing import Any

from mcp.shared.version import SUPPORTED_PROTOCOL_VERSIONS
from mcp.types import (
    INTERNAL_ERROR,
    INVALID_PARAMS,
    INVALID_REQUEST,
    LATEST_PROTOCOL_VERSION,
    METHOD_NOT_FOUND,
)
from openenv.core.env_server.mcp_types import CallToolAction
from pydantic import ValidationError

from env_common.environment import AnyEnvironment
from env_common.errors import CallerError, InternalError, explain, shorten
from env_common.observation import ToolObservation
from env_common.tool_sessions import Session, ToolSessions
from env_common.tools import describe_tools

_INSTRUCTIONS = "Call read_task first. Only what you submit with a tool is graded."
_NO_SESSION = (
    "This address names no episode. The harness starts one with POST /sessions, and gives the "
    "agent its mcp_url"
)


class _UnknownMethod(CallerError):
    pass


class McpServer:
    def __init__(self, prototype: AnyEnvironment, sessions: ToolSessions) -> None:
        metadata = prototype.get_metadata()
        self._info = {"name": metadata.name, "version": metadata.version}
        self._sessions = sessions
        self.tools = describe_tools(prototype.tools_cls)

    async def answer(
        self, request: object, session: Session | str | None, message_bytes: int
    ) -> dict[str, Any]:
        """`session` is that of the request's WebSocket, or the agent's key in its address."""
        fields = request if isinstance(request, dict) else {}
        request_id, method, params = fields.get("id"), fields.get("method"), fields.get("params")
        reply = {"jsonrpc": "2.0", "id": request_id if isinstance(request_id, str | int) else None}
        if not isinstance(method, str) or not isinstance(params, dict | None):
            return reply | _error(INVALID_REQUEST, "A request needs a method, and params by name")
        try:
            return reply | {"result": await self._run(method, params or {}, session, message_bytes)}
        except _UnknownMethod as error:
            return reply | _error(METHOD_NOT_FOUND, str(error))
        except CallerError as error:
            return reply | _error(INVALID_PARAMS, str(error))
        except InternalError as error:
            return reply | _error(INTERNAL_ERROR, str(error))

    async def _run(
        self, method: str, params: dict[str, Any], session: Session | str | None, size: int
    ) -> dict[str, Any]:
        match method:
            case "initialize":
                asked = params.get("protocolVersion")
                is_known = asked in SUPPORTED_PROTOCOL_VERSIONS
                return {
                    "protocolVersion": asked if is_known else LATEST_PROTOCOL_VERSION,
                    "capabilities": {"tools": {}},
                    "serverInfo": self._info,
                    "instructions": _INSTRUCTIONS,
                }
            case "ping":
                return {}
            case "tools/list":
                keys = ("name", "description", "inputSchema")
                return {"tools": [dict(zip(keys, tool, strict=True)) for tool in self.tools]}
            case "tools/call":
                return await self._call_tool(params, session, size)
            case "openenv/session/create":
                return {"session_id": self._sessions.create()}
            case "openenv/session/close":
                self._sessions.close(params.get("session_id"))
                return {"session_id": params["session_id"], "closed": True}
        raise _UnknownMethod(f"Unknown method {shorten(method)!r}")

    async def _call_tool(
        self, params: dict[str, Any], session: Session | str | None, size: int
    ) -> dict[str, Any]:
        is_openenv_client = "session_id" in params
        if isinstance(session, str):
            session = self._sessions.for_agent(session)
        elif session is None and is_openenv_client:
            session = self._sessions.get(params["session_id"])
        elif session is None:
            raise CallerError(_NO_SESSION)
        try:
            call = {"tool_name": params.get("name"), "arguments": params.get("arguments") or {}}
            action = CallToolAction.model_validate(call)
        except ValidationError as error:
            raise CallerError(f"Invalid tool call: {explain(error.errors())}") from None
        observation = await session.step(action, size)
        assert isinstance(observation, ToolObservation)
        failed = observation.error is not None
        result = {"content": [{"type": "text", "text": observation.result}], "isError": failed}
        if not is_openenv_client:
            return result
        # That client returns `data`, and notices only the errors of JSON-RPC.
        if failed:
            raise CallerError(observation.result)
        return result | {"data": observation.result}


def _error(code: int, message: str) -> dict[str, Any]:
    return {"error": {"code": code, "message": message}}
