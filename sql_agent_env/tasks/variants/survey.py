"""What a user's database declares and holds. A table's rows are read only when they are needed."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import apsw

from sql_agent_env.lexer import fold, quote
from sql_agent_env.sandbox import Row, Value, connect, leniently, within_memory

SAMPLE_ROWS = 200
MAX_SAMPLED_BYTES = 2_000  # of a value; a longer one is never loaded, and gets a stand-in
MAX_BULK = 2**20  # of the sampled rows of a table that the gold query leaves unread
MAX_CHECKED_ROWS = 5_000

Record = dict[str, Value]


class Link(NamedTuple):
    """A foreign key, declared or not. All names are folded."""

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
    declared_links: tuple[Link, ...]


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
    return [it._replace(name=fold(it.name)) for it in found if it.kind != "trigger"]


@contextmanager
def opened(database: Path | bytes) -> Iterator[apsw.Connection]:
    """A connection on which a collation of the user's own is plain order."""

    def supply(connection: apsw.Connection, name: str) -> None:
        connection.create_collation(name, lambda a, b: (a > b) - (a < b))

    with closing(connect(database)) as connection:
        connection.collation_needed(supply)
        yield connection


class Survey:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.views: dict[str, str] = {}
        self.tables: dict[str, Table] = {}
        self.left_out: dict[str, str] = {}  # the tables that can't be copied, and why
        self.empty_copy = self._copy_schema()
        self.sample: Callable[[str], list[Record]] = cache(self._sample)
        self.is_bulky: Callable[[str], bool] = cache(self._is_bulky)
        self.is_complete: Callable[[Link], bool] = cache(self._is_complete)
        self.copies: Callable[[Link], dict[str, str]] = cache(self._copies)
        self.links_from: Callable[[str], list[Link]] = cache(self._links_from)

    @within_memory
    def _copy_schema(self) -> bytes:
        with opened(b"") as connection:
            connection.execute("PRAGMA page_size = 1024")  # Small tables make small images.
            made = []
            for kind, name, sql in definitions(self.path):
                if kind in ("virtual", "shadow"):
                    self.left_out[name] = "it is virtual, or part of a virtual table"
                    continue
                try:
                    connection.execute(sql)
                    made += [name] * (kind == "table")
                    self.views |= {name: sql} if kind == "view" else {}
                except apsw.SQLError as error:
                    self.left_out[name] = str(error)
            self.tables = {name: _read_table(connection, name) for name in made}
            return connection.serialize("main")

    @within_memory
    def _read(self, cells: list[str], source: str, limit: int = SAMPLE_ROWS) -> list[Row]:
        short = """iif(ifnull(octet_length({0}), 0) <= {1}, {0}, iif(typeof({0}) = 'blob',
            CAST(octet_length({0}) AS BLOB), 'text of ' || octet_length({0}) || ' bytes'))"""
        listed = ", ".join(short.format(cell, MAX_SAMPLED_BYTES) for cell in cells)
        query = f"SELECT {listed} FROM {source} LIMIT {limit}"
        with opened(self.path) as connection:
            return _rows(connection, query, len(cells))

    def _sample(self, table: str, where: str = "1", limit: int = SAMPLE_ROWS) -> list[Record]:
        names = list(self.tables[table].types)
        rows = self._read(list(map(quote, names)), f"{quote(table)} WHERE {where}", limit)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def row_with(self, table: str, column: str, text: str) -> Record:
        """It is empty if there is none."""
        literal = text.replace("'", "''").replace("\0", "")
        return next(iter(self._sample(table, f"{quote(column)} = '{literal}'", 1)), {})

    def _is_bulky(self, name: str) -> bool:
        """To reach a cell that is stored after an image, SQLite reads through the image."""
        size = "iif(typeof({0}) IN ('text', 'blob'), octet_length({0}), 0)"
        table = self.tables[name]
        sizes = [size.format(quote(it)) for it in table.types if it not in table.generated]
        rows = self._read(sizes, quote(name))
        return sum(it for row in rows for it in row if isinstance(it, int)) > MAX_BULK

    def _links_from(self, name: str) -> list[Link]:
        table = self.tables[name]
        links = [
            link
            for link in table.declared_links
            if link.parent in self.tables
            and set(link.keys) <= self.tables[link.parent].types.keys()
        ]
        taken = {column for link in links for column in link.columns}
        for link in self.namesakes(name):
            if link.columns[0] not in taken and self._mostly_finds_parents(link):
                taken.add(link.columns[0])
                links.append(link)
        return links

    def namesakes(self, name: str) -> Iterator[Link]:
        """Columns that are named after another table, or after its key."""
        table = self.tables[name]
        for parent in self.tables.values():
            if parent is not table and len(parent.primary_key) == 1:
                key, one = parent.primary_key[0], parent.name.removesuffix("s")
                for column in sorted({key, one, f"{one}_id", f"{one}id"} & table.types.keys()):
                    if column != "id" and (column,) != table.primary_key:
                        yield Link(name, (column,), parent.name, (key,))

    def _mostly_finds_parents(self, link: Link) -> bool:
        column, parent = f"c.{quote(link.columns[0])}", quote(link.parent)
        found = f"{column} IN (SELECT {quote(link.keys[0])} FROM {parent})"
        hits = [hit for (hit,) in self._read([found], f"{quote(link.child)} c") if hit is not None]
        return bool(hits) and hits.count(1) >= 0.9 * len(hits)

    def _is_complete(self, link: Link) -> bool:
        """Whether every parent has a child."""
        keys, columns = (", ".join(map(quote, it)) for it in (link.keys, link.columns))
        parents = f"(SELECT {keys} FROM {quote(link.parent)} LIMIT {MAX_CHECKED_ROWS + 1})"
        children = f"SELECT {columns} FROM {quote(link.child)} LIMIT {MAX_CHECKED_ROWS}"
        childless = f"{parents} WHERE (({keys}) IN ({children})) IS NOT TRUE"
        return bool(self.sample(link.parent)) and not self._read(["1"], childless)

    def _copies(self, link: Link) -> dict[str, str]:
        """The child's columns that always repeat one of its parent's."""
        child, parent = self.tables[link.child], self.tables[link.parent]
        keyed = {it for other in self.links_from(link.child) for it in other.columns}
        own = [it for it in child.types if it not in keyed and it not in child.primary_key]
        theirs = [it for it in parent.types if it not in link.keys]
        if link.keys != parent.primary_key or not own or not theirs:
            return {}  # Without that index, the join would read all of the parents.
        pairs = zip(link.columns, link.keys, strict=True)
        on = " AND ".join(f"p.{quote(key)} = c.{quote(column)}" for column, key in pairs)
        cells = [f"c.{quote(it)}" for it in own] + [f"p.{quote(it)}" for it in theirs]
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
        return list(leniently(connection, query, width))


