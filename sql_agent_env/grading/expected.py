"""Works out every result that a gold query allows on one database.

The query runs twice past its LIMIT, with ties broken upwards and then downwards. Wherever both
runs have produced the same rows so far, one group of tied rows ends.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from sql_agent_env.grading.values import same_total, tally
from sql_agent_env.sandbox import Budget, Database, Result, ResultTooLarge, Row, run
from sql_agent_env.syntax.ordering import DIRECTIONS, ending, in_total_order

GOLD_BUDGET = 200_000_000
MAX_CELLS = 40_000  # of a result that is compared row by row
MAX_ROWS_PAST_LIMIT = 1_000


@dataclass(frozen=True)
class Tie:
    """Rows that may come in any order. A LIMIT can make only `due` of them due."""

    rows: tuple[Row, ...]
    due: int


Expected = tuple[Tie, ...]


@dataclass(frozen=True)
class Outline:
    """What is known of a result that is too large to keep, or that ties leave open."""

    least: int = 0
    most: int | None = None
    totals: tuple[float, ...] = ()

    def fits(self, result: Result, columns: dict[int, int]) -> bool:
        """`columns` says which of the result's columns holds each of the gold query's."""
        return self.least <= result.count <= (
            result.count if self.most is None else self.most
        ) and all(
            same_total(total, result.totals[columns[gold]], result.count)
            for gold, total in enumerate(self.totals)
        )


def gold_budget() -> Budget:
    return Budget(GOLD_BUDGET, grows=True)


def expect(gold: str, width: int, database: Database, budget: Budget) -> Expected | Outline:
    limit, most = ending(gold).limit, MAX_CELLS // width
    due = _kept_by(limit, most, database) if limit else range(most)
    window = min(due.stop + MAX_ROWS_PAST_LIMIT, most) + 1
    upwards, downwards = (f"{in_total_order(gold, width, it)} LIMIT {window}" for it in DIRECTIONS)
    try:
        up = run(upwards, database, budget).rows
        if len(up) == window and due.stop >= most:
            return _outline(gold, database, budget)
        down = run(downwards, database, budget).rows
    except ResultTooLarge:
        return _outline(gold, database, budget)
    spans = list(_tied_spans(up, down))
    if len(up) < window and Counter(up) != Counter(down):
        return Outline()  # A tie inside a subquery leaves the answer open.
    if len(up) == window and (not spans or spans[-1][1] < due.stop):
        return Outline(least=len(due))  # The tie at the LIMIT goes on and on.
    return _ties(up, spans, due)


def _kept_by(limit: str, most: int, database: Database) -> range:
    """SQLite applies the clause to the row numbers, whichever of its forms it has."""
    numbers = f"SELECT 0 UNION ALL SELECT n + 1 FROM t WHERE n + 1 < {most}"
    query = f"WITH t(n) AS ({numbers}) SELECT min(n), count(*) FROM (SELECT n FROM t {limit})"
    first, count = run(query, database, gold_budget()).rows[0]
    assert isinstance(count, int)
    return range(first, first + count) if isinstance(first, int) else range(most, most)


def _outline(gold: str, database: Database, budget: Budget) -> Outline:
    result = run(gold, database, budget, keep=0, tally=tally)
    if ending(gold).limit:
        return Outline(least=result.count)
    return Outline(result.count, result.count, result.totals)


def _ties(rows: list[Row], spans: list[tuple[int, int]], due: range) -> Expected:
    ties = []
    for start, stop in spans:
        if (count := min(stop, due.stop) - max(start, due.start)) > 0:
            # Rows that look the same seem not to tie, so those after the LIMIT may.
            while stop >= due.stop and rows[stop : stop + 1] == [rows[start]]:
                stop += 1
            ties.append(Tie(tuple(rows[start:stop]), count))
    return tuple(ties)


def _tied_spans(up: list[Row], down: list[Row]) -> Iterator[tuple[int, int]]:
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
