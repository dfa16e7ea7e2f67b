"""Hidden variants of a user's database, made for one gold query.

    survey: what the real data shows  --+
                                        +--> plan --> dealer --> variants
    demands: what the gold query tests -+

Nothing tells us what the data promises, so a variant keeps what it shows, and a right answer may
rely on that. The exception is what the gold query itself puts to the test.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from sql_agent_env.lexer import statements, tokens
from sql_agent_env.sandbox import Budget, QueryError, Row, look, run
from sql_agent_env.syntax.near_misses import with_other_bound
from sql_agent_env.syntax.ordering import ending, in_total_order
from sql_agent_env.task import USUAL_TRIALS
from sql_agent_env.tasks.dice import Dice
from sql_agent_env.tasks.variants.dealer import deal, mirrored
from sql_agent_env.tasks.variants.demands import AGGREGATES
from sql_agent_env.tasks.variants.plan import Plan, Planner
from sql_agent_env.tasks.variants.survey import Survey
from sql_agent_env.tasks.variants.thresholds import computed_thresholds, with_few_values

__all__ = ["Survey", "variants"]

CANDIDATES = 120
PATIENCE = 48  # candidates with one result, before a plan is given up
MOST_ALIKE = 2  # with one result, before those with other results go first
MAX_EXTRA_ROWS = 24_000  # for counts and limits, in all candidates together

_BUDGET = 20_000_000
_COMPARED_ROWS = 2_000


def variants(survey: Survey, gold: str) -> Iterator[bytes]:
    """Builds hidden databases for a gold query one at a time, the most useful first."""
    header = look(gold, survey.path, Budget(_BUDGET), 0)
    planner, width = Planner(survey, gold, header.reads), len(header.columns)
    ordinary = _with_new_results(planner, gold, width)
    yield from islice(ordinary, USUAL_TRIALS)
    yield from _on_computed_thresholds(planner, statements(gold)[0], width)
    yield from ordinary


def _with_new_results(planner: Planner, gold: str, width: int) -> Iterator[bytes]:
    """Variants on which the gold query gives a new result come first."""
    decided = _without_ties(gold, width)
    words = [token[0].upper() for token in tokens(gold)]
    may_pick_a_row = words.count("SELECT") > 1 or not {*AGGREGATES, "OVER"}.isdisjoint(words)
    seen: Counter[tuple[Row, ...]] = Counter()
    alike, by_chance = [], []
    for is_faithful in (True, False):
        plan = planner.plan(is_faithful)
        for number, image in enumerate(_candidates(plan)):
            if number == PATIENCE and len(seen) < 2:
                break
            if (result := _result(decided, image)) is None:
                continue
            if may_pick_a_row and _result(decided, mirrored(plan, image)) not in (result, None):
                by_chance.append(image)  # The order of the rows decides, as with a bare column.
                continue
            seen[result] += 1
            if seen[result] <= MOST_ALIKE or (number > PATIENCE // 3 and len(seen) > 1):
                yield image
            else:
                alike.append(image)
        if len(seen) > 1 or by_chance:
            break
    yield from alike
    if len(seen) < 2:
        yield from by_chance


def _on_computed_thresholds(planner: Planner, gold: str, width: int) -> Iterator[bytes]:
    """For each computed threshold, a variant on which `>` and `>=` give different results."""
    decided = _without_ties(gold, width)
    for condition in computed_thresholds(gold):
        plan = planner.plan(is_faithful=True)
        other = _without_ties(with_other_bound(condition).query, width)
        for number in range(CANDIDATES):
            few_values = with_few_values(plan, gold, condition, Dice(f"threshold {number}"))
            image = deal(few_values, number, crowd=0, limit=0)
            result = _result(decided, image)
            if result is None or _result(other, image) == result:
                continue
            if _result(decided, mirrored(plan, image)) in (result, None):
                yield image
                break


def _without_ties(query: str, width: int) -> str:
    return in_total_order(query, width, "ASC") + ending(query).limit


def _candidates(plan: Plan) -> Iterator[bytes]:
    extra_rows = 0
    for number in range(CANDIDATES):
        may_be_large = number % 2 == 1 and extra_rows < MAX_EXTRA_ROWS
        count = plan.counts[number // 2 % len(plan.counts)] if plan.counts and may_be_large else 0
        limit = plan.limit if may_be_large or plan.limit < 10 else 0
        extra_rows += 3 * count + len(plan.tables) * limit
        yield deal(plan, number, count, limit)


def _result(query: str, image: bytes) -> tuple[Row, ...] | None:
    try:
        rows = run(query, image, Budget(_BUDGET, grows=True), _COMPARED_ROWS).rows
    except QueryError:
        return None  # Dealt values can break a query that real ones don't.
    # Adding in another order changes a sum's last digits.
    return tuple(tuple(round(it, 6) if isinstance(it, float) else it for it in row) for row in rows)
