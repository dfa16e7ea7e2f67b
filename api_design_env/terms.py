"""The terms on which a client calls an endpoint: what it may send, and what it may rely on."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from api_design_env.contract import Call
from api_design_env.core.shapes import EMPTY, Shape
from api_design_env.core.shapes.schema import Lifetime, Schema, as_json

UNSTATED = ""
"""The media type of a body whose notation gives none."""
EVENT = "event"
"""In place of a status, for what a webhook sends: clients receive it, as they do a response."""


class Slot(NamedTuple):
    """A parameter or a header."""

    name: str
    place: str
    schema: Schema
    required: bool = False
    lifetime: Lifetime = Lifetime()
    style: str = ""
    """How a list or an object is written in it."""

    @property
    def key(self) -> tuple[str, str]:
        return self.place, self.name.lower() if self.place == "header" else self.name


Slots = Mapping[tuple[str, str], Slot]


class Message(NamedTuple):
    slots: Mapping[tuple[str, str], Slot] = {}
    """By key or, in a path, by position: there, a name is nothing that a client sends."""
    bodies: Mapping[str, Schema] = {}
    """By media type."""
    needs_body: bool = False


class Credential(NamedTuple):
    name: str
    kind: tuple[str, ...]
    """What a client sends, such as an API key in a certain header."""
    scopes: frozenset[str]
    is_alone: bool
    """Whether no other scheme is of its kind, so that its name doesn't matter."""


class Terms(NamedTuple):
    method: str
    """Empty for all the methods of a path that could not be read."""
    path: str
    signature: str = ""
    """The path without the names of its placeholders."""
    bases: tuple[str, ...] = ()
    """What each of its servers puts before the path."""
    request: Message = Message()
    responses: Mapping[str, Message] = {}
    """By status as it is written: `200`, `4XX`, `DEFAULT`."""
    security: tuple[tuple[Credential, ...], ...] = ((),)
    """Any one of them lets a client in."""
    lifetime: Lifetime = Lifetime()
    is_read: bool = True
    """False where a reference to it, or to a parameter or a message of its, led nowhere."""

    def schemas(self) -> Iterator[Schema]:
        for message in (self.request, *self.responses.values()):
            yield from (it.schema for it in message.slots.values())
            yield from message.bodies.values()


def terms_of(call: Call, status: str) -> Terms:
    """As much as any notation says, with its one response under `status`."""
    sent = [
        Slot(name, place, Schema(choices=frozenset(map(as_json, values)) or None), required)
        for name, place, required, values, *_ in call.parameters
    ]
    returned = [Slot(name, "header", Schema()) for name in call.response_headers]
    response = _message(returned, call.response)
    return Terms(
        call.method, call.path, request=_message(sent, call.request), responses={status: response}
    )


def _message(slots: list[Slot], body: Shape) -> Message:
    bodies = {} if body == EMPTY else {UNSTATED: Schema.of(body)}
    return Message({it.key: it for it in slots}, bodies)
