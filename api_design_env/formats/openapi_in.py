"""The operations of a Swagger 2.0 or OpenAPI 3 document."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from api_design_env.design import MAX_ENDPOINTS, MAX_FIELDS, MAX_STRING, Endpoint
from api_design_env.formats.references import References, mapping, sequence
from api_design_env.formats.schemas_in import Bodies
from api_design_env.formats.spellings import METHODS, fold, parts_of
from api_design_env.formats.submission import OverLimit, excerpt
from api_design_env.formats.values import plain_text

_EXPANDED_FIELDS = 30_000
"""Shared by all the bodies of a document."""
_PLACES = ("path", "query", "querystring", "header", "cookie", "body", "formdata")
_STATUS = re.compile(r"[1-5](?:\d\d|XX)", re.I | re.A)

Node = Mapping[Any, Any]


def read_operations(document: Node, notes: list[str]) -> Iterator[dict[str, Any]]:
    """The parts of each endpoint, under the names of `Endpoint`'s fields."""
    references = References(document, notes)
    operations = list(_operations(document, references))
    if len(operations) > MAX_ENDPOINTS:
        raise OverLimit("The design", MAX_ENDPOINTS, "endpoints")
    allowance = min(MAX_FIELDS // 2, _EXPANDED_FIELDS // max(1, 2 * len(operations)))
    reader = _Reader(references, Bodies(references, allowance))
    for method, path, shared, operation in operations:
        parts = {"method": method, "path": path} | reader.read(operation, shared)
        yield parts | _as_written(operation.get("x-endpoint"))
    yield from map(_as_written, sequence(document.get("x-endpoints")))


def _as_written(extension: object) -> dict[str, Any]:
    return {
        name: mapping(extension)[name] for name in Endpoint._fields if name in mapping(extension)
    }


def _operations(document: Node, references: References) -> Iterator[tuple[Any, Any, Node, Node]]:
    for path, written in mapping(document.get("paths")).items():
        if isinstance(path, str) and path.startswith("x-"):
            continue
        item = references.resolve(written)
        additional = mapping(item.get("additionalOperations"))
        references.spend(len(item) + len(additional))
        for method, operation in item.items():
            if fold(method) in (*METHODS, "query"):
                yield method, path, item, references.resolve(operation)
        for method, operation in additional.items():
            yield method, path, item, mapping(operation)


class _Reader:
    def __init__(self, references: References, bodies: Bodies) -> None:
        self.references = references
        self.bodies = bodies

    def read(self, operation: Node, path_item: Node) -> dict[str, Any]:
        parameters = self._parameters(path_item) | self._parameters(operation)
        responses = self._responses(operation)
        listed = [code for code in responses if code]
        success = min((code for code in listed if code < 400), key=_preference, default=0)
        response = self.references.resolve(responses.get(success))
        if not success and listed:
            response = {}  # Beside error statuses, `default` is one more error.
        self.references.notes += [
            f"Ignored the parameter {excerpt(name)}: its `in` is not a place such as query."
            for name, place in parameters
            if place not in _PLACES
        ]
        headers = [name for name, place in parameters if place == "header"]
        headers += [plain_text(name) for name in mapping(response.get("headers"))]
        self.references.spend(len(headers))
        about = operation.get("summary") or operation.get("description")
        parts = {
            "description": about[:MAX_STRING] if isinstance(about, str) else "",
            "request_body": self._request(operation, parameters),
            "response_body": self._body(response, "writeOnly"),
            "status_code": success or 200,
            "query_params": self._query(parameters),
            "error_codes": [code for code in listed if code >= 400],
            "headers": list(dict.fromkeys(headers)),
        }
        # Models mix the action's own keys into OpenAPI.
        return parts if responses else parts | _mixed_in(operation)

    def _parameters(self, owner: Node) -> dict[tuple[str, str], Node]:
        found = map(self.references.resolve, sequence(owner.get("parameters")))
        return {(plain_text(p["name"]), fold(p.get("in"))): p for p in found if "name" in p}

    def _responses(self, operation: Node) -> dict[int, object]:
        """By status, with `2XX` as 200 and `default` as 0."""
        written = mapping(operation.get("responses"))
        self.references.spend(len(written))
        responses: dict[int, object] = {}
        for key, response in written.items():
            code = plain_text(key).upper()
            if code == "DEFAULT":
                responses[0] = response
            elif _STATUS.fullmatch(code) and code.isdigit():
                responses[int(code)] = response
            elif _STATUS.fullmatch(code):
                responses.setdefault(int(code[0]) * 100, response)
        return responses

    def _query(self, parameters: dict[tuple[str, str], Node]) -> list[str]:
        names = []
        for (name, place), parameter in parameters.items():
            if place == "query":
                names.append(name)
            elif place == "querystring":
                names += mapping(self._body(parameter, "readOnly"))
        return names

    def _request(self, operation: Node, parameters: dict[tuple[str, str], Node]) -> Any:
        if form := {name: p for (name, place), p in parameters.items() if place == "formdata"}:
            return self.bodies.read({"properties": form}, "readOnly")
        swagger_body = next((p for (_, place), p in parameters.items() if place == "body"), None)
        message = self.references.resolve(operation.get("requestBody", swagger_body))
        return self._body(message, "readOnly")

    def _body(self, message: Node, hidden: str) -> Any:
        if "schema" in message:
            return self.bodies.read(message["schema"], hidden)
        content = mapping(message.get("content"))
        if not content:
            return "object" if "$ref" in message else None
        self.references.spend(len(content))
        media_type = next((name for name in content if "json" in plain_text(name)), None)
        media = self.references.resolve(content[media_type or next(iter(content))])
        if "itemSchema" in media:
            return [self.bodies.read(media["itemSchema"], hidden)]
        if media.get("schema"):
            return self.bodies.read(media["schema"], hidden)
        return media.get("example") or ("object" if media_type else "binary")


def _preference(status: int) -> tuple[bool, int]:
    return status < 200, status


def _mixed_in(operation: Node) -> dict[str, Any]:
    own = {k: v for k, v in operation.items() if k not in ("requestBody", "parameters")}
    return {k: v for k, v in parts_of(own).items() if k not in ("method", "path", "description")}
