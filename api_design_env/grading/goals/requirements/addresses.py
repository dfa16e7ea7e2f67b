"""Works out which placeholders a client can fill in, starting with the calls that need none."""

from collections.abc import Iterable, Sequence

from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import ANY_KEY, Handle, ProblemDomain


def obtainable(
    domain: ProblemDomain, ops: Sequence[Operation], creates: Iterable[Operation]
) -> set[Handle]:
    """Returns the values, of those that paths take, that a client can get.

    A client chooses the key in the path of one of the `creates`, so it holds that from the start.
    """
    waiting: dict[Handle, list[Operation]] = {}
    lacking = {op: len(op.consumes) for op in ops}
    for op in ops:
        for handle in op.consumes:
            waiting.setdefault(handle, []).append(op)
    # Paths nearly always take only ids, and then no other field needs to be read.
    only_ids = all(handle.is_an_id for handle in waiting)
    fresh = {Handle(name, key) for name in domain.ids_given for key in ("id", ANY_KEY)}
    fresh.update(handle for op in creates for handle in op.consumes if handle.entity == op.entity)
    fresh.update(*(_gives(op, ops, only_ids) for op in ops if not op.consumes))
    held: set[Handle] = set()
    while fresh := (fresh & waiting.keys()) - held:
        held |= fresh
        if len(held) == len(waiting):
            break
        for op in [op for handle in fresh for op in waiting[handle]]:
            lacking[op] -= 1
            if not lacking[op]:
                fresh |= _gives(op, ops, only_ids)
    return held


def _gives(op: Operation, ops: Sequence[Operation], only_ids: bool) -> set[Handle]:
    produced = op.produces(only_ids)
    if not op.response.opaque or op.response.held_instead or op.entity is None:
        return produced
    shown = (other.response for other in ops if other.entity == op.entity)
    return produced.union(*(body.ids if only_ids else body.values for body in shown))
