"""One table of a variant: the values of its next row, and the rows that it has so far."""

from collections.abc import Collection

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox import Row, Value
from sql_agent_env.tasks.dice import Dice
from sql_agent_env.tasks.variants.plan import TablePlan
from sql_agent_env.tasks.variants.survey import Record
from sql_agent_env.tasks.variants.values import altered

TRIES = 6  # for one row, or one value


def key_of(row: Record, columns: Collection[str]) -> Row:
    return tuple([_comparable(row[column]) for column in columns])


def _comparable(value: Value) -> Value:
    """SQLite joins a number with the same number as text."""
    return (
        int(value)
        if isinstance(value, str) and value[:18] == value and value.isdecimal()
        else value
    )


class DealtTable:
    def __init__(self, plan: TablePlan, dice: Dice) -> None:
        self.plan, self.dice = plan, dice
        self.rows: list[Record] = []
        self.by_key: dict[tuple[str, ...], dict[Row, Record]] = {key: {} for key in plan.keys}
        self.pairs = [(cause, effect, dict(it)) for cause, effect, it in plan.dependencies]
        self.heat = [dice.pick([0.95, 0.9, 0.7, 0.4]) for _ in plan.demands]
        # Where one choice prevails, a condition decides even which group is the largest.
        self.choices = [
            (*it.choices, *[dice.pick(it.choices)] * dice.pick([0, 1, 4]) * len(it.choices))
            for it in plan.demands
        ]
        self.free = [it for it in plan.table.types if it not in plan.table.generated]
        names, slots = ", ".join(map(quote, self.free)), ", ".join("?" * len(self.free))
        target = f"{quote(plan.table.name)} ({names})"
        self.insert = f"INSERT OR ABORT INTO {target} VALUES ({slots}) RETURNING *"
        # These come only where they are planted.
        self.reserved = plan.singles | {
            (column, value)
            for demand in plan.demands
            for choice in demand.choices
            for column, value in choice.items()
            if (column,) in self.by_key
        }
        # A few rows to draw from make values repeat.
        few = [dice.pick(plan.sample) for _ in range(dice.pick([2, 4, 6, 10]))]
        self.common = {
            it: few if dice.chance(0.7 if it in plan.grouped else 0.3) else plan.sample
            for it in self.free
        }
        self.others = {
            it: [altered(dice, few[0][it], 9) for _ in range(2)] for it in plan.monotonous
        }

    def is_taken(self, column: str, value: Value) -> bool:
        if (column, value) in self.plan.singles:
            return any(row[column] == value for row in self.rows)
        return (_comparable(value),) in self.by_key.get((column,), ())

    def draw(self, fresh: Collection[str]) -> Record:
        """Often a cell stays with its row, so that real combinations of values occur too."""
        dice, source = self.dice, self.dice.pick(self.plan.sample)
        row = {}
        for column in self.free:
            if (column,) in self.by_key or column in fresh:
                value = dice.pick(self.plan.sample)[column]
                # Whole numbers may be ids that other tables use without saying so.
                is_new = column in fresh or dice.chance(0.3 if isinstance(value, int) else 0.75)
            else:
                stays = self.common[column] is self.plan.sample and dice.chance(0.5)
                value, is_new = (source if stays else dice.pick(self.common[column]))[column], False
                if column in self.others and dice.chance(0.6):
                    value = dice.pick(self.others[column])
            row[column] = self._unused(column, value, is_new)
        return row

    def _unused(self, column: str, like: Value, is_new: bool) -> Value:
        value = like
        for _ in range(TRIES):
            if not (is_new or (column, value) in self.reserved or self.is_taken(column, value)):
                break
            value, is_new = altered(self.dice, like, 40 + 4 * len(self.rows)), False
        return value

    def planted(self) -> Record:
        planted: Record = {}
        for choices, heat in self.dice.shuffled(zip(self.choices, self.heat, strict=True)):
            choice = self.dice.pick(choices)
            is_free = not any(self.is_taken(*it) for it in choice.items())
            if is_free and self.dice.chance(max(heat, 0.9 * (not self.rows))):
                planted |= choice
        return {column: value for column, value in planted.items() if column in self.free}

    def reconcile(self, row: Record, pinned: set[str]) -> bool:
        """Makes the columns agree that do in the real data, and says whether the row may stand."""
        for one, other in self.plan.twins:
            row[one] = row[other] = row[other if other in pinned else one]
        for cause, effect, pairs in self.pairs:
            if pairs.get(row[cause], row[effect]) == row[effect]:
                continue
            if effect not in pinned:
                row[effect] = pairs[row[cause]]
            elif cause not in pinned:
                causes = [it for it, value in pairs.items() if value == row[effect]]
                row[cause] = self.dice.pick(causes or [altered(self.dice, row[cause], 999)])
                pinned.add(cause)
        return (
            all(pairs.get(row[a], row[b]) == row[b] for a, b, pairs in self.pairs)
            and all(row[a] != row[b] or row[a] is None for a, b in self.plan.opposites)
            and not any(
                row.get(it) == value and self.is_taken(it, value) for it, value in self.plan.singles
            )
            and not any(
                key_of(row, key) in rows
                for key, rows in self.by_key.items()
                if row.keys() >= set(key)
            )
        )

    def keep(self, row: Record) -> None:
        self.rows.append(row)
        for key, rows in self.by_key.items():
            if None not in (values := key_of(row, key)):
                rows[values] = row
        for cause, effect, pairs in self.pairs:
            pairs.setdefault(row[cause], row[effect])
