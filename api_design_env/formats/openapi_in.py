"""Reads a Swagger 2.0 or OpenAPI 3 document as endpoints, each with its typed call."""

import re
from collections.abc import Iterable, Iterator, Sized
from itertools import islice
from typing import Any

from api_design_env.core.call import Call, Parameter
from api_design_env.core.design import MAX_ENDPOINTS, MAX_STRING, Design, Endpoint, Origin
from api_design_env.core.shapes import Shape
from api_design_env.formats.endpoint import build_endpoints, read_callers, says_remove
from api_design_env.formats.openapi_exchanges import ExchangeReader
from api_design_env.formats.openapi_operations import OperationObject, operations_in
from api_design_env.formats.references import Node, References, mapping, sequence
from api_design_env.formats.schemas_in import BodyReader
from api_design_env.formats.spellings import parts_of
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import plain_text

_STATUS = re.compile(r"[1-5](?:\d\d|XX)", re.A)
_LONGEST_REMARK = 2_000
_OWN_KEYS = ("roles", "x-roles", "remove", "x-remove", "access", "x-access")
_WRITTEN_PARTS = Endpoint._fields[:-1]


def read_openapi(references: References, exchanges: ExchangeReader | None = None) -> Design:
    """With `exchanges`, each call also holds what a comparison of versions needs."""
    document, design = references.document, []
    most = MAX_ENDPOINTS + 1 if references.is_answer else None
    operations = list(islice(operations_in(document.get("paths"), references), most))
    _check_count(operations, references)
    bodies = BodyReader(references, len(operations))
    for operation in operations:
        endpoint = _endpoint(operation, bodies, exchanges)
        if edits := _edits(operation.node):
            design += build_endpoints(endpoint._asdict() | edits, references.notes)
        else:
            design.append(endpoint)
        _check_count(design, references)
    for written in sequence(document.get("x-endpoints")):
        design += build_endpoints(_written_parts(written), references.notes)
        _check_count(design, references)
    return tuple(design)


def _check_count(design: Sized, references: References) -> None:
    if references.is_answer and len(design) > MAX_ENDPOINTS:
        raise OverLimit("The design", MAX_ENDPOINTS, "endpoints")


def _endpoint(
    operation: OperationObject, bodies: BodyReader, exchanges: ExchangeReader | None
) -> Endpoint:
    node, responses = operation.node, _by_code(operation.responses)
    successes = sorted((code for code in responses if 0 < code < 400), key=_preference)
    # Beside error statuses, `default` is one more error.
    main = successes[0] if successes else None if any(responses) else 0
    message = responses.get(main, {}) if main is not None else {}
    failures = [reply for code, reply in responses.items() if code != main and not 0 < code < 400]
    alternatives = [responses[code] for code in successes[1:]]
    alternatives += [message] if len(mapping(message.get("content"))) > 1 else []

    request = bodies.of_message(operation.request, hidden="readOnly")
    response = bodies.of_message(message, hidden="writeOnly")
    error_bodies = _all_shapes(failures, bodies)
    other_bodies = [body for body in _all_shapes(alternatives, bodies) if body not in error_bodies]
    failure = next((reply for reply in failures if _all_shapes([reply], bodies)), {})
    parameters = list(_parameters(operation, bodies))
    query = [parameter for parameter in parameters if parameter.place == "query"]
    sent = [parameter for parameter in parameters if parameter.place == "header"]
    returned = tuple(map(plain_text, mapping(message.get("headers"))))
    bodies.count_names(len(query), len(sent) + len(returned))
    own = parts_of({key: node.get(key) for key in _OWN_KEYS})
    roles, access = read_callers(own | {"security": operation.security})
    texts = [text for key in ("summary", "description") if (text := _text(node, key, MAX_STRING))]

    endpoint = Endpoint(
        method=operation.method,
        path=operation.path,
        description=next(iter(texts), ""),
        request_body=request.plain,
        response_body=response.plain,
        status_code=main or 200,
        query_params=tuple(parameter.name for parameter in query),
        error_codes=tuple(code for code in responses if code >= 400),
        headers=tuple(dict.fromkeys((*(header.name for header in sent), *returned))),
        roles=roles,
        remove=says_remove(own),
        error_body=bodies.of_error(failure).plain,
        access=access,
    )
    stated = tuple(code for code in successes if str(code) in operation.responses)
    call = Call(
        method=endpoint.method,
        path=endpoint.path,
        description=". ".join(texts)[:MAX_STRING],
        parameters=(*query, *sent),
        request=request.shape,
        successes=stated if successes else (200,),
        response=response.shape,
        response_headers=returned,
        errors=endpoint.error_codes,
        other_responses=(*other_bodies, *error_bodies),
        base=next(iter(operation.bases), ""),
        roles=roles,
        error_bodies=error_bodies,
        access=access,
        exchange=exchanges.read(operation) if exchanges else None,
    )
    is_whole = operation.is_resolved and request.is_resolved and response.is_resolved
    return endpoint._replace(origin=Origin(endpoint, call, is_whole))


def _by_code(responses: dict[str, Node]) -> dict[int, Node]:
    """`2XX` counts as 200 unless that is there too, and `default` as 0."""
    by_code = {}
    for status, response in responses.items():
        if status == "DEFAULT":
            by_code[0] = response
        elif _STATUS.fullmatch(status):
            code = status.replace("X", "0")
            by_code[int(code)] = responses.get(code, response)
    return by_code


def _preference(status: int) -> tuple[bool, int]:
    return status < 200, status


def _all_shapes(messages: Iterable[Node], bodies: BodyReader) -> tuple[Shape, ...]:
    shapes = (shape for message in messages for shape in bodies.in_each_media_type(message))
    return tuple(dict.fromkeys(shapes))


def _parameters(operation: OperationObject, bodies: BodyReader) -> Iterator[Parameter]:
    for (place, name), written in operation.parameters.items():
        required = written.get("required")
        if place == "cookie" and required is True:
            yield Parameter(f"Cookie {name}", "header", required=True)
        if place in ("cookie", "path"):
            continue
        shape = bodies.of_parameter(written)
        if place == "querystring" or (place == "query" and shape.fields):
            for key, field in shape.fields.pairs:
                full_name = f"{name}[{key}]" if written.get("style") == "deepObject" else key
                yield Parameter(plain_text(full_name), "query", field.required, field.enum)
        else:
            yield Parameter(
                name,
                "header" if place == "header" else "query",
                required=required is True,
                values=shape.element.enum,
                is_flag=shape.kind == "boolean",
                optional=required is False,
                description=_text(written, "description", _LONGEST_REMARK),
                is_list=shape.kind == "array",
            )


def _text(node: Node, key: str, longest: int) -> str:
    text = node.get(key)
    return plain_text(text[:longest]) if isinstance(text, str) else ""


def _edits(operation: Node) -> dict[str, Any]:
    """Parts in the action's form: those of `x-endpoint`, and those that models mix in."""
    mixed_in = {}
    if not mapping(operation.get("responses")):
        taken = ("requestBody", "parameters")
        mixed_in = parts_of({key: value for key, value in operation.items() if key not in taken})
    own = {key: part for key, part in mixed_in.items() if key not in _WRITTEN_PARTS[:3]}
    return own | _written_parts(operation.get("x-endpoint"))


def _written_parts(extension: object) -> dict[str, Any]:
    return {key: part for key, part in mapping(extension).items() if key in _WRITTEN_PARTS}
