"""The operations of a Swagger 2.0 or OpenAPI 3 document."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from api_design_env.contract import Parameter
from api_design_env.core.design import MAX_ENDPOINTS, MAX_FIELDS, MAX_STRING, Endpoint
from api_design_env.core.shapes import EMPTY, Shape, read_shape
from api_design_env.formats.references import References, mapping, sequence
from api_design_env.formats.schemas_in import Schemas
from api_design_env.formats.spellings import METHODS, fold, parts_of
from api_design_env.formats.submission import OverLimit, excerpt
from api_design_env.formats.values import plain_body, plain_text

_EXPANDED_FIELDS = 30_000
"""Shared by all the bodies of a document."""
_PLACES = ("path", "query", "querystring", "header", "cookie", "body", "formdata")
_STATUS = re.compile(r"[1-5](?:\d\d|XX)", re.I | re.A)

_ORIGIN = re.compile(r"^(?:[\w{}]*:)?//[^/]*|^[^/]*")
_VARIABLE = re.compile(r"\{([^{}]*)\}")
_LONGEST_BASE = 300
_MOST_SERVERS = 100
_LONGEST_REMARK = 2_000
_OWN_KEYS = ("roles", "remove", "x-remove", "access", "x-access")
_TYPED_BY_PART = {
    "path": ("base",),
    "description": ("description",),
    "request_body": ("request",),
    "response_body": ("response",),
    "status_code": ("successes",),
    "error_body": ("error_bodies", "other_responses"),
    "query_params": ("parameters",),
    "headers": ("parameters", "response_headers"),
}

Node = Mapping[Any, Any]
Parameters = dict[tuple[str, str], Node]


class _Body(NamedTuple):
    plain: Any = None
    shape: Shape = EMPTY


def read_operations(document: Node, notes: list[str]) -> Iterator[dict[str, Any]]:
    """Each endpoint's parts, named as in `Endpoint`, and under `typed` as in `Call`."""
    references = References(document, notes)
    operations = list(operations_in(references.resolve(document.get("paths")), references))
    if len(operations) > MAX_ENDPOINTS:
        raise OverLimit("The design", MAX_ENDPOINTS, "endpoints")
    allowance = min(MAX_FIELDS // 2, _EXPANDED_FIELDS // max(1, 2 * len(operations)))
    reader = _Reader(references, Schemas(references, allowance))
    for method, path, shared, operation in operations:
        parts, typed = reader.read(operation, shared)
        typed["base"] = next(bases_of(operation, shared, document), "")
        parts |= reader.callers(operation, document)
        # Models mix the action's own keys into OpenAPI.
        plain = {} if mapping(operation.get("responses")) else _mixed_in(operation)
        written = _as_written(operation.get("x-endpoint"))
        for part in (*plain, *written):
            typed = {
                key: it for key, it in typed.items() if key not in _TYPED_BY_PART.get(part, ())
            }
        yield {"method": method, "path": path, "typed": typed} | parts | plain | written
    yield from map(_as_written, sequence(document.get("x-endpoints")))


def bases_of(*owners: Node) -> Iterator[str]:
    """The path in the address of each server of the nearest owner that has any."""
    document = owners[-1]
    swagger = [{"url": document.get("basePath")}] if {"basePath", "host"} & document.keys() else []
    servers = next((it for owner in owners if (it := sequence(owner.get("servers")))), swagger)
    return (_base(mapping(it)) for it in servers[:_MOST_SERVERS])


def _base(server: Node) -> str:
    url = plain_text(server.get("url"))[:_LONGEST_BASE]
    variables = mapping(server.get("variables"))

    def default(variable: re.Match[str]) -> str:
        value = plain_text(mapping(variables.get(variable[1])).get("default"))
        is_an_id = variable[1].lower().endswith("id")
        return value[:_LONGEST_BASE] if value and not is_an_id else variable[0]

    return _ORIGIN.sub("", _VARIABLE.sub(default, url), count=1).rstrip("/")[:_LONGEST_BASE]


def _as_written(extension: object) -> dict[str, Any]:
    return {
        name: mapping(extension)[name] for name in Endpoint._fields if name in mapping(extension)
    }


def operations_in(paths: Node, references: References) -> Iterator[tuple[Any, Any, Node, Node]]:
    for path, written in paths.items():
        if isinstance(path, str) and path.startswith(("x-", "$ref")):
            continue
        item = references.resolve(written)
        if "$ref" in mapping(written):
            item = {**item, **{key: it for key, it in written.items() if key != "$ref"}}
        additional = mapping(item.get("additionalOperations"))
        references.spend(len(item) + len(additional))
        for method, operation in item.items():
            if fold(method) in (*METHODS, "query"):
                yield method, path, item, references.resolve(operation)
        for method, operation in additional.items():
            yield method, path, item, mapping(operation)


class _Reader:
    def __init__(self, references: References, schemas: Schemas) -> None:
        self.references = references
        self.schemas = schemas
        self.shapes: dict[int, Shape] = {}
        self.plain_errors: dict[int, Any] = {}

    def read(self, operation: Node, path_item: Node) -> tuple[dict[str, Any], dict[str, Any]]:
        written = self._parameters(path_item) | self._parameters(operation)
        self.references.notes += [
            f"Ignored the parameter {excerpt(name)}: its `in` is not a place such as query."
            for name, place in written
            if place not in _PLACES
        ]
        parameters = tuple(self._typed(written))
        responses, stated = self._responses(operation)
        listed = [code for code in responses if code]
        successes = sorted((code for code in listed if code < 400), key=_preference)
        # Beside error statuses, `default` is one more error.
        main = successes[0] if successes else None if listed else 0
        message = self.references.resolve({} if main is None else responses.get(main))
        returned = tuple(map(plain_text, mapping(message.get("headers"))))
        self.references.spend(len(parameters) + len(returned))
        request, response = self._request(operation, written), self._body(message, "writeOnly")
        has_variants = len(mapping(message.get("content"))) > 1
        others = [it for code, it in responses.items() if code != main or has_variants]
        failures = [it for code, it in responses.items() if code != main and not 0 < code < 400]
        error_bodies = tuple(dict.fromkeys(self._shapes(failures)))
        about = operation.get("summary") or operation.get("description")
        sent = [it.name for it in parameters if it.place == "header"]
        parts = {
            "description": about[:MAX_STRING] if isinstance(about, str) else "",
            "request_body": request.plain,
            "response_body": response.plain,
            "status_code": main or 200,
            "query_params": [it.name for it in parameters if it.place == "query"],
            "error_codes": [code for code in listed if code >= 400],
            "headers": list(dict.fromkeys((*sent, *returned))),
            "error_body": self._first_body(failures) if error_bodies else None,
        }
        typed = {
            "description": _described(operation),
            "parameters": parameters,
            "request": request.shape,
            "successes": tuple(it for it in successes if it in stated) if successes else (200,),
            "response": response.shape,
            "response_headers": returned,
            "other_responses": tuple(dict.fromkeys(self._shapes(others))),
            "error_bodies": error_bodies,
        }
        return parts, typed

    def callers(self, operation: Node, document: Node) -> dict[str, Any]:
        security = sequence(operation.get("security", document.get("security")))
        scopes = (it for entry in security for it in mapping(entry).values())
        self.references.spend(len(security) + sum(1 + len(sequence(it)) for it in scopes))
        own = parts_of({key: operation.get(key) for key in _OWN_KEYS})
        return {"security": list(security)} | own

    def _first_body(self, responses: Iterable[object]) -> Any:
        messages = map(self.references.resolve, responses)
        message = next(it for it in messages if any(self._shapes([it])))
        if id(message) not in self.plain_errors:
            self.plain_errors[id(message)] = self._body(message, "writeOnly").plain
        return self.plain_errors[id(message)]

    def _shapes(self, responses: Iterable[object]) -> Iterator[Shape]:
        """Errors are shared by many operations, so each schema is expanded once."""
        for message in map(self.references.resolve, responses):
            content = mapping(message.get("content"))
            self.references.spend(len(content))
            for media in (message, *map(mapping, content.values())):
                if schema := self.references.resolve(media.get("schema")):
                    if id(schema) not in self.shapes:
                        self.shapes[id(schema)] = self.schemas.expand(schema).shape()
                    yield self.shapes[id(schema)]

    def _parameters(self, owner: Node) -> Parameters:
        found = map(self.references.resolve, sequence(owner.get("parameters")))
        return {(plain_text(p["name"]), fold(p.get("in"))): p for p in found if "name" in p}

    def _typed(self, parameters: Parameters) -> Iterator[Parameter]:
        for (name, place), written in parameters.items():
            if place == "cookie" and written.get("required") is True:
                yield Parameter(f"Cookie {name}", "header", required=True)
            if place not in ("query", "querystring", "header"):
                continue
            shape = self._body(written, "readOnly").shape
            if place == "querystring" or (place == "query" and shape.fields):
                pattern = "{1}" if written.get("style") != "deepObject" else "{0}[{1}]"
                for key, inner in shape.fields.pairs:
                    yield Parameter(pattern.format(name, key), "query", inner.required, inner.enum)
            else:
                required, about = written.get("required"), written.get("description")
                yield Parameter(
                    name,
                    "header" if place == "header" else "query",
                    required is True,
                    shape.element.enum,
                    shape.kind == "boolean",
                    required is False,
                    plain_text(about[:_LONGEST_REMARK]) if isinstance(about, str) else "",
                    shape.kind == "array",
                )

    def _responses(self, operation: Node) -> tuple[dict[int, object], set[int]]:
        """By status, with `2XX` as 200 and `default` as 0; and the statuses written as such."""
        written = mapping(operation.get("responses"))
        self.references.spend(len(written))
        responses: dict[int, object] = {}
        stated = set()
        for key, response in written.items():
            code = plain_text(key).upper()
            if code == "DEFAULT":
                responses[0] = response
            elif _STATUS.fullmatch(code) and code.isdigit():
                responses[int(code)] = response
                stated.add(int(code))
            elif _STATUS.fullmatch(code):
                responses.setdefault(int(code[0]) * 100, response)
        return responses, stated

    def _request(self, operation: Node, parameters: Parameters) -> _Body:
        if form := {name: p for (name, place), p in parameters.items() if place == "formdata"}:
            required = [name for name, it in form.items() if it.get("required") is True]
            return self._schema({"properties": form, "required": required}, "readOnly")
        swagger_body = next((p for (_, place), p in parameters.items() if place == "body"), None)
        message = self.references.resolve(operation.get("requestBody", swagger_body))
        return self._body(message, "readOnly")

    def _body(self, message: Node, hidden: str) -> _Body:
        if "schema" in message:
            return self._schema(message["schema"], hidden)
        content = mapping(message.get("content"))
        if not content:
            return _as_it_stands("object") if "$ref" in message else _Body()
        self.references.spend(len(content))
        media_type = next((name for name in content if "json" in plain_text(name)), None)
        media = self.references.resolve(content[media_type or next(iter(content))])
        if "itemSchema" in media:
            return self._schema({"items": media["itemSchema"]}, hidden)
        if media.get("schema"):
            return self._schema(media["schema"], hidden)
        return _as_it_stands(media.get("example") or ("object" if media_type else "binary"))

    def _schema(self, schema: object, hidden: str) -> _Body:
        expanded = self.schemas.expand(schema)
        return _Body(expanded.plain(hidden), expanded.shape())


def _as_it_stands(body: object) -> _Body:
    plain = plain_body(body)
    return _Body(plain, read_shape(plain))


def _described(operation: Node) -> str:
    texts = (operation.get("summary"), operation.get("description"))
    return ". ".join(plain_text(it[:MAX_STRING]) for it in texts if it and isinstance(it, str))


def _preference(status: int) -> tuple[bool, int]:
    return status < 200, status


def _mixed_in(operation: Node) -> dict[str, Any]:
    own = {k: v for k, v in operation.items() if k not in ("requestBody", "parameters")}
    return {k: v for k, v in parts_of(own).items() if k not in ("method", "path", "description")}
