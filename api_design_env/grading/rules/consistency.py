"""Consistency: the design keeps to one style, whichever that is."""

from collections.abc import Sequence

from api_design_env.grading.bind import Binding
from api_design_env.grading.read import Operation
from api_design_env.grading.rules import style
from api_design_env.grading.rules.rule import JUDGEMENT, Fault, every, rule

_Beside = tuple[Operation, Operation]
"""An operation, and the one that it should agree with."""


@rule("consistency", "error", lambda binding: binding.everything, "OpenAPI 3.1, Paths Object")
def no_duplicates(op: Operation, binding: Binding) -> str | None:
    """No two endpoints share a method and a path."""
    return None if binding.at[op.address] is op else "This endpoint is a duplicate; keep one."


def _with_first_on_their_path(binding: Binding) -> Sequence[_Beside]:
    first = {op.route.signature: op for op in reversed(binding.core)}
    return [(op, first[op.route.signature]) for op in binding.core if op.route.keys]


@rule("consistency", "hint", _with_first_on_their_path, "OpenAPI 3.1, Paths Object")
def one_placeholder_name(pair: _Beside, binding: Binding) -> Fault | None:
    """No two paths differ only in the names of their placeholders."""
    op, first = pair
    if first.route.keys == op.route.keys:
        return None
    return Fault(f"Name the placeholders as in {first.call.path}.", op)


def _departs(departure: style.Departure) -> Fault:
    op, trait, found, usual = departure
    return Fault(f"The {trait} here is {found}, but {usual} in the rest of the API.", op)


@rule("consistency", "warning", style.mixed_casing, "Zalando #129, #130")
def one_casing(departure: style.Departure, binding: Binding) -> Fault:
    """Paths, fields and query parameters each keep to one casing."""
    return _departs(departure)


@rule("consistency", "hint", style.mixed_layout, "This project")
def one_layout(departure: style.Departure, binding: Binding) -> Fault:
    """Endpoints share one prefix, one placeholder syntax and one list envelope."""
    return _departs(departure)


@rule("consistency", "error", style.against_house, floor=JUDGEMENT)
def house_style(departure: style.Departure, binding: Binding) -> Fault:
    """New endpoints copy the live API's prefix, casing, paging, envelope, methods and statuses."""
    return _departs(departure)


def _with_first_about_their_resource(binding: Binding) -> Sequence[_Beside]:
    def is_of_one(op: Operation) -> bool:
        is_collection = op.target.resource is not None and op.target.resource.kind == "collection"
        return is_collection and op.kind in ("read", "update", "delete") and op.target.item

    first = {op.owner: op for op in reversed([*binding.live, *binding.served]) if is_of_one(op)}
    return [(op, first[op.owner]) for op in binding.served if is_of_one(op)]


@rule("consistency", "warning", _with_first_about_their_resource)
def one_name_per_resource(pair: _Beside, binding: Binding) -> Fault | None:
    """A resource goes by one name in every path."""
    op, first = pair
    if first.target.noun == op.target.noun:
        return None
    return Fault(f"Call the resource what {first.call.path} calls it.", op)


def _with_a_lead(binding: Binding) -> Sequence[Operation]:
    live = {it.owner for it in binding.live}
    return [op for op in binding.served if op.target.lead and op.owner in live]


@rule("consistency", "error", _with_a_lead, floor=JUDGEMENT)
def beside_its_siblings(op: Operation, binding: Binding) -> str | None:
    """A new endpoint of a live resource stands where its other endpoints do."""
    siblings = [it for it in binding.live if it.owner == op.owner]
    if op.target.is_for_an_audience or any(it.target.lead == op.target.lead for it in siblings):
        return None
    return f"Put this beside {siblings[0].call.path}, not under '{op.target.lead[:60]}'."


def _with_usual_kinds(binding: Binding) -> Sequence[tuple[Operation, dict[str, str]]]:
    """The kind of each field of each resource, as a read of it has it where there is one."""
    ops = [op for op in binding.with_bodies if op.kind not in ("action", "view")]
    usual: dict[str, dict[str, str]] = {}
    for op in sorted(ops, key=lambda op: op.kind == "read"):
        kinds = usual.setdefault(op.owner or op.target.noun, {})
        kinds |= op.request.kinds
        kinds |= op.response.kinds if op.kind != "delete" else {}
    for op in binding.with_bodies:
        for body in (op.request, op.response):
            for other, entry in body.references.items():
                if entry.is_an_id and (kind := usual.get(other, {}).get("id")):
                    usual.setdefault(op.owner or op.target.noun, {})[entry.written] = kind
    acts = [op for op in binding.served if op.kind == "action" and not op.response.strangers]
    return [(op, usual.get(op.owner or op.target.noun, {})) for op in (*ops, *acts)]


@rule("consistency", "warning", _with_usual_kinds, "AIP-121")
def one_shape(subject: tuple[Operation, dict[str, str]], binding: Binding) -> Fault | None:
    """A field has one type in every endpoint of its resource."""
    op, usual = subject
    if op.request.kinds.items() <= usual.items() and op.response.kinds.items() <= usual.items():
        return None
    differences = dict.fromkeys(
        f"'{name[:60]}' is {kind} here, but {usual[name]} elsewhere."
        for body in ((op.response,) if op.kind == "action" else (op.response, op.request))
        for name, kind in body.kinds.items()
        if usual.get(name, kind) != kind
    )
    return Fault(" ".join(differences), op) if differences else None


def _unasked_creates(binding: Binding) -> Sequence[Operation]:
    creates = (op for op in binding.extras if op.kind == "create" and op.status == 201)
    return [op for op in creates if op.owner or binding.domain.problem is None]


@rule("consistency", "hint", _unasked_creates, "AIP-121")
def created_is_readable(op: Operation, binding: Binding) -> str | None:
    """What can be created can be read back, unless the task asks for no more."""
    is_read = any(it.method == "GET" for it in binding.siblings(op))
    return None if is_read else "Add a way to read what this creates."


@rule("consistency", "hint", every, "AIP-192", weight=0.1)
def described(op: Operation, binding: Binding) -> str | None:
    """Every endpoint has a description."""
    return None if op.claims else "Say what the endpoint does."
