"""Gives a query enough work to scan its tables, even where the gold query uses an index."""

from collections.abc import Collection
from contextlib import closing

import apsw

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox.budget import Allowance
from sql_agent_env.sandbox.database import ColumnId, Database, connect

SMALL_VALUE_BYTES = 256
STEPS_PER_ROW = 150
VALUE_WORK_PER_ROW = 1_000
# A correlated subquery reads a table once for each row, which is fair while that is small.
STEPS_PER_PAIR = 10
MAX_PAIRED_ROWS = 3_000


def allowance(
    database: Database, names: Collection[str], reads: Collection[ColumnId], price: int
) -> Allowance:
    """Computes the allowance for the tables among `names`.

    A raised `price` is covered only if the stored values are large, and not if the query made
    large values itself.
    """
    sizes, widest = [], 0
    with closing(connect(database)) as connection:
        for table in _tables(connection, names):
            columns = [column for owner, column in reads if owner == table and column]
            lengths = [f"ifnull(octet_length({quote(column)}), 0)" for column in columns]
            longest = f", max({' + '.join(lengths)})" if lengths and price > 1 else ", 0"
            count, width = connection.execute(f"SELECT count(*){longest} FROM {quote(table)}").get
            sizes.append(count)
            widest += width or 0
    if price > 1 and 2 * widest < price // 4 * SMALL_VALUE_BYTES:
        return Allowance(0, 0)
    paired = min(max(sizes, default=0), MAX_PAIRED_ROWS)
    steps = STEPS_PER_ROW * sum(sizes) + STEPS_PER_PAIR * paired**2
    return Allowance(price * steps, price * VALUE_WORK_PER_ROW * sum(sizes))


def holds_invalid_text(database: Database, reads: Collection[ColumnId]) -> bool:
    with closing(connect(database)) as connection:
        tables = _tables(connection, {table for table, _ in reads})
        for table, column in reads:
            if table in tables and column:
                name = quote(column)
                query = f"SELECT {name} FROM {quote(table)} WHERE typeof({name}) = 'text'"
                try:
                    for _ in connection.execute(query):
                        pass
                except UnicodeDecodeError:
                    return True
    return False


def _tables(connection: apsw.Connection, names: Collection[str]) -> list[str]:
    found = connection.execute(
        "SELECT lower(name) FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
    )
    return [name for (name,) in found if name in names]
