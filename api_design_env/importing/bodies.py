"""Finds the record in a request or a response."""

from typing import NamedTuple

from api_design_env.core import paging
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.conventions import BY_NAME, key_of


class Content(NamedTuple):
    record: Shape
    has_rows: bool = False
    wrapper: str = ""
    """The outermost key that holds it."""


def content_of(body: Shape, noun: str, may_list: bool = False) -> Content:
    """Takes off the envelopes, which have a usual name or the resource's own, `noun`."""
    if body.kind == "array":
        return content_of(body.element, noun)._replace(has_rows=True, wrapper="")
    if holder := _holder(body, noun, may_list):
        return content_of(body.fields[holder], noun, may_list)._replace(wrapper=holder)
    return Content(body)


def _holder(body: Shape, noun: str, may_list: bool) -> str | None:
    if not thesaurus.ID_WORDS.isdisjoint(body.fields):
        return None
    nested = {name: shape for name, shape in body.fields.pairs if shape.element.fields}
    arrays = [name for name, shape in nested.items() if shape.item]
    if may_list:
        named = (name for name in nested if key_of(name) == key_of(noun) or _is_a_wrapper(name))
        return next(named, arrays[0] if len(arrays) == 1 else None)
    for name in nested:
        rest = [other for other in body.fields if other != name]
        is_alone = all(("response", key_of(other)) in BY_NAME for other in rest)
        is_named = key_of(name) == key_of(noun) or (_is_a_wrapper(name) and is_alone)
        if is_named and not (name in arrays and rest):
            return name
    return None


def _is_a_wrapper(name: str) -> bool:
    return paging.flat(name) in thesaurus.WRAPPERS
