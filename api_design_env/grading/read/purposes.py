"""Endpoints whose path alone doesn't say what they are about."""

from collections.abc import Iterator

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.problem import Requirement, Resource
from api_design_env.grading.domain import client_fields
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.bodies import read_body
from api_design_env.grading.read.lexicon import Lexicon
from api_design_env.grading.read.prose import read_prose
from api_design_env.grading.read.targets import Kind, Target

_BATCH_NAMES = ("operations", "operation")
_KINDS: dict[str, Kind] = {"create": "create", "update": "update", "delete": "delete"}


def with_purpose(lexicon: Lexicon, call: Call, target: Target) -> Target:
    if call.method not in ("POST", "PUT", "PATCH", "DELETE") or not lexicon.resources:
        return target
    target = (
        next(_by_verb(lexicon, call, target), None) or _as_batch(lexicon, call, target) or target
    )
    is_unnamed_batch = target.bulk and call.method == "POST" and target.kind == "create"
    return target._replace(kind=_batch_kind(lexicon, call, target)) if is_unnamed_batch else target


def _by_verb(lexicon: Lexicon, call: Call, target: Target) -> Iterator[Target]:
    """`/channels/{id}/join` creates a member, and `/files/{id}/restore` acts on a version."""
    subject = target.resource.name if target.resource else None
    if not target.verbs or not target.verbs.isdisjoint(lexicon.actions.get(subject or "", ())):
        return
    for need in sorted(lexicon.domain.requirements, key=lambda it: it.resource != subject):
        resource = lexicon.resources[need.resource]
        if need.bulk or subject not in (None, resource.name, resource.parent, resource.links):
            continue
        if target.verbs.isdisjoint(_verbs(lexicon, need, resource)):
            continue
        is_own = subject == resource.name
        moved = target._replace(resource=resource, item=target.item and is_own, field=None)
        if need.operation == "action":
            sent = read_body(lexicon, None, call.request, "request")
            if (call.method == "POST" and resource.name in (*target.scope, *sent.references)) or (
                call.method == "POST" and resource.name in lexicon.domain.tenants
            ):
                yield moved._replace(kind="action", tail=target.tail or (target.noun,))
        elif need.operation in ("create", "delete") and (target.kind == "action" or not subject):
            kind = "delete" if call.method == "DELETE" else need.operation
            if not (kind == "create" and moved.item and resource.kind == "collection"):
                yield moved._replace(kind=_KINDS[kind], tail=(), by_verb=True)


def _verbs(lexicon: Lexicon, need: Requirement, resource: Resource) -> frozenset[str]:
    own = lexicon.verbs[need] if need.verbs else frozenset()
    if resource.kind != "link" or need.operation not in ("create", "delete"):
        return own
    return own | (
        thesaurus.LINKING_VERBS if need.operation == "create" else thesaurus.UNLINKING_VERBS
    )


def _as_batch(lexicon: Lexicon, call: Call, target: Target) -> Target | None:
    """One address for every batch, such as JSON:API's `/operations`. The body says of what."""
    is_general = target.resource is None or target.resource.name in lexicon.domain.tenants
    is_general = is_general or target.noun in _BATCH_NAMES
    last = target.tail[-1] if target.tail else target.noun
    if call.method != "POST" or not is_general or not (target.bulk or last in _BATCH_NAMES):
        return None
    said = {
        resource.name
        for _, shape in call.request.walk()
        for text in (*shape.enum[:1], shape.element.name, shape.text)
        for size in (1, 2)
        if (resource := lexicon.resource(words.split(text)[-size:]))
    }
    for need in lexicon.domain.requirements:
        resource = lexicon.resources[need.resource]
        body = read_body(lexicon, resource.name, call.request, "request", need.bulk)
        holds_it = 2 * len(body.found) > len(need.takes or client_fields(resource))
        if need.bulk and body.many and (holds_it or resource.name in said):
            return target._replace(resource=resource, kind="create", item=False, tail=(), bulk=True)
    return None


def _batch_kind(lexicon: Lexicon, call: Call, target: Target) -> Kind:
    """What `POST /flags/batch` does: its body says so, or else its description."""
    if not target.resource:
        return "create"
    asked = [it.operation for it in lexicon.domain.needs[target.resource.name] if it.bulk]
    ordered = [
        word
        for written, shape in call.request.walk()
        for text in (written, *shape.enum, shape.text if shape.kind == "unknown" else "")
        for word in words.split(text)
    ]
    for said in (ordered, read_prose(lexicon, call.description).said):
        intents = {thesaurus.CRUD_VERBS.get(words.singular(word)) for word in said}
        if kind := next((_KINDS[it] for it in asked if it in intents), None):
            return kind
    body = read_body(lexicon, target.resource.name, call.request, "request", True)
    return "update" if "update" in asked and body.has_ids and body.found else "create"
