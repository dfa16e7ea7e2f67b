"""Changes to a live endpoint that break its clients."""

from collections.abc import Callable
from typing import Any

from api_design_env.core.design import Endpoint

Change = Callable[[Endpoint], Endpoint | None]


def _retyped(part: str, old: str, new: Any) -> Change:
    def change(endpoint: Endpoint) -> Endpoint | None:
        body = getattr(endpoint, part)
        fields = body.items() if isinstance(body, dict) else ()
        name = next((name for name, it in fields if str(it).startswith(old)), None)
        return endpoint._replace(**{part: body | {name: new}}) if name else None

    return change


def _required_field(endpoint: Endpoint) -> Endpoint | None:
    fields = endpoint.request_body if isinstance(endpoint.request_body, dict) else {}
    schema = {"type": "object", "properties": {**fields, "memo": "string"}, "required": ["memo"]}
    return endpoint._replace(request_body=schema) if fields else None


BREAKS: dict[str, Change] = {
    "new required field": _required_field,
    "new required parameter": lambda it: it._replace(
        query_params=(*it.query_params, "memo (required)")
    ),
    "new required header": lambda it: it._replace(headers=(*it.headers, "X-Memo (required)")),
    "request narrowed to an enum": _retyped("request_body", "string", "enum(a, b)"),
    "request narrowed by a limit": _retyped(
        "request_body", "string", {"type": "string", "maxLength": 3}
    ),
    "changed format": _retyped("response_body", "datetime", "date"),
    "changed item type": _retyped("response_body", "array<", "array<string>"),
}
