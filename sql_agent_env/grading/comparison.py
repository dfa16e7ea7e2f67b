"""Compares a result with the expected one, finding its columns by their values."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from sql_agent_env.grading.expected import ExpectedRows
from sql_agent_env.grading.values import GoldColumn, normalize
from sql_agent_env.sandbox import Result

MAX_MAPPINGS = 24
SHOWN_ROWS = 5

ColumnMapping = tuple[tuple[int, int], ...]  # (gold column, result column), the best match first
_RowKey = tuple[object, ...]


def rows_to_keep(expected: ExpectedRows) -> int:
    """Says how many rows to keep. Further ones only lower the overlap, so counting is enough."""
    allowed = sum(len(tie.rows) for tie in expected)
    return max(SHOWN_ROWS, allowed + min(3 * allowed, 5_000))


class Comparison:
    """Compares an answer's result with the expected rows, on one database."""

    def __init__(self, result: Result, expected: ExpectedRows, width: int) -> None:
        self.expected = expected
        self.rows = result.rows
        self.count = result.count
        self.due = sum(tie.due for tie in expected)
        self._counts = [tie.due for tie in expected]
        if self.due < self.count <= sum(len(tie.rows) for tie in expected):
            # `= (SELECT MAX(...))` keeps the rows that tie at the gold query's LIMIT.
            spare = self.count - self.due
            for edge in (-1, 0):
                more = min(spare, len(expected[edge].rows) - self._counts[edge])
                self._counts[edge] += more
                spare -= more
        self._normalized = [[normalize(value) for value in row] for row in self.rows]
        ties = [[[normalize(value) for value in row] for row in tie.rows] for tie in expected]
        self._columns = [GoldColumn(row[n] for tie in ties for row in tie) for n in range(width)]
        self._ties = [
            [
                [column.key(value) for column, value in zip(self._columns, row, strict=True)]
                for row in tie
            ]
            for tie in ties
        ]
        groups = list(zip(self._ties, self._counts, strict=True))
        whole = [row for tie, count in groups if count == len(tie) for row in tie]
        cut = [(tie, count) for tie, count in groups if count < len(tie)]
        # Whole groups choose first: a group that the LIMIT cuts has other rows to offer.
        self._unordered = [(whole, len(whole)), *cut]
        self._column_keys: dict[tuple[int, int], list[object]] = {}

    def overlap(self, mapping: ColumnMapping) -> float:
        """Divides shared rows by all rows, counting duplicates and ignoring order."""
        left = Counter(self._row_keys(mapping))
        shared = 0
        for tie, count in self._unordered:
            for row in islice((_count_rows(tie, mapping) & left).elements(), count):
                left[row] -= 1
                shared += 1
        everything = self.count + sum(self._counts) - shared
        return shared / everything if everything else 1.0

    def in_order(self, mapping: ColumnMapping) -> bool:
        """Whether the rows are right, and in an order that the gold query allows."""
        rows = self._row_keys(mapping)
        return self.count == sum(self._counts) and all(
            Counter(islice(rows, count)) <= _count_rows(tie, mapping)
            for tie, count in zip(self._ties, self._counts, strict=True)
        )

    def right_rows(self, mapping: ColumnMapping) -> set[_RowKey]:
        rows = set(self._row_keys(mapping))
        return {
            row for tie, _ in self._unordered for row in _count_rows(tie, mapping) if row in rows
        }

    def _row_keys(self, mapping: ColumnMapping) -> Iterator[_RowKey]:
        for gold, own in mapping:
            if (gold, own) not in self._column_keys:
                key = self._columns[gold].key
                self._column_keys[gold, own] = [key(row[own]) for row in self._normalized]
        return zip(*(self._column_keys[pair] for pair in mapping), strict=True)


def _count_rows(rows: list[list[object]], mapping: ColumnMapping) -> Counter[_RowKey]:
    return Counter(zip(*([row[gold] for row in rows] for gold, _ in mapping), strict=True))


def column_mappings(
    comparisons: Sequence[Comparison], width: int, own_width: int
) -> Iterator[ColumnMapping]:
    """Yields the likeliest mappings of gold columns to the answer's, for all databases at once.

    The best match is taken first. There is more than one only where columns hold the same
    values, so that nothing but whole rows can tell them apart.
    """
    similarity = {
        (gold, own): sum(comparison.overlap(((gold, own),)) for comparison in comparisons)
        for gold in range(width)
        for own in range(own_width)
    }

    def extend(mapping: ColumnMapping, free: list[tuple[int, int]]) -> Iterator[ColumnMapping]:
        if not free:
            yield mapping
            return
        best = max(free, key=similarity.__getitem__)
        for pair in free:
            if pair[0] == best[0] and similarity[pair] == similarity[best]:
                rest = [(gold, own) for gold, own in free if gold != pair[0] and own != pair[1]]
                yield from extend((*mapping, pair), rest)

    return islice(extend((), list(similarity)), MAX_MAPPINGS)
