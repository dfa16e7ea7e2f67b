"""A design as an OpenAPI 3.1 document that is valid, and that reads back as the same design."""

import re
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote

from api_design_env.contract import Call, Parameter, call_of
from api_design_env.core.design import MAX_STRING, Design, Endpoint
from api_design_env.core.shapes import EMPTY, Shape
from api_design_env.formats.reading import read_design
from api_design_env.formats.schemas_out import json_schema
from api_design_env.formats.spellings import METHODS

_PLACEHOLDER = re.compile(r"\{([^{}/]*)\}|<(?:\w+:)?([^<>/]*)>|(?<=/):(\w+)")
_ROLE = "role"
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


class Template(NamedTuple):
    path: str
    placeholders: dict[str, str]
    """From each name in the design to its name in `path`."""
    names: list[str]


def templates_of(design: Design) -> dict[str, Template]:
    """OpenAPI forbids two paths that differ only in the names of their placeholders."""
    first: dict[str, tuple[str, list[str]]] = {}
    templates = {}
    for path in (endpoint.base + endpoint.path for endpoint in design):
        own = _template(path)
        shared, names = first.setdefault(_PLACEHOLDER.sub("{}", own[0]), own)
        written = ("".join(groups) for groups in _PLACEHOLDER.findall(path))
        templates[path] = Template(shared, dict(zip(written, names, strict=False)), names)
    return templates


def write_openapi(design: Design, title: str) -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    templates = templates_of(design)
    unplaced = []
    for endpoint in design:
        call = call_of(endpoint)
        template, _, names = templates[call.base + call.path]
        method = endpoint.method.lower()
        if endpoint.remove or method not in METHODS or method in paths.get(template, {}):
            unplaced.append(endpoint.as_dict())
            continue
        operation = _operation(call, names)
        if lost := _parts_lost(endpoint, call, {template: {method: operation}}):
            operation["x-endpoint"] = lost
        paths.setdefault(template, {})[method] = operation
    about = {"title": title, "version": "1.0.0"}
    document: dict[str, Any] = {"openapi": "3.1.0", "info": about, "paths": paths}
    if any(endpoint.roles for endpoint in design):
        document["components"] = {"securitySchemes": {_ROLE: {"type": "http", "scheme": "bearer"}}}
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


def _operation(call: Call, placeholders: list[str]) -> dict[str, Any]:
    parameters = [
        {"name": name, "in": "path", "schema": {"type": "string"}, "required": True}
        for name in placeholders
    ]
    distinct = {(parameter.name, parameter.place): parameter for parameter in call.parameters}
    parameters += map(_parameter, distinct.values())
    operation = {
        "summary": call.description[:MAX_STRING],
        "parameters": parameters,
        "requestBody": _content(call.request),
        "responses": _responses(call),
        "security": [{_ROLE: role.split(" + ")} for role in call.roles],
        "x-access": dict(call.access),
    }
    return {key: value for key, value in operation.items() if value}


def _parameter(parameter: Parameter) -> dict[str, Any]:
    schema = json_schema(Shape("boolean" if parameter.is_flag else "string", enum=parameter.values))
    schema = {"type": "array", "items": schema} if parameter.is_list else schema
    written = {"name": parameter.name, "in": parameter.place, "schema": schema}
    if parameter.description:
        written["description"] = parameter.description
    is_said = parameter.required or parameter.optional
    return written | {"required": parameter.required} if is_said else written


def _responses(call: Call) -> dict[str, Any]:
    main, *others = call.successes or (200,)
    success = _response(main) | _content(call.response)
    if call.response_headers:
        success["headers"] = {
            name: {"schema": {"type": "string"}} for name in call.response_headers
        }
    key = "2XX" if not call.successes else str(main) if 100 <= main < 600 else "default"
    responses = {key: success}
    failure = _content(call.error_bodies[0]) if call.error_bodies else {}
    errors = [code for code in call.errors if 400 <= code < 600]
    for code in (*others, *errors):
        responses.setdefault(str(code), _response(code) | (failure if code in errors else {}))
    if failure and not errors:
        responses.setdefault("default", {"description": "An error"} | failure)
    return responses


def _response(status: int) -> dict[str, Any]:
    return {"description": _PHRASES.get(status, f"Status {status}")}


def _content(body: Shape) -> dict[str, Any]:
    if body == EMPTY:
        return {}
    schema = json_schema(body)
    is_binary = schema.get("format") == "binary"
    has_file = any(s.get("format") == "binary" for s in schema.get("properties", {}).values())
    media_type = "multipart/form-data" if has_file else "application/json"
    return {
        "content": {"application/octet-stream" if is_binary else media_type: {"schema": schema}}
    }


def _parts_lost(endpoint: Endpoint, call: Call, paths: dict[str, Any]) -> dict[str, Any]:
    """The parts of an endpoint that its operation would not give back."""
    unsaid: dict[str, Any] = {"error_codes": [], "headers": [], "roles": [], "error_body": {}}
    written = unsaid | endpoint.as_dict()
    read = read_design({"openapi": "3.1.0", "paths": paths}).design
    if not read:
        # Written out as a schema, a body can pass a limit that it kept as text.
        for operation in (operation for item in paths.values() for operation in item.values()):
            operation.pop("requestBody", None)
            for response in operation["responses"].values():
                response.pop("content", None)
        return written
    before, after = _meanings(endpoint, call), _meanings(read[0], call_of(read[0]))
    return {name: value for name, value in written.items() if before[name] != after[name]}


def _meanings(endpoint: Endpoint, call: Call) -> dict[str, object]:
    sent = sorted(parameter for parameter in call.parameters if parameter.place == "header")
    query = [parameter for parameter in call.parameters if parameter.place == "query"]
    return {
        "method": call.method,
        "path": call.base + call.path,
        "description": call.description[:MAX_STRING],
        "request_body": _body_meaning(endpoint.request_body, call.request),
        "response_body": _body_meaning(endpoint.response_body, call.response),
        "status_code": call.successes,
        "query_params": (endpoint.query_params, query),
        "error_codes": call.errors,
        "headers": (sorted(endpoint.headers), sent, sorted(call.response_headers)),
        "roles": call.roles,
        "access": call.access,
        "error_body": (bool(endpoint.error_body), list(map(outline, call.error_bodies[:1]))),
    }


def _body_meaning(plain: object, shape: Shape) -> object:
    """A schema that says nothing, such as `{"allOf": null}`, would read back as no body."""
    return bool(plain), shape != EMPTY and outline(shape)


def outline(shape: Shape) -> object:
    """A shape without the spelling of its built-in types."""
    return (
        shape.kind,
        shape.text if shape.kind == "unknown" or shape.example else "",
        shape.example,
        (shape.access, shape.format, set(shape.enum)),
        {name: (inner.required, outline(inner)) for name, inner in shape.fields.pairs},
        shape.item and outline(shape.item),
    )
