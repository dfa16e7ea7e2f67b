"""A design as it was written: plain values, with no judgement of them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from api_design_env.core.call import AccessConditions, Call

MAX_ENDPOINTS = 1_000
MAX_FIELDS = 1_000
"""In one body, nested ones included; also the most query parameters, error codes or headers."""
MAX_NESTING = 32
MAX_STRING = 10_000

NO_BODY: Mapping[str, Any] = {}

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
    access: AccessConditions = ()
    origin: "Origin | None" = None
    """Its types, where it was read from a notation that says more than these fields can."""

    def __eq__(self, other: object) -> bool:
        """Compares what is written. To compare the types too, compare the calls."""
        return isinstance(other, Endpoint) and self[:-1] == other[:-1]

    def __ne__(self, other: object) -> bool:
        return not self == other

    @property
    def base(self) -> str:
        """What the server's address puts before the path, unless an edit wrote it into the path."""
        if self.origin is None:
            return ""
        base, is_edited = self.origin.call.base, self.path != self.origin.endpoint.path
        return "" if is_edited and self.path.startswith(base) else base

    def as_dict(self) -> dict[str, Any]:
        """The action's form, with the parts after `query_params` only where they are filled."""
        plain = {
            "method": self.method,
            "path": self.base + self.path,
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


class Origin(NamedTuple):
    """An endpoint as it was read, and its call. `call_of` applies any later edit to that call."""

    endpoint: Endpoint
    call: Call
    is_resolved: bool = True
    """False where a reference of the endpoint could not be followed."""


Design = tuple[Endpoint, ...]


def one_per_address(endpoints: Iterable[Endpoint]) -> Design:
    """Of the endpoints that share a method and a path, keep the last."""
    return tuple({(endpoint.method, endpoint.path): endpoint for endpoint in endpoints}.values())


def _copy(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: _copy(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [_copy(inner) for inner in value]
    return value
