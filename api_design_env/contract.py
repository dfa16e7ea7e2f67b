"""Gives each `Endpoint` its types, as a `Call`. A contract is the calls of a whole design."""

import re
from collections.abc import Iterable
from functools import lru_cache

from api_design_env.core.call import Call, Parameter, ParameterPlace
from api_design_env.core.design import Design, Endpoint, Origin
from api_design_env.core.shapes import Fields, Shape, read_shape
from api_design_env.core.shapes.type_names import (
    LONGEST_TYPE,
    is_plain_type,
    listed_choices,
    read_type,
)

__all__ = ["Call", "Contract", "Parameter", "call_of", "contract_of", "read_parameter"]

RESPONSE_HEADER = re.compile(
    r"(?:operation-|content-)?location|etag|link|retry-after|last-modified|cache-control"
    r"|www-authenticate|azure-asyncoperation|content-(?:disposition|range)"
    r"|(?:x-)?(?:wp-|pagination-)?(?:(?:rate-?limit|total|next|prev).*|(?:per-|current-)?page"
    r"|page-(?:count|items))",
    re.IGNORECASE,
)
"""The plain form has one list of headers for both directions, so these are known by name."""
_NAME_AND_REMARK = re.compile(r"([^=:(,]*?) *(?:(?:[=:(,]| - )(.*))?", re.DOTALL)
_CACHED_PUBLICLY = re.compile(r"cache-control\W+(?:[\w=-]+, ?){0,5}public\b", re.IGNORECASE)
_SAYS_LIST = re.compile(r"\b(?:comma[ -](?:separated|delimited)|repeatable|csv)\b", re.IGNORECASE)
_SEVERAL_VALUES = re.compile(r"[\w.+-]+(?:[|,] ?[\w.+-]+)+")
_PHRASE = re.compile(r"[A-Z][a-z]+(?: [A-Za-z]+)+")

Contract = tuple[Call, ...]


def contract_of(design: Design) -> Contract:
    calls = tuple(map(call_of, design))
    if not _shows_samples(calls):
        return calls
    return tuple(
        call._replace(request=_as_samples(call.request), response=_as_samples(call.response))
        for call in calls
    )


def call_of(endpoint: Endpoint) -> Call:
    if endpoint.origin is None:
        return _read_call(endpoint)
    if endpoint == endpoint.origin.endpoint:
        return endpoint.origin.call
    return _edited_call(endpoint, endpoint.origin)


def _read_call(endpoint: Endpoint) -> Call:
    method, path, description, request, response, status, query, errors, headers = endpoint[:9]
    parameters = [read_parameter(text[:LONGEST_TYPE], "query") for text in query] if query else []
    returned = []
    for text in headers:
        header = read_parameter(text[:LONGEST_TYPE], "header")
        if RESPONSE_HEADER.fullmatch(header.name):
            returned.append(header.name)
        else:
            parameters.append(header)
    is_cached_publicly = any(map(_CACHED_PUBLICLY.match, headers))
    failures = (read_shape(endpoint.error_body),) if endpoint.error_body else ()
    # By position, which is twice as quick: this runs for each endpoint of each answer.
    return Call(
        method, path, description, tuple(parameters), read_shape(request), (status,),
        read_shape(response), tuple(returned), errors, failures, "", endpoint.roles, failures,
        endpoint.access, is_cached_publicly,
    )  # fmt: skip


def _edited_call(endpoint: Endpoint, origin: Origin) -> Call:
    """A three-way merge. Whatever the edit left alone keeps the types that it was read with."""
    before, after, typed = _read_call(origin.endpoint), _read_call(endpoint), origin.call
    old = {*before.parameters, *before.response_headers}
    removed = {parameter.name for parameter in {*before.parameters} - {*after.parameters}}
    removed |= {*before.response_headers} - {*after.response_headers}
    parameters = [kept for kept in typed.parameters if kept.name not in removed]
    parameters += (added for added in after.parameters if added not in old)
    order = {parameter.name: position for position, parameter in enumerate(after.parameters)}
    parameters.sort(key=lambda parameter: order.get(parameter.name, len(order)))
    headers = [kept for kept in typed.response_headers if kept not in removed]
    headers += (added for added in after.response_headers if added not in old)
    versions = zip(before, after, typed, strict=True)
    return Call._make(full if was == now else now for was, now, full in versions)._replace(
        base=endpoint.base,
        parameters=tuple(parameters),
        response_headers=tuple(headers),
        request=_edited_shape(before.request, after.request, typed.request),
        response=_edited_shape(before.response, after.response, typed.response),
        exchange=None,
    )


