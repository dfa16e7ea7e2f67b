"""Changes to a live endpoint that break its clients."""

from collections.abc import Callable
from functools import partial
from typing import Any

from api_design_env.core.design import Design, Endpoint


def _retyped(part: str, old: str, new: Any, endpoint: Endpoint) -> Design | None:
    body = getattr(endpoint, part)
    fields = body.items() if isinstance(body, dict) else ()
    name = next((name for name, written in fields if str(written).startswith(old)), None)
    return (endpoint._replace(**{part: body | {name: new}}),) if name else None


def _required_field(endpoint: Endpoint) -> Design | None:
    fields = endpoint.request_body if isinstance(endpoint.request_body, dict) else {}
    schema = {"type": "object", "properties": {**fields, "memo": "string"}, "required": ["memo"]}
    return (endpoint._replace(request_body=schema),) if fields else None


def _required_parameter(endpoint: Endpoint) -> Design:
    return (endpoint._replace(query_params=(*endpoint.query_params, "memo (required)")),)


def _required_header(endpoint: Endpoint) -> Design:
    return (endpoint._replace(headers=(*endpoint.headers, "X-Memo (required)")),)


BREAKING_CHANGES: dict[str, Callable[[Endpoint], Design | None]] = {
    "new required field": _required_field,
    "new required parameter": _required_parameter,
    "new required header": _required_header,
    "request narrowed to an enum": partial(_retyped, "request_body", "string", "enum(a, b)"),
    "request narrowed by a limit": partial(
        _retyped, "request_body", "string", {"type": "string", "maxLength": 3}
    ),
    "changed format": partial(_retyped, "response_body", "datetime", "date"),
    "changed item type": partial(_retyped, "response_body", "array<", "array<string>"),
}
