"""Rules that the design keeps to one style, whichever that is."""

from collections.abc import Sequence

from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.rules import traits
from api_design_env.grading.rules.rule import Fault, every, modelled, quoted, rule

_Pair = tuple[Operation, Operation]
"""An operation, and the one that it should agree with."""


@rule("consistency", "error", lambda answer: answer.everything, "OpenAPI 3.1, Paths Object")
def no_duplicates(op: Operation, answer: Answer) -> str | None:
    """No two endpoints share a method and a path."""
    return None if answer.at[op.address] is op else "This endpoint is a duplicate; keep one."


def _with_first_on_their_path(answer: Answer) -> Sequence[_Pair]:
    first = {op.route.signature: op for op in reversed(answer.core)}
    return [(op, first[op.route.signature]) for op in answer.core if op.route.keys]


@rule("consistency", "hint", _with_first_on_their_path, "OpenAPI 3.1, Paths Object")
def one_placeholder_name(pair: _Pair, answer: Answer) -> Fault | None:
    """No two paths differ only in the names of their placeholders."""
    op, first = pair
    if first.route.keys == op.route.keys:
        return None
    return Fault(f"Name the placeholders as in {first.call.path}.", op)


def _departure_fault(departure: traits.Departure) -> Fault:
    op, trait, found, usual = departure
    return Fault(f"The {trait} here is {found}, but {usual} in the rest of the API.", op)


@rule("consistency", "warning", traits.mixed_casing, "Zalando #129, #130")
def one_casing(departure: traits.Departure, answer: Answer) -> Fault:
    """Paths, fields and query parameters each keep to one casing."""
    return _departure_fault(departure)


@rule("consistency", "hint", traits.mixed_layout, "This project")
def one_layout(departure: traits.Departure, answer: Answer) -> Fault:
    """Endpoints share one prefix, one placeholder syntax and one list envelope."""
    return _departure_fault(departure)


@rule("consistency", "error", traits.against_live_api)
def house_style(departure: traits.Departure, answer: Answer) -> Fault:
    """New endpoints copy the live API's prefix, casing, paging, envelope, methods and statuses."""
    return _departure_fault(departure)


def _with_first_about_their_entity(answer: Answer) -> Sequence[_Pair]:
    def is_of_one(op: Operation) -> bool:
        is_collection = op.target.entity is not None and op.target.entity.kind == "collection"
        has_its_own_name = not any(part.is_view or part.is_callers for part in op.target.segments)
        return (
            has_its_own_name
            and is_collection
            and op.kind in ("read", "update", "delete")
            and op.target.item
        )

    first = {op.entity: op for op in reversed([*answer.live, *answer.served]) if is_of_one(op)}
    return [(op, first[op.entity]) for op in answer.served if is_of_one(op)]


@rule("consistency", "warning", _with_first_about_their_entity)
def one_name_per_resource(pair: _Pair, answer: Answer) -> Fault | None:
    """A resource goes by one name in every path."""
    op, first = pair
    if first.target.noun == op.target.noun:
        return None
    return Fault(f"Call the resource what {first.call.path} calls it.", op)


def _with_a_lead(answer: Answer) -> Sequence[Operation]:
    live = {live.entity for live in answer.live}
    return [op for op in answer.matched if op.target.lead and op.entity in live]


@rule("consistency", "error", _with_a_lead)
def beside_its_siblings(op: Operation, answer: Answer) -> str | None:
    """A new endpoint of a live resource stands where its other endpoints do."""
    siblings = [live for live in answer.live if live.entity == op.entity]
    if op.target.is_for_an_audience or any(
        sibling.target.lead == op.target.lead for sibling in siblings
    ):
        return None
    return f"Put this beside {siblings[0].call.path}, not under '{op.target.lead[:60]}'."


def _beside_a_live_api(answer: Answer) -> Sequence[Modelled]:
    return [new for new in modelled(answer) if answer.live and new.op.address not in answer.live_at]


