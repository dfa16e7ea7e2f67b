"""Hidden variants of a user's database, made for one gold query.

Nothing tells us what the data promises, so a variant keeps what the sample shows: a column without
repeats or NULLs gets none, and a foreign key finds its parent. Within that, values are dealt out
anew, together with those at and beside the constants that the gold query compares.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sql_agent_env.lexer import tokens
from sql_agent_env.sandbox import Budget, QueryError, Row, Value, build, run
from sql_agent_env.tasks.dice import Dice
from sql_agent_env.tasks.tables import Column, ColumnId, Table

VARIANTS = 12
CANDIDATES = 48
MAX_ROWS = 40

_PROBE_BUDGET = 20_000_000
_NUMBER_AT_END = re.compile(r"[0-9]{1,15}$")


def variants(schema: str, tables: Sequence[Table], gold: str) -> list[bytes]:
    """Those on which the gold query gives new, non-empty results are preferred."""
    constants = _constants(gold, {column.name for table in tables for column in table.columns})
    complete = _complete_keys(tables) if _groups_an_inner_join(gold) else set()
    novel: dict[tuple[Row, ...], bytes] = {}
    others = []
    for number in range(CANDIDATES):
        image = build(schema, _deal(Dice(f"variant {number}"), tables, constants, complete))
        with suppress(QueryError):  # Dealt values can break a query that real ones don't.
            rows = tuple(run(gold, image, Budget(_PROBE_BUDGET)).rows)
            if rows and rows not in novel:
                novel[rows] = image
            else:
                others.append(image)
        if len(novel) == VARIANTS:
            break
    return [*novel.values(), *others][:VARIANTS]


def _groups_an_inner_join(gold: str) -> bool:
    """Such a query answers "for each parent" only as long as every parent has a child.

    A variant that took a parent's children away would reject the outer join, which is right.
    """
    words = {token[0].upper() for token in tokens(gold)}
    return "GROUP" in words and not words & {"LEFT", "RIGHT", "FULL", "NOT", "EXCEPT"}


def _complete_keys(tables: Sequence[Table]) -> set[ColumnId]:
    """The foreign key columns that refer to every one of their parents in the sample."""
    columns = {(table.name, column.name): column for table in tables for column in table.columns}
    return {
        name
        for name, column in columns.items()
        if column.parent in columns
        and set(map(str, columns[column.parent].values)) <= set(map(str, column.values))
    }


def _constants(gold: str, columns: set[str]) -> dict[str, list[Value]]:
    """For each column name, the values worth having: a constant belongs to the column before it."""
    found: dict[str, list[Value]] = {}
    column = None
    for token in tokens(gold):
        kind, text = token.lastgroup, token[0]
        bare = text[1:-1].replace("''", "'") if kind in ("string", "quoted") else text
        if kind in ("word", "quoted") and bare.lower() in columns:
            column = bare.lower()
        elif kind == "word" and text.upper() in ("SELECT", "HAVING", "ORDER", "LIMIT", "THEN"):
            column = None
        elif column and kind in ("number", "string", "quoted"):
            found.setdefault(column, []).extend(_around(bare))
    return found


def _around(constant: str) -> list[Value]:
    if re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", constant):
        number = float(constant) if "." in constant else int(constant)
        return [number, number, number + 1, max(0, number - 1)]
    if "%" in constant:
        core = constant.strip("%")
        return [core, f"Lo {core}", f"{core} la", constant.replace("%", " o ").strip()]
    return [constant]


def _deal(
    dice: Dice,
    tables: Sequence[Table],
    constants: Mapping[str, list[Value]],
    complete: set[ColumnId],
) -> dict[str, list[Row]]:
    dealt: dict[ColumnId, list[Value]] = {}
    result = {}
    for table in tables:
        sampled = len(table.columns[0].values)
        most = min(MAX_ROWS, (3 if table.foreign_keys else 2) * sampled + 2)
        size = dice.between(most // 3, most) if sampled else 0
        for column in table.columns:
            if sampled and (table.name, column.name) in complete and column.parent in dealt:
                size = max(size, len(dealt[column.parent]))
        sources = [dice.between(0, sampled - 1) for _ in range(size)]
        for column in table.columns:
            wanted = constants.get(column.name, [])
            dealt[table.name, column.name] = _column(dice, column, sources, wanted)
        for key in table.foreign_keys:
            key_columns = [table.columns[position] for position in key]
            is_complete = all((table.name, column.name) in complete for column in key_columns)
            _link(dice, table.name, key_columns, dealt, is_complete)
        columns = [dealt[table.name, column.name] for column in table.columns]
        result[table.name] = list(zip(*columns, strict=False))
        for values in columns:  # A column can run out of unique values, and then the table ends.
            del values[len(result[table.name]) :]
    return result


def _column(dice: Dice, column: Column, sources: list[int], wanted: list[Value]) -> list[Value]:
    if not column.unique:
        # Often a cell stays with its row, so that real combinations of values occur too.
        return [
            dice.pick(wanted)
            if wanted and dice.chance(0.35)
            else column.values[source]
            if dice.chance(0.5)
            else dice.pick(column.values)
            for source in sources
        ]
    size = len(sources)
    kept = dice.shuffled(column.values[:MAX_ROWS])
    new = [_altered(dice, dice.pick(column.values)) for _ in range(4 * size)]
    # Whole numbers may be ids that other tables use without saying so. Names are mostly new.
    keep = size if isinstance(kept[0], int) else size // 4
    ranked = [value for value in wanted if dice.chance(0.7)] + kept[:keep] + new + kept
    distinct = {str(value): value for value in ranked}
    return dice.shuffled(list(distinct.values())[:size])


def _altered(dice: Dice, value: Value) -> Value:
    """A new value of the same form."""
    if isinstance(value, int | float):
        return value + dice.between(1, MAX_ROWS) if abs(value) < 2**62 else value
    if not isinstance(value, str):
        return value
    if _NUMBER_AT_END.search(value):  # A date or a code stays one.
        return value[:-1] + str(dice.between(1, 8) if value[-2:-1] != "3" else value[-1])
    return f"{value} {dice.pick('BCDFGKLMNPRSTV')}{dice.pick('aeiou')}"


def _link(
    dice: Dice, table: str, key: list[Column], dealt: dict[ColumnId, list[Value]], is_complete: bool
) -> None:
    """Points a foreign key at its parents: some often and, unless it is complete, some never."""
    parents = [dealt[column.parent] for column in key if column.parent in dealt]
    if len(parents) < len(key) or not parents[0]:
        return
    choices = dice.shuffled(zip(*parents, strict=False))
    certain = len(choices) if is_complete else 0  # rows that give each parent its first child
    if not any(column.unique for column in key):
        popular = choices[: max(2, len(choices) * 3 // 4)]
        choices = choices[:certain] + [dice.pick(popular) for _ in range(MAX_ROWS)]
    for position, column in enumerate(key):
        dealt[table, column.name] = [
            None if old is None and row >= certain else choices[row][position]
            for row, old in enumerate(dealt[table, column.name][: len(choices)])
        ]
