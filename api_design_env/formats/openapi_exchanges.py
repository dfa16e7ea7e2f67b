"""Reads what only a comparison of versions needs: every status, media type and credential."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod

from api_design_env.core.call import Call
from api_design_env.core.exchange import (
    EVENT,
    PROTOCOL_HEADERS,
    UNSTATED,
    Credential,
    Exchange,
    HttpMessage,
    HttpParameter,
)
from api_design_env.core.shapes.schema import Schema
from api_design_env.formats.openapi_operations import OperationObject, operation_at, operations_in
from api_design_env.formats.references import Node, References, mapping, sequence
from api_design_env.formats.schema_graph import SchemaGraph, lifetime_of
from api_design_env.formats.values import plain_text

_PLACEHOLDER = re.compile(r"\{([^{}/]*)\}")
_HOST = re.compile(r"^(?:\w+:)?//[^/]*")
_DELIMITERS = {"ssv": "spaceDelimited", "pipes": "pipeDelimited", "tsv": "tabDelimited"}
_SWAGGER_FLOWS = {"application": "clientCredentials", "accessCode": "authorizationCode"}


class ExchangeReader:
    def __init__(self, references: References) -> None:
        self.document = references.document
        self.references = references
        self.graph = SchemaGraph(references)
        self.is_resolved = True
        components = references.resolve(self.document.get("components"))
        schemes = components.get("securitySchemes", self.document.get("securityDefinitions"))
        self.kinds = {
            name: _kinds_of_credential(references.resolve(scheme))
            for name, scheme in references.resolve(schemes).items()
        }
        self.schemes_of_kind = Counter(kind for kinds in self.kinds.values() for kind in kinds)

    def read(self, operation: OperationObject) -> Exchange:
        self.is_resolved = operation.is_resolved
        consumes, produces = (
            operation.node.get(key, self.document.get(key)) for key in ("consumes", "produces")
        )
        request = self._request(operation, consumes)
        responses = {
            status: self._response(response, produces)
            for status, response in operation.responses.items()
        }
        security = tuple(way for entry in operation.security for way in self._ways_in(entry))
        lifetime = lifetime_of(operation.node, operation.path_item)
        return Exchange(
            request, responses, operation.bases, security or ((),), lifetime, self.is_resolved
        )

    def calls_beside_endpoints(self) -> Iterator[Call]:
        """The webhooks, and a call without a method for each path that could not be read."""
        for path, written in self.references.resolve(self.document.get("paths")).items():
            if "$ref" in (item := self.references.resolve(written)):
                unread = operation_at("", path, item, item, self.references)
                yield Call("", unread.path, exchange=self.read(unread))
        for webhook in operations_in(self.document.get("webhooks"), self.references):
            sent = self.read(webhook)
            event = replace(sent, request=HttpMessage(), responses={EVENT: sent.request})
            yield Call(
                webhook.method, webhook.path, exchange=replace(event, bases=(), security=((),))
            )

    def _resolve(self, written: object) -> Node:
        node = self.references.resolve(written)
        self.is_resolved = self.is_resolved and "$ref" not in node
        return node

    def _request(self, operation: OperationObject, swagger_types: object) -> HttpMessage:
        listed = (self._parameter(*key, written) for key, written in operation.parameters.items())
        parameters = {parameter.key: parameter for parameter in listed}
        for name in () if "swagger" in self.document else PROTOCOL_HEADERS:
            parameters.pop(("header", name), None)
        placeholders = {
            ("path", str(position)): parameters.pop(
                ("path", name), HttpParameter(name, "path", Schema())
            )
            for position, name in enumerate(_PLACEHOLDER.findall(operation.path))
        }
        parameters |= {key: value._replace(required=True) for key, value in placeholders.items()}
        bodies = self._bodies(operation.request, swagger_types)
        return HttpMessage(parameters, bodies, operation.request.get("required") is True)

    def _response(self, response: Node, swagger_types: object) -> HttpMessage:
        headers = (
            self._parameter("header", plain_text(name), self._resolve(header))
            for name, header in self._resolve(response.get("headers")).items()
            if plain_text(name).lower() != "content-type"
        )
        bodies = self._bodies(response, swagger_types)
        return HttpMessage({header.key: header for header in headers}, bodies)

    def _bodies(self, message: Node, swagger_types: object = None) -> dict[str, Schema]:
        if "schema" in message:
            content = dict.fromkeys(map(plain_text, sequence(swagger_types) or [UNSTATED]), message)
        else:
            content = dict(self._resolve(message.get("content")))
        return {plain_text(name): self._schema(media) for name, media in content.items()}

    def _schema(self, written: object) -> Schema:
        media = self._resolve(written)
        if "itemSchema" in media:
            return Schema("array", item=self.graph.read(media["itemSchema"]))
        return self.graph.read(media.get("schema"))

    def _parameter(self, place: str, name: str, written: Node) -> HttpParameter:
        """In Swagger, a parameter is its own schema."""
        schema = next(iter(self._bodies(written).values()), None)
        schema = schema or self.graph.read(written if "type" in written else None)
        required = written.get("required") is True
        return HttpParameter(
            name, place, schema, required, lifetime_of(written), _style(written, place)
        )

    def _ways_in(self, requirement: object) -> Iterator[tuple[Credential, ...]]:
        """A client uses one OAuth flow, so each flow of a scheme is an alternative of its own."""
        choices = []
        for name, scopes in mapping(requirement).items():
            asked = frozenset(map(plain_text, sequence(scopes)))
            choices.append(
                [
                    Credential(plain_text(name), kind, asked, self.schemes_of_kind[kind] == 1)
                    for kind in self.kinds.get(name, [()])
                ]
            )
        self.references.spend(len(choices) * prod(map(len, choices)))
        return product(*choices)


def _style(parameter: Node, place: str) -> str:
    if "content" in parameter:
        return "content"
    usual = "form" if place in ("query", "cookie") else "simple"
    if "schema" in parameter:
        style = plain_text(parameter.get("style", usual))
        explodes = parameter.get("explode", style == "form") is True and style != "deepObject"
    else:
        written = plain_text(parameter.get("collectionFormat"))
        style, explodes = _DELIMITERS.get(written, usual), written == "multi"
    return f"{style}, exploded" if explodes else style


def _kinds_of_credential(scheme: Node) -> list[tuple[str, ...]]:
    kind, place, name, flow = (plain_text(scheme.get(k)) for k in ("type", "in", "name", "flow"))
    flows = {_SWAGGER_FLOWS.get(flow, flow): scheme} if flow else mapping(scheme.get("flows"))
    by_flow = [
        (kind, plain_text(flow), *(_url_path(urls, key) for key in _urls_used_by(flow)))
        for flow, urls in flows.items()
        if not plain_text(flow).startswith("x-")
    ]
    if by_flow:
        return by_flow
    if kind == "apiKey":
        return [(kind, place, name.lower() if place == "header" else name)]
    if kind == "openIdConnect":
        return [(kind, _url_path(scheme, "openIdConnectUrl"))]
    return [("http", kind) if kind == "basic" else (kind, plain_text(scheme.get("scheme")).lower())]


def _urls_used_by(flow: object) -> tuple[str, ...]:
    both = ("authorizationUrl", "tokenUrl")
    return both if flow == "authorizationCode" else both[:1] if flow == "implicit" else both[1:]


def _url_path(owner: object, key: str) -> str:
    """As with servers, another host is a matter of deployment."""
    return _HOST.sub("", plain_text(mapping(owner).get(key))).rstrip("/")
