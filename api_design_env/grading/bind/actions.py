"""The ways to perform a named action."""

from api_design_env.core.problem import Requirement, Resource
from api_design_env.grading.bind.ways import Index, Offers, Way, takes_all
from api_design_env.grading.domain import Domain
from api_design_env.grading.read import Operation


def for_action(domain: Domain, need: Requirement, resource: Resource, index: Index) -> Offers:
    own = index.get(resource.name, ())
    is_shown = any(need in op.naming.shown for op in own)
    for op in own:
        if _is_addressed(op, resource) and (way := _way(need, resource, op, is_shown)) is not None:
            yield way, op


def _is_addressed(op: Operation, resource: Resource) -> bool:
    is_one = op.target.item or resource.kind == "singleton" or resource.name in op.scope
    sends_a_key = op.request.has_id or ("key" in op.sent and not op.request.references)
    return is_one or (op.kind == "action" and not op.target.bulk and sends_a_key)


def _way(need: Requirement, resource: Resource, op: Operation, is_shown: bool) -> Way | None:
    naming = op.naming
    if op.method == "DELETE":
        return Way.INDIRECT if need in naming.deleted else None
    if need in naming.path and (op.kind == "action" or need in naming.as_a_verb):
        return Way.DIRECT if need in naming.own_verb else Way.INDIRECT
    if op.kind not in ("action", "update") or not op.request.present:
        return None
    is_named = need not in naming.refused and (need in naming.values or need in naming.prose)
    if "command" in op.target.hints and is_named and (need in naming.values or naming.can_choose):
        return Way.SHARED
    if need.sets and _sets(need, resource, op):
        is_a_state = need.sets not in need.takes and resource.field(need.sets).role == "workflow"
        is_a_choice = need in naming.flags or (is_shown and need not in naming.refused)
        return Way.SHARED if is_named or is_a_choice or not is_a_state else None
    only_for_this = all(resource.field(name).role != "client" for name in need.takes)
    is_meant = need in naming.prose or (op.target.field and op.target.field.name in need.takes)
    if takes_all(op, need.takes) and is_meant and (op.kind == "action" or only_for_this):
        return Way.INDIRECT if op.kind == "action" else Way.SHARED
    return None


def _sets(need: Requirement, resource: Resource, op: Operation) -> bool:
    """`PATCH {status}`, `PATCH {published: boolean}` or `PUT /posts/{id}/status`."""
    if op.kind == "update":
        return need.sets in op.request.found or need in op.naming.flags
    if "state" in op.target.hints:
        return resource.field(need.sets or "").role == "workflow"
    return op.target.field is not None and op.target.field.name == need.sets
