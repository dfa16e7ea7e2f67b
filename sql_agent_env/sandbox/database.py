"""A database is a value: an image in memory, or a user's file that is never written."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

import apsw

from sql_agent_env.lexer import quote

Value = int | float | str | bytes | None
Row = tuple[Value, ...]
Database = bytes | Path


def connect(database: Database) -> apsw.Connection:
    if isinstance(database, Path):
        # Without `immutable`, reading a database in WAL mode creates files beside it.
        uri = f"{database.resolve().as_uri()}?immutable=1"
        return apsw.Connection(uri, flags=apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI)
    connection = apsw.Connection(":memory:")
    connection.deserialize("main", database)
    return connection


def build(schema: str, tables: Mapping[str, Sequence[Row]]) -> bytes:
    """The image of a new database. Rows that break a constraint of the schema are left out."""
    with closing(apsw.Connection(":memory:")) as connection:
        connection.execute("PRAGMA page_size = 1024")  # Small tables make small images.
        connection.execute(schema)
        with connection:
            for name, rows in tables.items():
                if rows:
                    slots = ", ".join("?" * len(rows[0]))
                    insert = f"INSERT OR IGNORE INTO {quote(name)} VALUES ({slots})"
                    connection.executemany(insert, rows)
        return connection.serialize("main")
