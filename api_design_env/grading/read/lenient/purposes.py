"""Corrects the target of an endpoint whose path alone doesn't say what it does."""

from collections.abc import Iterator

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.bodies import read_body
from api_design_env.grading.read.descriptions import read_description
from api_design_env.grading.read.domain import client_fields
from api_design_env.grading.read.resolver import Resolver
from api_design_env.grading.read.targets import OperationKind, PathTarget

_BATCH_NAMES = ("operations", "operation")
_KINDS: dict[str, OperationKind] = {"create": "create", "update": "update", "delete": "delete"}


def with_purpose(resolver: Resolver, call: Call, target: PathTarget) -> PathTarget:
    if call.method not in ("POST", "PUT", "PATCH", "DELETE") or not resolver.spec.requirements:
        return target
    by_verb = next(_by_verb(resolver, call, target), None)
    target = by_verb or _as_batch(resolver, call, target) or target
    is_unnamed_batch = target.bulk and call.method == "POST" and target.kind == "create"
    return target._replace(kind=_batch_kind(resolver, call, target)) if is_unnamed_batch else target


def _by_verb(resolver: Resolver, call: Call, target: PathTarget) -> Iterator[PathTarget]:
    """Yields the targets for a path whose verb belongs to a requirement on a related entity.

    `/channels/{id}/join` creates a member, and `/files/{id}/restore` acts on a version.
    """
    subject = target.entity.name if target.entity else None
    if not target.verbs or not target.verbs.isdisjoint(resolver.actions.get(subject or "", ())):
        return
    for goal in sorted(resolver.domain.requirements, key=lambda goal: goal.entity != subject):
        entity = resolver.entities[goal.entity]
        if goal.bulk or subject not in (None, entity.name, entity.parent, entity.links):
            continue
        if target.verbs.isdisjoint(_verbs(resolver, goal, entity)):
            continue
        is_own = subject == entity.name
        moved = target._replace(entity=entity, item=target.item and is_own, field=None)
        if goal.action == "action":
            sent = read_body(resolver, None, call.request, "request")
            identified = (*target.scope, *sent.references, *resolver.domain.tenants)
            if call.method == "POST" and entity.name in identified:
                yield moved._replace(kind="action", tail=target.tail or (target.noun,))
        elif goal.action in ("create", "delete") and (target.kind == "action" or not subject):
            kind = "delete" if call.method == "DELETE" else goal.action
            if not (kind == "create" and moved.item and entity.kind == "collection"):
                yield moved._replace(kind=_KINDS[kind], tail=(), by_verb=True)


def _verbs(resolver: Resolver, goal: Requirement, entity: Entity) -> frozenset[str]:
    own = resolver.verbs[goal] if goal.verbs else frozenset()
    if entity.kind != "link" or goal.action not in ("create", "delete"):
        return own
    return own | (thesaurus.LINKING_VERBS if goal.action == "create" else thesaurus.UNLINKING_VERBS)


def _as_batch(resolver: Resolver, call: Call, target: PathTarget) -> PathTarget | None:
    """Reads a general batch path, such as JSON:API's `/operations`, by the entity in its body."""
    is_general = target.entity is None or target.entity.name in resolver.domain.tenants
    is_general = is_general or target.noun in _BATCH_NAMES
    last = target.tail[-1] if target.tail else target.noun
    if call.method != "POST" or not is_general or not (target.bulk or last in _BATCH_NAMES):
        return None
    said = {
        entity.name
        for _, shape in call.request.walk()
        for text in (*shape.enum[:1], shape.element.name, shape.text)
        for size in (1, 2)
        if (entity := resolver.entity_named(words.split(text)[-size:]))
    }
    for goal in resolver.domain.requirements:
        entity = resolver.entities[goal.entity]
        body = read_body(resolver, entity.name, call.request, "request", goal.bulk)
        holds_it = 2 * len(body.found) > len(goal.takes or client_fields(entity))
        if goal.bulk and body.many and (holds_it or entity.name in said):
            return target._replace(entity=entity, kind="create", item=False, tail=(), bulk=True)
    return None


def _batch_kind(resolver: Resolver, call: Call, target: PathTarget) -> OperationKind:
    """Tells what `POST /flags/batch` does from its body, or else from its description."""
    if not target.entity:
        return "create"
    asked = [goal.action for goal in resolver.domain.goals_on[target.entity.name] if goal.bulk]
    ordered = [
        word
        for written, shape in call.request.walk()
        for text in (written, *shape.enum, shape.text if shape.kind == "unknown" else "")
        for word in words.split(text)
    ]
    for said in (ordered, read_description(resolver, call.description).said):
        intents = {thesaurus.CRUD_VERBS.get(words.singular(word)) for word in said}
        if kind := next((_KINDS[action] for action in asked if action in intents), None):
            return kind
    body = read_body(resolver, target.entity.name, call.request, "request", True)
    return "update" if "update" in asked and body.has_ids and body.found else "create"
