"""Opens and builds databases. One is either bytes in memory, or a user's file that is only read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

import apsw

from sql_agent_env.lexer import quote
from sql_agent_env.sandbox.memory import within_memory

Value = int | float | str | bytes | None
Row = tuple[Value, ...]
Database = bytes | Path
ColumnId = tuple[str, str]  # table and column, folded to lower case


def size_of(database: Database) -> int:
    return database.stat().st_size if isinstance(database, Path) else len(database)


def connect(database: Database, vfs: str | None = None) -> apsw.Connection:
    if isinstance(database, Path):
        # Without `immutable`, reading a database in WAL mode creates files beside it.
        uri = f"{database.resolve().as_uri()}?immutable=1"
        return apsw.Connection(uri, apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI, vfs)
    connection = apsw.Connection(":memory:")
    if database:
        connection.deserialize("main", database)
    return connection


def rows_with_lenient_text(connection: apsw.Connection, query: str, width: int) -> Iterator[Row]:
    """Yields a query's rows, with U+FFFD for the bytes of a text that are not UTF-8."""
    names = [f"c{number}" for number in range(width)]
    template = "typeof({0}) = 'text', iif(typeof({0}) = 'text', CAST({0} AS BLOB), {0})"
    cells = ", ".join(map(template.format, names))
    wrapped = f'WITH "the rows"({", ".join(names)}) AS ({query}) SELECT {cells} FROM "the rows"'
    for row in connection.execute(wrapped):
        pairs = zip(row[::2], row[1::2], strict=True)
        yield tuple(cell.decode(errors="replace") if is_text else cell for is_text, cell in pairs)


@within_memory
def build(schema: str, tables: Mapping[str, Sequence[Row]]) -> bytes:
    """Returns a new database as bytes. Rows that break a constraint of the schema are left out."""
    with closing(apsw.Connection(":memory:")) as connection:
        connection.execute("PRAGMA page_size = 1024")  # Small pages keep the bytes few.
        connection.execute(schema)
        with connection:
            for name, rows in tables.items():
                if rows:
                    slots = ", ".join("?" * len(rows[0]))
                    insert = f"INSERT OR IGNORE INTO {quote(name)} VALUES ({slots})"
                    connection.executemany(insert, rows)
        return connection.serialize("main")
