"""Chooses a task's hidden databases: those that tell its gold query from near misses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sql_agent_env.grading.expected import Expected, Outline, Tie, expect, gold_budget
from sql_agent_env.grading.matching import Comparison, rows_to_keep
from sql_agent_env.lexer import tokens
from sql_agent_env.sandbox import Budget, QueryError, Result, Row, run
from sql_agent_env.syntax.near_misses import NearMiss, near_misses
from sql_agent_env.syntax.ordering import DIRECTIONS, ending, with_ties_broken
from sql_agent_env.task import USUAL_TRIALS, Task

BASE_BUDGET = 4_000_000
MOST_TRIALS = 20
PATIENCE = 8  # databases in a row that catch nothing, while all that is left may be right


@dataclass(frozen=True)
class Trial:
    """One hidden database."""

    database: bytes
    expected: Expected
    work: int  # the gold query's own
    ties_go: str | None  # Where the order counts, this decides what an answer leaves open.
    repeats_are_optional: bool

    def compare(self, query: str, own_width: int, width: int, budget: Budget) -> Comparison:
        result, expected = self._run(query, own_width, budget), self.expected
        if self.repeats_are_optional and result.count < sum(tie.due for tie in expected):
            rows = list(dict.fromkeys(result.rows))
            result, expected = replace(result, rows=rows, count=len(rows)), _each_once(expected)
        return Comparison(result, expected, width)

    def _run(self, query: str, width: int, budget: Budget) -> Result:
        keep = rows_to_keep(self.expected)
        if self.ties_go:
            with suppress(QueryError):  # Not every query takes an ORDER BY.
                decided = with_ties_broken(query, width, self.ties_go)
                return run(decided, self.database, budget, keep)
        return run(query, self.database, budget, keep)


def choose_trials(
    task: Task, width: int, visible: Expected | Outline
) -> tuple[list[Trial], list[NearMiss]]:
    """The first few on offer, then those that catch one more near miss; and the misses left."""
    chosen: list[Trial] = []
    misses, fruitless = near_misses(task.gold), 0
    is_ordered, only_joins_repeat = bool(ending(task.gold).order), _only_joins_repeat(task, visible)
    for database, expected, work in _on_offer(task, width):
        ties_go = DIRECTIONS[len(chosen) % 2] if is_ordered else None
        trial = Trial(database, expected, work, ties_go, only_joins_repeat)
        left = [miss for miss in misses if _passes(miss.query, trial, width)]
        is_needed = not rule_out_constants(chosen) and rule_out_constants([*chosen, trial])
        fruitless += 1
        if len(chosen) < USUAL_TRIALS or len(left) < len(misses) or is_needed:
            chosen.append(trial)
            misses, fruitless = left, 0
        is_settled = not misses or (fruitless >= PATIENCE and all(it.may_be_right for it in misses))
        is_enough = len(chosen) >= (USUAL_TRIALS if is_settled else MOST_TRIALS)
        if is_enough and rule_out_constants(chosen):
            break
    return chosen, misses


def rule_out_constants(trials: Sequence[Trial]) -> bool:
    """Whether no one list of rows is right on all of them."""
    if not trials:
        return False
    allowed = [[row for tie in trial.expected for row in tie.rows] for trial in trials]
    everywhere = set(allowed[0]).intersection(*allowed)
    least = max(sum(tie.due for tie in trial.expected) for trial in trials)
    if not trials[0].repeats_are_optional and any(len(rows) < least for rows in allowed):
        return True
    ties = (tie for trial in trials for tie in trial.expected)
    return any(sum(row in everywhere for row in tie.rows) < tie.due for tie in ties)


def _on_offer(task: Task, width: int) -> Iterator[tuple[bytes, Expected, int]]:
    for database in task.source.hidden(task.gold):
        budget = gold_budget()
        expected = expect(task.gold, width, database, budget)
        if not isinstance(expected, Outline):
            yield database, expected, budget.spent


def _passes(query: str, trial: Trial, width: int) -> bool:
    try:
        comparison = trial.compare(query, width, width, Budget(BASE_BUDGET, grows=True))
    except QueryError:
        return False
    return comparison.in_order(tuple((column, column) for column in range(width)))


def _only_joins_repeat(task: Task, visible: Expected | Outline) -> bool:
    """A plain join lists a row once for each match.

    Where the real data has one match each, nothing says that the question wants the repeats.
    """
    words = {token[0].upper() for token in tokens(task.gold)}
    is_plain_join = "JOIN" in words and words.isdisjoint({"GROUP", "LIMIT", "OVER", "ALL"})
    return is_plain_join and not isinstance(visible, Outline) and _each_once(visible) == visible


def _each_once(expected: Expected) -> Expected:
    seen: set[Row] = set()
    ties = []
    for tie in expected:
        if rows := tuple(row for row in dict.fromkeys(tie.rows) if row not in seen):
            ties.append(Tie(rows, len(rows)))
            seen.update(rows)
    return tuple(ties)
