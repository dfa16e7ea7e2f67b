"""Builds an endpoint from its parts, in whichever form each was written."""

import re
from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from typing import Any

from api_design_env.core.call import AccessConditions
from api_design_env.core.design import EVERY_ROLE, MAX_FIELDS, MAX_STRING, NO_BODY, Endpoint, Origin
from api_design_env.core.shapes.type_names import LONGEST_TYPE, read_type
from api_design_env.formats.access import read_access, states_conditions
from api_design_env.formats.details import with_details
from api_design_env.formats.references import mapping, sequence
from api_design_env.formats.spellings import fold, parts_of
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import plain_body, plain_text

_NOTHING = frozenset({"", "none", "null", "n/a", "empty", "nocontent", "nobody", "void", "{}"})
_PHRASES = {fold(status.phrase): status.value for status in HTTPStatus}
_STATUS = re.compile(r"(?<!\d)\d{3}(?!\d)")
_PARAMETER_PARTS = ("query_params", "headers", "parameters")
_BODY_KEYS = ("body", "schema", "content", "example")
_WRAPPER_KEYS = frozenset(
    {*_BODY_KEYS, "status", "statuscode", "code", "description", "required", "contenttype"}
    | {"headers", "query", "queryparams", "queryparameters", "params", "pathparams"}
)


def build_endpoints(parts: Mapping[str, Any], notes: list[str]) -> list[Endpoint]:
    """One for each method. `parts` has the keys of `spellings.parts_of`."""
    written = parts.get("method")
    methods = _limited(written) if isinstance(written, list) else [written]
    endpoint = _without_method(parts, notes)
    # Upper case can be longer, so the limit is checked again.
    plain = [endpoint._replace(method=plain_text(plain_text(m).strip().upper())) for m in methods]
    return [_with_types(endpoint, parts) for endpoint in plain]


def _with_types(endpoint: Endpoint, parts: Mapping[str, Any]) -> Endpoint:
    """Keep what the parts say and the plain form leaves out."""
    if isinstance(origin := parts.get("origin"), Origin):
        return endpoint._replace(origin=origin)
    required = {name for key in _PARAMETER_PARTS for name in required_names(parts.get(key))}
    required.update(_names(parts.get("required")))
    returned, details = _names(parts.get("response_headers")), parts.get("details")
    if not (required or returned or isinstance(details, Mapping)):
        return endpoint
    return with_details(endpoint, {"response_headers": returned, **mapping(details)}, required)


def required_names(parameters: object) -> list[str]:
    """The required ones among parameters that are listed as objects, or mapped to their types."""
    return [name for name, about in _described(parameters).items() if _says_required(about)]


def _described(parameters: object) -> dict[str, object]:
    objects = (item for item in sequence(parameters)[:MAX_FIELDS] if isinstance(item, Mapping))
    pairs = [(parameter.get("name"), parameter) for parameter in objects]
    pairs += list(mapping(parameters).items())[:MAX_FIELDS]
    return {name: about for name, about in pairs if isinstance(name, str)}


def _with_choices(parameters: object) -> list[str]:
    """Their names, each with the values that it lists, as `sort (enum(name|price))`."""
    described = _described(parameters)
    return [
        plain_text(f"{name} (enum({'|'.join(choices)}))")
        if (choices := _choices(described.get(name)))
        else name
        for name in _names(parameters)
    ]


def _choices(about: object) -> Sequence[str]:
    if isinstance(about, Mapping):
        schema = mapping(about.get("schema")) or about
        listed = sequence((mapping(schema.get("items")) or schema).get("enum"))
        if listed:
            return [plain_text(value) for value in listed[:MAX_FIELDS]]
        about = about.get("type")
    return read_type(about[:LONGEST_TYPE]).element.enum if isinstance(about, str) else ()


def _says_required(about: object) -> bool:
    if isinstance(about, str):
        return read_type(about[:LONGEST_TYPE]).required
    return isinstance(about, Mapping) and about.get("required") is True


