"""Finds the operations that could meet each kind of requirement."""

from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity
from api_design_env.grading.goals.requirements.actions import for_action
from api_design_env.grading.goals.requirements.offers import (
    Offers,
    OperationsByEntity,
    Way,
    takes_all,
)
from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import ProblemDomain, client_fields


def offers(domain: ProblemDomain, goal: Requirement, by_entity: OperationsByEntity) -> Offers:
    find = _for_bulk if goal.bulk else _BY_ACTION[goal.action]
    return find(domain, goal, domain.entities[goal.entity], by_entity)


def _for_list(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for op in by_entity.get(entity.name, ()):
        if op.kind == "list":
            yield (Way.INDIRECT if op.target.search else Way.DIRECT), op
    for op in by_entity.get(entity.parent or entity.name, ()):
        shows_contents = op.kind == "view" and op.target.item and "contents" in op.target.hints
        if shows_contents or (op.kind == "list" and is_threaded(domain, entity, op)):
            yield Way.SHARED, op
    if entity.kind == "link":
        yield from _through_parent("read", entity, by_entity)
        for op in by_entity.get(entity.links or "", ()):
            if op.kind == "list" and not op.query.scope.isdisjoint((entity.parent, entity.name)):
                yield Way.SHARED, op


def _for_search(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for subject in (entity.name, None, *domain.ancestors[entity.name]):
        for op in by_entity.get(subject, ()):
            if op.kind != "list":
                continue
            if subject == entity.name and op.target.search:
                yield Way.DIRECT, op
            elif "text" in op.sent:
                is_general = op.target.search and (not op.target.noun or op.target.item)
                if subject == entity.name or is_general:
                    yield Way.SHARED, op


def _for_read(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for op in by_entity.get(entity.name, ()):
        if op.kind == "read":
            yield Way.DIRECT, op
        elif op.kind == "view" and (op.target.item or entity.kind == "singleton"):
            is_its_file = entity.kind == "singleton" and len(op.target.tail) == 1
            if "whole" in op.target.hints or is_its_file:
                yield Way.INDIRECT, op
    if entity.kind == "singleton":
        yield from _through_parent("read", entity, by_entity)


def _for_create(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for op in by_entity.get(entity.name, ()):
        if op.kind == "create":
            yield (Way.INDIRECT if op.target.bulk or op.target.by_verb else Way.DIRECT), op
        elif op.kind == "update" and not op.target.bulk and _upserts(op, entity):
            yield Way.SHARED, op
    for op in by_entity.get(entity.parent or "", ()):
        if op.kind == "create" and is_threaded(domain, entity, op):
            yield Way.SHARED, op
    if entity.kind == "link":
        yield from _through_parent("update", entity, by_entity)


def is_threaded(domain: ProblemDomain, child: Entity, op: Operation) -> bool:
    """Whether the child is modelled as its parent is, like a reply as a message with a parent."""
    if not child.parent or child.kind != "collection" or op.entity != child.parent:
        return False
    own, parents = (
        {field.name for field in client_fields(entity)}
        for entity in (child, domain.entities[child.parent])
    )
    return "thread" in op.sent and own == parents


def _upserts(op: Operation, entity: Entity) -> bool:
    """Whether an update also creates the record that it addresses."""
    if entity.kind != "collection":
        return op.method != "PATCH" or not op.target.item
    if not op.target.item or op.method == "POST":
        return False
    chosen = {field.name for field in client_fields(entity)}
    is_named_by_client = any(
        handle.entity == op.entity and handle.field in chosen for handle in op.consumes
    )
    evidence = (201 in op.call.successes, is_named_by_client)
    return (
        any(evidence) if op.method == "PUT" else all(evidence) or {200, 201} <= {*op.call.successes}
    )


def _for_update(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for op in by_entity.get(entity.name, ()):
        is_one = op.target.item or entity.kind != "collection"
        if op.kind == "update" and is_one:
            yield Way.DIRECT, op
        elif (op.kind == "create" and entity.kind == "singleton") or (
            op.kind == "action" and is_one and takes_all(op, goal.takes)
        ):
            yield Way.INDIRECT, op
    if entity.kind == "singleton":
        yield from _through_parent("update", entity, by_entity)


def _for_delete(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for op in by_entity.get(entity.name, ()):
        if op.kind == "delete" and (op.target.item or entity.kind != "collection"):
            yield (Way.INDIRECT if op.target.by_verb else Way.DIRECT), op
        elif op.kind == "update" and entity.kind == "link" and not op.target.item:
            yield Way.SHARED, op
    if entity.kind == "link":
        yield from _through_parent("update", entity, by_entity)


def _through_parent(kind: str, entity: Entity, by_entity: OperationsByEntity) -> Offers:
    """Offers the parent's operations that hold the entity in a field, such as `assignee_ids`."""
    wanted = sum(field.origin != "parent" for field in entity.declared)
    for op in by_entity.get(entity.parent or "", ()):
        body = op.response if kind == "read" else op.request
        if op.kind == kind and op.target.item and (held := body.references.get(entity.name)):
            is_set = entity.kind == "link" and held.shape.kind in ("array", "object")
            if is_set or (entity.kind != "link" and 2 * len(held.shape.fields) >= wanted > 0):
                yield Way.SHARED, op


def _for_bulk(
    domain: ProblemDomain, goal: Requirement, entity: Entity, by_entity: OperationsByEntity
) -> Offers:
    for op in by_entity.get(entity.name, ()):
        if op.target.item or op.method == "GET":
            continue
        is_edit = op.method in ("PUT", "PATCH") or "edits" in op.target.hints
        is_named = op.kind == "action" and (
            goal in op.named_actions.in_path
            or (goal.action == "update" and is_edit)
            or (goal.action == "delete" and "erases" in op.target.hints)
        )
        takes_many = op.request.many or op.request.has_ids or op.query.has_ids
        if op.kind == goal.action and op.target.bulk:
            yield Way.DIRECT, op
        elif is_named and (op.target.bulk or takes_many or op.request.is_file):
            yield Way.INDIRECT, op
        elif op.kind == goal.action and (op.request.many or op.kind != "create"):
            yield Way.SHARED, op


_BY_ACTION = {
    "list": _for_list,
    "search": _for_search,
    "read": _for_read,
    "create": _for_create,
    "update": _for_update,
    "delete": _for_delete,
    "action": for_action,
}
