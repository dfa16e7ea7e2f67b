"""Which of the task's fields each served endpoint should carry, and which it lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from api_design_env.grading import thesaurus
from api_design_env.grading.bodies import Body
from api_design_env.grading.lexicon import Lexicon, interpret
from api_design_env.grading.matching import Match
from api_design_env.grading.names import LONGEST_NAME, Likeness
from api_design_env.grading.operations import Operation
from api_design_env.problem import Field, Requirement, Resource

SPARE_FIELDS = 7
"""How many fields of its own a body may add, besides conventional ones, before it is padded."""


class Expectation(NamedTuple):
    op: Operation
    need: Requirement
    body: Body
    wanted: int
    missing: Sequence[str]
    shortfall: float
    """The share of what is wanted that is not there."""


def padding(body: Body) -> float:
    """The share of a body that is neither the task's nor a reasonable addition."""
    excess = body.strangers - SPARE_FIELDS - len(body.found) / 2
    return excess / (body.strangers + len(body.found)) if excess > 0 else 0.0


def requests(
    lexicon: Lexicon, matches: Sequence[Match], ops: Sequence[Operation]
) -> list[Expectation]:
    expectations = []
    for need, op, _, _ in matches:
        if op is None or need.operation not in ("create", "update", "action"):
            continue
        resource = lexicon.resources[need.resource]
        if op.owner != resource.name:
            if op.kind != "action" or need.operation != "create":
                continue
            op_body = Body(lexicon, resource.name, op.request.shape, listing=False)
        else:
            op_body = op.request
        if _lists_no_fields(need, op_body):
            continue
        wanted, spare = _wanted_in_request(need, resource)
        if wanted:
            missing = [name for name in wanted if name not in op_body.found]
            if missing:
                missing = _not_given_elsewhere(lexicon, need, op, op_body, missing)
                missing = _not_uploaded(resource, op, missing, ops)
            firm = [name for name in missing if name in need.takes]
            lacking = max(len(firm), len(missing) - spare)
            shortfall = lacking / max(len(wanted) - spare, len(need.takes))
            expectations.append(Expectation(op, need, op_body, len(wanted), missing, shortfall))
    return expectations


def _lists_no_fields(need: Requirement, body: Body) -> bool:
    """A JSON Patch, a batch of a named type, and a file to import."""
    if need.operation == "update" and body.many and body.names.keys() >= {"op", "path"}:
        return True
    is_batch = body.opaque and body.many and (need.operation != "create" or not _holds_ids(body))
    return need.bulk and (is_batch or holds_a_file(body))


def _holds_ids(body: Body) -> bool:
    return any(name.lower().endswith("ids") for name in body.shape.fields)


def holds_a_file(body: Body) -> bool:
    texts = (body.shape.text, *(shape.text for shape in body.shape.fields.values()))
    return any(word in text.lower() for text in texts for word in thesaurus.FILE_TYPES)


def _not_uploaded(
    resource: Resource, op: Operation, missing: list[str], ops: Sequence[Operation]
) -> list[str]:
    """An upload carries its own name, and its bytes may follow in a request of their own."""
    content = next((it.name for it in resource.fields if it.type == "binary"), None)
    if content is None:
        return missing
    if holds_a_file(op.request):
        return [name for name in missing if name not in (content, "name")]
    follows = "uploadurl" in op.response.names or any(
        resource.name in it.target.scope and holds_a_file(it.request) for it in ops
    )
    return [name for name in missing if name != content or not follows]


def _wanted_in_request(need: Requirement, resource: Resource) -> tuple[Sequence[str], int]:
    """The fields to look for, and how many of them may be left out."""
    if need.takes or need.operation == "action":
        return need.takes, 0
    settable = [field for field in resource.fields if field.role in ("client", "secret")]
    if need.operation == "create":
        return [field.name for field in settable if not field.optional], 0
    # A design may well fix some fields at creation, so an update needs only half of them.
    editable = [field.name for field in settable if field.role == "client"]
    names = editable or [field.name for field in settable]
    return names, 0 if resource.kind == "singleton" else len(names) // 2


