"""An endpoint with its types: the same value, whichever notation it was written in."""

from typing import Literal, NamedTuple

from api_design_env.core.exchange import Exchange
from api_design_env.core.shapes import EMPTY, Shape

ParameterPlace = Literal["query", "header"]
AccessConditions = tuple[tuple[str, str], ...]
"""Pairs of a role and the condition, as text, on the records that it may reach."""


class Parameter(NamedTuple):
    name: str
    place: ParameterPlace
    required: bool = False
    values: tuple[str, ...] = ()
    """The choices that the design lists, or its sample value."""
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
    """The main status comes first. It is empty where the design says only `2XX`."""
    response: Shape = EMPTY
    response_headers: tuple[str, ...] = ()
    errors: tuple[int, ...] = ()
    other_responses: tuple[Shape, ...] = ()
    """The bodies of its other successes and media types, and then those of its errors."""
    base: str = ""
    """What the server's address puts before the path."""
    roles: tuple[str, ...] = ()
    """Any one of them may call it. `a + b` is a caller who is both."""
    error_bodies: tuple[Shape, ...] = ()
    access: AccessConditions = ()
    is_cached_publicly: bool = False
    exchange: Exchange | None = None
    """Present only in an OpenAPI file that was read for a comparison."""

    @property
    def size(self) -> int:
        """About as many characters as it takes to write down."""
        texts = (self.method, self.base, self.path, self.description, *self.response_headers)
        size = len("".join(texts + self.roles)) + len(self.errors)
        for shape in (self.request, self.response, *self.other_responses):
            size += shape.size
        for parameter in self.parameters:
            size += len(parameter.name) + len(parameter.description) + 10
            size += 50 * len(parameter.values)
        for role, condition in self.access:
            size += len(role) + len(condition)
        return size
