"""Finds the operations that a role may call."""

from collections.abc import Iterable

from api_design_env.core.problem import Specification
from api_design_env.grading.goals.journeys.scope import condition_for
from api_design_env.grading.read import Operation


class OperationIndex:
    """A design's operations, by entity and by the roles that may call them."""

    def __init__(self, spec: Specification, ops: Iterable[Operation]) -> None:
        self.spec = spec
        self._by_entity: dict[str | None, list[Operation]] = {}
        for op in ops:
            self._by_entity.setdefault(op.entity, []).append(op)
        self._by_roles: dict[tuple[tuple[str, ...], str | None], list[Operation]] = {}

    def callable_by(
        self, roles: tuple[str, ...], entity: str | None, is_open: bool
    ) -> list[Operation]:
        ops = self._by_entity.get(entity, [])
        if not is_open and (roles, entity) not in self._by_roles:
            self._by_roles[roles, entity] = [
                op for op in ops if all(condition_for(self.spec, op, role) for role in roles)
            ]
        return ops if is_open else self._by_roles[roles, entity]
