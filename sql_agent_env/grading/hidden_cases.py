"""Chooses a task's hidden databases: those that tell its gold query from near misses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sql_agent_env.grading.comparison import Comparison, rows_to_keep
from sql_agent_env.grading.expected import (
    ExpectedRows,
    ResultSummary,
    TieGroup,
    expected_result,
    gold_budget,
)
from sql_agent_env.lexer import tokens
from sql_agent_env.sandbox import Budget, QueryError, Result, Row, run
from sql_agent_env.syntax.near_misses import NearMiss, near_misses
from sql_agent_env.syntax.ordering import DIRECTIONS, split_query, with_ties_broken
from sql_agent_env.task import MIN_HIDDEN_CASES, Task

BASE_BUDGET = 4_000_000
MAX_HIDDEN_CASES = 20
GIVE_UP_AFTER = 8  # databases in a row that catch nothing, if all misses left may be right


@dataclass(frozen=True)
class HiddenCase:
    """One hidden database, with the rows that are expected on it."""

    database: bytes
    expected: ExpectedRows
    work: int  # that the gold query took
    tie_direction: str | None  # breaks an answer's ties, where the order counts
    repeats_are_optional: bool

    def compare(self, query: str, own_width: int, width: int, budget: Budget) -> Comparison:
        result, expected = self._run(query, own_width, budget), self.expected
        if self.repeats_are_optional and result.count < sum(tie.due for tie in expected):
            rows = list(dict.fromkeys(result.rows))
            result, expected = (
                replace(result, rows=rows, count=len(rows)),
                _without_repeats(expected),
            )
        return Comparison(result, expected, width)

    def _run(self, query: str, width: int, budget: Budget) -> Result:
        keep = rows_to_keep(self.expected)
        if self.tie_direction:
            with suppress(QueryError):  # Not every query takes an ORDER BY.
                fully_sorted = with_ties_broken(query, width, self.tie_direction)
                return run(fully_sorted, self.database, budget, keep)
        return run(query, self.database, budget, keep)


def choose_hidden_cases(
    task: Task, width: int, visible: ExpectedRows | ResultSummary
) -> tuple[list[HiddenCase], list[NearMiss]]:
    """Takes the first few databases, and then each one that catches another near miss.

    Returns the chosen cases, and the near misses that none of them catches.
    """
    chosen: list[HiddenCase] = []
    misses, since_last_catch = near_misses(task.gold), 0
    is_ordered, only_joins_repeat = (
        bool(split_query(task.gold).order),
        _only_joins_repeat(task, visible),
    )
    for database, expected, work in _candidates(task, width):
        tie_direction = DIRECTIONS[len(chosen) % 2] if is_ordered else None
        case = HiddenCase(database, expected, work, tie_direction, only_joins_repeat)
        left = [miss for miss in misses if _passes(miss.query, case, width)]
        is_needed = not rule_out_constants(chosen) and rule_out_constants([*chosen, case])
        since_last_catch += 1
        if len(chosen) < MIN_HIDDEN_CASES or len(left) < len(misses) or is_needed:
            chosen.append(case)
            misses, since_last_catch = left, 0
        all_may_be_right = all(miss.may_be_right for miss in misses)
        is_settled = not misses or (since_last_catch >= GIVE_UP_AFTER and all_may_be_right)
        is_enough = len(chosen) >= (MIN_HIDDEN_CASES if is_settled else MAX_HIDDEN_CASES)
        if is_enough and rule_out_constants(chosen):
            break
    return chosen, misses


def rule_out_constants(cases: Sequence[HiddenCase]) -> bool:
    """Whether no fixed list of rows is right in all of these cases."""
    if not cases:
        return False
    allowed = [[row for tie in case.expected for row in tie.rows] for case in cases]
    everywhere = set(allowed[0]).intersection(*allowed)
    least = max(sum(tie.due for tie in case.expected) for case in cases)
    if not cases[0].repeats_are_optional and any(len(rows) < least for rows in allowed):
        return True
    ties = (tie for case in cases for tie in case.expected)
    return any(sum(row in everywhere for row in tie.rows) < tie.due for tie in ties)


def _candidates(task: Task, width: int) -> Iterator[tuple[bytes, ExpectedRows, int]]:
    for database in task.source.hidden(task.gold):
        budget = gold_budget()
        expected = expected_result(task.gold, width, database, budget)
        if not isinstance(expected, ResultSummary):
            yield database, expected, budget.spent


def _passes(query: str, case: HiddenCase, width: int) -> bool:
    try:
        comparison = case.compare(query, width, width, Budget(BASE_BUDGET, grows=True))
    except QueryError:
        return False
    return comparison.in_order(tuple((column, column) for column in range(width)))


def _only_joins_repeat(task: Task, visible: ExpectedRows | ResultSummary) -> bool:
    """Whether an answer may leave out repeated rows.

    A plain join lists a row once for each match. Where the real data has one match for each row,
    nothing says that the question wants the repeats.
    """
    words = {token[0].upper() for token in tokens(task.gold)}
    is_plain_join = "JOIN" in words and words.isdisjoint({"GROUP", "LIMIT", "OVER", "ALL"})
    return (
        is_plain_join
        and not isinstance(visible, ResultSummary)
        and _without_repeats(visible) == visible
    )


def _without_repeats(expected: ExpectedRows) -> ExpectedRows:
    seen: set[Row] = set()
    ties = []
    for tie in expected:
        if rows := tuple(row for row in dict.fromkeys(tie.rows) if row not in seen):
            ties.append(TieGroup(rows, len(rows)))
            seen.update(rows)
    return tuple(ties)
