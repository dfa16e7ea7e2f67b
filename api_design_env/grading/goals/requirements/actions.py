"""Finds the operations that could perform a named action, such as publishing a post."""

from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity
from api_design_env.grading.goals.requirements.offers import (
    Offers,
    OperationsByEntity,
    Way,
    takes_all,
)
from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import ProblemDomain


def for_action(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    own = by_entity.get(entity.name, ())
    is_shown = any(goal in op.named_actions.in_response for op in own)
    for op in own:
        if _is_addressed(op, entity) and (way := _way(goal, entity, op, is_shown)) is not None:
            yield way, op


def _is_addressed(op: Operation, entity: Entity) -> bool:
    """Whether the request says which record it acts on."""
    is_one = op.target.item or entity.kind == "singleton" or entity.name in op.scope
    sends_a_key = op.request.has_id or ("key" in op.sent and not op.request.references)
    return is_one or (op.kind == "action" and not op.target.bulk and sends_a_key)


def _way(goal: Requirement, entity: Entity, op: Operation, is_shown: bool) -> Way | None:
    named = op.named_actions
    if op.method == "DELETE":
        return Way.INDIRECT if goal in named.by_delete else None
    if goal in named.in_path and (op.kind == "action" or goal in named.as_a_verb):
        return Way.DIRECT if goal in named.by_own_verb else Way.INDIRECT
    if op.kind not in ("action", "update") or not op.request.present:
        return None
    is_named = goal not in named.excluded and (
        goal in named.in_request or goal in named.in_description
    )
    if "command" in op.target.hints and is_named and (goal in named.in_request or named.can_choose):
        return Way.SHARED
    if goal.sets and _sets(goal, entity, op):
        is_a_state = goal.sets not in goal.takes and entity.fields[goal.sets].origin == "workflow"
        is_a_choice = goal in named.by_flag or (is_shown and goal not in named.excluded)
        return Way.SHARED if is_named or is_a_choice or not is_a_state else None
    only_for_this = all(entity.fields[name].origin != "client" for name in goal.takes)
    is_meant = goal in named.in_description or (
        op.target.field and op.target.field.name in goal.takes
    )
    if takes_all(op, goal.takes) and is_meant and (op.kind == "action" or only_for_this):
        return Way.INDIRECT if op.kind == "action" else Way.SHARED
    return None


def _sets(goal: Requirement, entity: Entity, op: Operation) -> bool:
    """Whether it can set the action's field, as `PATCH {status}` and `PUT .../status` can."""
    if op.kind == "update":
        return goal.sets in op.request.found or goal in op.named_actions.by_flag
    if "state" in op.target.hints:
        return entity.fields[goal.sets or ""].origin == "workflow"
    return op.target.field is not None and op.target.field.name == goal.sets
