"""Infers a resource's entry in the data model from the bodies of its endpoints."""

import re
from collections.abc import Iterator
from typing import Any

from api_design_env.contract import Call
from api_design_env.core import paging, words
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import NO_PROBLEM, thesaurus
from api_design_env.grading.read.secrets import names_a_secret
from api_design_env.importing.resources import NAME, Resource
from api_design_env.problems.house_inference import rows_key
from api_design_env.problems.shorthand import field_type_of, read_filter

_CHOICE = re.compile(r"\w[\w.+:-]{0,59}")
_MOST_CHOICES = 12


def entry_of(resource: Resource) -> dict[str, Any]:
    asked = {
        name: field for shape in _requests(resource) for name, field in _fields(shape, resource)
    }
    shown = {
        name: field for shape in _responses(resource) for name, field in _fields(shape, resource)
    }
    sent = {name: field for name, field in asked.items() if field.access != "readOnly"}
    made_with = (
        pair for call in resource.calls("create") for pair in _fields(call.request, resource)
    )
    required = {name for name, field in made_with if field.required}
    groups: dict[str, dict[str, Any]] = {"fields": {}, "server_fields": {}, "secret_fields": {}}
    for name, shape in (shown | asked).items():
        is_secret = names_a_secret(NO_PROBLEM, None, name) or shape.access == "writeOnly"
        if name not in sent:
            is_writable = not sent and shape.access != "readOnly"
            group = "fields" if is_writable else "server_fields"
        else:
            group = "secret_fields" if is_secret else "fields"
        if name in sent or not is_secret:
            groups[group][name] = _field(shape, bool(required) and name in sent.keys() - required)
    usual = resource.name if resource.is_single else words.plural(resource.name)
    keys = {
        "parent": resource.parent and resource.parent.name,
        "kind": "singleton" if resource.is_single else None,
        "plural": resource.segment if resource.segment != usual else None,
    }
    return {key: value for key, value in (keys | groups).items() if value}


def filters_of(listing: Call, entry: dict[str, Any]) -> list[str]:
    fields = entry.get("fields", {}) | entry.get("server_fields", {})
    types: dict[str, Any] = {
        name: field if isinstance(field, str) else field["type"] for name, field in fields.items()
    }
    names = (parameter.name for parameter in listing.parameters if parameter.place == "query")
    read = (read_filter(name, types)[0] for name in names if not paging.is_a_parameter(name))
    return [name for name in dict.fromkeys(read) if name in fields]


def _requests(resource: Resource) -> Iterator[Shape]:
    return (_record(call.request, resource) for call in resource.calls("update", "create"))


def _responses(resource: Resource) -> Iterator[Shape]:
    for call in resource.calls("create", "read"):
        yield _record(call.response, resource)
    for listing in resource.calls("list"):
        key = rows_key(listing.response)
        yield listing.response.fields[key].element if key else listing.response.element


def _record(body: Shape, resource: Resource) -> Shape:
    envelopes = (*thesaurus.WRAPPERS, paging.flat(resource.name))
    inner = [
        shape
        for name, shape in body.fields.pairs
        if shape.fields and paging.flat(name) in envelopes
    ]
    return inner[0] if inner and "id" not in body.fields else body


def _fields(record: Shape, resource: Resource) -> Iterator[tuple[str, Shape]]:
    """Without its own id and its owner's, which every problem implies."""
    owner = resource.parent.name if resource.parent else ""
    ids = ("id", f"{resource.name} id", f"{resource.name.split()[-1]} id", owner, f"{owner} id")
    for written, shape in record.fields.pairs:
        name = " ".join(words.split(written))
        if NAME.fullmatch(name) and name not in ids and written[0].isalpha():
            yield name, shape


def _field(shape: Shape, is_optional: bool) -> str | dict[str, Any]:
    kind = field_type_of(shape) or "object"
    can_be_listed = 1 < len(shape.enum) <= _MOST_CHOICES and all(map(_CHOICE.fullmatch, shape.enum))
    choices = list(shape.enum) if kind == "string" and can_be_listed else None
    more = {
        key: value for key, value in {"choices": choices, "optional": is_optional}.items() if value
    }
    return {"type": kind, **more} if more else kind
