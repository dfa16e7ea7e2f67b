"""The names under which writers put each part of an endpoint."""

import re
from collections.abc import Mapping
from typing import Any

from api_design_env.core.design import Endpoint

METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace")

_SPELLINGS = {
    "method": "method httpmethod verb httpverb requestmethod methods",
    "path": "path url endpoint route uri urlpath endpointpath endpointurl resourcepath",
    "description": "summary description desc purpose",
    "request_body": "requestbody body payload requestschema requestbodyschema requestfields "
    "requestpayload input",
    "response_body": "responsebody responseschema responsebodyschema responsefields returns output",
    "status_code": "statuscode status successstatus successstatuscode successcode responsestatus "
    "responsestatuscode responsecode httpstatus httpstatuscode code",
    "status_codes": "statuscodes responsecodes",
    "query_params": "queryparams queryparameters query querystring queryargs",
    "parameters": "parameters params",
    "error_codes": "errorcodes errors errorresponses errorstatuscodes errorstatuses",
    "error_body": "errorbody errorschema errorresponsebody errorresponse errorformat",
    "headers": "headers requestheaders",
    "roles": "roles allowedroles role xroles",
    "access": "access xaccess",
    "security": "security",
    "remove": "remove removed xremove",
    "response_headers": "responseheaders",
    "required": "requiredparameters requiredparams",
    "request": "request",
    "response": "response successresponse",
    "responses": "responses",
    "details": "openapidetails",
    "origin": "origin",
}
_PARTS = {
    spelling: (rank, part)
    for part, spellings in _SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split())
}
_ROUTE = re.compile(
    r"\s*([A-Za-z]{3,10})\s+((?:/|https?://)\S*)(?:\s+[-:\u2013\u2014]*(.*))?", re.S
)


def fold(key: object) -> str:
    """`requestBody`, `request_body` and `Request Body` are one key."""
    if not isinstance(key, str):
        return ""
    return key[:40].lower().replace("_", "").replace("-", "").replace(" ", "")


def as_mapping(value: object) -> Mapping[Any, Any] | None:
    """A mapping itself, or the attributes of an endpoint, an action or the like."""
    if isinstance(value, Mapping):
        return value
    if value is None or isinstance(value, str | int | float) or type(value) is list:
        return None
    names = (*Endpoint._fields, "endpoints")
    return {name: getattr(value, name) for name in names if hasattr(value, name)} or None


def parts_of(written: Mapping[Any, Any]) -> dict[str, Any]:
    """The parts by our names. Of two spellings, the first in `_SPELLINGS` that is filled wins."""
    found = [
        (_PARTS[folded], value)
        for key, value in written.items()
        if (folded := fold(key)) in _PARTS and value is not None
    ]
    found.sort(key=lambda entry: (bool(entry[1]), -entry[0][0]))
    parts = {part: value for (_, part), value in found}
    for name in ("path", "request"):
        if not parts.get("method") and (route := split_route(parts.get(name))):
            del parts[name]
            parts = route | parts
    return parts


def split_route(text: object) -> dict[str, str] | None:
    """The parts of `GET /todos`, or of `GET /todos - List the todos`."""
    match = _ROUTE.fullmatch(text) if isinstance(text, str) else None
    if not match or not (match[1].isupper() or match[1].lower() in METHODS):
        return None
    path = match[2].removesuffix(":")
    return {"method": match[1], "path": path, "description": (match[3] or "").strip()}