def _without_method(parts: Mapping[str, Any], notes: list[str]) -> Endpoint:
    request_body, request = _unwrap(parts.get("request"))
    listed = _by_status(parts.get("responses")) or _by_status(parts.get("response"))
    statuses = _statuses(parts.get("status_code")) + _statuses(parts.get("status_codes"))
    success = next((code for code in [*statuses, *listed] if code < 400), None)
    response_body, response = _unwrap(
        listed.get(success or 0) if listed else parts.get("response"), has_status=bool(listed)
    )
    statuses += [*listed, *_statuses(response.get("status_code"))]
    status = _status(parts.get("status_code"), statuses, notes)
    path = plain_text(parts.get("path"))
    query = _with_choices(parts.get("query_params")) + _with_choices(request.get("query_params"))
    headers = _names(parts.get("headers")) + _names(request.get("headers"))
    headers += _names(parts.get("response_headers")) + _names(response.get("headers"))
    for name, place in _parameters(parts.get("parameters")):
        if place == "header":
            headers.append(name)
        elif place == "query" and not any(f"{mark}{name}" in path for mark in "{:<"):
            query.append(name)
    errors = _statuses(parts.get("error_codes"))
    errors += [code for code in statuses if code >= 400 and code not in (status, *errors)]
    roles, access = read_callers(parts)
    return Endpoint(
        method="",
        path=path,
        description=plain_text(parts.get("description")),
        request_body=read_body(parts.get("request_body") or request_body),
        response_body=read_body(parts.get("response_body") or response_body),
        status_code=status,
        query_params=tuple(_limited(query)),
        error_codes=tuple(_limited(errors)),
        headers=tuple(_limited(headers)),
        roles=roles,
        access=access,
        remove=says_remove(parts),
        error_body=read_body(parts.get("error_body")),
    )


def says_remove(parts: Mapping[str, Any]) -> bool:
    return fold(plain_text(parts.get("remove"))) == "true"


def read_callers(parts: Mapping[str, Any]) -> tuple[tuple[str, ...], AccessConditions]:
    """Roles come from `roles`, or else `security`. Beside `bearerAuth`, `access` names them."""
    listed = parts.get("roles")
    access = read_access(parts.get("access"), listed)
    if roles := tuple(dict(read_access(listed)) if states_conditions(listed) else _names(listed)):
        return roles, access
    secured, named = tuple(_secured_for(parts.get("security"))), tuple(dict(access))
    schemes = " ".join(secured)[:MAX_STRING].lower()
    if EVERY_ROLE in named or any(role.lower() in schemes for role in named):
        return secured, access
    return named or secured, access


def _secured_for(security: object) -> list[str]:
    """OpenAPI's entries are alternatives. One asks for all its scopes, and an empty one nothing."""
    if not isinstance(security, list):
        return []
    entries = [
        [
            name
            for scheme, scopes in _limited(entry).items()
            for name in _names(scopes) or [plain_text(scheme)]
        ]
        if isinstance(entry, Mapping)
        else [plain_text(entry)]
        for entry in _limited(security)
    ]
    return [plain_text(" + ".join(names)) for names in entries] if all(entries) else []


def read_body(written: object) -> Any:
    written = _content(written)
    if not written or (isinstance(written, str) and fold(written) in _NOTHING):
        return NO_BODY
    return plain_body(written)


def _content(body: Any) -> Any:
    """The schema inside OpenAPI's `content: {media type: {schema: ...}}`, or the body itself."""
    media = body.get("content") if isinstance(body, Mapping) else None
    if isinstance(media, Mapping):
        name, inner = next(iter(media.items()), ("", None))
        if fold(name).startswith(("application/", "multipart/", "text/", "image/")):
            return inner.get("schema", inner) if isinstance(inner, Mapping) else inner
    return body


def _unwrap(message: Any, *, has_status: bool = False) -> tuple[Any, dict[str, Any]]:
    """Split `{status, headers, body}` into the body and the rest. Anything else is the body."""
    if has_status and isinstance(message, str):
        return (None if " " in message or fold(message) in _PHRASES else message), {}
    if not isinstance(message, Mapping):
        return message, {}
    keys = {fold(key): value for key, value in _limited(message).items()}
    parts = parts_of(message)
    # {"body": "string", "status": "string"} is a resource with those two fields.
    wraps = (
        any(isinstance(keys.get(key), Mapping | list) for key in (*_BODY_KEYS, "query", "headers"))
        or isinstance(parts.get("query_params"), Mapping | list)
        or _code(parts.get("status_code")) is not None
        or (has_status and keys.keys() == {"description"})
    )
    if not wraps or not _WRAPPER_KEYS.issuperset(keys):
        return message, {}
    key = next((key for key in _BODY_KEYS if keys.get(key)), "body")
    return {"content": keys[key]} if key == "content" else keys.get(key), parts


