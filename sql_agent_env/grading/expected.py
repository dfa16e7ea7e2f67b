"""Works out every result that a gold query allows on one database.

The query runs twice past its LIMIT, with ties broken upwards and then downwards. Wherever both
runs have produced the same rows so far, one group of tied rows ends.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from sql_agent_env.grading.values import checksum, same_checksum_total
from sql_agent_env.sandbox import Budget, Database, Result, ResultTooLarge, Row, run
from sql_agent_env.syntax.ordering import DIRECTIONS, in_total_order, split_query

GOLD_BUDGET = 200_000_000
MAX_CELLS = 40_000  # of a result that is compared row by row
MAX_ROWS_PAST_LIMIT = 1_000


@dataclass(frozen=True)
class TieGroup:
    """Rows that may come in any order. If a LIMIT cuts the group, only `due` are required."""

    rows: tuple[Row, ...]
    due: int


ExpectedRows = tuple[TieGroup, ...]


@dataclass(frozen=True)
class ResultSummary:
    """Replaces the rows of a result that is too large to keep, or that ties leave open."""

    min_rows: int = 0
    max_rows: int | None = None
    totals: tuple[float, ...] = ()  # per column: the sum of its checksums

    def fits(self, result: Result, columns: dict[int, int]) -> bool:
        """`columns` says which of the result's columns holds each of the gold query's."""
        max_rows = result.count if self.max_rows is None else self.max_rows
        return self.min_rows <= result.count <= max_rows and all(
            same_checksum_total(total, result.totals[columns[gold]], result.count)
            for gold, total in enumerate(self.totals)
        )


def gold_budget() -> Budget:
    return Budget(GOLD_BUDGET, grows=True)


def expected_result(
    gold: str, width: int, database: Database, budget: Budget
) -> ExpectedRows | ResultSummary:
    limit, max_rows = split_query(gold).limit, MAX_CELLS // width
    due = _rows_kept_by(limit, max_rows, database) if limit else range(max_rows)
    window = min(due.stop + MAX_ROWS_PAST_LIMIT, max_rows) + 1
    upwards, downwards = (
        f"{in_total_order(gold, width, direction)} LIMIT {window}" for direction in DIRECTIONS
    )
    try:
        up = run(upwards, database, budget).rows
        if len(up) == window and due.stop >= max_rows:
            return _summary(gold, database, budget)
        down = run(downwards, database, budget).rows
    except ResultTooLarge:
        return _summary(gold, database, budget)
    spans = list(_tied_spans(up, down))
    if len(up) < window and Counter(up) != Counter(down):
        return ResultSummary()  # A tie inside a subquery leaves the answer open.
    if len(up) == window and (not spans or spans[-1][1] < due.stop):
        return ResultSummary(min_rows=len(due))  # The tie at the LIMIT is too long to read.
    return _tie_groups(up, spans, due)


def _rows_kept_by(limit: str, max_rows: int, database: Database) -> range:
    """Returns the row numbers that a LIMIT clause keeps. SQLite evaluates it, in any form."""
    numbers = f"SELECT 0 UNION ALL SELECT n + 1 FROM t WHERE n + 1 < {max_rows}"
    query = f"WITH t(n) AS ({numbers}) SELECT min(n), count(*) FROM (SELECT n FROM t {limit})"
    first, count = run(query, database, gold_budget()).rows[0]
    assert isinstance(count, int)
    return range(first, first + count) if isinstance(first, int) else range(max_rows, max_rows)


def _summary(gold: str, database: Database, budget: Budget) -> ResultSummary:
    result = run(gold, database, budget, keep=0, checksum=checksum)
    if split_query(gold).limit:
        return ResultSummary(min_rows=result.count)
    return ResultSummary(result.count, result.count, result.totals)


def _tie_groups(rows: list[Row], spans: list[tuple[int, int]], due: range) -> ExpectedRows:
    ties = []
    for start, stop in spans:
        if (count := min(stop, due.stop) - max(start, due.start)) > 0:
            # Identical rows each get a span of their own, but they tie across the LIMIT.
            while stop >= due.stop and rows[stop : stop + 1] == [rows[start]]:
                stop += 1
            ties.append(TieGroup(tuple(rows[start:stop]), count))
    return tuple(ties)


def _tied_spans(up: list[Row], down: list[Row]) -> Iterator[tuple[int, int]]:
    """Yields the start and stop of each run of rows that both orders have in common."""
    balance: Counter[Row] = Counter()
    start = 0
    for stop, pair in enumerate(zip(up, down, strict=False), 1):
        for row, change in zip(pair, (1, -1), strict=True):
            balance[row] += change
            if not balance[row]:
                del balance[row]
        if not balance:
            yield start, stop
            start = stop
