"""A design as an OpenAPI 3.1 document that is valid, and that reads back as the same design."""

import re
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from api_design_env.design import Design, Endpoint
from api_design_env.formats.reading import read_design
from api_design_env.formats.schemas_out import json_schema
from api_design_env.formats.spellings import METHODS
from api_design_env.shapes import Shape, read_shape

_PLACEHOLDER = re.compile(r"\{([^{}/]*)\}|<(?:\w+:)?([^<>/]*)>|(?<=/):(\w+)")
_PHRASES = {status.value: status.phrase for status in HTTPStatus}
_RESPONSE_HEADER = re.compile(
    r"location|etag|link|retry-after|last-modified|cache-control|www-authenticate|x-total-count"
    r"|content-(?:disposition|location)|(?:x-)?rate-?limit.*",
    re.I,
)


def write_openapi(design: Design, title: str) -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    templates: dict[str, tuple[str, list[str]]] = {}
    unplaced = []
    for endpoint in design:
        template, names = _template(endpoint.path)
        # OpenAPI forbids two paths that differ only in the names of their placeholders.
        template, names = templates.setdefault(_PLACEHOLDER.sub("{}", template), (template, names))
        method = endpoint.method.lower()
        if method not in METHODS or method in paths.get(template, {}):
            unplaced.append(endpoint.as_dict())
            continue
        operation = _operation(endpoint, names)
        if lost := _lost(endpoint, {template: {method: operation}}):
            operation["x-endpoint"] = lost
        paths.setdefault(template, {})[method] = operation
    document = {"openapi": "3.1.0", "info": {"title": title, "version": "1.0.0"}, "paths": paths}
    return document | {"x-endpoints": unplaced} if unplaced else document


def _template(path: str) -> tuple[str, list[str]]:
    """The path as OpenAPI writes it, and the names of its placeholders."""
    path = "/" + path.partition("?")[0].removeprefix("/")
    names: dict[str, None] = {}
    template, position = "", 0
    for match in _PLACEHOLDER.finditer(path):
        name = re.sub(r"[^\w-]", "_", match[1] or match[2] or match[3] or "id", flags=re.A)
        if not re.match(r"[A-Za-z_]", name):
            name = f"_{name}"
        while name in names:
            name += f"_{len(names) + 1}"
        names[name] = None
        template += f"{_literal(path[position : match.start()])}{{{name}}}"
        position = match.end()
    return template + _literal(path[position:]), list(names)


def _literal(text: str) -> str:
    return quote(text, safe="/:@!$&'()*+,;=")


def _operation(endpoint: Endpoint, placeholders: list[str]) -> dict[str, Any]:
    sent = [name for name in endpoint.headers if not _RESPONSE_HEADER.fullmatch(name)]
    parameters = [_parameter(name, "path") | {"required": True} for name in placeholders]
    parameters += [_parameter(name, "query") for name in dict.fromkeys(endpoint.query_params)]
    parameters += [_parameter(name, "header") for name in dict.fromkeys(sent)]
    operation = {
        "summary": endpoint.description,
        "parameters": parameters,
        "requestBody": _content(endpoint.request_body),
        "responses": _responses(endpoint),
    }
    return {key: value for key, value in operation.items() if value}


def _parameter(name: str, place: str) -> dict[str, Any]:
    return {"name": name, "in": place, "schema": {"type": "string"}}


def _responses(endpoint: Endpoint) -> dict[str, Any]:
    success = _response(endpoint.status_code) | _content(endpoint.response_body)
    if returned := list(filter(_RESPONSE_HEADER.fullmatch, endpoint.headers)):
        success["headers"] = {name: {"schema": {"type": "string"}} for name in returned}
    responses = {
        str(endpoint.status_code) if 100 <= endpoint.status_code < 600 else "default": success
    }
    for code in endpoint.error_codes:
        if 400 <= code < 600:
            responses.setdefault(str(code), _response(code))
    return responses


def _response(status: int) -> dict[str, Any]:
    return {"description": _PHRASES.get(status, f"Status {status}")}


def _content(body: Any) -> dict[str, Any]:
    if not body:
        return {}
    schema = json_schema(read_shape(body))
    is_binary = schema.get("format") == "binary"
    has_file = any(s.get("format") == "binary" for s in schema.get("properties", {}).values())
    media_type = "multipart/form-data" if has_file else "application/json"
    return {
        "content": {"application/octet-stream" if is_binary else media_type: {"schema": schema}}
    }


def _lost(endpoint: Endpoint, paths: dict[str, Any]) -> dict[str, Any]:
    """The parts of an endpoint that its operation would not give back."""
    written: dict[str, Any] = {"error_codes": [], "headers": []} | endpoint.as_dict()
    read = read_design({"openapi": "3.1.0", "paths": paths}).design
    if not read:
        # Written out as a schema, a body can pass a limit that it kept as text.
        for operation in (operation for item in paths.values() for operation in item.values()):
            operation.pop("requestBody", None)
            for response in operation["responses"].values():
                response.pop("content", None)
        return written
    return {
        name: value
        for name, value in written.items()
        if _meaning(name, getattr(endpoint, name)) != _meaning(name, getattr(read[0], name))
    }


def _meaning(part: str, value: Any) -> object:
    if part.endswith("_body"):
        return bool(value) and outline(read_shape(value))
    return sorted(value) if part == "headers" else value


def outline(shape: Shape) -> object:
    """A shape without the spelling of its built-in types."""
    return (
        shape.kind,
        shape.text if shape.kind == "unknown" else "",
        shape.example,
        {name: outline(inner) for name, inner in shape.fields.items()},
        shape.item and outline(shape.item),
    )