def _read_table(connection: apsw.Connection, name: str) -> Table:
    def primary_key(table: str) -> tuple[str, ...]:
        query = "SELECT lower(name) FROM pragma_table_info(?) WHERE pk ORDER BY pk"
        return tuple(it for (it,) in connection.execute(query, [table]))

    query = "SELECT lower(name), upper(type), hidden FROM pragma_table_xinfo(?)"
    columns = connection.execute(query, [name]).fetchall()
    keys: dict[str, tuple[str, ...]] = {"": primary_key(name)}
    query = """SELECT i.name, lower(c.name) FROM pragma_index_list(?) i, pragma_index_info(i.name) c
        WHERE i."unique" AND NOT i.partial"""
    for index, column in connection.execute(query, [name]):
        keys[index] = (*keys.get(index, ()), column)
    links: dict[int, Link] = {}
    query = """SELECT id, lower("table"), lower("from"), lower("to"), seq
        FROM pragma_foreign_key_list(?) ORDER BY id, seq"""
    for number, parent, column, key, position in list(connection.execute(query, [name])):
        so_far = links.get(number, Link(name, (), parent, ()))
        with suppress(IndexError):
            key = key or primary_key(parent)[position]
        links[number] = Link(name, (*so_far.columns, column), parent, (*so_far.keys, key))
    return Table(
        name,
        {str(column): str(kind) for column, kind, _ in columns},
        frozenset(str(column) for column, _, hidden in columns if hidden),
        keys[""],
        tuple(dict.fromkeys(key for key in keys.values() if key and all(key))),
        tuple(dict.fromkeys(links.values())),
    )
