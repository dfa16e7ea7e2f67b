"""Works out which fields the body of each matched operation should have, and which it lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation, ParsedBody
from api_design_env.grading.read.domain import ProblemDomain, client_fields, visible_fields

SPARE_FIELDS = 7
"""How many fields of its own a body may add, besides conventional ones, before it is padded."""
SPARE_FILTERS = 3


class Expectation(NamedTuple):
    op: Operation
    requirement: Requirement
    body: ParsedBody
    missing: Sequence[str]
    shortfall: float
    """The share of the expected fields that are missing."""


def padding(body: ParsedBody) -> float:
    """The share of a body that is neither the task's nor a reasonable addition."""
    excess = body.unknown_count - SPARE_FIELDS - len(body.found) / 2
    return excess / (body.unknown_count + len(body.found)) if excess > 0 else 0.0


def requests(
    domain: ProblemDomain, matches: Sequence[Match], ops: Sequence[Operation]
) -> Iterator[Expectation]:
    for goal, op, *_ in matches:
        if goal.action not in ("create", "update", "action") or op.entity != goal.entity:
            continue
        entity = domain.entities[goal.entity]
        wanted, spare = _wanted_in_request(goal, entity, ops)
        if not wanted or _lists_no_fields(goal, op.request):
            continue
        missing = [name for name in wanted if name not in op.request.found]
        if missing:
            missing = _not_uploaded(entity, op, _not_given_elsewhere(goal, op, missing), ops)
        firm = [name for name in missing if name in goal.takes]
        lacking = max(len(firm), len(missing) - spare)
        shortfall = lacking / max(len(wanted) - spare, len(goal.takes))
        yield Expectation(op, goal, op.request, missing, shortfall)


def _lists_no_fields(goal: Requirement, body: ParsedBody) -> bool:
    """Whether a body need not list its fields: a JSON Patch, a batch of a named type, or a file."""
    is_batch = body.opaque and body.many and not (goal.action == "create" and body.has_ids)
    return (goal.action == "update" and body.is_patch) or (goal.bulk and (is_batch or body.is_file))


def _wanted_in_request(
    goal: Requirement, entity: Entity, ops: Sequence[Operation]
) -> tuple[Sequence[str], int]:
    """Returns the fields to look for, and how many of them may be left out."""
    if goal.takes or goal.action == "action":
        return goal.takes, 0
    settable = [field for field in entity.declared if field.origin in ("client", "secret")]
    if goal.action == "create":
        edits = [
            other.request for other in ops if other.entity == entity.name and other.kind == "update"
        ]
        # The server may know an author, but only a client can give a description or a flag.
        return [
            field.name
            for field in settable
            if field.required
            or not (
                field.type == "id"
                or any(field.name in edit.found or edit.is_patch for edit in edits)
            )
        ], 0
    if entity.kind == "singleton":
        return [field.name for field in settable], 0
    # A design may well fix some fields at creation, so an update needs only half of them.
    names = [field.name for field in client_fields(entity) or settable]
    return names, len(names) // 2


def _not_given_elsewhere(goal: Requirement, op: Operation, missing: list[str]) -> list[str]:
    """Returns the missing fields that the path, the query and the headers don't give either."""
    assert op.target.entity is not None
    body, entity = op.request, op.target.entity
    given = {*op.target.scope, *op.addressed}
    if entity.parent in missing and not any(key.of == entity.parent for key in op.target.keys[-1:]):
        given.discard(entity.parent)  # The path says where it is, and not where it should go.
    # The query may hold a key, but not a record's content, unless a file fills the body.
    is_key = len(op.query.filters.intersection(missing)) == 1 and (
        entity.kind == "link" or body.present
    )
    if is_key or goal.action == "action" or body.is_file:
        given |= op.query.filters
    if body.is_file:
        given.update(op.headers.content.values())
    # In `PUT /cards/{id}/column`, the body is the column.
    if op.target.field and body.present and not op.named_actions.as_a_verb:
        given.add(op.target.field.name)
    # An address ends up in logs, so it is no place for a secret.
    missing = [
        name for name in missing if name not in given or entity.fields[name].origin == "secret"
    ]
    names_the_other_end = op.target.item or body.has_ids or body.has_id
    if entity.kind == "link" and names_the_other_end:
        return [name for name in missing if entity.fields[name] not in client_fields(entity)[:1]]
    return missing


def _not_uploaded(
    entity: Entity, op: Operation, missing: list[str], ops: Sequence[Operation]
) -> list[str]:
    """Returns the missing fields that no upload gives.

    A file carries its own name, and its bytes may follow in a request of their own.
    """
    content = next((field.name for field in entity.declared if field.type == "binary"), None)
    if content is None:
        return missing
    if op.request.is_file:
        return [name for name in missing if name not in (content, "name")]
    follows = "upload url" in op.returned or any(
        entity.name in other.target.scope and other.request.is_file for other in ops
    )
    return [name for name in missing if name != content or not follows]


def responses(
    domain: ProblemDomain, matches: Sequence[Match], ops: Sequence[Operation]
) -> Iterator[Expectation]:
    for goal, op, *_ in matches:
        entity = domain.entities[goal.entity]
        if op.entity != goal.entity:
            continue
        is_create = goal.action == "create" and op.kind == "create" and not goal.bulk
        if is_create and entity.kind == "collection" and not _answers(op):
            yield Expectation(op, goal, op.response, ["id"], 1.0)
        if goal.action not in ("read", "list", "search"):
            continue
        # Whoever polls a job knows what was asked for, and wants only its outcome.
        is_poll = goal.action == "read" and entity.name in domain.jobs
        fields = visible_fields(entity)
        visible = [field.name for field in fields if not (is_poll and field.origin == "client")]
        if not visible or entity.kind == "link":
            continue
        missing = [name for name in visible if name not in op.response.found]
        if missing:
            missing = _not_shown_elsewhere(goal, op, missing, ops)
        yield Expectation(op, goal, op.response, missing, len(missing) / len(visible))


def _not_shown_elsewhere(
    goal: Requirement, op: Operation, missing: list[str], ops: Sequence[Operation]
) -> list[str]:
    """Returns the missing fields that no other response makes up for.

    A type's name stands for what the other responses show, and a list may hold summaries.
    """
    own = [other for other in ops if other.entity == op.entity]
    stand_ins = own if op.response.opaque and not op.response.held_instead else []
    if goal.action != "read" and op.response.found:
        stand_ins = [other for other in own if other.kind == "read" or goal.action == "search"]
    shown = {name for other in stand_ins for name in other.response.found}
    if any(other.named_actions.shows_state for other in (op, *stand_ins)):
        shown.add("status")
    return [name for name in missing if name not in shown]


def _answers(create: Operation) -> bool:
    return create.response.present or create.headers.has_location or create.target.item
