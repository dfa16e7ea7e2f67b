"""Endpoints with their types: the same values, whichever notation they were written in."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from api_design_env.core.design import Access, Design, Endpoint
from api_design_env.core.shapes import EMPTY, Fields, Shape, read_shape
from api_design_env.core.shapes.type_names import (
    LONGEST_TYPE,
    is_plain_type,
    listed_choices,
    read_type,
)

RESPONSE_HEADER = re.compile(
    r"(?:operation-|content-)?location|etag|link|retry-after|last-modified|cache-control"
    r"|www-authenticate|azure-asyncoperation|content-(?:disposition|range)"
    r"|(?:x-)?(?:(?:rate-?limit|total|next|prev).*|page|per-page)",
    re.IGNORECASE,
)
"""The plain form has one list for both directions, so these are known by their names."""
_LIST = re.compile(r"\b(?:comma[ -](?:separated|delimited)|repeatable|csv)\b", re.IGNORECASE)
_VALUES = re.compile(r"[\w.+-]+(?:[|,] ?[\w.+-]+)+")
_PHRASE = re.compile(r"[A-Z][a-z]+(?: [A-Za-z]+)+")
_NAME_AND_REMARK = re.compile(r"([^=:(,]*?) *(?:(?:[=:(,]| - )(.*))?", re.DOTALL)


class Parameter(NamedTuple):
    name: str
    place: Literal["query", "header"]
    required: bool = False
    values: tuple[str, ...] = ()
    """What the design gives as its choices, or as a sample."""
    is_flag: bool = False
    optional: bool = False
    """Whether the design says so. Most notations leave it open."""
    description: str = ""
    """OpenAPI's description, or the remark after the name in the plain form."""
    is_list: bool = False


class Call(NamedTuple):
    method: str
    path: str
    description: str = ""
    parameters: tuple[Parameter, ...] = ()
    request: Shape = EMPTY
    successes: tuple[int, ...] = (200,)
    """The main one first; none where the design says only `2XX`."""
    response: Shape = EMPTY
    response_headers: tuple[str, ...] = ()
    errors: tuple[int, ...] = ()
    other_responses: tuple[Shape, ...] = ()
    """The bodies of its errors, of its other successes, and in other media types."""
    base: str = ""
    """What the server's address puts before the path."""
    roles: tuple[str, ...] = ()
    """Any one of them may call it. `a + b` is a caller who is both."""
    error_bodies: tuple[Shape, ...] = ()
    """They are among `other_responses` too."""
    access: Access = ()

    @property
    def size(self) -> int:
        """About as many characters as it takes to write down."""
        texts = (self.method, self.base, self.path, self.description, *self.response_headers)
        size = len("".join(texts + self.roles)) + len(self.errors)
        for shape in (self.request, self.response, *self.other_responses):
            size += shape.size
        for parameter in self.parameters:
            size += len(parameter.name) + 50 * len(parameter.values) + 10
            size += len(parameter.description)
        return size + sum(len(role) + len(condition) for role, condition in self.access)


Contract = tuple[Call, ...]


class TypedEndpoint(Endpoint):
    """From a notation that says more than the plain form can. An edited copy is plain again."""

    call: Call | None = None

    @classmethod
    def of(cls, plain: Endpoint, call: Call) -> "TypedEndpoint":
        typed = cls(*plain)
        typed.call = call
        return typed

    def as_dict(self) -> dict[str, Any]:
        return super().as_dict() | {"path": (self.call.base if self.call else "") + self.path}


def contract_of(design: Design) -> Contract:
    calls = tuple(map(call_of, design))
    if not _shows_samples(calls):
        return calls
    return tuple(
        it._replace(request=_as_samples(it.request), response=_as_samples(it.response))
        for it in calls
    )


def call_of(endpoint: Endpoint) -> Call:
    if isinstance(endpoint, TypedEndpoint) and endpoint.call:
        return endpoint.call
    method, path, description, request, response, status, query, errors, headers = endpoint[:9]
    parameters = [read_parameter(it[:LONGEST_TYPE], "query") for it in query]
    returned = []
    for written in headers:
        header = read_parameter(written[:LONGEST_TYPE], "header")
        if RESPONSE_HEADER.fullmatch(header.name):
            returned.append(header.name)
        else:
            parameters.append(header)
    bodies = read_shape(request), (status,), read_shape(response)
    call = Call(method, path, description, tuple(parameters), *bodies, tuple(returned), errors)
    if endpoint.error_body:
        failures = (read_shape(endpoint.error_body),)
        call = call._replace(other_responses=failures, error_bodies=failures)
    return call._replace(roles=endpoint.roles, access=endpoint.access)


@lru_cache(maxsize=2048)
def read_parameter(text: str, place: Literal["query", "header"]) -> Parameter:
    """`limit`, `limit (required)`, `status=open|closed` or `If-Match: "v1"`."""
    parts = _NAME_AND_REMARK.fullmatch(text.strip(" ?"))
    assert parts is not None
    if not parts[2]:
        return Parameter(parts[1], place)
    remark = read_type(parts[2].strip(" )"))
    sample = (remark.text,) if "=" in text or remark.text == "*" else ()
    is_flag, is_optional = remark.kind == "boolean", "optional" in parts[2].lower()
    description = parts[2].strip()
    if description.count(")") > description.count("("):
        description = description.removesuffix(")")
    if description.lower() in ("required", "optional"):
        description = ""
    is_list = remark.kind == "array" or parts[1].endswith("[]") or bool(_LIST.search(description))
    values = remark.enum or remark.element.enum
    if "=" in text and _VALUES.fullmatch(description):
        values, is_list = values or tuple(re.split("[|,] ?", description)), "," in description
    elif is_list:
        values = listed_choices(description) or values
    return Parameter(
        parts[1],
        place,
        remark.required,
        values or sample,
        is_flag,
        is_optional,
        description,
        is_list,
    )


def _shows_samples(calls: Iterable[Call]) -> bool:
    """Whether bodies hold values, so that an unknown word is a value and no type."""
    shapes = {shape for call in calls for shape in (call.request, call.response)}
    written: set[tuple[str, bool]] = set().union(*map(_leaves, shapes))
    samples = sum(is_sample for _, is_sample in written)
    return samples > max(1, len(written) - samples)


def _leaves(body: Shape) -> frozenset[tuple[str, bool]]:
    return (_leaves_of_small if body.size < 1_500 else _leaves_of_small.__wrapped__)(body)


@lru_cache(maxsize=4096)
def _leaves_of_small(body: Shape) -> frozenset[tuple[str, bool]]:
    leaves = (shape if shape.text else shape.element for _, shape in body.walk())
    judged = ((it, it.example or _is_a_phrase(it.text)) for it in leaves if it.text)
    return frozenset((it.text, sample) for it, sample in judged if sample or it.kind != "unknown")


def _is_a_phrase(text: str) -> bool:
    return _PHRASE.fullmatch(text) is not None and not is_plain_type(text)


def _as_samples(shape: Shape, is_field: bool = False) -> Shape:
    if shape.fields and not shape.text:
        fields = ((name, _as_samples(it, True)) for name, it in shape.fields.pairs)
        return shape._replace(fields=Fields(fields))
    if shape.item and not shape.text:
        return shape._replace(item=_as_samples(shape.item, is_field))
    is_value = shape.kind == "unknown" or not (shape.example or is_plain_type(shape.text))
    return Shape("string", shape.text, example=True) if is_field and is_value else shape
