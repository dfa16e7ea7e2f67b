"""Rules that a client can get what each call takes, and can page through lists."""

from collections.abc import Sequence

from api_design_env.core.model import ID, Value
from api_design_env.grading.answer import Answer
from api_design_env.grading.read import PAGING, Operation
from api_design_env.grading.read.domain import ANY_KEY, Handle
from api_design_env.grading.rules.rule import matched, modelled, quoted, rule

_CONTINUES = {"cursor", "next link"}


def _addressed(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.matched if op.consumes]


@rule("completeness", "error", _addressed)
def address_obtainable(op: Operation, answer: Answer) -> str | None:
    """Every value in an address comes from an earlier response, or from the task."""
    lacking = [
        key.written for key in op.target.keys if key.handle and key.handle not in answer.held
    ]
    if not lacking:
        return None
    return f"No call that a client can make returns the {quoted(lacking)} that this path needs."


def _with_owners_or_keys(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.route.keys or len(op.route.steps) > 1]


@rule("restful_conventions", "error", _with_owners_or_keys)
def ids_in_place(op: Operation, answer: Answer) -> str | None:
    """Each id in a path follows what it identifies, under a name of its own."""
    if misplaced := [key for key in op.target.keys if not key.fits]:
        return f"{quoted(key.written for key in misplaced)} can't identify what stands before it."
    names = op.route.placeholders
    if repeated := [name for name in names if name and names.count(name) > 1]:
        return f"Give each placeholder its own name: {quoted(repeated)} stands twice."
    if op.target.doubled:
        return f"The segment {quoted([op.target.doubled])} stands twice."
    keyless = op.target.keyless
    return f"Put an id after '{keyless[:60]}'." if keyless else None


def _returning_items(answer: Answer) -> Sequence[Operation]:
    """The operations that return a record whose id the caller doesn't have yet."""
    return [
        op
        for op in answer.core
        if op.kind in ("create", "list")
        and not op.behavior
        and not op.target.service
        and op.response.present
        and not (op.target.bulk or op.target.item or op.response.held_instead)
        and (op.target.entity.kind == "collection" if op.target.entity else op.response.entries)
        and not (op.kind == "create" and op.request.many)
    ] + [op for op, does in modelled(answer) if does.action == "create" and does.entity.key]


@rule("consistency", "error", _returning_items, "Zalando #148")
def identifier_returned(op: Operation, answer: Answer) -> str | None:
    """A created or listed resource carries its identifier."""
    if behavior := op.behavior:
        is_a_result = op.status == 200 and behavior.shown
        is_given = Value((), ID) in behavior.shown or behavior.takes_many or op.method == "PUT"
        return None if is_given or is_a_result else f"Return the id of the new {op.entity}."
    siblings = answer.siblings(op)
    bodies = [other.response for other in (siblings if op.response.opaque else [op])]
    if op.headers.has_location or any(body.has_id for body in bodies):
        return None
    if op.entity is None:
        is_keyed = any(
            other.target.item and not other.is_keyed_by(op.response) for other in siblings
        )
        return "Return the resource's id." if is_keyed else None
    shown = {value for body in bodies for value in body.values}
    used = {value for value in answer.consumed if value.entity == op.entity}
    sent = (other.request.references.get(op.entity) for other in answer.matched)
    if not used and any(entry and entry.is_an_id for entry in sent):
        used = {Handle(op.entity)}
    if used:
        return None if used & shown else "Return the resource's id."
    has_no_ids = not any(other.response.has_id for other in answer.everything)
    is_known = op.kind == "list" or (has_no_ids and Handle(op.entity, ANY_KEY) in shown)
    return None if is_known else "Return the resource's id."


def _growing_lists(answer: Answer) -> Sequence[Operation]:
    if answer.stands_alone:
        lists = (op for op in answer.ops if op.kind == "list")
        return [op for op in lists if op.response.many and not op.route.keys]
    return [
        op
        for goal, op, *_ in answer.matches
        if goal.action == "list" and op.kind == "list" and answer.domain.can_grow(goal)
    ]


@rule("restful_conventions", "error", _growing_lists, "Zalando #159")
def paginated_lists(op: Operation, answer: Answer) -> str | None:
    """A collection that can grow is paginated."""
    if op.sent & PAGING or op.returned & _CONTINUES:
        return None
    return "Add paging parameters, such as limit with a cursor or an offset."


def _answering_lists(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.matched if op.kind == "list" and op.response.present]


@rule("consistency", "error", _answering_lists)
def paging_works(op: Operation, answer: Answer) -> str | None:
    """A paged list gives, and takes, what a client needs to get the next page."""
    if "offset" in op.sent or "next link" in op.returned:
        return None
    takes_cursor, gives_cursor = bool(op.sent & _CONTINUES), "cursor" in op.returned
    if takes_cursor and not (gives_cursor or op.response.may_continue):
        return "Return the next page's cursor, in the body or in a Link header."
    if not takes_cursor and (gives_cursor or "page size" in op.sent):
        return "Take a cursor, an offset or a page: a client can't get past the first one."
    return None


@rule("http_semantics", "error", matched)
def no_content_in_headers(op: Operation, answer: Answer) -> str | None:
    """Only the tenant travels in a header. Other ids and fields go in the address or the body."""
    if op.headers.content and not op.request.is_file:
        return f"Move {quoted(op.headers.content)} to the path, the query or the body."
    return None
