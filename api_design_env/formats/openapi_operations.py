"""Finds the operations of a Swagger 2.0 or OpenAPI 3 document, and resolves their parts.

`openapi_in` makes an endpoint of each one, and `openapi_exchanges` its exact messages.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.formats.references import Node, References, mapping, sequence
from api_design_env.formats.spellings import METHODS, fold
from api_design_env.formats.submission import excerpt
from api_design_env.formats.values import plain_text

PLACES = ("path", "query", "querystring", "header", "cookie")
_ORIGIN = re.compile(r"^(?:[\w{}]*:)?//[^/]*|^[^/]*")
_VARIABLE = re.compile(r"\{([^{}]*)\}")
_LONGEST_BASE = 300
_MOST_SERVERS = 100


class OperationObject(NamedTuple):
    """An operation, with what it inherits from its path and from the document."""

    method: str
    path: str
    node: Node
    path_item: Node
    parameters: dict[tuple[str, str], Node]
    """By place and name. Swagger's body and form parameters are in `request`."""
    request: Node
    responses: dict[str, Node]
    """By status, in upper case."""
    security: list[Node]
    bases: tuple[str, ...]
    """The path in the address of each server."""
    is_resolved: bool


def operations_in(paths: object, references: References) -> Iterator[OperationObject]:
    """`paths` is the document's `paths` or its `webhooks`."""
    for path, written in references.resolve(paths).items():
        if isinstance(path, str) and path.startswith(("x-", "$ref")):
            continue
        item = references.resolve(written)
        if "$ref" in mapping(written):
            item = {**item, **{key: value for key, value in written.items() if key != "$ref"}}
        additional = mapping(item.get("additionalOperations"))
        references.spend(len(item) + len(additional))
        usual = [pair for pair in item.items() if fold(pair[0]) in (*METHODS, "query")]
        for method, operation in (*usual, *additional.items()):
            yield operation_at(method, path, item, operation, references)


def operation_at(
    method: object, path: object, item: Node, written: object, references: References
) -> OperationObject:
    document, node = references.document, references.resolve(written)
    listed = [
        references.resolve(parameter)
        for owner in (item, node)
        for parameter in sequence(owner.get("parameters"))
    ]
    parameters = {
        (fold(parameter.get("in")), plain_text(parameter["name"])): parameter
        for parameter in listed
        if "name" in parameter
    }
    references.notes += [
        f"Ignored the parameter {excerpt(name)}: its `in` is not a place such as query."
        for place, name in parameters
        if place not in (*PLACES, "body", "formdata")
    ]
    request = references.resolve(_swagger_form(parameters) or _request(node, parameters))
    by_status = references.resolve(node.get("responses"))
    responses = {
        plain_text(status).upper(): references.resolve(response)
        for status, response in by_status.items()
        if not plain_text(status).startswith(("x-", "$ref"))
    }
    security = sequence(node.get("security", document.get("security")))
    scopes = (asked for entry in security for asked in mapping(entry).values())
    references.spend(len(security) + sum(1 + len(sequence(asked)) for asked in scopes))
    return OperationObject(
        # Upper case can be longer, so the limit is checked again.
        method=plain_text(plain_text(method).strip().upper()),
        path=plain_text(path),
        node=node,
        path_item=item,
        parameters={key: value for key, value in parameters.items() if key[0] in PLACES},
        request=request,
        responses=responses,
        security=security,
        bases=tuple(map(_base, _servers(node, item, document)[:_MOST_SERVERS])),
        is_resolved=all(
            "$ref" not in part for part in (node, *listed, request, by_status, *responses.values())
        ),
    )


def _request(operation: Node, parameters: dict[tuple[str, str], Node]) -> object:
    swagger_body = (body for (place, _), body in parameters.items() if place == "body")
    return operation.get("requestBody", next(swagger_body, None))


def _swagger_form(parameters: dict[tuple[str, str], Node]) -> Node:
    form = {name: field for (place, name), field in parameters.items() if place == "formdata"}
    required = [name for name, field in form.items() if field.get("required") is True]
    schema = {"properties": form, "required": required}
    return {"schema": schema, "required": bool(required)} if form else {}


def _servers(operation: Node, item: Node, document: Node) -> list[object]:
    for owner in (operation, item, document):
        if servers := sequence(owner.get("servers")):
            return servers
    return [{"url": document.get("basePath")}] if {"basePath", "host"} & document.keys() else []


def _base(server: object) -> str:
    url = plain_text(mapping(server).get("url"))[:_LONGEST_BASE]
    variables = mapping(mapping(server).get("variables"))

    def default(variable: re.Match[str]) -> str:
        value = plain_text(mapping(variables.get(variable[1])).get("default"))
        is_an_id = variable[1].lower().endswith("id")
        return value[:_LONGEST_BASE] if value and not is_an_id else variable[0]

    return _ORIGIN.sub("", _VARIABLE.sub(default, url), count=1).rstrip("/")[:_LONGEST_BASE]
