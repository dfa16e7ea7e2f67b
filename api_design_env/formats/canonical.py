"""The fast path: a design that is already in the action's form is checked, and not copied."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from api_design_env.core.design import (
    MAX_ENDPOINTS,
    MAX_FIELDS,
    MAX_NESTING,
    MAX_STRING,
    NO_BODY,
    Design,
    Endpoint,
    Origin,
)

_DEFAULTS = dict.fromkeys(Endpoint._fields) | Endpoint._field_defaults
_KEY_COUNT = len(_DEFAULTS)
_values = itemgetter(*Endpoint._fields)
_METHODS = frozenset({"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"})
_LISTS = (list, tuple)
_new_tuple = tuple.__new__


def read_canonical(items: Sequence[Any]) -> Design | None:
    """None where anything needs converting or refusing, which the tolerant reader then does."""
    if len(items) > MAX_ENDPOINTS:
        return None
    design = []
    try:
        for item in items:
            given = _DEFAULTS | (item if type(item) is dict else _attributes(item))
            (
                method, path, about, request, response, status, query, errors, headers, roles,
                remove, failure, access, origin,
            ) = _values(given)  # fmt: skip
            if not (
                len(given) == _KEY_COUNT
                and method in _METHODS
                and type(status) is int
                and 0 <= status < 1000
                and type(query) in _LISTS
                and type(errors) in _LISTS
                and type(headers) in _LISTS
                and type(roles) in _LISTS
                and type(remove) is bool
                and (origin is None or type(origin) is Origin)
                and (not errors or _are_statuses(errors))
            ):
                return None
            texts = [path, about, *query, *headers, *roles]
            if type(access) is dict and (not access or access.keys() <= {*roles}):
                access = tuple(access.items())
            elif access != () and not isinstance(item, Endpoint):
                return None
            for role, condition in access:
                texts += role, condition
            if request:
                _gather(request, texts, 1)
            else:
                request = NO_BODY
            if response:
                _gather(response, texts, 1)
            else:
                response = NO_BODY
            if failure:
                _gather(failure, texts, 1)
            else:
                failure = NO_BODY
            # Joining proves that each is a string, and encoding that none has a lone surrogate.
            if len(texts) > MAX_FIELDS or len("".join(texts).encode()) > MAX_STRING:
                return None
            parts = (
                method, path, about, request, response, status, tuple(query), tuple(errors),
                tuple(headers), tuple(roles), remove, failure, access, origin,
            )  # fmt: skip
            design.append(_new_tuple(Endpoint, parts))
    except (TypeError, UnicodeEncodeError):
        return None
    return tuple(design)


def _attributes(item: object) -> dict[str, Any]:
    return item._asdict() if isinstance(item, Endpoint) else vars(item)


def _are_statuses(codes: Sequence[Any]) -> bool:
    return len(codes) <= MAX_FIELDS and all(type(c) is int and 0 < c < 1000 for c in codes)


def _gather(body: Any, texts: list[str], depth: int) -> None:
    """Add at least one entry to `texts` for each field. TypeError unless all leaves are text."""
    if type(body) is dict:
        texts += body
        values: Any = body.values()
    elif type(body) is list:
        texts += [""] * len(body)
        values = body
    else:
        raise TypeError
    if depth > MAX_NESTING or len(texts) > MAX_FIELDS:
        raise TypeError
    try:
        texts.append("".join(values))
    except TypeError:
        if depth == 1 and type(body) is dict and type(body.get("content")) is dict:
            raise  # It may be OpenAPI's wrapper around a body.
        for value in values:
            if type(value) is str:
                texts.append(value)
            else:
                _gather(value, texts, depth + 1)
