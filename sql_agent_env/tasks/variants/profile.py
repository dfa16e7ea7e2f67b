"""Reads a user's database: its tables, its keys and, when they are needed, samples of its rows."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import apsw

from sql_agent_env.lexer import fold, quote
from sql_agent_env.sandbox import Row, Value, connect, rows_with_lenient_text, within_memory

SAMPLE_ROWS = 200
MAX_SAMPLED_BYTES = 2_000  # of a value; a longer one is replaced by a short placeholder
BULKY_BYTES = 2**20  # A table with more in its sampled rows is filled only if it has to be.
MAX_CHECKED_ROWS = 5_000

Record = dict[str, Value]


class ForeignKey(NamedTuple):
    """The child's `columns` refer to the parent's `keys`. All names are in lower case."""

    child: str
    columns: tuple[str, ...]
    parent: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    name: str
    types: dict[str, str]  # of all columns, in their order
    generated: frozenset[str]
    primary_key: tuple[str, ...]
    declared_keys: tuple[tuple[str, ...], ...]
    declared_foreign_keys: tuple[ForeignKey, ...]

    @property
    def writable(self) -> list[str]:
        return [column for column in self.types if column not in self.generated]


class Definition(NamedTuple):
    kind: str  # table, view, index, virtual or shadow
    name: str
    sql: str


@within_memory
def definitions(path: Path) -> list[Definition]:
    query = """SELECT coalesce(t.type, m.type), m.name, sql FROM sqlite_master AS m
        LEFT JOIN pragma_table_list AS t ON t.name = m.name AND m.type <> 'trigger'
        WHERE sql NOT NULL AND m.name NOT GLOB 'sqlite_*' ORDER BY m.rowid"""
    with closing(connect(path)) as connection:
        found = [Definition(*map(str, row)) for row in _rows(connection, query, 3)]
    return [entry._replace(name=fold(entry.name)) for entry in found if entry.kind != "trigger"]


@contextmanager
def open_with_any_collation(database: Path | bytes) -> Iterator[apsw.Connection]:
    """Opens a connection on which any custom collation sorts in plain order."""

    def supply(connection: apsw.Connection, name: str) -> None:
        connection.create_collation(name, lambda a, b: (a > b) - (a < b))

    with closing(connect(database)) as connection:
        connection.collation_needed(supply)
        yield connection


class DatabaseProfile:
    """One profile serves all tasks on a database, and caches what it has read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.views: dict[str, str] = {}
        self.tables: dict[str, Table] = {}
        self.left_out: dict[str, str] = {}  # the tables that can't be copied, and why
        self.empty_copy = self._copy_schema()  # the schema with no rows
        self.sample: Callable[[str], list[Record]] = cache(self._sample)
        self.is_bulky: Callable[[str], bool] = cache(self._is_bulky)
        self.every_parent_has_child: Callable[[ForeignKey], bool] = cache(
            self._every_parent_has_child
        )
        self.copied_columns: Callable[[ForeignKey], dict[str, str]] = cache(self._copied_columns)
        self.foreign_keys_of: Callable[[str], list[ForeignKey]] = cache(self._foreign_keys_of)

    @within_memory
    def _copy_schema(self) -> bytes:
        with open_with_any_collation(b"") as connection:
            connection.execute("PRAGMA page_size = 1024")  # Small tables make small images.
            created = []
            for kind, name, sql in definitions(self.path):
                if kind in ("virtual", "shadow"):
                    self.left_out[name] = "it is virtual, or part of a virtual table"
                    continue
                try:
                    connection.execute(sql)
                except apsw.SQLError as error:
                    self.left_out[name] = str(error)
                    continue
                if kind == "table":
                    created.append(name)
                elif kind == "view":
                    self.views[name] = sql
            self.tables = {name: _read_table(connection, name) for name in created}
            return connection.serialize("main")

    @within_memory
    def _read(self, cells: list[str], source: str, limit: int = SAMPLE_ROWS) -> list[Row]:
        short = """iif(ifnull(octet_length({0}), 0) <= {1}, {0}, iif(typeof({0}) = 'blob',
            CAST(octet_length({0}) AS BLOB), 'text of ' || octet_length({0}) || ' bytes'))"""
        listed = ", ".join(short.format(cell, MAX_SAMPLED_BYTES) for cell in cells)
        query = f"SELECT {listed} FROM {source} LIMIT {limit}"
        with open_with_any_collation(self.path) as connection:
            return _rows(connection, query, len(cells))

    def _sample(self, table: str, where: str = "1", limit: int = SAMPLE_ROWS) -> list[Record]:
        names = list(self.tables[table].types)
        rows = self._read(list(map(quote, names)), f"{quote(table)} WHERE {where}", limit)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def row_with(self, table: str, column: str, text: str) -> Record:
        """Returns the first row with this text in this column, or an empty record."""
        literal = text.replace("'", "''").replace("\0", "")
        return next(iter(self._sample(table, f"{quote(column)} = '{literal}'", 1)), {})

    def _is_bulky(self, name: str) -> bool:
        """Whether the table is slow to sample: SQLite reads through a blob to get past it."""
        size = "iif(typeof({0}) IN ('text', 'blob'), octet_length({0}), 0)"
        table = self.tables[name]
        sizes = [size.format(quote(column)) for column in table.writable]
        rows = self._read(sizes, quote(name))
        return sum(cell for row in rows for cell in row if isinstance(cell, int)) > BULKY_BYTES

    def _foreign_keys_of(self, name: str) -> list[ForeignKey]:
        table = self.tables[name]
        foreign_keys = [
            fk
            for fk in table.declared_foreign_keys
            if fk.parent in self.tables and set(fk.keys) <= self.tables[fk.parent].types.keys()
        ]
        taken = {column for fk in foreign_keys for column in fk.columns}
        for fk in self.guessed_foreign_keys(name):
            if fk.columns[0] not in taken and self._mostly_finds_parents(fk):
                taken.add(fk.columns[0])
                foreign_keys.append(fk)
        return foreign_keys

    def guessed_foreign_keys(self, name: str) -> Iterator[ForeignKey]:
        """Yields the columns that are named after another table, or after its primary key."""
        table = self.tables[name]
        for parent in self.tables.values():
            if parent is not table and len(parent.primary_key) == 1:
                key, singular = parent.primary_key[0], parent.name.removesuffix("s")
                names = {key, singular, f"{singular}_id", f"{singular}id"}
                for column in sorted(names & table.types.keys()):
                    if column != "id" and (column,) != table.primary_key:
                        yield ForeignKey(name, (column,), parent.name, (key,))

    def _mostly_finds_parents(self, fk: ForeignKey) -> bool:
        column, parent = f"c.{quote(fk.columns[0])}", quote(fk.parent)
        found = f"{column} IN (SELECT {quote(fk.keys[0])} FROM {parent})"
        hits = [hit for (hit,) in self._read([found], f"{quote(fk.child)} c") if hit is not None]
        return bool(hits) and hits.count(1) >= 0.9 * len(hits)

    def _every_parent_has_child(self, fk: ForeignKey) -> bool:
        keys, columns = (", ".join(map(quote, names)) for names in (fk.keys, fk.columns))
        parents = f"(SELECT {keys} FROM {quote(fk.parent)} LIMIT {MAX_CHECKED_ROWS + 1})"
        children = f"SELECT {columns} FROM {quote(fk.child)} LIMIT {MAX_CHECKED_ROWS}"
        childless = f"{parents} WHERE (({keys}) IN ({children})) IS NOT TRUE"
        return bool(self.sample(fk.parent)) and not self._read(["1"], childless)

    def _copied_columns(self, fk: ForeignKey) -> dict[str, str]:
        """Maps each column of the child that always repeats a column of its parent to that one."""
        child, parent = self.tables[fk.child], self.tables[fk.parent]
        keyed = {name for other in self.foreign_keys_of(fk.child) for name in other.columns}
        own = [name for name in child.types if name not in keyed and name not in child.primary_key]
        theirs = [name for name in parent.types if name not in fk.keys]
        if fk.keys != parent.primary_key or not own or not theirs:
            return {}  # Without that index, the join would read all of the parents.
        pairs = zip(fk.columns, fk.keys, strict=True)
        on = " AND ".join(f"p.{quote(key)} = c.{quote(column)}" for column, key in pairs)
        cells = [f"c.{quote(name)}" for name in own] + [f"p.{quote(name)}" for name in theirs]
        rows = self._read(cells, f"{quote(child.name)} c CROSS JOIN {quote(parent.name)} p ON {on}")
        columns = list(zip(*rows, strict=True))
        by_values = dict(zip(columns[len(own) :], theirs, strict=False))
        return {
            name: by_values[values]
            for name, values in zip(own, columns, strict=False)
            if values in by_values and len(set(values)) > 2
        }


