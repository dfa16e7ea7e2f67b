"""The terms of each operation of a Swagger 2.0 or OpenAPI 3 document, in full."""

import re
from collections.abc import Iterable, Iterator

from api_design_env.core.shapes.schema import Schema
from api_design_env.formats.openapi_in import bases_of, operations_in
from api_design_env.formats.references import References, mapping, sequence
from api_design_env.formats.schema_graph import Node, SchemaGraph, lifetime_of
from api_design_env.formats.spellings import fold
from api_design_env.formats.values import plain_text
from api_design_env.terms import EVENT, UNSTATED, Credential, Message, Slot, Slots, Terms

_PLACEHOLDER = re.compile(r"\{([^{}/]*)\}")
_PLACES = ("path", "query", "querystring", "header", "cookie")
_DELIMITERS = {"ssv": "spaceDelimited", "pipes": "pipeDelimited", "tsv": "tabDelimited"}


def read_terms(document: Node, notes: list[str]) -> tuple[Terms, ...]:
    return tuple(_Reader(document, notes).all_terms())


class _Reader:
    def __init__(self, document: Node, notes: list[str]) -> None:
        self.document = document
        self.references = References(document, notes)
        self.graph = SchemaGraph(self.references)
        self.is_read = True
        components = self.references.resolve(document.get("components"))
        schemes = components.get("securitySchemes", document.get("securityDefinitions"))
        self.schemes = {
            name: _kind_of_scheme(self.references.resolve(it))
            for name, it in self.references.resolve(schemes).items()
        }

    def all_terms(self) -> Iterator[Terms]:
        paths = self.references.resolve(self.document.get("paths"))
        for method, path, item, operation in operations_in(paths, self.references):
            yield self._terms(plain_text(method).upper(), plain_text(path), item, operation)
        for path, written in paths.items():
            if "$ref" in (item := self.references.resolve(written)):
                yield self._terms("", plain_text(path), item, item)
        webhooks = self.references.resolve(self.document.get("webhooks"))
        for method, name, item, operation in operations_in(webhooks, self.references):
            sent = self._terms(plain_text(method).upper(), plain_text(name), item, operation)
            event = {EVENT: sent.request}
            yield sent._replace(bases=(), request=Message(), responses=event, security=((),))

    def _terms(self, method: str, path: str, item: Node, operation: Node) -> Terms:
        self.is_read = "$ref" not in operation
        request = self._request(path, item, operation)
        responses = {
            plain_text(status).upper(): self._response(self._resolve(it), operation)
            for status, it in self._resolve(operation.get("responses")).items()
            if not plain_text(status).startswith("x-")
        }
        return Terms(
            method=method,
            path=path,
            signature=_PLACEHOLDER.sub("{}", path),
            bases=tuple(
                _PLACEHOLDER.sub("{}", it) for it in bases_of(operation, item, self.document)
            ),
            request=request,
            responses=responses,
            security=self._security(operation),
            lifetime=lifetime_of(operation, item),
            is_read=self.is_read,
        )

    def _resolve(self, written: object) -> Node:
        node = self.references.resolve(written)
        self.is_read = self.is_read and "$ref" not in node
        return node

    def _request(self, path: str, item: Node, operation: Node) -> Message:
        listed = (*sequence(item.get("parameters")), *sequence(operation.get("parameters")))
        parameters = {
            (fold(it.get("in")), plain_text(it.get("name"))): it
            for it in map(self._resolve, listed)
        }
        slots = [self._slot(name, at, it) for (at, name), it in parameters.items() if at in _PLACES]
        form = {name: it for (at, name), it in parameters.items() if at == "formdata"}
        swagger_body = next((it for (at, _), it in parameters.items() if at == "body"), None)
        body = self._resolve(operation.get("requestBody", swagger_body))
        if form:
            required = [name for name, it in form.items() if it.get("required") is True]
            body = {"schema": {"properties": form, "required": required}, "required": any(required)}
        bodies = self._bodies(body, operation.get("consumes", self.document.get("consumes")))
        return Message(_by_key(slots, path), bodies, body.get("required") is True)

    def _response(self, response: Node, operation: Node) -> Message:
        headers = self._resolve(response.get("headers")).items()
        slots = (self._slot(plain_text(name), "header", self._resolve(it)) for name, it in headers)
        bodies = self._bodies(response, operation.get("produces", self.document.get("produces")))
        return Message({it.key: it for it in slots}, bodies)

    def _bodies(self, message: Node, swagger_types: object = None) -> dict[str, Schema]:
        if "schema" in message:
            content = {plain_text(it): message for it in sequence(swagger_types) or [UNSTATED]}
        else:
            content = dict(self._resolve(message.get("content")))
        return {
            plain_text(name).partition(";")[0].strip().lower(): self._schema(self._resolve(media))
            for name, media in content.items()
        }

    def _schema(self, media: Node) -> Schema:
        if "itemSchema" in media:
            return Schema("array", item=self.graph.read(media["itemSchema"]))
        return self.graph.read(media.get("schema"))

    def _slot(self, name: str, place: str, written: Node) -> Slot:
        """In Swagger, a parameter is its own schema."""
        schema = next(iter(self._bodies(written).values()), None)
        schema = schema or self.graph.read(written if "type" in written else None)
        required = written.get("required") is True
        return Slot(name, place, schema, required, lifetime_of(written), _style(written, place))

    def _security(self, operation: Node) -> tuple[tuple[Credential, ...], ...]:
        entries = sequence(operation.get("security", self.document.get("security")))
        return tuple(tuple(self._credentials(mapping(it))) for it in entries) or ((),)

    def _credentials(self, entry: Node) -> Iterator[Credential]:
        for name, scopes in entry.items():
            self.references.spend(1 + len(sequence(scopes)) + len(self.schemes) // 10)
            kind = self.schemes.get(name, ())
            is_alone = list(self.schemes.values()).count(kind) == 1
            asked = frozenset(map(plain_text, sequence(scopes)))
            yield Credential(plain_text(name), kind, asked, is_alone)


def _by_key(slots: Iterable[Slot], path: str) -> Slots:
    keyed = {it.key: it for it in slots}
    for position, name in enumerate(_PLACEHOLDER.findall(path)):
        declared = keyed.pop(("path", name), Slot(name, "path", Schema()))
        keyed["path", str(position)] = declared._replace(required=True)
    return keyed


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


def _kind_of_scheme(scheme: Node) -> tuple[str, ...]:
    if scheme.get("type") == "basic":
        scheme = {"type": "http", "scheme": "basic"}
    keys = ("type", "in", "name") if scheme.get("type") == "apiKey" else ("type", "scheme")
    return tuple(plain_text(scheme.get(key)).lower() for key in keys)
