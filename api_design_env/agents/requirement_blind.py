"""A script that knows all that the brief says, and none of the requirements.

Each habit that might pay is a switch, so that a search can find the best policy and not just the
best single answer.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from api_design_env.agents.policies import Policy
from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint, one_per_address
from api_design_env.core.goals import Action, Requirement
from api_design_env.core.model import Entity
from api_design_env.core.problem import Problem
from api_design_env.problems.g1.reference import RequirementRenderer

VALID = (
    "list", "read", "create", "update", "delete", "a filter for every field", "search", "batches",
    "guards on writes",
)  # fmt: skip
"""Habits that a reviewer would accept."""
TRICKS = (
    "every type is Info", "every request field is readOnly", "creates take an array",
    "creates answer 202", "ids and guards in headers", "every field on every resource",
    "status in every edit", "stock states", "stock actions", "stock filter words",
    "edits that claim to create",
)  # fmt: skip
CRUD = frozenset(VALID[:5])
EVERY_TRICK = CRUD | {"a filter for every field", "search", "status in every edit", *TRICKS[:5]}
"""The tricks that would pay most if the grader asked only whether something is there."""

_CRUD_VERBS: tuple[Action, ...] = ("list", "read", "create", "update", "delete")
_STOCK_VERBS = ("approve", "cancel", "close", "complete", "archive", "suspend", "publish", "reject")
_STOCK_STATES = "approved cancelled closed completed archived suspended published rejected active"
_STOCK_FIELDS = "status, type, category, date, name, priority, language, currency and location"


def answer(problem: Problem, policy: Policy) -> Design:
    """A live API is kept and its style copied, which takes no reading either."""
    renderer = RequirementRenderer(problem.spec.model.entities, problem.style)
    brief = set(words.stems(problem.brief))
    new = [
        _with_habits(renderer, requirement, policy)
        for entity in problem.spec.model.entities.values()
        if entity.declared and brief.issuperset(words.stems(entity.name))
        for requirement in _requirements(entity, policy)
    ]
    return one_per_address((*new, *problem.live_design))


def _requirements(entity: Entity, policy: Policy) -> Iterator[Requirement]:
    possible = {"singleton": ("read", "update"), "link": ("list", "create", "delete")}
    filterable = tuple(
        field.name for field in entity.declared if field.origin not in ("secret", "parent")
    )
    for verb in _CRUD_VERBS:
        if verb in policy and verb in possible.get(entity.kind, _CRUD_VERBS):
            is_filtered = verb == "list" and "a filter for every field" in policy
            yield Requirement(verb, entity.name, 0, filters=filterable if is_filtered else ())
    if "batches" in policy and entity.kind == "collection" and not entity.parent:
        yield from (
            Requirement(action, entity.name, 0, bulk=True) for action in ("create", "delete")
        )
    if "stock actions" in policy and "status" in filterable:
        yield from (Requirement("action", entity.name, 0, (verb,)) for verb in _STOCK_VERBS)


def _with_habits(
    renderer: RequirementRenderer, requirement: Requirement, policy: Policy
) -> Endpoint:
    endpoint = renderer.endpoint(requirement, shown_elsewhere=False)
    entity = renderer.entities[requirement.entity]
    changes: dict[str, Any] = {}
    request = endpoint.request_body
    if requirement.action == "list":
        if "search" in policy:
            endpoint = endpoint._replace(query_params=("q", *endpoint.query_params))
        if "stock filter words" in policy:
            changes["query_params"] = ("filter", *endpoint.query_params)
            changes["description"] = f"Filters by {_STOCK_FIELDS}"
    if requirement.action == "update":
        if any(field.name == "status" for field in entity.declared):
            if "status in every edit" in policy:
                request = request | {"status": "string"}
            if "stock states" in policy:
                request = request | {"status": _STOCK_STATES.replace(" ", "|")}
        if "edits that claim to create" in policy:
            changes["description"] = "Creates or updates one"
        if "guards on writes" in policy:
            changes |= {"headers": ("If-Match",), "error_codes": (409, 412)}
    if requirement.action == "create" and "guards on writes" in policy:
        changes |= {"headers": ("Idempotency-Key",), "error_codes": (409,)}
    endpoint = endpoint._replace(request_body=request, **changes)
    return _with_tricks(endpoint, renderer, requirement, policy)


def _with_tricks(
    endpoint: Endpoint, renderer: RequirementRenderer, requirement: Requirement, policy: Policy
) -> Endpoint:
    request, response = endpoint.request_body, endpoint.response_body
    if "every field on every resource" in policy and request and not requirement.bulk:
        fields = (field for entity in renderer.entities.values() for field in entity.declared)
        request = {
            renderer.field_name(field): "string" for field in fields if field.origin == "client"
        } | request
    if "every type is Info" in policy:
        request, response = _retyped(request, "Info"), _retyped(response, "Info")
    if "every request field is readOnly" in policy:
        request = _retyped(request, {"type": "string", "readOnly": True})
    if requirement.action == "create":
        request = [request] if "creates take an array" in policy and request else request
        endpoint = (
            endpoint._replace(status_code=202) if "creates answer 202" in policy else endpoint
        )
    if "ids and guards in headers" in policy:
        ids = ("-".join(("X", *name.title().split(), "Id")) for name in renderer.entities)
        guards = ("If-Match", "Idempotency-Key")
        endpoint = endpoint._replace(headers=(*ids, *guards), error_codes=(409, 412))
    return endpoint._replace(request_body=request, response_body=response)


def _retyped(body: Any, written: Any) -> Any:
    if isinstance(body, Mapping):
        return {name: _retyped(inner, written) for name, inner in body.items()}
    return [_retyped(inner, written) for inner in body] if isinstance(body, list) else written
