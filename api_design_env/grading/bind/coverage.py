"""Which of the task's fields each served endpoint should carry, and which it lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from api_design_env.core.problem import Requirement, Resource
from api_design_env.grading.bind.matching import Match
from api_design_env.grading.domain import Domain, client_fields, visible_fields
from api_design_env.grading.read import Body, Operation

SPARE_FIELDS = 7
"""How many fields of its own a body may add, besides conventional ones, before it is padded."""
SPARE_FILTERS = 3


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


def typed_share(body: Body) -> float:
    """Of the task's fields in a body, the share with a type that can hold them."""
    undefined = {it.written for it in body.spelling.undefined}
    typed = [it.fits and it.written not in undefined for it in body.found.values()]
    return sum(typed) / len(typed) if typed else 1.0


def requests(
    domain: Domain, matches: Sequence[Match], ops: Sequence[Operation]
) -> Iterator[Expectation]:
    for need, op, *_ in matches:
        if need.operation not in ("create", "update", "action") or op.owner != need.resource:
            continue
        resource = domain.resources[need.resource]
        wanted, spare = _wanted_in_request(need, resource, ops)
        if not wanted or _lists_no_fields(need, op.request):
            continue
        missing = [name for name in wanted if name not in op.request.found]
        if missing:
            missing = _not_uploaded(resource, op, _not_given_elsewhere(need, op, missing), ops)
        firm = [name for name in missing if name in need.takes]
        lacking = max(len(firm), len(missing) - spare)
        shortfall = lacking / max(len(wanted) - spare, len(need.takes))
        yield Expectation(op, need, op.request, len(wanted), missing, shortfall)


def _lists_no_fields(need: Requirement, body: Body) -> bool:
    """A JSON Patch, a batch of a named type, and a file to import."""
    is_batch = body.opaque and body.many and not (need.operation == "create" and body.has_ids)
    return (need.operation == "update" and body.is_patch) or (
        need.bulk and (is_batch or body.is_file)
    )


def _wanted_in_request(
    need: Requirement, resource: Resource, ops: Sequence[Operation]
) -> tuple[Sequence[str], int]:
    """The fields to look for, and how many of them may be left out."""
    if need.takes or need.operation == "action":
        return need.takes, 0
    settable = [field for field in resource.fields if field.role in ("client", "secret")]
    if need.operation == "create":
        edits = [it.request for it in ops if it.owner == resource.name and it.kind == "update"]
        # The server may know an author, but only a client can give a description or a flag.
        return [
            field.name
            for field in settable
            if not field.optional
            or not (
                field.type == "id" or any(field.name in it.found or it.is_patch for it in edits)
            )
        ], 0
    if resource.kind == "singleton":
        return [field.name for field in settable], 0
    # A design may well fix some fields at creation, so an update needs only half of them.
    names = [field.name for field in client_fields(resource) or settable]
    return names, len(names) // 2


def _not_given_elsewhere(need: Requirement, op: Operation, missing: list[str]) -> list[str]:
    """A value may travel in the path, the query or a header instead of the body."""
    assert op.target.resource is not None
    body, resource = op.request, op.target.resource
    given = {*op.target.scope, *op.addressed}
    if resource.parent in missing and not any(
        it.of == resource.parent for it in op.target.keys[-1:]
    ):
        given.discard(resource.parent)  # The path says where it is, and not where it should go.
    # The query may hold a key, but not a resource's content, unless a file fills the body.
    is_key = len(op.query.filters.intersection(missing)) == 1 and (
        resource.kind == "link" or body.present
    )
    if is_key or need.operation == "action" or body.is_file:
        given |= op.query.filters
    if body.is_file:
        given.update(op.headers.content.values())
    # In `PUT /cards/{id}/column`, the body is the column.
    if op.target.field and body.present and not op.naming.as_a_verb:
        given.add(op.target.field.name)
    # An address ends up in logs, so it is no place for a secret.
    missing = [it for it in missing if it not in given or resource.field(it).role == "secret"]
    names_the_other_end = op.target.item or body.has_ids or body.has_id
    if resource.kind == "link" and names_the_other_end:
        return [it for it in missing if resource.field(it) not in client_fields(resource)[:1]]
    return missing


def _not_uploaded(
    resource: Resource, op: Operation, missing: list[str], ops: Sequence[Operation]
) -> list[str]:
    """An upload carries its own name, and its bytes may follow in a request of their own."""
    content = next((it.name for it in resource.fields if it.type == "binary"), None)
    if content is None:
        return missing
    if op.request.is_file:
        return [name for name in missing if name not in (content, "name")]
    follows = "upload url" in op.returned or any(
        resource.name in it.target.scope and it.request.is_file for it in ops
    )
    return [name for name in missing if name != content or not follows]


def responses(
    domain: Domain, matches: Sequence[Match], ops: Sequence[Operation]
) -> Iterator[Expectation]:
    for need, op, *_ in matches:
        resource = domain.resources[need.resource]
        if op.owner != need.resource:
            continue
        is_create = need.operation == "create" and op.kind == "create" and not need.bulk
        if is_create and resource.kind == "collection" and not _answers(op):
            yield Expectation(op, need, op.response, 0, ["id"], 1.0)
        if need.operation not in ("read", "list", "search"):
            continue
        # Whoever polls a job knows what was asked for, and wants only its outcome.
        is_poll = need.operation == "read" and resource.name in domain.jobs
        fields = visible_fields(resource)
        visible = [it.name for it in fields if not (is_poll and it.role == "client")]
        if not visible or resource.kind == "link":
            continue
        missing = [name for name in visible if name not in op.response.found]
        if missing:
            missing = _not_shown_elsewhere(need, op, missing, ops)
        yield Expectation(op, need, op.response, len(visible), missing, len(missing) / len(visible))


def _not_shown_elsewhere(
    need: Requirement, op: Operation, missing: list[str], ops: Sequence[Operation]
) -> list[str]:
    """A type's name stands for what the other responses show, and a list may hold summaries."""
    own = [it for it in ops if it.owner == op.owner]
    stand_ins = own if op.response.opaque and not op.response.instead else []
    if need.operation != "read" and op.response.found:
        stand_ins = [it for it in own if it.kind == "read" or need.operation == "search"]
    shown = {name for it in stand_ins for name in it.response.found}
    if any(it.naming.shows_state for it in (op, *stand_ins)):
        shown.add("status")
    return [name for name in missing if name not in shown]


def _answers(create: Operation) -> bool:
    return create.response.present or create.headers.has_location or create.target.item
