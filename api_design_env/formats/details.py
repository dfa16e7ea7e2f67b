"""Writes a typed call in the action's form with nothing lost, and reads that back.

The page's editor holds endpoints this way. A body becomes JSON Schema where the name of a type
would say less. What no part of an endpoint can hold goes under the key `openapi_details`.
"""

from collections.abc import Mapping, Set
from typing import Any

from api_design_env.contract import RESPONSE_HEADER, call_of, read_parameter
from api_design_env.core.call import Parameter, ParameterPlace
from api_design_env.core.design import MAX_FIELDS, Endpoint, Origin
from api_design_env.core.shapes import Shape, read_shape
from api_design_env.core.shapes.bodies import is_schema
from api_design_env.core.shapes.type_names import LONGEST_TYPE
from api_design_env.formats.references import mapping, sequence
from api_design_env.formats.values import plain_body, plain_text

_FLAGS = ("required", "is_flag", "optional", "is_list")
_TYPELESS: Mapping[str, Mapping[str, Any]] = {
    "string": {"enum": []},
    "object": {"properties": {}},
    "any": {"allOf": []},
}


def in_full(endpoint: Endpoint) -> dict[str, Any]:
    """Like `as_dict()`, except that reading it back gives the same call."""
    if endpoint.origin is None:
        return endpoint.as_dict()
    call = call_of(endpoint)
    texts: dict[str, list[str]] = {"query": [], "header": []}
    details: dict[str, Any] = {"query": {}, "header": {}}
    for parameter in call.parameters:
        texts[parameter.place].append(text := _with_remarks(parameter))
        plain = read_parameter(text[:LONGEST_TYPE], parameter.place)
        is_ambiguous = RESPONSE_HEADER.fullmatch(plain.name) or plain.name in call.response_headers
        if plain != parameter or is_ambiguous:
            said = parameter._asdict() | {"values": list(parameter.values), "place": None}
            details[parameter.place][text] = _filled(said)
    headers = tuple(dict.fromkeys((*texts["header"], *call.response_headers)))
    error_body, *other_errors = call.error_bodies or (None,)
    written = endpoint._replace(
        description=call.description,
        request_body=_written_body(call.request, endpoint.request_body),
        response_body=_written_body(call.response, endpoint.response_body),
        error_body=_written_body(error_body, endpoint.error_body or "object") if error_body else {},
        query_params=tuple(texts["query"]),
        headers=headers,
    )
    others = [body for body in call.other_responses if body not in call.error_bodies]
    is_usual = call.successes == (endpoint.status_code,)
    details |= {
        "base": call.base,
        "successes": {} if is_usual else {str(endpoint.status_code): list(call.successes)},
        "response_headers": list(call.response_headers),
        "other_responses": [_written_body(body, "object") for body in others],
        "error_bodies": [_written_body(body, "object") for body in other_errors if body],
    }
    return written.as_dict() | {"openapi_details": _filled(details)}


def with_details(endpoint: Endpoint, details: Mapping[Any, Any], required: Set[str]) -> Endpoint:
    """Details are keyed by the text that they refine, so they lapse when that text is edited."""
    base = plain_text(details.get("base"))
    base = base if endpoint.path.startswith(base) else ""
    endpoint = endpoint._replace(path=endpoint.path.removeprefix(base))
    listed = {*endpoint.headers}
    returned = [name for name in _texts(details.get("response_headers")) if name in listed]
    is_returned = {*returned}
    # Each entry is used once, so that repeating a short name can't multiply a long entry.
    query, sent = (dict(mapping(details.get(place))) for place in ("query", "header"))
    parameters = [
        _parameter(text, "query", query.pop(text, None)) for text in endpoint.query_params
    ]
    for text in endpoint.headers:
        header = _parameter(text, "header", said := sent.pop(text, None))
        if not said and RESPONSE_HEADER.fullmatch(header.name):
            returned.append(header.name)
        elif said or is_returned.isdisjoint((text, header.name)):
            parameters.append(header)
    call = call_of(endpoint)
    successes = mapping(details.get("successes")).get(str(endpoint.status_code))
    if isinstance(successes, list):
        codes = [code for code in successes[:MAX_FIELDS] if type(code) is int and 0 < code < 400]
        call = call._replace(successes=tuple(codes))
    error_bodies = (*call.error_bodies, *_shapes(details.get("error_bodies")))
    call = call._replace(
        base=base,
        parameters=tuple(
            parameter._replace(required=True) if parameter.name in required else parameter
            for parameter in parameters
        ),
        response_headers=tuple(dict.fromkeys(returned)),
        other_responses=(*_shapes(details.get("other_responses")), *error_bodies),
        error_bodies=error_bodies,
    )
    return endpoint._replace(origin=Origin(endpoint, call))


def _filled(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}


def _with_remarks(parameter: Parameter) -> str:
    remarks = [f"enum({'|'.join(parameter.values)})"] if parameter.values else []
    remarks += ["required"] if parameter.required else []
    text = f"{parameter.name} ({', '.join(remarks)})" if remarks else parameter.name
    return text if len(text) <= LONGEST_TYPE else parameter.name


def _parameter(text: str, place: ParameterPlace, said: object) -> Parameter:
    if not isinstance(said, Mapping):
        return read_parameter(text[:LONGEST_TYPE], place)
    required, is_flag, optional, is_list = (said.get(key) is True for key in _FLAGS)
    name, description = (plain_text(said.get(key)) for key in ("name", "description"))
    values = tuple(_texts(said.get("values")))
    return Parameter(name, place, required, values, is_flag, optional, description, is_list)


def _texts(listed: object) -> list[str]:
    return list(map(plain_text, sequence(plain_body(listed))))


def _shapes(bodies: object) -> list[Shape]:
    return [read_shape(plain_body(body)) for body in sequence(bodies)[:MAX_FIELDS]]


def _written_body(shape: Shape, plain: object) -> object:
    """At the top, a schema of one value would read as fields, so it is wrapped in `allOf`."""
    if read_shape(plain) == shape:
        return plain
    written = _written(shape)
    return written if written and read_shape(written) == shape else {"allOf": [written]}


def _written(shape: Shape) -> object:
    """A type's name, a list or an object of fields where that says it all, and else a schema."""
    short: object = shape.text
    if shape.fields and not shape.text:
        short = {name: _written(field) for name, field in shape.fields.pairs}
    elif shape.item and not shape.text:
        short = [_written(shape.item)]
    return short if _reads_as(short, shape) else _schema(shape, short)


def _schema(shape: Shape, short: Any) -> object:
    keywords = {
        "format": shape.format,
        "enum": list(shape.enum),
        "required": shape.required,
        "nullable": shape.nullable,
        shape.access: bool(shape.access),
        "x-name": shape.name,
    }
    keywords = _filled(keywords) | dict(shape.limits)
    if shape.text:
        typed = {"type": shape.text} | keywords
        return typed if _reads_as(typed, shape) else {"$ref": shape.text} | keywords
    if shape.item:
        return {"type": "array", "items": short[0]} | keywords
    if not shape.fields:
        return {**_TYPELESS.get(shape.kind, {"type": shape.kind})} | keywords
    if any("." in name or "?" in name for name in short):
        # Only among schemas is such a name taken as it stands.
        short = {
            name: inner if is_schema(mapping(inner)) else _schema(shape.fields[name], inner)
            for name, inner in short.items()
        }
    return {"type": "object", "properties": short} | keywords


def _reads_as(written: object, shape: Shape) -> bool:
    return read_shape([written]).item == shape