@rule("consistency", "error", _beside_a_live_api)
def house_habits(subject: Modelled, answer: Answer) -> str | None:
    """New endpoints page, and name their actions, in the way that the live API does."""
    behavior = subject.behavior
    live = [Modelled(op, op.behavior) for op in answer.live if op.behavior]
    if any(_pages_by(old.behavior) == _pages_by(behavior) for old in live):
        for purpose in ("cursor", "offset", "page size"):
            usual = {part.name for old in live for part in old.behavior.taking(purpose)}
            if odd := [part.name for part in behavior.taking(purpose) if part.name not in usual]:
                return f"The live API pages with {quoted(sorted(usual))}, not {quoted(odd)}."
    forms = {_action_form(old) for old in live if old.behavior.always_transitions}
    if behavior.transitions and forms and _action_form(subject) not in forms:
        return f"The live API makes a change of state {min(forms)}."
    return None


def _pages_by(behavior: Behavior) -> tuple[bool, bool]:
    return bool(behavior.taking("cursor", "keyset")), bool(behavior.taking("offset"))


def _action_form(subject: Modelled) -> str:
    if not subject.behavior.always_transitions:
        return "with a field in the body"
    return "with a verb after a colon" if subject.op.route.steps[-1].custom else "with a segment"


def _with_usual_kinds(answer: Answer) -> Sequence[tuple[Operation, dict[str, str]]]:
    """Pairs each operation with the usual kinds of its entity's fields. A read decides them."""
    ops = [op for op in answer.with_bodies if op.kind not in ("action", "view")]
    usual: dict[str, dict[str, str]] = {}
    for op in sorted(ops, key=lambda op: op.kind == "read"):
        kinds = usual.setdefault(op.entity or op.target.noun, {})
        kinds |= op.request.kinds
        kinds |= op.response.kinds if op.kind != "delete" else {}
    for op in answer.with_bodies:
        for body in (op.request, op.response):
            for other, entry in body.references.items():
                if entry.is_an_id and (kind := usual.get(other, {}).get("id")):
                    usual.setdefault(op.entity or op.target.noun, {})[entry.written] = kind
    acts = [
        op
        for op in answer.served
        if op.kind == "action" and (op.behavior or not op.response.unknown_count)
    ]
    return [(op, usual.get(op.entity or op.target.noun, {})) for op in (*ops, *acts)]


@rule("consistency", "warning", _with_usual_kinds, "AIP-121")
def one_shape(subject: tuple[Operation, dict[str, str]], answer: Answer) -> Fault | None:
    """A field has one type in every endpoint of its resource."""
    op, usual = subject
    if op.behavior and op.behavior.has_outcomes:
        return None  # Its `status` may be each item's HTTP status.
    if op.request.kinds.items() <= usual.items() and op.response.kinds.items() <= usual.items():
        return None
    differences = dict.fromkeys(
        f"'{name[:60]}' is {kind} here, but {usual[name]} elsewhere."
        for body in ((op.response,) if op.kind == "action" else (op.response, op.request))
        for name, kind in body.kinds.items()
        if usual.get(name, kind) != kind
    )
    return Fault(" ".join(differences), op) if differences else None


def _unasked_creates(answer: Answer) -> Sequence[Operation]:
    creates = (op for op in answer.extras if op.kind == "create" and op.status == 201)
    return [op for op in creates if op.entity or answer.stands_alone]


@rule("consistency", "hint", _unasked_creates, "AIP-121")
def created_is_readable(op: Operation, answer: Answer) -> str | None:
    """What can be created can be read back, unless the task asks for no more."""
    is_read = any(sibling.method == "GET" for sibling in answer.siblings(op))
    return None if is_read else "Add a way to read what this creates."


@rule("consistency", "hint", every, "AIP-192")
def described(op: Operation, answer: Answer) -> str | None:
    """Every endpoint has a description."""
    return None if op.claims else "Say what the endpoint does."