def _not_given_elsewhere(
    lexicon: Lexicon, need: Requirement, op: Operation, body: Body, missing: list[str]
) -> list[str]:
    """A value may travel in the path, the query or a header instead of the body."""
    given = set(op.target.scope)
    # The query may hold a key, but not a resource's content, unless a file fills the body.
    is_key = len(op.query.filters.intersection(missing)) == 1
    if is_key or need.operation == "action" or holds_a_file(body):
        given |= op.query.filters
    # In `PUT /cards/{id}/column`, the body is the column.
    named_in_path = [" ".join(op.target.tail)] if op.target.tail and body.has_id else []
    for written in (*op.route.keys, *op.endpoint.headers, *named_in_path):
        fields = interpret(lexicon, need.resource, written[:LONGEST_NAME])[1]
        given |= {field.name for fit, field in fields[:1] if fit < Likeness.RELATED}
    resource = lexicon.resources[need.resource]
    # An address ends up in logs, so it is no place for a secret.
    missing = [it for it in missing if it not in given or resource.field(it).role == "secret"]
    is_keyed_create = need.operation == "create" and op.target.item and op.owner == resource.name
    if resource.kind == "link" and (
        is_keyed_create or body.many or resource.parent in body.embedded
    ):
        return missing[1:]
    return missing


def responses(
    lexicon: Lexicon, matches: Sequence[Match], ops: Sequence[Operation]
) -> list[Expectation]:
    expectations = []
    readable = {it.need.resource for it in matches if it.need.operation == "read"}
    for need, op, _, _ in matches:
        if op is None or need.operation not in ("read", "list") or op.owner != need.resource:
            continue
        resource = lexicon.resources[need.resource]
        # Whoever polls a job knows what was asked for, and wants only its outcome.
        is_poll = need.operation == "read" and resource.name in lexicon.jobs
        visible = [it.name for it in _visible(resource) if not (is_poll and it.role == "client")]
        body = op.response
        if not visible or resource.kind == "link":
            continue
        missing = [name for name in visible if name not in body.found]
        wanted = len(visible)
        if need.operation == "list":
            # A list may hold summaries, or only name its items' type.
            wanted = 1 if need.resource in readable else max(1, wanted // 2)
            if body.opaque and (need.resource in readable or not _relies_on_a_create(op, ops)):
                continue
        if body.opaque:
            shown = {name for it in ops if it.owner == op.owner for name in it.response.found}
            missing = [name for name in missing if name not in shown]
        if missing and "status" in missing and _shows_state(lexicon, resource, body):
            missing.remove("status")
        lacking = max(0, len(missing) - (len(visible) - wanted))
        expectations.append(Expectation(op, need, body, wanted, missing, lacking / wanted))
    return expectations


def _relies_on_a_create(listing: Operation, ops: Sequence[Operation]) -> bool:
    """Items of no named type are taken to be what a create answers with, if there is a create."""
    shapes = (listing.response.shape, *(shape for _, shape in listing.response.shape.walk()))
    is_named = any(it.kind == "array" and it.element.kind == "unknown" for it in shapes)
    creates = (it for it in ops if it.owner == listing.owner and it.kind == "create")
    return not is_named and any(not (it.target.bulk or it.request.many) for it in creates)


def _visible(resource: Resource) -> Iterator[Field]:
    return (
        field
        for field in resource.fields
        if field.role not in ("secret", "parent") and field.type != "binary"
    )


def _shows_state(lexicon: Lexicon, resource: Resource, body: Body) -> bool:
    """A `published` flag or a `cancelled_at` time tells the state as well as a status does."""
    verbs = lexicon.actions.get(resource.name, frozenset())
    return any(not verbs.isdisjoint(name.core) for name in body.names.values())
