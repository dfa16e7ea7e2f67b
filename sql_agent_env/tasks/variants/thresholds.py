"""Plans variants in which a row can land exactly on a computed threshold, such as an average.

No value can be planted there, because the threshold moves with the data. So the compared columns
get only a few evenly spaced values, and then some variants have such a row by chance.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from sql_agent_env.sandbox import Value
from sql_agent_env.syntax.column_references import column_references
from sql_agent_env.syntax.conditions import Condition, conditions
from sql_agent_env.syntax.near_misses import OTHER_BOUND
from sql_agent_env.tasks.stable_random import StableRandom
from sql_agent_env.tasks.variants.plan import Plan, TablePlan

_SAMPLE_ROWS = 12


def computed_thresholds(gold: str) -> Iterator[Condition]:
    """Yields each `<`, `<=`, `>` and `>=` that is more than a column against a constant."""
    for condition in conditions(gold):
        kinds = [token.lastgroup for token in condition.tokens]
        is_plain = {"number", "string"} & set(kinds) and not any(
            token[0] in "(+*/" for token in condition.tokens
        )
        if condition.operator[0] in OTHER_BOUND and not is_plain and _is_exact(condition):
            yield condition


def with_few_values(plan: Plan, gold: str, condition: Condition, rng: StableRandom) -> Plan:
    """Returns the plan with only three values in each number column that the condition uses."""
    columns = {name: table.table.types for name, table in plan.tables.items() if table.is_read}
    compared = {
        ref.column_id for ref in column_references(gold, columns) if condition.contains(ref.token)
    }
    # The condition may name only what a subquery computes.
    compared = compared or {(name, column) for name in columns for column in plan.tables[name].read}
    steps = [float(token[0]) for token in condition.tokens if token.lastgroup == "number"]
    shared_step = rng.pick([*steps, 1, None])
    tables = dict(plan.tables)
    for name, column in sorted(compared):
        step = 1 if steps and rng.chance(0.3) else shared_step  # A product needs a small factor.
        tables[name] = _with_three_values(tables[name], column, step, rng)
    return replace(plan, tables=tables)


def _is_exact(condition: Condition) -> bool:
    """At 1.1 times an average, or at 80 percent of it, rounding would decide who is right."""
    factors = [
        float(token[0])
        for pair in pairwise(condition.tokens)
        for token, neighbour in (pair, pair[::-1])
        if token.lastgroup == "number" and neighbour[0] in ("*", "/")
    ]
    return all(factor < 10 and factor % 0.5 == 0 for factor in factors)


def _with_three_values(
    table: TablePlan, column: str, step: float | None, rng: StableRandom
) -> TablePlan:
    known = [value for row in table.sample if (value := row[column]) is not None]
    numbers = [value for value in known if isinstance(value, int | float)]
    is_fixed = column in table.foreign_key_columns or (column,) in table.required_keys
    if not known or len(numbers) < len(known) or is_fixed:
        return table
    whole_step = int(min(max(step or abs(median(numbers)) / 2, 1), 2**31))
    values: list[Value] = [type(numbers[0])(whole_step * multiple) for multiple in (1, 2, 3)]
    rows = table.sample * -(-_SAMPLE_ROWS // len(table.sample))
    return replace(
        table,
        sample=[row | {column: rng.pick(values)} for row in rows],
        targets=[target for target in table.targets if column not in target.choices[0]],
        keys=[key for key in table.keys if key != (column,)],
        dependencies=[
            (cause, effect, {} if column in (cause, effect) else pairs)
            for cause, effect, pairs in table.dependencies
        ],
    )
