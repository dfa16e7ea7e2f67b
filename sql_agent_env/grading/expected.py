"""Works out every result that a gold query allows.

The query runs twice without its LIMIT, with ties broken upwards and then downwards. Wherever both
runs have produced the same rows so far, one group of tied rows ends.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from sql_agent_env.lexer import statements, tokens
from sql_agent_env.sandbox import Budget, Database, QueryError, Row, run
from sql_agent_env.task import DataError, Task

BASE_BUDGET = 4_000_000
GOLD_BUDGET = 200_000_000


@dataclass(frozen=True)
class Tie:
    """Rows that may come in any order. A LIMIT can make only `due` of them due."""

    rows: tuple[Row, ...]
    due: int


Expected = tuple[Tie, ...]


@dataclass(frozen=True)
class AnswerKey:
    stored: tuple[bool, ...]  # per column: straight from a table, not computed
    visible: Expected | None  # None where a tie inside a subquery leaves the answer open
    hidden: tuple[tuple[Database, Expected], ...]
    budget: int

    @property
    def width(self) -> int:
        return len(self.stored)


@lru_cache(maxsize=128)
def answer_key(task: Task) -> AnswerKey:
    budget = Budget(GOLD_BUDGET)
    try:
        stored = run(task.gold, task.source.visible, budget).stored
        width = len(stored)
        # Only a gold query that is heavy itself, on a user's large database, raises the budget.
        allowance = max(BASE_BUDGET, 20 * budget.spent)
        visible = _expect(task.gold, width, task.source.visible)
        found = [(db, _expect(task.gold, width, db)) for db in task.source.hidden(task.gold)]
    except QueryError as error:
        raise DataError(f"task {task.id}: its gold query fails: {error}") from None
    hidden = tuple((database, ties) for database, ties in found if ties is not None)
    if len({visible, *(ties for _, ties in hidden)} - {None}) < 2:
        raise DataError(
            f"task {task.id} can't be graded: its gold query gives the same result on every "
            "database, so a constant would pass"
        )
    return AnswerKey(stored, visible, hidden, allowance)


def _expect(gold: str, width: int, database: Database) -> Expected | None:
    budget = Budget(GOLD_BUDGET)
    upwards, limit = _break_ties(gold, width, "ASC")
    downwards, _ = _break_ties(gold, width, "DESC")
    up, down = run(upwards, database, budget).rows, run(downwards, database, budget).rows
    if Counter(up) != Counter(down):
        return None
    due = range(len(up))
    if limit:
        # SQLite applies the clause to the row numbers, whichever of its forms it has.
        numbers = f"SELECT 0 UNION ALL SELECT n + 1 FROM t WHERE n + 1 < {len(up)}"
        kept = run(f"WITH t(n) AS ({numbers}) SELECT n FROM t {limit}", database, budget).rows
        due = range(int(str(kept[0][0])), int(str(kept[-1][0])) + 1) if kept else range(0)
    return tuple(
        Tie(tuple(up[start:stop]), count)
        for start, stop in _tied_spans(up, down)
        if (count := min(stop, due.stop) - max(start, due.start)) > 0
    )


def _tied_spans(up: list[Row], down: list[Row]) -> Iterator[tuple[int, int]]:
    balance: Counter[Row] = Counter()
    start = 0
    for stop, pair in enumerate(zip(up, down, strict=True), 1):
        for row, change in zip(pair, (1, -1), strict=True):
            balance[row] += change
            if not balance[row]:
                del balance[row]
        if not balance:
            yield start, stop
            start = stop


def _break_ties(gold: str, width: int, direction: str) -> tuple[str, str]:
    """The query with every sort made total and without its outer LIMIT, and that clause."""
    sql = statements(gold)[0]
    is_sorted = [False]  # one for each open parenthesis
    text, copied, end = "", 0, len(sql)

    def tie_breaker(columns: int) -> str:
        terms = ", ".join(f"{n + 1} COLLATE BINARY {direction}" for n in range(columns))
        return f"\n{',' if is_sorted[-1] else 'ORDER BY'} {terms} "

    for token in tokens(sql):
        match token[0].upper():
            case "(":
                is_sorted.append(False)
            case ")":
                is_sorted.pop()
            case "ORDER":
                is_sorted[-1] = True
            case "LIMIT" if len(is_sorted) > 1:
                text += sql[copied : token.start()] + tie_breaker(1)
                copied = token.start()
            case "LIMIT":
                end = token.start()
                break
    return text + sql[copied:end] + tie_breaker(width), sql[end:]
