"""A design as it was written: plain values, with no judgement of them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

MAX_ENDPOINTS = 1_000
MAX_FIELDS = 1_000
"""In one body, nested ones included; also the most query parameters, error codes or headers."""
MAX_NESTING = 32
MAX_STRING = 10_000

NO_BODY: Mapping[str, Any] = {}

Access = tuple[tuple[str, str], ...]
"""Pairs of a role and the condition, as text, on the records that it may reach."""
EVERY_ROLE = "*"


class Endpoint(NamedTuple):
    method: str
    path: str
    description: str = ""
    request_body: Any = NO_BODY
    """Field to type, a JSON Schema, or a list holding either; `contract` types it."""
    response_body: Any = NO_BODY
    status_code: int = 200
    query_params: tuple[str, ...] = ()
    error_codes: tuple[int, ...] = ()
    headers: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    """Who may call it. With none, anyone may."""
    remove: bool = False
    """In a list of changes, that the existing endpoint at this address goes."""
    error_body: Any = NO_BODY
    access: Access = ()

    def as_dict(self) -> dict[str, Any]:
        """The action's form, with the parts after `query_params` only where they are filled."""
        plain = {
            "method": self.method,
            "path": self.path,
            "description": self.description,
            "request_body": _copy(self.request_body),
            "response_body": _copy(self.response_body),
            "status_code": self.status_code,
            "query_params": list(self.query_params),
        }
        if self.error_codes:
            plain["error_codes"] = list(self.error_codes)
        if self.headers:
            plain["headers"] = list(self.headers)
        if self.roles:
            plain["roles"] = list(self.roles)
        if self.access:
            plain["access"] = dict(self.access)
        if self.remove:
            plain["remove"] = True
        if self.error_body:
            plain["error_body"] = _copy(self.error_body)
        return plain


Design = tuple[Endpoint, ...]


def _copy(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _copy(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [_copy(inner) for inner in value]
    return value