def _by_status(responses: object) -> dict[int, Any]:
    """Responses keyed by their status, or listed with one each."""
    if isinstance(responses, Mapping):
        pairs = [(_code(key), value) for key, value in _limited(responses).items()]
    elif isinstance(responses, list):
        pairs = [(_code(value), value) for value in _limited(responses)]
    else:
        return {}
    return {code: value for code, value in pairs if code is not None}


def _status(written: object, statuses: list[int], notes: list[str]) -> int:
    if isinstance(written, int) and not isinstance(written, bool):
        return _bounded(int(written))
    if statuses:
        # A client that may get 202 or 207 can't count on the work being done.
        successes = (*(code for code in statuses if code in (202, 207)), *statuses)
        return next((code for code in successes if code < 400), statuses[0] if written else 200)
    if fold(written) in _PHRASES:
        return _PHRASES[fold(written)]
    if written:
        notes.append("A status code is not a number; write it like 201.")
        return 0
    return 200


def _code(written: object) -> int | None:
    if isinstance(written, Mapping):
        written = parts_of(_limited(written)).get("status_code")
    match = _STATUS.match(plain_text(written).strip().removeprefix("HTTP "))
    return int(match[0]) if match else None


def _statuses(written: object) -> list[int]:
    if isinstance(written, str):
        return [int(code) for code in _limited(_STATUS.findall(plain_text(written)))]
    codes: Iterable[int | None]
    if isinstance(written, Mapping):
        codes = (_code(key) or _code(value) for key, value in _limited(written).items())
    elif isinstance(written, list | tuple):
        codes = map(_listed_code, _limited(written))
    else:
        codes = [_code(written)]
    return [code for code in codes if code is not None]


def _listed_code(item: object) -> int | None:
    if type(item) is int:
        return _bounded(item)
    return _code(item) or _code(_name(item))


def _bounded(status: int) -> int:
    return status if abs(status) < 10**9 else 0


def _names(written: object) -> list[str]:
    """From a list of names or of objects, a mapping, or `a, b` and `?a=1&b=2`."""
    if isinstance(written, str):
        pieces = re.split(r"[,&]", plain_text(written).removeprefix("?"))
        names = [piece.partition("=")[0].strip() for piece in pieces]
        return [name for name in names if fold(name) not in _NOTHING]
    if not isinstance(written, Mapping | list | tuple):
        return []
    if isinstance(written, Mapping) and isinstance(written.get("properties"), Mapping):
        written = written["properties"]
    return [
        name
        for item in _limited(written)
        for name in _names_in(item)
        if name or isinstance(item, str)
    ]


def _names_in(item: object) -> list[str]:
    if not isinstance(item, Mapping):
        return [plain_text(item)]
    name = next((item[key] for key in ("name", "param", "parameter", "key") if key in item), None)
    return [plain_text(name)] if name else [plain_text(key) for key in _limited(item)]


def _name(item: object) -> str:
    return next(iter(_names_in(item)), "")


def _parameters(written: object) -> list[tuple[str, str]]:
    """Each name with its place: `query` unless it says otherwise."""
    if isinstance(written, Mapping) and {"query", "path", "header", "body"}.issuperset(written):
        groups = [item for item in written.items() if isinstance(item[1], Mapping | list)]
        if groups:
            return [(name, place) for place, group in groups for name in _names(group)]
    if not isinstance(written, list):
        return [(name, "query") for name in _names(written)]
    return [
        (name, fold(item.get("in", "query")) if isinstance(item, Mapping) else "query")
        for item in _limited(written)
        if (name := _name(item))
    ]


def _limited(entries: Any) -> Any:
    if len(entries) > MAX_FIELDS:
        raise OverLimit("An endpoint", MAX_FIELDS, "fields, parameters, headers or status codes")
    return entries
