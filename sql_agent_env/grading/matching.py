"""Compares a result with the expected one, finding its columns by their values."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from sql_agent_env.grading.expected import Expected
from sql_agent_env.grading.values import GoldColumn, plain
from sql_agent_env.sandbox import Result

MAX_PAIRINGS = 24
SHOWN_ROWS = 5

Pairing = tuple[tuple[int, int], ...]  # (gold column, result column), the best match first
_Keys = tuple[object, ...]


def rows_to_keep(expected: Expected) -> int:
    """Rows far past the expected number can only lower the overlap, so they are only counted."""
    allowed = sum(len(tie.rows) for tie in expected)
    return max(SHOWN_ROWS, allowed + min(3 * allowed, 5_000))


class Comparison:
    """A result beside the expected one, on one database."""

    def __init__(self, result: Result, expected: Expected, width: int) -> None:
        self.expected = expected
        self.rows = result.rows
        self.count = result.count
        self.due = sum(tie.due for tie in expected)
        self._counts = [tie.due for tie in expected]
        if self.due < self.count <= sum(len(tie.rows) for tie in expected):
            # `= (SELECT MAX(...))` keeps the rows that tie at the gold query's LIMIT.
            spare = self.count - self.due
            for at in (-1, 0):
                more = min(spare, len(expected[at].rows) - self._counts[at])
                self._counts[at] += more
                spare -= more
        self._plain = [[plain(value) for value in row] for row in self.rows]
        ties = [[[plain(value) for value in row] for row in tie.rows] for tie in expected]
        self._columns = [GoldColumn(row[n] for tie in ties for row in tie) for n in range(width)]
        self._ties = [
            [[c.key(value) for c, value in zip(self._columns, row, strict=True)] for row in tie]
            for tie in ties
        ]
        groups = list(zip(self._ties, self._counts, strict=True))
        whole = [row for tie, count in groups if count == len(tie) for row in tie]
        # Whole groups choose first: a group that the LIMIT cuts has other rows to offer.
        self._unordered = [(whole, len(whole)), *((t, n) for t, n in groups if n < len(t))]
        self._read_as: dict[tuple[int, int], list[object]] = {}

    def overlap(self, pairing: Pairing) -> float:
        """Shared rows over all rows, counting duplicates and ignoring order: 1 if they agree."""
        left = Counter(self._got(pairing))
        shared = 0
        for tie, count in self._unordered:
            for row in islice((_pool(tie, pairing) & left).elements(), count):
                left[row] -= 1
                shared += 1
        everything = self.count + sum(self._counts) - shared
        return shared / everything if everything else 1.0

    def in_order(self, pairing: Pairing) -> bool:
        """Whether the rows are right, and in an order that the gold query allows."""
        got = self._got(pairing)
        return self.count == sum(self._counts) and all(
            Counter(islice(got, count)) <= _pool(tie, pairing)
            for tie, count in zip(self._ties, self._counts, strict=True)
        )

    def right_rows(self, pairing: Pairing) -> set[_Keys]:
        got = set(self._got(pairing))
        return {row for tie, _ in self._unordered for row in _pool(tie, pairing) if row in got}

    def _got(self, pairing: Pairing) -> Iterator[_Keys]:
        for gold, own in pairing:
            if (gold, own) not in self._read_as:
                key = self._columns[gold].key
                self._read_as[gold, own] = [key(row[own]) for row in self._plain]
        return zip(*(self._read_as[pair] for pair in pairing), strict=True)


def _pool(rows: list[list[object]], pairing: Pairing) -> Counter[_Keys]:
    return Counter(zip(*([row[gold] for row in rows] for gold, _ in pairing), strict=True))


def pairings(comparisons: Sequence[Comparison], width: int, own_width: int) -> Iterator[Pairing]:
    """The likeliest ways to read the result's columns, each holding for all databases at once.

    The best match is taken first. There is more than one way only where columns hold the same
    values, so that nothing but whole rows can tell them apart.
    """
    likeness = {
        (gold, own): sum(comparison.overlap(((gold, own),)) for comparison in comparisons)
        for gold in range(width)
        for own in range(own_width)
    }

    def extend(pairing: Pairing, free: list[tuple[int, int]]) -> Iterator[Pairing]:
        if not free:
            yield pairing
            return
        best = max(free, key=likeness.__getitem__)
        for pair in free:
            if pair[0] == best[0] and likeness[pair] == likeness[best]:
                rest = [(gold, own) for gold, own in free if gold != pair[0] and own != pair[1]]
                yield from extend((*pairing, pair), rest)

    return islice(extend((), list(likeness)), MAX_PAIRINGS)
