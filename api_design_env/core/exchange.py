"""Every message and credential of an endpoint, exactly. Two versions are compared on these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from api_design_env.core.shapes.schema import Lifetime, Schema

UNSTATED = ""
"""The media type of a body whose notation gives none."""
EVENT = "event"
"""Stands for the status of what a webhook sends, since clients receive it like a response."""
PROTOCOL_HEADERS = frozenset({"accept", "content-type", "authorization"})
"""OpenAPI 3 ignores parameters with these names. Media types and security describe them."""


class HttpParameter(NamedTuple):
    """A parameter of a request, or a header of a response."""

    name: str
    place: str
    schema: Schema
    required: bool = False
    lifetime: Lifetime = Lifetime()
    style: str = ""
    """How a list or an object is serialized in it."""

    @property
    def key(self) -> tuple[str, str]:
        return self.place, self.name.lower() if self.place == "header" else self.name


HttpParameters = Mapping[tuple[str, str], HttpParameter]


class HttpMessage(NamedTuple):
    parameters: Mapping[tuple[str, str], HttpParameter] = {}
    """By key. Path parameters go by position, since clients don't send their names."""
    bodies: Mapping[str, Schema] = {}
    """By media type."""
    needs_body: bool = False


class Credential(NamedTuple):
    name: str
    kind: tuple[str, ...]
    """What a client sends, such as an API key in a certain header, or a token of one flow."""
    scopes: frozenset[str]
    is_only_of_kind: bool
    """Whether no other scheme has this kind, so that its name doesn't matter."""


@dataclass(frozen=True, eq=False, slots=True)
class Exchange:
    request: HttpMessage
    responses: Mapping[str, HttpMessage]
    """By status as it is written: `200`, `4XX`, `DEFAULT`."""
    bases: tuple[str, ...] = ()
    """What each of its servers puts before the path."""
    security: tuple[tuple[Credential, ...], ...] = ((),)
    """Alternatives. A client needs all the credentials of one."""
    lifetime: Lifetime = field(default_factory=Lifetime)
    is_resolved: bool = True
    """False where a reference to the operation, a parameter or a message leads nowhere."""
