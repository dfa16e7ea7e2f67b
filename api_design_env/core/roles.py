"""Who calls an API, and what each of them may see and change."""

from dataclasses import dataclass
from functools import reduce
from typing import Literal, NamedTuple

from api_design_env.core.conditions import ALWAYS, Condition, both, without_tests_of
from api_design_env.core.goals import Effect
from api_design_env.core.model import DataModel, Hop, Path


class AccessRule(NamedTuple):
    """A role may read, or write, only the records of an entity that meet a condition."""

    entity: str
    access: Literal["read", "write"]
    condition: Condition
    only: frozenset[str] = frozenset()
    """The fields that it covers or, for writes, also verbs, `create` or `delete`. Empty for all."""


@dataclass(frozen=True, slots=True)
class Role:
    name: str
    hidden: frozenset[tuple[str, str]] = frozenset()
    """The fields that it may never see, each with its entity."""
    barred: frozenset[Effect] = frozenset()
    """The changes that it may never make."""
    record: str = ""
    """The entity of the signed-in caller's own record, which conditions call `me`."""
    anonymous: bool = False
    """Its callers don't sign in."""
    rules: tuple[AccessRule, ...] = ()
    """An entity with no rule is open to the role in every record."""
    is_fully_ruled: bool = False
    """Even with no rules, its journeys are about anyone's records unless a step says otherwise."""

    def may_read(self, entity: str, field: str = "") -> Condition:
        """The records that it may see or, given a field, those in which it may see that field."""
        return self._where(entity, "read", field)

    def may_link(self, hop: Hop) -> Condition:
        """The records that a new record may link to: those that the role could already see.

        If the role sees them only through such links, its read rule is used as it stands.
        """
        readable = self.may_read(hop.target)
        return without_tests_of((hop.back,), readable) or readable

    def may_write(self, effect: Effect) -> Condition:
        """With no rule for writing, it may change the records that it may see."""
        condition = self._where(effect.entity, "write", effect.detail or effect.action)
        is_unruled = condition == ALWAYS and not any(
            rule.condition == ALWAYS and rule[:2] == (effect.entity, "write") for rule in self.rules
        )
        return self.may_read(effect.entity) if is_unruled else condition

    def path_to_caller(self, model: DataModel, entity: str) -> Path | None:
        """The path from `entity` to the caller, if the caller is one or links to one."""
        route = model.routes(self.record, upward=True).get(entity) if self.record else None
        return None if route is None else model.reverse(self.record, route)

    def _where(self, entity: str, access: str, detail: str) -> Condition:
        conditions = (
            rule.condition
            for rule in self.rules
            if rule[:2] == (entity, access) and (not rule.only or detail in rule.only)
        )
        return reduce(both, conditions, ALWAYS)
