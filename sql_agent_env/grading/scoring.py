"""Turns comparisons into a score and into feedback, which describes the visible data only."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from env_common.errors import shorten
from env_common.reasoning import UNFINISHED
from sql_agent_env.grading.answer_keys import AnswerKey, answer_key
from sql_agent_env.grading.column_names import misnamed_columns
from sql_agent_env.grading.comparison import (
    SHOWN_ROWS,
    ColumnMapping,
    Comparison,
    column_mappings,
    rows_to_keep,
)
from sql_agent_env.grading.empty_filters import filter_matches_no_row
from sql_agent_env.grading.expected import ResultSummary
from sql_agent_env.grading.values import checksum
from sql_agent_env.reply import Reading, read_reply
from sql_agent_env.sandbox import Budget, QueryError, Result, Row, run
from sql_agent_env.syntax.near_misses import NearMiss
from sql_agent_env.task import Task

# Rises whenever a score could change: the grader, the hidden databases or a gold query.
GRADER_VERSION = 3

PASS_SCORE = 0.7
ORDER_WEIGHT = 0.1
PARTIAL_CREDIT_KNEE = 0.6  # Credit above this is squeezed, to stay under the pass score.
CONSTANT_FACTOR = 0.2  # for an answer that could have been copied from the visible result
MISNAMED_SCORE = 0.5
COMPUTED_WEIGHT = 4  # a computed column against a stored one, which takes no work to list
MAX_EXTRA_COLUMNS = 24
MAX_EXTRA_COMPUTED_COLUMNS = 3
SHOWN_QUERY_LENGTH = 1000

_EMPTY_FILTER = "The filter matches no row. Check its conditions, and how the data spells values."
_CONSTANT = "The result doesn't depend on the data. Compute it."


@dataclass(frozen=True)
class Report:
    """`columns`, `rows` (the first five) and `row_count` come from the visible database."""

    total: float
    feedback: str
    query: str
    error: str | None = None
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    row_count: int = 0

    @property
    def solved(self) -> bool:
        return self.total >= PASS_SCORE


def grade_task(reply: str, task: Task, starts_in_reasoning: bool = False) -> Report:
    return grade_reading(read_reply(reply, starts_in_reasoning), task)


def grade_reading(reading: Reading, task: Task) -> Report:
    report = _grade_query(reading.query, task)
    if reading.unfinished:
        return replace(report, feedback=UNFINISHED)
    if reading.from_prose:
        query = shorten(" ".join(reading.query.split()), SHOWN_QUERY_LENGTH)
        taken = f"This query was taken from the reply: {query.encode(errors='replace').decode()}"
        return replace(report, feedback=f"{report.feedback} {taken}")
    return report


def passing_near_misses(task: Task) -> list[NearMiss]:
    """Returns the small changes to the gold query that still get full marks."""
    misses = [miss for miss in answer_key(task).uncaught if not miss.may_be_right]
    return [miss for miss in misses if _grade_query(miss.query, task).total == 1]


def _grade_query(query: str, task: Task) -> Report:
    key = answer_key(task)
    budget = key.budget()
    try:
        if isinstance(key.visible, ResultSummary):
            totals = checksum if key.visible.totals else None
            shown = run(query, task.source.visible, budget, SHOWN_ROWS, totals)
        else:
            shown = run(query, task.source.visible, budget, rows_to_keep(key.visible))
    except QueryError as error:
        return Report(0.0, f"The query did not run: {error}.", query, str(error))
    total, feedback = _judge(query, shown, key, budget, task.weights)
    rows = tuple(shown.rows[:SHOWN_ROWS])
    return Report(round(total, 4), feedback, query, None, shown.columns, rows, shown.count)


def _judge(
    query: str, shown: Result, key: AnswerKey, budget: Budget, weights: Sequence[float]
) -> tuple[float, str]:
    extra = len(shown.columns) - key.width
    too_wide = 0.0, f"Too many columns: {len(shown.columns)} instead of {key.width}."
    if extra > MAX_EXTRA_COLUMNS:
        return too_wide
    if not shown.count and (
        key.visible.min_rows if isinstance(key.visible, ResultSummary) else key.visible
    ):
        return 0.0, "The query returned no rows, but some are due."
    try:
        hidden = [case.compare(query, len(shown.columns), key.width, budget) for case in key.hidden]
    except QueryError:
        # SQLite's message may quote a hidden value.
        return 0.0, "The query ran here, but failed or ran out of budget on a hidden database."
    visible = (
        []
        if isinstance(key.visible, ResultSummary)
        else [Comparison(shown, key.visible, key.width)]
    )
    everywhere = visible + hidden

    def agreement(mapping: ColumnMapping) -> tuple[float, int]:
        return (
            sum(case.overlap(mapping) for case in everywhere),
            sum(case.in_order(mapping) for case in everywhere),
        )

    mapping = max(column_mappings(everywhere, key.width, len(shown.columns)), key=agreement)
    used = {own for _, own in mapping}
    guesses = sum(not stored for own, stored in enumerate(shown.stored) if own not in used)
    if guesses > MAX_EXTRA_COMPUTED_COLUMNS:
        return too_wide
    overlap, in_order = agreement(mapping)
    wrong = _what_is_wrong(visible[0] if visible else None, mapping, key.width)
    if extra >= 0 and overlap == len(everywhere):
        if names := misnamed_columns(key.column_names, shown.columns, dict(mapping)):
            return MISNAMED_SCORE, f"A column has another's name: {shorten(', '.join(names))}."
        if not isinstance(key.visible, ResultSummary) or key.visible.fits(shown, dict(mapping)):
            return _right_rows(extra, in_order == len(everywhere))
        wrong = "The rows are wrong on this data."

    credit = _partial_credit(key, hidden, mapping, weights or _default_weights(key))
    credit *= 0.9 ** max(0, extra)
    if shown.rows and all(_is_same_result(case, shown) for case in hidden):
        is_empty = shown.reads and filter_matches_no_row(query, key.hidden[0].database)
        return credit * CONSTANT_FACTOR, _EMPTY_FILTER if is_empty else _CONSTANT
    if visible and not _is_right_beyond_visible(visible[0], _informative(key, hidden), mapping):
        credit *= CONSTANT_FACTOR
    return credit, wrong


def _partial_credit(
    key: AnswerKey, hidden: Sequence[Comparison], mapping: ColumnMapping, weights: Sequence[float]
) -> float:
    cases = _informative(key, hidden)
    credit = fmean([_column_credit(case, mapping, weights) for case in cases] or [0.0])
    credit += ORDER_WEIGHT * _share_in_order(cases, mapping[:1])
    return min(credit, PARTIAL_CREDIT_KNEE + (credit - PARTIAL_CREDIT_KNEE) / 5)


def _informative(key: AnswerKey, hidden: Sequence[Comparison]) -> list[Comparison]:
    """A match proves nothing where the answer is the visible one again, or both are empty."""
    return [case for case in hidden if case.expected != key.visible and (case.rows or case.due)]


def _is_same_result(hidden: Comparison, shown: Result) -> bool:
    """Compares two results, of which either may hold only its first rows, in any order."""
    one, other = set(hidden.rows), set(shown.rows)
    return hidden.count == shown.count and (one <= other or other <= one)


def _right_rows(extra: int, in_order: bool) -> tuple[float, str]:
    faults = [] if in_order else ["they are not always in the order asked for"]
    if extra:
        faults.append(f"there are extra columns ({extra})")
    if not faults:
        return 1.0, "Correct."
    above_pass = (1 - PASS_SCORE - (0 if in_order else ORDER_WEIGHT)) / (1 + extra / 2)
    return PASS_SCORE + above_pass, f"The rows are right, but {' and '.join(faults)}."


def _default_weights(key: AnswerKey) -> list[float]:
    shares = [1 if stored else COMPUTED_WEIGHT for stored in key.stored]
    return [(1 - ORDER_WEIGHT) * share / sum(shares) for share in shares]


def _column_credit(
    comparison: Comparison, mapping: ColumnMapping, weights: Sequence[float]
) -> float:
    """Adds up the columns' weights, each for the rows where it and the best column are right.

    The overlap is squared, so that returning everything earns little for its lucky rows.
    """
    anchor = mapping[0]
    return sum(weights[pair[0]] * comparison.overlap((anchor, pair)) ** 2 for pair in mapping)


def _share_in_order(comparisons: Sequence[Comparison], anchor: ColumnMapping) -> float:
    """Returns the share of databases with the right order, or 0 if any has a wrong one."""
    in_order = [case.in_order(anchor) for case in comparisons if case.overlap(anchor) == 1]
    return len(in_order) / len(comparisons) if in_order and all(in_order) else 0.0


def _is_right_beyond_visible(
    visible: Comparison, hidden: Sequence[Comparison], mapping: ColumnMapping
) -> bool:
    """Whether anything is right that couldn't be copied from the visible answer."""
    views = [(mapping[0], pair) for pair in mapping]
    return any(
        case.right_rows(view) - visible.right_rows(view) for view in views for case in hidden
    )


def _what_is_wrong(visible: Comparison | None, mapping: ColumnMapping, width: int) -> str:
    if len(mapping) < width:
        return f"Too few columns: {len(mapping)} instead of {width}."
    if visible is None:
        return "The rows are wrong on hidden databases of the same schema."
    if visible.overlap(mapping) == 1:
        return (
            "Right on this data, but wrong on hidden databases of the same schema. Check the "
            "conditions, ties, NULLs, duplicates and rows without a match; don't type in values."
        )
    if visible.count != visible.due:
        return f"Wrong number of rows: {visible.count} instead of {visible.due}."
    right = sum(visible.overlap((pair,)) == 1 for pair in mapping)
    return f"The rows are wrong. Columns with the right values: {right} of {width}."
