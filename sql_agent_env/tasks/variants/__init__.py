"""Builds hidden variants of a user's database, for one gold query.

    profile: what the real data is like  --+
                                           +--> plan --> database_builder --> variants
    gold_analysis: what the query tests  --+

Nobody tells us which rules the data follows. So a variant keeps every pattern that the real data
shows, such as a column without repeats, and a right answer may rely on that. A pattern is dropped
only where the gold query itself tests it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from sql_agent_env.lexer import statements, tokens
from sql_agent_env.sandbox import Budget, QueryError, Row, preview, run
from sql_agent_env.syntax.near_misses import with_other_bound
from sql_agent_env.syntax.ordering import in_total_order, split_query
from sql_agent_env.task import MIN_HIDDEN_CASES
from sql_agent_env.tasks.stable_random import StableRandom
from sql_agent_env.tasks.variants.database_builder import build_variant, with_rows_reversed
from sql_agent_env.tasks.variants.gold_analysis import AGGREGATES
from sql_agent_env.tasks.variants.plan import Plan, Planner
from sql_agent_env.tasks.variants.profile import DatabaseProfile
from sql_agent_env.tasks.variants.thresholds import computed_thresholds, with_few_values

__all__ = ["DatabaseProfile", "variants"]

MAX_CANDIDATES = 120
GIVE_UP_AFTER = 48  # candidates of one plan, if the gold query gives the same result on all
MAX_WITH_SAME_RESULT = 2  # Further variants with that result are put last.
MAX_EXTRA_ROWS = 24_000  # to reach group sizes and limits, in all candidates together

_BUDGET = 20_000_000
_COMPARED_ROWS = 2_000


def variants(profile: DatabaseProfile, gold: str) -> Iterator[bytes]:
    """Builds hidden databases for a gold query one at a time, the most useful first."""
    header = preview(gold, profile.path, Budget(_BUDGET), 0)
    planner, width = Planner(profile, gold, header.reads), len(header.columns)
    ordinary = _with_new_results(planner, gold, width)
    yield from islice(ordinary, MIN_HIDDEN_CASES)
    yield from _on_computed_thresholds(planner, statements(gold)[0], width)
    yield from ordinary


def _with_new_results(planner: Planner, gold: str, width: int) -> Iterator[bytes]:
    """Yields first the variants on which the gold query gives a result not seen before.

    If the data's patterns allow only one result, a second plan drops them.
    """
    query = _without_ties(gold, width)
    words = [token[0].upper() for token in tokens(gold)]
    # A bare column beside an aggregate, or a subquery used as a value, takes an arbitrary row.
    may_pick_a_row = words.count("SELECT") > 1 or not {*AGGREGATES, "OVER"}.isdisjoint(words)
    seen: Counter[tuple[Row, ...]] = Counter()
    repeated, order_dependent = [], []
    for keeps_patterns in (True, False):
        plan = planner.plan(keeps_patterns)
        for number, database in enumerate(_candidates(plan)):
            if number == GIVE_UP_AFTER and len(seen) < 2:
                break
            if (result := _result(query, database)) is None:
                continue
            if may_pick_a_row and _depends_on_row_order(query, result, plan, database):
                order_dependent.append(database)
                continue
            seen[result] += 1
            has_searched_enough = number > GIVE_UP_AFTER // 3 and len(seen) > 1
            if seen[result] <= MAX_WITH_SAME_RESULT or has_searched_enough:
                yield database
            else:
                repeated.append(database)
        if len(seen) > 1 or order_dependent:
            break
    yield from repeated
    if len(seen) < 2:
        yield from order_dependent


def _on_computed_thresholds(planner: Planner, gold: str, width: int) -> Iterator[bytes]:
    """Yields, for each computed threshold, a variant on which `>` and `>=` differ."""
    query = _without_ties(gold, width)
    for condition in computed_thresholds(gold):
        plan = planner.plan(keeps_patterns=True)
        near_miss = _without_ties(with_other_bound(condition).query, width)
        for number in range(MAX_CANDIDATES):
            few_values = with_few_values(plan, gold, condition, StableRandom(f"threshold {number}"))
            database = build_variant(few_values, number, group_size=0, limit=0)
            result = _result(query, database)
            if result is None or _result(near_miss, database) == result:
                continue
            if not _depends_on_row_order(query, result, plan, database):
                yield database
                break


def _candidates(plan: Plan) -> Iterator[bytes]:
    """Every second candidate is large enough for the gold query's counts and its LIMIT."""
    extra_rows, sizes = 0, plan.group_sizes
    for number in range(MAX_CANDIDATES):
        may_be_large = number % 2 == 1 and extra_rows < MAX_EXTRA_ROWS
        group_size = sizes[number // 2 % len(sizes)] if sizes and may_be_large else 0
        limit = plan.limit if may_be_large or plan.limit < 10 else 0
        extra_rows += 3 * group_size + len(plan.tables) * limit
        yield build_variant(plan, number, group_size, limit)


def _without_ties(query: str, width: int) -> str:
    return in_total_order(query, width, "ASC") + split_query(query).limit


def _depends_on_row_order(query: str, result: tuple[Row, ...], plan: Plan, database: bytes) -> bool:
    return _result(query, with_rows_reversed(plan, database)) not in (result, None)


def _result(query: str, database: bytes) -> tuple[Row, ...] | None:
    try:
        rows = run(query, database, Budget(_BUDGET, grows=True), _COMPARED_ROWS).rows
    except QueryError:
        return None  # Generated values can break a query that real ones don't.
    # Adding in another order changes a sum's last digits.
    return tuple(
        tuple(round(value, 6) if isinstance(value, float) else value for value in row)
        for row in rows
    )
