"""Runs a design: what a client can come to hold, and so which calls it can make."""

from collections.abc import Iterable, Sequence

from api_design_env.grading.domain import Domain, Value
from api_design_env.grading.read import ANY_KEY, Operation


def obtainable(domain: Domain, ops: Sequence[Operation], makers: Iterable[Operation]) -> set[Value]:
    """`makers` create a record at an address of the client's own choosing."""
    waiting: dict[Value, list[Operation]] = {}
    lacking = {op: len(op.consumes) for op in ops}
    for op in ops:
        for value in op.consumes:
            waiting.setdefault(value, []).append(op)
    fresh = {Value(name, key) for name in domain.supplied for key in ("id", ANY_KEY)}
    fresh.update(it for op in makers for it in op.consumes if it.resource == op.owner)
    fresh.update(*(_gives(op, ops) for op in ops if not op.consumes))
    held: set[Value] = set()
    while fresh := fresh - held:
        held |= fresh
        for op in [op for value in fresh & waiting.keys() for op in waiting[value]]:
            lacking[op] -= 1
            if not lacking[op]:
                fresh |= _gives(op, ops)
    return held


def _gives(op: Operation, ops: Sequence[Operation]) -> frozenset[Value]:
    if not op.response.opaque or op.response.instead or op.owner is None:
        return op.produces
    return op.produces.union(*(it.response.values for it in ops if it.owner == op.owner))
