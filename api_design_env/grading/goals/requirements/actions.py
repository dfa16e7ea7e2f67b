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
    domain: ProblemDomain, requirement: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    own = by_entity.get(entity.name, ())
    is_shown = any(requirement in op.named_actions.in_response for op in own)
    for op in own:
        if (
            _is_addressed(op, entity)
            and (way := _way(requirement, entity, op, is_shown)) is not None
        ):
            yield way, op


def _is_addressed(op: Operation, entity: Entity) -> bool:
    """Whether the request says which record it acts on."""
    is_one = op.target.item or entity.kind == "singleton" or entity.name in op.scope
    sends_a_key = op.request.has_id or ("key" in op.sent and not op.request.references)
    return is_one or (op.kind == "action" and not op.target.bulk and sends_a_key)


def _way(requirement: Requirement, entity: Entity, op: Operation, is_shown: bool) -> Way | None:
    named = op.named_actions
    if op.method == "DELETE":
        return Way.INDIRECT if requirement in named.by_delete else None
    if requirement in named.in_path and (op.kind == "action" or requirement in named.as_a_verb):
        return Way.DIRECT if requirement in named.by_own_verb else Way.INDIRECT
    if op.kind not in ("action", "update") or not op.request.present:
        return None
    is_named = requirement not in named.excluded and (
        requirement in named.in_request or requirement in named.in_description
    )
    if (
        "command" in op.target.hints
        and is_named
        and (requirement in named.in_request or named.can_choose)
    ):
        return Way.SHARED
    if requirement.sets and _sets(requirement, entity, op):
        is_a_state = (
            requirement.sets not in requirement.takes
            and entity.fields[requirement.sets].origin == "workflow"
        )
        is_a_choice = requirement in named.by_flag or (
            is_shown and requirement not in named.excluded
        )
        return Way.SHARED if is_named or is_a_choice or not is_a_state else None
    only_for_this = all(entity.fields[name].origin != "client" for name in requirement.takes)
    is_meant = requirement in named.in_description or (
        op.target.field and op.target.field.name in requirement.takes
    )
    if takes_all(op, requirement.takes) and is_meant and (op.kind == "action" or only_for_this):
        return Way.INDIRECT if op.kind == "action" else Way.SHARED
    return None


def _sets(requirement: Requirement, entity: Entity, op: Operation) -> bool:
    """Whether it can set the action's field, as `PATCH {status}` and `PUT .../status` can."""
    if op.kind == "update":
        return requirement.sets in op.request.found or requirement in op.named_actions.by_flag
    if "state" in op.target.hints:
        return entity.fields[requirement.sets or ""].origin == "workflow"
    return op.target.field is not None and op.target.field.name == requirement.sets
