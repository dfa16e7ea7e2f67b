"""Infers a house style from an existing API."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from api_design_env.contract import Call, contract_of
from api_design_env.core import paging, words
from api_design_env.core.design import Design
from api_design_env.core.house import ActionForm, House
from api_design_env.core.paging import Paging
from api_design_env.core.shapes import Shape
from api_design_env.problems.shorthand import field_type_of

T = TypeVar("T")

_KEY = re.compile(r"[{<:].*")
_UNDER_A_PREFIX = 0.8
_CUSTOM_VERB = re.compile(r"[^/]:\w+$")


def is_a_key(segment: str) -> bool:
    return _KEY.fullmatch(segment) is not None


def segments_of(call: Call, prefix: str = "") -> list[str]:
    return [
        segment for segment in (call.base + call.path).removeprefix(prefix).split("/") if segment
    ]


def usual_choice(choices: Iterable[T | None], least_share: float) -> T | None:
    votes = Counter(choice for choice in choices if choice is not None)
    top = votes.most_common(1)
    return top[0][0] if top and top[0][1] >= least_share * votes.total() else None


def shown_by(design: Design, least_share: float = 0.0) -> House:
    """Pins each choice that is the commonest of its kind and has at least `least_share`."""

    def usual(choices: Iterable[T | None]) -> T | None:
        return usual_choice(choices, least_share)

    calls = contract_of(design)
    prefix = _prefix(calls)
    paths = [(call, segments_of(call, prefix)) for call in calls]
    of_one = [call for call, path in paths if path and is_a_key(path[-1])]
    lists = [
        pair for pair in paths if pair[0].method == "GET" and pair[1] and not is_a_key(pair[1][-1])
    ]
    literals = (segment for _, path in paths for segment in path if not is_a_key(segment))
    return House(
        casing=usual(map(words.casing_of, (name for call in calls for name in _names(call)))),
        path_casing=usual(map(words.casing_of, literals)),
        prefix=prefix,
        paging=usual(_paging(call) for call, _ in lists),
        envelope=usual(_envelope(call.response, path[-1]) for call, path in lists),
        update_method=usual(call.method for call in of_one if call.method in ("PUT", "PATCH")),
        delete_status=usual(_delete_status(call) for call in of_one if call.method == "DELETE"),
        actions=usual(_action_form(call, path) for call, path in paths),
        error_body=usual(map(_error_body, calls)) or (),
    )


def _prefix(calls: Sequence[Call]) -> str:
    """The first segments of nearly every path, up to one that names a collection."""
    paths, prefix = list(map(segments_of, calls)), ""
    while top := Counter(path[0] for path in paths if path).most_common(1):
        ((segment, count),) = top
        paths = [path[1:] for path in paths if path[:1] == [segment]]
        is_a_collection = any(not path or is_a_key(path[0]) for path in paths)
        if is_a_collection or is_a_key(segment) or count < _UNDER_A_PREFIX * len(calls):
            break
        prefix += f"/{segment}"
    return prefix


def _names(call: Call) -> Iterator[str]:
    yield from dict.fromkeys(
        name for body in (call.request, call.response) for name, _ in body.walk()
    )
    yield from (parameter.name for parameter in call.parameters if parameter.place == "query")


def _paging(call: Call) -> Paging | None:
    names = (parameter.name for parameter in call.parameters if parameter.place == "query")
    parameters = tuple(filter(paging.is_a_parameter, names))
    beside = (
        name for name, shape in call.response.fields.pairs if not (shape.fields or shape.item)
    )
    returns = tuple(
        name for name in beside if paging.is_a_cursor(name) or "total" in words.split(name)
    )
    return Paging(parameters, returns) if parameters else None


def rows_key(response: Shape) -> str | None:
    """The one field that holds a list's rows."""
    arrays = [
        name
        for name, shape in response.fields.pairs
        if shape.item and shape.element.kind == "object"
    ]
    return arrays[0] if len(arrays) == 1 and "id" not in response.fields else None


def _envelope(response: Shape, collection: str) -> str | None:
    if response.kind == "array":
        return "bare"
    key = rows_key(response)
    return "plural" if key and words.stems(key) == words.stems(collection) else key


def _delete_status(call: Call) -> int | None:
    return next((status for status in call.successes[:1] if status in (200, 204)), None)


def _action_form(call: Call, path: list[str]) -> ActionForm | None:
    if call.method != "POST" or not path:
        return None
    if _CUSTOM_VERB.search(path[-1]):
        return "colon"
    if path[-2:-1] == ["actions"] and not is_a_key(path[-1]):
        return "grouped"
    follows_a_key = len(path) > 2 and is_a_key(path[-2]) and not is_a_key(path[-1])
    return "segment" if follows_a_key and words.singular(path[-1]) == path[-1] else None


def _error_body(call: Call) -> tuple[tuple[str, str], ...]:
    fields = call.error_bodies[0].fields.pairs if call.error_bodies else ()
    return tuple((name, field_type_of(shape) or "string") for name, shape in fields)
