"""What a change to a live endpoint breaks for its clients."""

from collections.abc import Iterator

from api_design_env.contract import Call
from api_design_env.grading.bind import Binding
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import Fault, quoted, rule
from api_design_env.shapes import EMPTY, Shape

_LOST = "Keep {}: clients rely on it."
_CHANGED = "Keep the type of {}: clients rely on it."
_REQUIRED = "Make {} optional: clients may not send it."
_NARROWED = "Accept all that {} took before: clients may send it."
_WHOLE_BODY = "the body"
_DISTINCT_FORMATS = ("date", "date-time", "time", "binary")

Change = tuple[str, str]
"""One of the messages above, and the name that it is about."""


@rule("completeness", "error", lambda binding: binding.live, weight=0, stake="clients")
def no_breaking_change(live: Operation, binding: Binding) -> Fault | None:
    """Every endpoint of the live API stays, with all that its clients send and rely on."""
    kept = binding.at.get(live.address)
    if kept is None or kept.route.trailing_slash != live.route.trailing_slash:
        return Fault(f"Keep {live.method} {live.call.path}: clients call it.")
    if kept.call == live.call:
        return None
    if live.status not in kept.call.successes:
        return Fault(f"Keep the status {live.status}: clients expect it.", kept)
    names: dict[str, list[str]] = {}
    for message, name in _changes(live, kept, binding):
        names.setdefault(message, []).append(name)
    messages = [message.format(quoted(it)) for message, it in names.items()]
    return Fault(" ".join(messages), kept) if messages else None


def _changes(live: Operation, kept: Operation, binding: Binding) -> Iterator[Change]:
    yield from _parameter_changes(live.call, kept.call)
    if not (live.query.signals <= kept.query.signals and live.query.filters <= kept.query.filters):
        yield from ((_CHANGED, it.name) for it in kept.call.parameters if it.is_flag)
    yield from ((_LOST, str(code)) for code in live.call.errors if code not in kept.call.errors)
    if 428 in kept.call.errors and 428 not in live.call.errors and "version" not in live.sent:
        yield _REQUIRED, "the precondition that 428 asks for"
    yield from _body_changes(live.request.shape, kept.request.shape, _WHOLE_BODY, True)
    yield from _body_changes(live.response.shape, kept.response.shape, _WHOLE_BODY, False)
    returned = {it.written: it.shape for it in kept.response.entries}
    for name, was in ((it.written, it.shape) for it in live.response.entries):
        now = returned.get(name, was)
        # A notation without dates loses them everywhere, and not in one place.
        is_untimed = was.format == "date-time" and not now.format and binding.writes_times_out
        if is_untimed or (now.nullable and not was.nullable):
            yield _CHANGED, name
    if live.method == "PATCH":
        yield from (
            (_REQUIRED, name) for name, it in kept.request.shape.fields.pairs if it.required
        )
    if live.response.opaque and (kept.response.instead or not kept.response.opaque):
        shown = (it.response.found for it in binding.live if it.owner == live.owner)
        promised = {name: it.written for found in shown for name, it in found.items()}
        yield from ((_LOST, it) for name, it in promised.items() if name not in kept.response.found)


def _parameter_changes(before: Call, after: Call) -> Iterator[Change]:
    old, new = (
        {(it.place, it.name.lower() if it.place == "header" else it.name): it for it in parameters}
        for parameters in (before.parameters, after.parameters)
    )
    yield from ((_LOST, it.name) for key, it in old.items() if key not in new)
    for key, parameter in new.items():
        # A live API that lists a guard doesn't say whether its clients may leave it out.
        if parameter.required and not (key in old and (old[key].required or key[0] == "header")):
            yield _REQUIRED, parameter.name
        if key in old and len(parameter.values) > 1 and not old[key].values:
            yield _NARROWED, parameter.name
    returned = {name.lower() for name in after.response_headers}
    yield from ((_LOST, it) for it in before.response_headers if it.lower() not in returned)


def _body_changes(old: Shape, new: Shape, name: str, is_sent: bool) -> Iterator[Change]:
    """A request may widen, and a response may narrow."""
    if old == EMPTY and name == _WHOLE_BODY:
        old = old._replace(kind=new.kind)
    elif not _is_the_same_type(old, new):
        yield _CHANGED, name
        return
    if is_sent and (_narrows(old, new) or set(new.limits) - set(old.limits)):
        yield _NARROWED, name
    if old.item and new.item:
        yield from _body_changes(old.item, new.item, name, is_sent)
    elif old.item:
        yield _CHANGED, name
    for field, was in old.fields.pairs:
        if field in new.fields:
            yield from _body_changes(was, new.fields[field], field, is_sent)
        else:
            yield _LOST, field
    if is_sent and (old.fields or name == _WHOLE_BODY):
        added = ((field, it) for field, it in new.fields.pairs if field not in old.fields)
        yield from ((_REQUIRED, field) for field, it in added if it.required)


def _is_the_same_type(old: Shape, new: Shape) -> bool:
    """Notations differ: some have no integers, dates or named models."""
    if old.kind != new.kind:
        has_no_integers = (old.kind, new.kind) == ("integer", "number") and new.text == "number"
        return has_no_integers or {old.kind, new.kind} == {"object", "unknown"}
    if old.format == new.format or not new.format:
        return True
    is_only_a_date = old.format == "date" and (new.text.strip() == "Date" or "8601" in new.text)
    is_distinct = old.format in _DISTINCT_FORMATS or new.format in _DISTINCT_FORMATS
    return is_only_a_date or not is_distinct


def _narrows(old: Shape, new: Shape) -> bool:
    if old.kind == "string" and new.format and not old.format:
        return True
    return bool(new.enum) and not (old.enum and set(old.enum) <= set(new.enum))
