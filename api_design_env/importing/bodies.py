"""Finds the record in a request or a response."""

from typing import NamedTuple

from api_design_env.core import paging
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.conventions import key_of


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
    can_hold_rows = may_list or len(body.fields) == 1
    named = (
        name
        for name in nested
        if key_of(name) == key_of(noun) or paging.flat(name) in thesaurus.WRAPPERS
        if can_hold_rows or name not in arrays
    )
    return next(named, arrays[0] if may_list and len(arrays) == 1 else None)
