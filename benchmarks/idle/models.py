from typing import Any

from openenv.core.env_server.types import Action
from pydantic import BaseModel


class IdleEndpoint(BaseModel):
    method: str
    path: str
    description: str = ""
    request_body: Any = None
    response_body: Any = None
    status_code: int = 200
    query_params: list[str] = []
    error_codes: list[int] = []
    headers: list[str] = []


class IdleAction(Action):
    endpoints: list[IdleEndpoint]
