"""Decides whether one condition follows from others, and gives a counterexample where it doesn't.

It builds the smallest set of records in which the known conditions hold, and tests the wanted one
there. Any other set in which they hold contains that one, so the answer is exact.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from api_design_env.core.conditions import ALWAYS, Clause, Condition, HasValue, Test, values_of
from api_design_env.core.model import DataModel, Path

Premise = tuple[Path, Condition]
"""A condition that holds for the record at the end of a path."""
_Slot = tuple[int, str]
"""A record and one of its fields."""
_Limits = dict[_Slot, frozenset[str]]

_ROOT, _CALLER = 0, 1


class Counterexample(NamedTuple):
    values: tuple[tuple[str, str, str], ...]
    """The values that it depends on, each as entity, field and value. Empty if only links do."""


def counterexample(
    model: DataModel,
    entity: str,
    caller: str,
    premises: Sequence[Premise],
    at: Path,
    wanted: Condition,
) -> Counterexample | None:
    """None if `wanted` holds at `at` whenever the premises hold. All paths start at `entity`.

    `caller` is the entity of the caller's own record, or empty if it has none.
    """
    if wanted == ALWAYS or (at, wanted) in premises:
        return None
    for clauses in product(*(condition for _, condition in premises)):
        records = _Records(model, entity, caller)
        named: dict[Path, int] = {(): _ROOT}
        for (path, _), clause in zip(premises, clauses, strict=True):
            records.assume(records.add_path(path, named), clause)
        start = records.add_path(at, named)
        if (known := records.known_values()) is None:
            continue
        ways = [limits for clause in wanted for limits in records.matches(start, clause)]
        if (values := records.values_outside(ways, known)) is not None:
            listed = (
                (records.entities[record], field, min(values[record, field]))
                for record, field in dict.fromkeys(slot for way in ways for slot in way)
                if (record, field) in values
            )
            return Counterexample(tuple(listed))
    return None


class _Records:
    """Records are numbers. A link that nothing has pinned down leads to a new record."""

    def __init__(self, model: DataModel, entity: str, caller: str) -> None:
        self.model = model
        self.entities = [entity, caller]
        self._links: list[dict[str, int]] = [{}, {}]
        self._same_as = [_ROOT, _CALLER]
        self._tested: list[tuple[int, HasValue]] = []

    def add_path(self, path: Path, reached: dict[Path, int]) -> int:
        """The record at the end of a path. `reached` has those of the paths added before."""
        if path not in reached:
            record = self._find(self.add_path(path[:-1], reached))
            hop = self.model.hops[self.entities[record]][path[-1]]
            reached[path] = self._add(hop.target) if hop.many else self._up(record, hop.name)
            if hop.many:
                self._links[reached[path]][hop.back] = record
        return reached[path]

    def assume(self, start: int, clause: Clause) -> None:
        from_start: dict[Path, int] = {(): start}
        from_caller: dict[Path, int] = {(): _CALLER}
        for test in clause:
            if isinstance(test, HasValue):
                reached = from_caller if test.from_caller else from_start
                self._tested.append((self.add_path(test.path, reached), test))
            else:
                self._merge(self.add_path(test.path, from_start), _CALLER)

    def known_values(self) -> _Limits | None:
        """None where the assumptions contradict each other."""
        return _intersection(
            {(self._find(record), test.field): frozenset(test.values)}
            for record, test in self._tested
        )

    def matches(self, start: int, clause: Clause) -> list[_Limits]:
        """For each way in which the clause's links hold here, the values that it needs besides."""
        of_caller = [test for test in clause if isinstance(test, HasValue) and test.from_caller]
        own = self._matches(self._find(start), [test for test in clause if test not in of_caller])
        return _combinations([own, self._matches(self._find(_CALLER), of_caller)])

    def values_outside(self, ways: Sequence[_Limits], allowed: _Limits) -> _Limits | None:
        """Narrows the allowed values until none of the ways holds. None if that can't be done."""
        if not ways:
            return allowed
        for (record, field), needed in ways[0].items():
            possible = values_of(self.model.entities[self.entities[record]].fields[field])
            if left := allowed.get((record, field), frozenset(possible)) - needed:
                found = self.values_outside(ways[1:], allowed | {(record, field): left})
                if found is not None:
                    return found
        return None

    def _matches(self, record: int, tests: Sequence[Test]) -> list[_Limits]:
        parts: list[list[_Limits]] = []
        onward: dict[str, list[Test]] = {}
        for test in tests:
            if test.path:
                onward.setdefault(test.path[0], []).append(test._replace(path=test.path[1:]))
            elif isinstance(test, HasValue):
                parts.append([{(record, test.field): frozenset(test.values)}])
            elif record != self._find(_CALLER):
                return []
        for hop, rest in onward.items():
            others = list(self._neighbours(record, hop))
            parts.append([limits for other in others for limits in self._matches(other, rest)])
        return _combinations(parts)

    def _neighbours(self, record: int, name: str) -> Iterator[int]:
        hop = self.model.hops[self.entities[record]][name]
        if not hop.many:
            yield self._up(record, name)
            return
        for other, links in enumerate(self._links):
            is_linked = hop.back in links and self._find(links[hop.back]) == record
            if is_linked and self.entities[other] == hop.target and self._find(other) == other:
                yield other

    def _up(self, record: int, hop: str) -> int:
        links = self._links[record]
        if hop not in links:
            links[hop] = self._add(self.model.hops[self.entities[record]][hop].target)
        return self._find(links[hop])

    def _add(self, entity: str) -> int:
        self.entities.append(entity)
        self._links.append({})
        self._same_as.append(len(self._same_as))
        return self._same_as[-1]

    def _find(self, record: int) -> int:
        while self._same_as[record] != record:
            record = self._same_as[record]
        return record

    def _merge(self, one: int, other: int) -> None:
        """A record has one target for each link, so the targets of the two merge as well."""
        one, other = self._find(one), self._find(other)
        if one != other:
            self._same_as[other] = one
            for hop, target in list(self._links[other].items()):
                self._merge(self._links[self._find(one)].setdefault(hop, target), target)


def _combinations(parts: Iterable[list[_Limits]]) -> list[_Limits]:
    joined = map(_intersection, product(*parts))
    return [limits for limits in joined if limits is not None]


def _intersection(parts: Iterable[_Limits]) -> _Limits | None:
    joined: _Limits = {}
    for part in parts:
        for slot, values in part.items():
            joined[slot] = joined.get(slot, values) & values
    return joined if all(joined.values()) else None
