"""Assigns to each requirement the operation that meets it best."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from api_design_env.core.goals import Requirement
from api_design_env.grading.goals.requirements.candidates import is_threaded, offers
from api_design_env.grading.goals.requirements.offers import OperationsByEntity, Way
from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import ProblemDomain, client_fields


class Match(NamedTuple):
    requirement: Requirement
    op: Operation
    scoped: bool
    """Whether the request says which parent's children it is about."""
    has_subject: bool
    """Whether an unlink, a batch or a search can say what it is about."""
    missing_filters: tuple[str, ...]
    goal: int
    """The requirement's place in the problem."""


def match(
    domain: ProblemDomain, ops: Sequence[Operation], live: Collection[Operation]
) -> tuple[Match, ...]:
    """Returns a match for each requirement that is met, in the requirements' order."""
    by_entity: dict[str | None, list[Operation]] = {}
    for op in ops:
        by_entity.setdefault(op.entity, []).append(op)
    candidates = []
    for position, requirement in enumerate(domain.requirements):
        for order, (way, op) in enumerate(offers(domain, requirement, by_entity)):
            # A live endpoint has its own purpose, so it can only meet a requirement besides that.
            if op not in live or way is Way.SHARED:
                flaws = (
                    not _has_subject(domain, requirement, op),
                    not _is_scoped(domain, requirement, op),
                )
                fit = (
                    (op.status or 0) >= 400,
                    -len(op.request.found),
                    op.response.has_only_unknown_fields or bool(op.response.unknown_count),
                    len(op.route.steps),
                )
                candidates.append((flaws, way, fit, position, order, op))
    candidates.sort()
    chosen: dict[int, Match] = {}
    taken: set[Operation] = set()
    for (is_vague, is_unscoped), way, _, position, _, op in candidates:
        if position in chosen or (op in taken and way is not Way.SHARED):
            continue
        if way is not Way.SHARED:
            taken.add(op)
        requirement = domain.requirements[position]
        missing = (
            _missing_filters(domain, requirement, op, by_entity) if requirement.filters else ()
        )
        chosen[position] = Match(requirement, op, not is_unscoped, not is_vague, missing, position)
    return tuple(chosen[position] for position in sorted(chosen))


def _is_scoped(domain: ProblemDomain, requirement: Requirement, op: Operation) -> bool:
    entity = domain.entities[requirement.entity]
    if entity.parent is None or entity.parent in op.scope:
        return True
    if requirement.action == "action" or (requirement.bulk and requirement.action != "create"):
        return True
    if is_threaded(domain, entity, op):
        return True
    if op.target.item and (requirement.action != "create" or op.entity != entity.name):
        return True
    # A list of cards may be scoped by their board in place of their column, but not by a tenant.
    above = set(domain.ancestors[entity.name]) - domain.tenants
    return requirement.action in ("list", "search") and not above.isdisjoint(op.scope)


def _has_subject(domain: ProblemDomain, requirement: Requirement, op: Operation) -> bool:
    entity = domain.entities[requirement.entity]
    if requirement.action == "search":
        return "text" in op.sent
    if requirement.bulk and requirement.action != "create":
        is_typed_batch = op.request.opaque and op.request.many and requirement.action == "update"
        return op.request.has_ids or op.query.has_ids or is_typed_batch or op.request.is_file
    if entity.kind != "link" or requirement.action != "delete" or op.entity != entity.name:
        return True
    given = {*op.request.found, *op.query.filters, *op.addressed, *op.scope}
    is_named = any(field.name in given for field in client_fields(entity)[:1])
    return op.target.item or is_named or op.request.has_ids or op.query.has_ids


def _missing_filters(
    domain: ProblemDomain,
    requirement: Requirement,
    chosen: Operation,
    by_entity: OperationsByEntity,
) -> tuple[str, ...]:
    """Returns the filters that no list of the entity offers. `/tags/{tag}/posts` filters by tag."""
    entity = domain.entities[requirement.entity]
    listings = [chosen, *(op for op in by_entity.get(requirement.entity, ()) if op.kind == "list")]
    return tuple(
        name
        for name in requirement.filters
        if not any(
            _filters_by(op, name, entity.fields[name].type, name in requirement.ranges)
            for op in listings
        )
    )


def _filters_by(op: Operation, field: str, field_type: str, by_a_range: bool) -> bool:
    named = op.query.ranges if by_a_range else op.query.filters
    is_named = field in named or field in op.addressed or field in op.request.found
    return is_named or ("date range" in op.sent and field_type in ("date", "datetime"))
