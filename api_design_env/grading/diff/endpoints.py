"""Compares two versions of an API, from its addresses down to each message."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from api_design_env.core.call import Call
from api_design_env.core.exchange import (
    EVENT,
    PROTOCOL_HEADERS,
    UNSTATED,
    Credential,
    Exchange,
    HttpMessage,
    HttpParameter,
    HttpParameters,
)
from api_design_env.core.shapes import EMPTY, Shape
from api_design_env.core.shapes.schema import Schema, as_json
from api_design_env.grading.diff.breaks import (
    Break,
    is_unstable,
    newly_required,
    removal,
    shorter_life,
)
from api_design_env.grading.diff.media_types import is_text, serving_type
from api_design_env.grading.diff.schemas import SchemaWalk
from api_design_env.grading.diff.values import Direction, SchemaPair

_ENDPOINT = "the endpoint"
_EXPLODED_FORM = "form, exploded"
_PLACEHOLDER = re.compile(r"\{[^{}/]*\}")
_ANY_SERVER, _NO_SERVER = "*", "?"


class Comparison:
    """`is_exact` says that both versions are OpenAPI files, read with their exchanges."""

    def __init__(self, *, is_exact: bool, today: date | None = None) -> None:
        self.sent = Direction(True, is_exact, today)
        self.received = Direction(False, is_exact, today)
        self.walk = SchemaWalk()

    def of_apis(self, old: Sequence[Call], new: Sequence[Call]) -> Iterator[tuple[Call, Break]]:
        """Each break with its endpoint: the new one, or the old one where that is gone."""
        by_address: dict[tuple[str, str], list[Call]] = {}
        for call in new:
            for address in _addresses(call, _ANY_SERVER, _NO_SERVER):
                by_address.setdefault((call.method, address), []).append(call)
        for call in old:
            lifetime = self._exchange(call, call).lifetime
            if not call.method or is_unstable(lifetime):
                continue
            if kept := _successor(call, by_address):
                yield from ((kept, found) for found in self.of_endpoints(call, kept))
            else:
                gone = removal(lifetime, self.sent.today, "clients use it")
                yield from ((call, found.at(_ENDPOINT)) for found in gone)

    def of_endpoints(self, old_call: Call, new_call: Call) -> list[Break]:
        old, new = self._exchange(old_call, old_call), self._exchange(new_call, old_call)
        if not (old.is_resolved and new.is_resolved):
            return []
        breaks = [
            *(found.at(_ENDPOINT) for found in shorter_life(old.lifetime, new.lifetime)),
            *_security_breaks(old, new),
            *self._message(old.request, new.request, "the request", self.sent),
            *self._responses(old.responses, new.responses),
        ]
        return list(dict.fromkeys(breaks))

    def _exchange(self, call: Call, old_call: Call) -> Exchange:
        """In other notations, the two main responses are compared, under the old status."""
        if self.sent.is_exact and call.exchange:
            return call.exchange
        sent = [
            HttpParameter(
                name, place, Schema(choices=frozenset(map(as_json, values)) or None), required
            )
            for name, place, required, values, *_ in call.parameters
        ]
        returned = [HttpParameter(name, "header", Schema()) for name in call.response_headers]
        status = str(next(iter(old_call.successes), 0) or "2XX")
        return Exchange(_message(sent, call.request), {status: _message(returned, call.response)})

    def _responses(
        self, old: Mapping[str, HttpMessage], new: Mapping[str, HttpMessage]
    ) -> Iterator[Break]:
        """A client must handle any error anyway, so only a success has to stay."""
        success = "2" if any(status.startswith("2") for status in old) else "3"
        for status, response in old.items():
            is_range = status.endswith("XX")
            kept = [code for code in new if code == status or (is_range and code[:1] == status[0])]
            for code in kept:
                whose = "the event" if code == EVENT else f"the {code[:20].lower()} response"
                yield from self._message(response, new[code], whose, self.received)
            if not kept and status.startswith(success):
                yield Break("Keep", "clients expect it", f"the status {status[:20]}")

    def _message(
        self, old: HttpMessage, new: HttpMessage, whose: str, direction: Direction
    ) -> Iterator[Break]:
        before = _exploded(old.parameters, new.parameters)
        after = _exploded(new.parameters, old.parameters)
        for key, (name, place, *_) in {**before, **after}.items():
            part = f"{whose}'s header" if place == "header" else f"the {place} parameter"
            for found in self._parameter(before.get(key), after.get(key), direction):
                step = found.name if found.name[:1] in "[" else f".{found.name}"
                yield found.at(part, name + step)
        for found in self._bodies(old, new, direction):
            part = found.part or ("field" if found.name else "body")
            yield found.at(f"{whose}'s {part}", found.name)

    def _parameter(
        self, old: HttpParameter | None, new: HttpParameter | None, direction: Direction
    ) -> Iterator[Break]:
        if old and not new and not _may_go_unsaid(old, direction):
            yield from direction.loss(old.lifetime, old.required)
        # A plain design that lists a header doesn't say whether its clients may leave it out.
        was_sent = old and (old.required or (old.place == "header" and not direction.is_exact))
        if new and new.required and direction.is_sent and not was_sent:
            yield newly_required()
        if not (old and new):
            return
        if old.required and not new.required and not direction.is_sent:
            yield Break("Always return", "it was required")
        yield from shorter_life(old.lifetime, new.lifetime)
        yield from _style_breaks(old, new)
        if direction.is_sent and not old.required and old.schema.default:
            yield from _default_breaks(old.schema, new.schema)
        schema = new.schema
        if direction.is_sent and schema.item and not old.schema.item and new.style != "content":
            schema = schema.item  # One value is a list of one.
        direction = direction._replace(is_text=new.style != "content")
        yield from self.walk.breaks(SchemaPair(old.schema, schema, direction))

    def _bodies(self, old: HttpMessage, new: HttpMessage, direction: Direction) -> Iterator[Break]:
        if not direction.is_exact:
            before, after = old.bodies.get(UNSTATED), new.bodies.get(UNSTATED, Schema("object"))
            if before or direction.is_sent:
                pair = SchemaPair(before or Schema(after.kind), after, direction)
                yield from self.walk.breaks(pair)
            return
        if new.needs_body and not old.needs_body and direction.is_sent:
            yield newly_required()
        if old.bodies and not new.bodies:
            yield Break("Keep", direction.reliance)
            return
        for media_type, schema in old.bodies.items():
            kept = serving_type(media_type, new.bodies, direction.is_sent)
            if kept is None:
                yield Break("Keep", direction.reliance, "media type", media_type)
            else:
                encoded = direction._replace(is_text=direction.is_sent and is_text(media_type))
                yield from self.walk.breaks(SchemaPair(schema, new.bodies[kept], encoded))


def _message(parameters: list[HttpParameter], body: Shape) -> HttpMessage:
    bodies = {} if body == EMPTY else {UNSTATED: Schema.of(body)}
    return HttpMessage({parameter.key: parameter for parameter in parameters}, bodies)


def _addresses(call: Call, if_served: str, if_not: str) -> list[str]:
    """The last one has a mark for its base. It matches where only one side names a server."""
    bases = call.exchange.bases if call.exchange else ()
    marked = (*(bases or ("",)), if_served if bases else if_not)
    return [_PLACEHOLDER.sub("{}", base + call.path) for base in marked]


def _successor(old: Call, new: Mapping[tuple[str, str], list[Call]]) -> Call | None:
    for address in _addresses(old, _NO_SERVER, _ANY_SERVER):
        if found := new.get((old.method, address)) or new.get(("", address)):
            return next((call for call in found if call.path == old.path), found[0])
    return None


def _may_go_unsaid(parameter: HttpParameter, direction: Direction) -> bool:
    """Swagger lists headers such as `Authorization`, and its conversion to OpenAPI 3 does not."""
    is_protocol = parameter.place == "header" and parameter.name.lower() in PROTOCOL_HEADERS
    return parameter.place == "path" or (is_protocol and direction.is_exact)


def _security_breaks(old: Exchange, new: Exchange) -> Iterator[Break]:
    for held in old.security:
        if any(all(_is_held(credential, held) for credential in way) for way in new.security):
            continue
        if names := " + ".join(map(_credential_label, held)):
            yield Break("Ask no more of", "they have no other rights", "the clients with", names)
        else:
            yield newly_required().at("the credential")


def _credential_label(credential: Credential) -> str:
    flow = " ".join(credential.kind[1:]).strip() if credential.kind[:1] == ("oauth2",) else ""
    return f"{credential.name} ({flow})" if flow else credential.name


def _is_held(asked: Credential, held: Sequence[Credential]) -> bool:
    return any(
        own.kind == asked.kind
        and (own.name == asked.name or (own.is_only_of_kind and asked.is_only_of_kind))
        and own.scopes >= asked.scopes
        for own in held
    )


def _exploded(parameters: HttpParameters, others: HttpParameters) -> HttpParameters:
    """An exploded object in a query is the same as a parameter for each of its fields."""
    exploded = dict(parameters)
    for key, whole in parameters.items():
        if whole.style == _EXPLODED_FORM and whole.schema.fields and key not in others:
            del exploded[key]
            for name, schema in whole.schema.fields.items():
                required = whole.required and name in whole.schema.required
                field = whole._replace(name=name, schema=schema, required=required)
                exploded[field.key] = field
    return exploded


def _style_breaks(old: HttpParameter, new: HttpParameter) -> Iterator[Break]:
    has_parts = any(form.kind in ("array", "object") for form in old.schema.forms())
    has_prefix = any(style.startswith(("label", "matrix")) for style in (old.style, new.style))
    if old.style != new.style and (has_parts or has_prefix):
        yield Break("Keep the style of", f"it was {old.style[:40]}, and is now {new.style[:40]}")


def _default_breaks(old: Schema, new: Schema) -> Iterator[Break]:
    before, after = ((schema.default or "").strip('"') for schema in (old, new))
    if before != after:
        reason = f"clients that leave it out get {before[:40]}"
        yield Break("Keep the default of", reason, was_promised=False)