def _edited_shape(before: Shape, after: Shape, typed: Shape) -> Shape:
    if after == before:
        return typed
    if before.item and after.item and typed.item:
        return typed._replace(item=_edited_shape(before.item, after.item, typed.item))
    if not (before.fields and after.fields and typed.fields):
        return after
    fields = dict(after.fields)
    for name in fields.keys() & before.fields.keys() & typed.fields.keys():
        fields[name] = _edited_shape(before.fields[name], fields[name], typed.fields[name])
    return typed._replace(fields=Fields(fields))


@lru_cache(maxsize=2048)
def read_parameter(text: str, place: ParameterPlace) -> Parameter:
    """Reads `limit`, `limit (required)`, `status=open|closed` or `If-Match: "v1"`."""
    parts = _NAME_AND_REMARK.fullmatch(text.strip(" ?"))
    assert parts is not None
    name, remark = parts[1], (parts[2] or "").strip()
    if not parts[2]:
        return Parameter(name, place, is_list=name.endswith("[]"))
    if remark.count(")") > remark.count("("):
        remark = remark.removesuffix(")")
    shape = read_type(parts[2].strip(" )"))
    is_list = shape.kind == "array" or name.endswith("[]") or bool(_SAYS_LIST.search(remark))
    values = shape.enum or shape.element.enum
    if "=" in text and _SEVERAL_VALUES.fullmatch(remark):
        values, is_list = values or tuple(re.split("[|,] ?", remark)), "," in remark
    elif is_list:
        values = listed_choices(remark) or values
    sample = (shape.text,) if "=" in text or shape.text == "*" else ()
    return Parameter(
        name,
        place,
        required=shape.required,
        values=values or sample,
        is_flag=shape.kind == "boolean",
        optional="optional" in remark.lower(),
        description="" if remark.lower() in ("required", "optional") else remark,
        is_list=is_list,
    )


def _shows_samples(calls: Iterable[Call]) -> bool:
    """Whether the bodies mostly hold sample values. An unknown word is then a value too."""
    shapes = {shape for call in calls for shape in (call.request, call.response)}
    leaves: set[tuple[str, bool]] = set().union(*map(_leaves, shapes))
    samples = sum(is_sample for _, is_sample in leaves)
    return samples > max(1, len(leaves) - samples)


def _leaves(body: Shape) -> frozenset[tuple[str, bool]]:
    """The text of each type or sample in a body, and whether it is a sample."""
    return (_leaves_of_small if body.size < 1_500 else _leaves_of_small.__wrapped__)(body)


@lru_cache(maxsize=4096)
def _leaves_of_small(body: Shape) -> frozenset[tuple[str, bool]]:
    leaves = set()
    for _, shape in body.walk():
        leaf = shape if shape.text else shape.element
        is_sample = leaf.example or (" " in leaf.text and _is_phrase(leaf.text))
        if leaf.text and (is_sample or leaf.kind != "unknown"):
            leaves.add((leaf.text, is_sample))
    return frozenset(leaves)


def _is_phrase(text: str) -> bool:
    return _PHRASE.fullmatch(text) is not None and not is_plain_type(text)


def _as_samples(shape: Shape, is_field: bool = False) -> Shape:
    if shape.fields and not shape.text:
        fields = ((name, _as_samples(field, True)) for name, field in shape.fields.pairs)
        return shape._replace(fields=Fields(fields))
    if shape.item and not shape.text:
        return shape._replace(item=_as_samples(shape.item, is_field))
    is_value = shape.kind == "unknown" or not (shape.example or is_plain_type(shape.text))
    return Shape("string", shape.text, example=True) if is_field and is_value else shape