def _rows(connection: apsw.Connection, query: str, width: int) -> list[Row]:
    try:
        return connection.execute(query).fetchall()
    except UnicodeDecodeError:
        return list(rows_with_lenient_text(connection, query, width))


def _read_table(connection: apsw.Connection, name: str) -> Table:
    def primary_key(table: str) -> tuple[str, ...]:
        query = "SELECT lower(name) FROM pragma_table_info(?) WHERE pk ORDER BY pk"
        return tuple(column for (column,) in connection.execute(query, [table]))

    query = "SELECT lower(name), upper(type), hidden FROM pragma_table_xinfo(?)"
    columns = connection.execute(query, [name]).fetchall()
    keys: dict[str, tuple[str, ...]] = {"": primary_key(name)}
    query = """SELECT i.name, lower(c.name) FROM pragma_index_list(?) i, pragma_index_info(i.name) c
        WHERE i."unique" AND NOT i.partial"""
    for index, column in connection.execute(query, [name]):
        keys[index] = (*keys.get(index, ()), column)
    foreign_keys: dict[int, ForeignKey] = {}
    query = """SELECT id, lower("table"), lower("from"), lower("to"), seq
        FROM pragma_foreign_key_list(?) ORDER BY id, seq"""
    for number, parent, column, key, position in list(connection.execute(query, [name])):
        so_far = foreign_keys.get(number, ForeignKey(name, (), parent, ()))
        with suppress(IndexError):
            key = key or primary_key(parent)[position]
        foreign_keys[number] = ForeignKey(
            name, (*so_far.columns, column), parent, (*so_far.keys, key)
        )
    return Table(
        name,
        {str(column): str(kind) for column, kind, _ in columns},
        frozenset(str(column) for column, _, hidden in columns if hidden),
        keys[""],
        tuple(dict.fromkeys(key for key in keys.values() if key and all(key))),
        tuple(dict.fromkeys(foreign_keys.values())),
    )
