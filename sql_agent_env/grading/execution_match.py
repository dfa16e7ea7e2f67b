"""Plain execution match, as Spider and BIRD measure it: on the visible database alone.

It is no part of the reward. `eval` reports it for comparison with published figures.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from sql_agent_env.grading.answer_keys import answer_key
from sql_agent_env.lexer import tokens
from sql_agent_env.sandbox import QueryError, Row, run
from sql_agent_env.task import Task

Rows = Sequence[Row]


def execution_match(query: str, task: Task) -> dict[str, bool]:
    """Whether each benchmark counts the query as right.

    A benchmark is left out where the gold query's rows are too many to hold.
    """
    is_ordered = "order by" in task.gold.lower()

    def same_for_spider(rows: Rows, gold: Rows) -> bool:
        return _same_in_some_column_order(rows, gold, is_ordered)

    verdicts = {}
    with suppress(QueryError):
        gold = _without_distinct(task.gold)
        verdicts["spider"] = _matches(_without_distinct(query), gold, task, same_for_spider)
    with suppress(QueryError):
        verdicts["bird"] = _matches(query, task.gold, task, _same_sets)
    return verdicts


def _matches(query: str, gold: str, task: Task, same: Callable[[Rows, Rows], bool]) -> bool:
    """Raises QueryError only for the gold query. The task's budget stands in for a time-out."""
    key = answer_key(task)
    gold_rows = run(gold, task.source.visible, key.budget()).rows
    try:
        return same(run(query, task.source.visible, key.budget()).rows, gold_rows)
    except QueryError:
        return False


def _same_sets(rows: Rows, gold: Rows) -> bool:
    return set(rows) == set(gold)


def _without_distinct(sql: str) -> str:
    """By default, Spider's evaluation drops the keyword from both queries."""
    kept, start = [], 0
    for token in tokens(sql):
        if token[0].upper() == "DISTINCT":
            kept.append(sql[start : token.start()])
            start = token.end()
    return " ".join([*kept, sql[start:]])


def _same_in_some_column_order(rows: Rows, gold: Rows, is_ordered: bool) -> bool:
    if not (rows and gold):
        return not (rows or gold)
    if (len(rows), len(rows[0])) != (len(gold), len(gold[0])):
        return False
    columns, gold_columns = Counter(zip(*rows, strict=True)), list(zip(*gold, strict=True))
    if is_ordered:
        return columns == Counter(gold_columns)

    def completes(chosen: list[Row]) -> bool:
        """Whether these columns are the gold query's first ones, and the rest can follow."""
        due = Counter(zip(*gold_columns[: len(chosen)], strict=True))
        if Counter(zip(*chosen, strict=True)) != due:
            return False
        left = columns - Counter(chosen)
        return not left or any(completes([*chosen, column]) for column in left)

    return completes([])
