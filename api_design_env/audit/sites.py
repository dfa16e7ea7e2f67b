"""The endpoints of a reference that the task asks for. Faults and mutations are put into these."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Action
from api_design_env.core.model import ID, Entity
from api_design_env.core.problem import Problem

PLACEHOLDER = re.compile(r"(?<=[{<])\w+|(?<=/:)\w+")
_ACTIONS: dict[str, Action] = {"PUT": "update", "PATCH": "update", "DELETE": "delete"}


class Site(NamedTuple):
    position: int
    """In the reference."""
    endpoint: Endpoint
    entity: Entity
    action: Action
    bulk: bool = False


def sites_of(problem: Problem) -> list[Site]:
    """One for each requirement or, for journeys, each endpoint of an entity that is not live."""
    spec, reference = problem.spec, problem.reference
    if not spec.journeys:
        numbered = enumerate(spec.requirements, len(reference) - len(spec.requirements))
        return [
            Site(
                position,
                reference[position],
                spec.model.entities[goal.entity],
                goal.action,
                goal.bulk,
            )
            for position, goal in numbered
        ]
    live_addresses = {(endpoint.method, endpoint.path) for endpoint in problem.live_design}
    found = (
        _journey_site(position, endpoint, problem)
        for position, endpoint in enumerate(reference)
        if (endpoint.method, endpoint.path) not in live_addresses
    )
    return [site for site in found if site]


def replaced(problem: Problem, replacements: Mapping[int, Design]) -> Design:
    """The reference, with the endpoint at each given position replaced by none, one or several."""
    return tuple(
        endpoint
        for position, original in enumerate(problem.reference)
        for endpoint in replacements.get(position, (original,))
    )


def record_of(body: Any) -> Mapping[str, Any]:
    """The record in a reference's body: the body itself, or one row of a list."""
    rows = _rows(body)
    record: Mapping[str, Any] = rows[0] if rows else body
    return record


def with_record(body: Any, record: Mapping[str, Any]) -> Any:
    if not _rows(body):
        return record
    return [record] if isinstance(body, list) else {**body, next(iter(body)): [record]}


def _rows(body: Any) -> list[Any]:
    """A reference puts the rows first in their envelope, and the id first in a record."""
    rows = body if isinstance(body, list) or ID in body else next(iter(body.values()), None)
    return rows if isinstance(rows, list) and isinstance(rows[0], Mapping) else []


def _journey_site(position: int, endpoint: Endpoint, problem: Problem) -> Site | None:
    """Reads the path as a reference writes it, so that the audit doesn't rely on the grader."""
    entities, segment_of = problem.spec.model.entities, problem.style.segment
    collections = {segment_of(entity.plural): entity for entity in entities.values()}
    for role in map(problem.spec.roles.__getitem__, endpoint.roles):
        if role.record:
            collections["me"] = entities[role.record]
    segments = endpoint.path.replace(":", "/").split("/")
    named = [index for index, segment in enumerate(segments) if segment in collections]
    if not named:
        return None
    ending = words.split(" ".join(segments[named[-1] + 1 :]))
    action = _ACTIONS.get(endpoint.method, "action")
    if endpoint.method == "GET" or "lookup" in ending:
        action = "list" if _rows(endpoint.response_body) else "read"
    elif endpoint.method == "POST" and (endpoint.status_code == 201 or not ending):
        action = "create"
    is_bulk = "batch" in ending and endpoint.method != "GET"
    return Site(position, endpoint, collections[segments[named[-1]]], action, is_bulk)
