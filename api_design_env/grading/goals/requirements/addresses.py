"""Runs a design: what a client can come to hold, and so which calls it can make."""

from collections.abc import Iterable, Sequence

from api_design_env.grading.read import ANY_KEY, Operation, is_an_id
from api_design_env.grading.read.domain import Domain, Handle


def obtainable(
    domain: Domain, ops: Sequence[Operation], makers: Iterable[Operation]
) -> set[Handle]:
    """Of what the calls take. `makers` create a record at an address that the client chooses."""
    waiting: dict[Handle, list[Operation]] = {}
    lacking = {op: len(op.consumes) for op in ops}
    for op in ops:
        for value in op.consumes:
            waiting.setdefault(value, []).append(op)
    only_ids = all(map(is_an_id, waiting))  # Nearly always, and then no other field is read.
    fresh = {Handle(name, key) for name in domain.supplied for key in ("id", ANY_KEY)}
    fresh.update(it for op in makers for it in op.consumes if it.entity == op.entity)
    fresh.update(*(_gives(op, ops, only_ids) for op in ops if not op.consumes))
    held: set[Handle] = set()
    while fresh := (fresh & waiting.keys()) - held:
        held |= fresh
        if len(held) == len(waiting):
            break
        for op in [op for value in fresh for op in waiting[value]]:
            lacking[op] -= 1
            if not lacking[op]:
                fresh |= _gives(op, ops, only_ids)
    return held


def _gives(op: Operation, ops: Sequence[Operation], only_ids: bool) -> set[Handle]:
    produced = op.produces(only_ids)
    if not op.response.opaque or op.response.instead or op.entity is None:
        return produced
    shown = (it.response for it in ops if it.entity == op.entity)
    return produced.union(*(it.ids if only_ids else it.values for it in shown))
