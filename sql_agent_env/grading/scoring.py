"""Turns comparisons into a score and into feedback, which describes the visible data only."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from env_common.errors import shorten
from env_common.reasoning import UNFINISHED
from sql_agent_env.grading.empty_filters import filter_matches_no_row
from sql_agent_env.grading.expected import Outline
from sql_agent_env.grading.keys import AnswerKey, answer_key
from sql_agent_env.grading.labels import mislabelled
from sql_agent_env.grading.matching import SHOWN_ROWS, Comparison, Pairing, pairings, rows_to_keep
from sql_agent_env.grading.values import tally
from sql_agent_env.reply import Reading, read_reply
from sql_agent_env.sandbox import Budget, QueryError, Result, Row, run
from sql_agent_env.syntax.near_misses import NearMiss
from sql_agent_env.task import Task

# Rises whenever a score could change: the grader, the hidden databases or a gold query.
GRADER_VERSION = 3

PASS_SCORE = 0.7
ORDER_WEIGHT = 0.1
PARTIAL_KNEE = 0.6  # partial credit above this is squeezed, to stay under the pass score
CONSTANT_FACTOR = 0.2
MISLABELLED_SCORE = 0.5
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
    """The small changes to the gold query that still get full marks."""
    misses = [miss for miss in answer_key(task).uncaught if not miss.may_be_right]
    return [miss for miss in misses if _grade_query(miss.query, task).total == 1]


def _grade_query(query: str, task: Task) -> Report:
    key = answer_key(task)
    budget = key.budget()
    try:
        if isinstance(key.visible, Outline):
            totals = tally if key.visible.totals else None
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
    if not shown.count and (key.visible.least if isinstance(key.visible, Outline) else key.visible):
        return 0.0, "The query returned no rows, but some are due."
    try:
        hidden = [it.compare(query, len(shown.columns), key.width, budget) for it in key.hidden]
    except QueryError:
        # SQLite's message may quote a hidden value.
        return 0.0, "The query ran here, but failed or ran out of budget on a hidden database."
    visible = (
        [] if isinstance(key.visible, Outline) else [Comparison(shown, key.visible, key.width)]
    )
    everywhere = visible + hidden

    def standing(pairing: Pairing) -> tuple[float, int]:
        return (
            sum(c.overlap(pairing) for c in everywhere),
            sum(c.in_order(pairing) for c in everywhere),
        )

    pairing = max(pairings(everywhere, key.width, len(shown.columns)), key=standing)
    used = {own for _, own in pairing}
    guesses = sum(not stored for own, stored in enumerate(shown.stored) if own not in used)
    if guesses > MAX_EXTRA_COMPUTED_COLUMNS:
        return too_wide
    overlap, in_order = standing(pairing)
    wrong = _what_is_wrong(visible[0] if visible else None, pairing, key.width)
    if extra >= 0 and overlap == len(everywhere):
        if names := mislabelled(key.labels, shown.columns, dict(pairing)):
            return MISLABELLED_SCORE, f"A column has another's name: {shorten(', '.join(names))}."
        if not isinstance(key.visible, Outline) or key.visible.fits(shown, dict(pairing)):
            return _right_rows(extra, in_order == len(everywhere))
        wrong = "The rows are wrong on this data."

    # Where the answer is the visible one again, or both results are empty, a match proves nothing.
    telling = [c for c in hidden if c.expected != key.visible and (c.rows or c.due)]
    weights = weights or _default_weights(key)
    credit = fmean([_credit(c, pairing, weights) for c in telling] or [0.0])
    credit += ORDER_WEIGHT * _share_in_order(telling, pairing[:1])
    credit = min(credit, PARTIAL_KNEE + (credit - PARTIAL_KNEE) / 5) * 0.9 ** max(0, extra)
    if shown.rows and all(_look_alike(c, shown) for c in hidden):
        is_empty = shown.reads and filter_matches_no_row(query, key.hidden[0].database)
        return credit * CONSTANT_FACTOR, _EMPTY_FILTER if is_empty else _CONSTANT
    if visible and not _goes_beyond(visible[0], telling, pairing):
        credit *= CONSTANT_FACTOR
    return credit, wrong


def _look_alike(hidden: Comparison, shown: Result) -> bool:
    """Either may hold only its first rows, and in another order."""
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


def _credit(comparison: Comparison, pairing: Pairing, weights: Sequence[float]) -> float:
    """A column counts on the rows where it stands beside the right value of the best column.

    The overlap is squared, so that returning everything earns little for the rows it happens on.
    """
    anchor = pairing[0]
    return sum(weights[pair[0]] * comparison.overlap((anchor, pair)) ** 2 for pair in pairing)


def _share_in_order(comparisons: Sequence[Comparison], anchor: Pairing) -> float:
    """Right rows in a wrong order, anywhere, show that the order elsewhere was luck."""
    in_order = [c.in_order(anchor) for c in comparisons if c.overlap(anchor) == 1]
    return len(in_order) / len(comparisons) if in_order and all(in_order) else 0.0


def _goes_beyond(visible: Comparison, hidden: Sequence[Comparison], pairing: Pairing) -> bool:
    """Whether anything is right that couldn't be copied from the visible answer."""
    views = [(pairing[0], pair) for pair in pairing]
    return any(c.right_rows(view) - visible.right_rows(view) for view in views for c in hidden)


def _what_is_wrong(visible: Comparison | None, pairing: Pairing, width: int) -> str:
    if len(pairing) < width:
        return f"Too few columns: {len(pairing)} instead of {width}."
    if visible is None:
        return "The rows are wrong on hidden databases of the same schema."
    if visible.overlap(pairing) == 1:
        return (
            "Right on this data, but wrong on hidden databases of the same schema. Check the "
            "conditions, ties, NULLs, duplicates and rows without a match; don't type in values."
        )
    if visible.count != visible.due:
        return f"Wrong number of rows: {visible.count} instead of {visible.due}."
    right = sum(visible.overlap((pair,)) == 1 for pair in pairing)
    return f"The rows are wrong. Columns with the right values: {right} of {width}."
