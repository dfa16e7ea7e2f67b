"""What a user's database holds: a sample of each table, and its keys."""

from contextlib import suppress
from dataclasses import dataclass

import apsw

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox import Row, Value

SAMPLE_ROWS = 200

ColumnId = tuple[str, str]  # table and column, in lower case


@dataclass(frozen=True)
class Column:
    name: str  # in lower case
    values: list[Value]
    parent: ColumnId | None
    unique: bool  # in the sample, whatever the schema declares


@dataclass(frozen=True)
class Table:
    name: str  # in lower case
    columns: list[Column]
    foreign_keys: list[list[int]]  # the positions of each key's columns


def read_tables(connection: apsw.Connection) -> list[Table]:
    """Parents come before the tables that refer to them, as far as cycles allow."""
    names = connection.execute(
        """SELECT lower(name) FROM pragma_table_list
        WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name"""
    ).fetchall()
    waiting = {str(name): _read_table(connection, str(name)) for (name,) in names}

    def missing_parents(table: Table) -> int:
        parents = {column.parent[0] for column in table.columns if column.parent}
        return len((parents - {table.name}) & waiting.keys())

    return [waiting.pop(min(waiting.values(), key=missing_parents).name) for _ in names]


def _read_table(connection: apsw.Connection, table: str) -> Table:
    query = "SELECT lower(name) FROM pragma_table_info(?)"
    names = [name for (name,) in connection.execute(query, (table,))]
    rows: list[Row] = []
    sample = f"SELECT {', '.join(map(quote, names))} FROM {quote(table)} LIMIT {SAMPLE_ROWS}"
    with suppress(UnicodeDecodeError):  # Text that isn't UTF-8 only cuts the sample short.
        for row in connection.execute(sample):
            rows.append(row)

    parents: dict[str, ColumnId] = {}
    keys: dict[int, list[int]] = {}
    for key, name, parent_table, parent_column in connection.execute(
        """SELECT id, lower("from"), lower("table"), lower(coalesce("to",
        (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)))
        FROM pragma_foreign_key_list(?) AS k""",
        (table,),
    ):
        parents[name] = (parent_table, parent_column)
        keys.setdefault(key, []).append(names.index(name))

    columns = []
    for position, name in enumerate(names):
        values = [row[position] for row in rows]
        known = [value for value in values if value is not None]
        unique = bool(known) and len(set(known)) == len(known)
        columns.append(Column(name, values, parents.get(name), unique))
    return Table(table, columns, list(keys.values()))
