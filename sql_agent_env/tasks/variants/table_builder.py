"""Draws the rows of one table of a variant, and remembers those that were stored."""

from collections.abc import Collection

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox import Row, Value
from sql_agent_env.tasks.stable_random import StableRandom
from sql_agent_env.tasks.variants.plan import TablePlan
from sql_agent_env.tasks.variants.profile import Record
from sql_agent_env.tasks.variants.values import similar_value

MAX_TRIES = 6  # for one row, or one value


def key_of(row: Record, columns: Collection[str]) -> Row:
    return tuple([_comparable(row[column]) for column in columns])


def _comparable(value: Value) -> Value:
    """SQLite joins a number with the same number as text, so both get one key."""
    if isinstance(value, str) and len(value) <= 18 and value.isdecimal():
        return int(value)
    return value


class TableBuilder:
    def __init__(self, plan: TablePlan, rng: StableRandom) -> None:
        self.plan, self._rng = plan, rng
        self.rows: list[Record] = []
        self.by_key: dict[tuple[str, ...], dict[Row, Record]] = {key: {} for key in plan.keys}
        self.writable = plan.table.writable
        names, slots = ", ".join(map(quote, self.writable)), ", ".join("?" * len(self.writable))
        table = f"{quote(plan.table.name)} ({names})"
        self.insert_sql = f"INSERT OR ABORT INTO {table} VALUES ({slots}) RETURNING *"

        self._dependencies = [
            (cause, effect, dict(pairs)) for cause, effect, pairs in plan.dependencies
        ]
        self._target_chances = [rng.pick([0.95, 0.9, 0.7, 0.4]) for _ in plan.targets]
        # One choice is sometimes favoured, so that a condition decides which group is the largest.
        self._target_choices = [
            (*choices, *[rng.pick(choices)] * rng.pick([0, 1, 4]) * len(choices))
            for choices in (target.choices for target in plan.targets)
        ]
        # Only a matching row may take these values.
        self._reserved = plan.unique_values | {
            (column, value)
            for target in plan.targets
            for choice in target.choices
            for column, value in choice.items()
            if self.is_unique(column)
        }
        # A column that draws from only a few rows repeats its values.
        few_rows = [rng.pick(plan.sample) for _ in range(rng.pick([2, 4, 6, 10]))]
        self._source_rows = {
            column: few_rows if rng.chance(0.7 if column in plan.grouped else 0.3) else plan.sample
            for column in self.writable
        }
        self._extra_values = {
            column: [similar_value(rng, few_rows[0][column], 9) for _ in range(2)]
            for column in plan.uniform_columns
        }

    def is_unique(self, column: str) -> bool:
        return (column,) in self.by_key

    def random_row(self, fresh: Collection[str]) -> Record:
        """Draws a row from the sample, with new values in the `fresh` columns.

        Many of its values come from one real row, so that real combinations occur too.
        """
        rng, sample = self._rng, self.plan.sample
        real_row, row = rng.pick(sample), {}
        for column in self.writable:
            if self.is_unique(column) or column in fresh:
                value = rng.pick(sample)[column]
                # Whole numbers may be ids that other tables use without declaring it.
                is_new = column in fresh or rng.chance(0.3 if isinstance(value, int) else 0.75)
            else:
                rows = self._source_rows[column]
                source = real_row if rows is sample and rng.chance(0.5) else rng.pick(rows)
                value, is_new = source[column], False
                if column in self._extra_values and rng.chance(0.6):
                    value = rng.pick(self._extra_values[column])
            row[column] = self._unused_value(column, value, is_new)
        return row

    def matching_values(self) -> Record:
        """Picks values that meet, or just miss, most of the gold query's conditions."""
        rng = self._rng
        values: Record = {}
        targets = zip(self._target_choices, self._target_chances, strict=True)
        for choices, chance in rng.shuffled(targets):
            choice = rng.pick(choices)
            is_free = not any(self._is_taken(column, value) for column, value in choice.items())
            if is_free and rng.chance(chance if self.rows else max(chance, 0.9)):
                values |= choice
        return {column: value for column, value in values.items() if column in self.writable}

    def apply_patterns(self, row: Record, settled: set[str]) -> bool:
        """Changes the row to follow the real data's patterns, and says whether that worked.

        The `settled` columns keep their values where possible.
        """
        for one, other in self.plan.equal_columns:
            row[one] = row[other] = row[other if other in settled else one]
        for cause, effect, pairs in self._dependencies:
            if pairs.get(row[cause], row[effect]) == row[effect]:
                continue
            if effect not in settled:
                row[effect] = pairs[row[cause]]
            elif cause not in settled:
                causes = [value for value, result in pairs.items() if result == row[effect]]
                row[cause] = self._rng.pick(causes or [similar_value(self._rng, row[cause], 999)])
                settled.add(cause)
        return self._follows_patterns(row) and not self._repeats_a_key(row)

    def remember(self, row: Record) -> None:
        self.rows.append(row)
        for key, rows in self.by_key.items():
            if None not in (values := key_of(row, key)):
                rows[values] = row
        for cause, effect, pairs in self._dependencies:
            pairs.setdefault(row[cause], row[effect])

    def _follows_patterns(self, row: Record) -> bool:
        return all(
            pairs.get(row[cause], row[effect]) == row[effect]
            for cause, effect, pairs in self._dependencies
        ) and all(
            row[one] != row[other] or row[one] is None for one, other in self.plan.unequal_columns
        )

    def _repeats_a_key(self, row: Record) -> bool:
        return any(
            row.get(column) == value and self._is_taken(column, value)
            for column, value in self.plan.unique_values
        ) or any(
            key_of(row, key) in rows for key, rows in self.by_key.items() if row.keys() >= set(key)
        )

    def _is_taken(self, column: str, value: Value) -> bool:
        if (column, value) in self.plan.unique_values:
            return any(row[column] == value for row in self.rows)
        return (_comparable(value),) in self.by_key.get((column,), ())

    def _unused_value(self, column: str, like: Value, is_new: bool) -> Value:
        value = like
        for _ in range(MAX_TRIES):
            if not (is_new or (column, value) in self._reserved or self._is_taken(column, value)):
                break
            value, is_new = similar_value(self._rng, like, 40 + 4 * len(self.rows)), False
        return value
