"""Which endpoint meets which requirement, and how fully."""

from collections.abc import Sequence
from typing import NamedTuple

from api_design_env.grading.lexicon import Lexicon
from api_design_env.grading.offers import Index, Way, is_threaded, offers
from api_design_env.grading.operations import Operation
from api_design_env.problem import Requirement

FILTERS_SHARE = 0.4
UNSCOPED_CREDIT = 0.5


class Match(NamedTuple):
    need: Requirement
    op: Operation | None = None
    scoped: bool = True
    """Whether the request says whose children it is about."""
    missing_filters: tuple[str, ...] = ()

    @property
    def credit(self) -> float:
        if self.op is None:
            return 0.0
        credit = 1.0 if self.scoped else UNSCOPED_CREDIT
        if self.missing_filters:
            credit *= 1 - FILTERS_SHARE * len(self.missing_filters) / len(self.need.filters)
        return credit


def match(lexicon: Lexicon, needs: Sequence[Requirement], ops: Sequence[Operation]) -> list[Match]:
    """One match for each requirement, in their order. Each operation learns what it serves."""
    index: dict[str | None, list[Operation]] = {}
    for op in ops:
        index.setdefault(op.owner, []).append(op)
    bids = []
    for position, need in enumerate(needs):
        for order, (way, op) in enumerate(offers(lexicon, need, index)):
            # A live endpoint has its job already, and takes on another only by growing.
            if op.live is None or way is Way.SHARED:
                unscoped = not _is_scoped(lexicon, need, op)
                fit = (op.status >= 400, -len(op.request.found), len(op.route.steps))
                bids.append((unscoped, way, fit, position, order, op))
    bids.sort()
    chosen: dict[int, Match] = {}
    taken: set[Operation] = set()
    for unscoped, way, _, position, _, op in bids:
        if position in chosen or (op in taken and way is not Way.SHARED):
            continue
        if way is not Way.SHARED:
            taken.add(op)
        need = needs[position]
        op.serves.append(need)
        missing = _missing_filters(lexicon, need, op, index) if need.filters else ()
        chosen[position] = Match(need, op, not unscoped, missing)
    return [chosen.get(position) or Match(need) for position, need in enumerate(needs)]


def _is_scoped(lexicon: Lexicon, need: Requirement, op: Operation) -> bool:
    resource = lexicon.resources[need.resource]
    if resource.parent is None or resource.parent in op.target.scope:
        return True
    if need.operation in ("search", "action") or (need.bulk and need.operation != "create"):
        return True
    if op.owner == resource.parent and not op.target.item and is_threaded(lexicon, resource, op):
        return True
    if op.target.item and (need.operation != "create" or op.owner != resource.name):
        return True
    owners = lexicon.owners(resource) if need.operation == "list" else [resource.parent]
    return any(op.identifies(lexicon, owner) for owner in owners)


def _missing_filters(
    lexicon: Lexicon, need: Requirement, chosen: Operation, index: Index
) -> tuple[str, ...]:
    """A filter may stand on any listing of the resource: `/tags/{tag}/posts` filters by tag."""
    resource = lexicon.resources[need.resource]
    listings = [chosen, *(op for op in index.get(need.resource, ()) if op.kind == "list")]
    return tuple(
        name
        for name in need.filters
        if not any(_filters_by(lexicon, op, name, resource.field(name).type) for op in listings)
    )


def _filters_by(lexicon: Lexicon, op: Operation, field: str, field_type: str) -> bool:
    return (
        field in op.query.filters
        or field in op.target.scope
        or field.removesuffix("s") in op.target.scope
        or field in op.request.found
        or (op.query.by_date and field_type in ("date", "datetime"))
        or ("filter" in op.query.names and op.mentions_field(lexicon, field))
    )
