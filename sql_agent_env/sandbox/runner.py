"""Runs one statement under the sandbox's limits.

Each run has a connection of its own, so runs share nothing and any thread may start one.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from operator import add
from pathlib import Path

import apsw

from sql_agent_env.lexer import fold, statements, tokens, unquoted
from sql_agent_env.sandbox.budget import Allowance, Budget, QueryError
from sql_agent_env.sandbox.database import (
    ColumnId,
    Database,
    Row,
    Value,
    connect,
    rows_with_lenient_text,
    size_of,
)
from sql_agent_env.sandbox.functions import ALLOWED, MAX_VALUE_BYTES, MeteredFunctions
from sql_agent_env.sandbox.memory import within_memory
from sql_agent_env.sandbox.scan_allowance import SMALL_VALUE_BYTES, allowance, holds_invalid_text
from sql_agent_env.sandbox.temp_files import limited_temp_files

MAX_QUERY_LENGTH = 20_000
MAX_KEPT_BYTES = 16 * 2**20
CELL_COST = 40
# Compiling a wide join or nested subqueries can take far longer than running them.
REFERENCE_COST = 300
PLANNING_PRICE = 20
ALLOCATION_COST = 2

_STEPS_PER_CHECK = 200
# Each check waits its turn with Python's other threads, which a long scan can't afford.
_STEPS_PER_CHECK_IN_A_FILE = 50_000
_LARGE_FILE_BYTES = 4 * 2**20
_REMEMBERED_CALLS = 1024
_LIMITS = {
    apsw.SQLITE_LIMIT_ATTACHED: 0,
    apsw.SQLITE_LIMIT_COLUMN: 500,
    apsw.SQLITE_LIMIT_EXPR_DEPTH: 200,
    apsw.SQLITE_LIMIT_LENGTH: MAX_VALUE_BYTES,
    apsw.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 100,  # Only where LIKE is not metered.
    apsw.SQLITE_LIMIT_VDBE_OP: 25_000,
}
_ALLOCATIONS = (apsw.SQLITE_DBSTATUS_LOOKASIDE_MISS_SIZE, apsw.SQLITE_DBSTATUS_LOOKASIDE_MISS_FULL)
_READING = (apsw.SQLITE_SELECT, apsw.SQLITE_READ, apsw.SQLITE_RECURSIVE)
_DESCRIBING = re.compile(r"(?i)table_(x?info|list)|foreign_key_list|index_(x?info|list)")
_READ_ONLY = "only a read-only SELECT is allowed: no writes, DDL, ATTACH, PRAGMA, VACUUM or EXPLAIN"
_QUERY_ERRORS = (apsw.SQLError, apsw.MismatchError, apsw.BindingsError, apsw.AuthError)
_LACKING = re.compile(r"no such (module|collation sequence): (.+)")

Checksum = Callable[[Value], float]


class ResultTooLarge(QueryError):
    pass


@dataclass(frozen=True)
class Result:
    columns: tuple[str, ...]
    stored: tuple[bool, ...]  # per column: straight from a table, not computed
    reads: frozenset[ColumnId]  # of tables and views; a column is empty where only rows count
    rows: list[Row]  # those that were kept
    count: int = 0  # of all rows
    totals: tuple[float, ...] = ()  # per column: the sum of its checksums


def run(
    sql: str,
    database: Database,
    budget: Budget,
    keep: int | None = None,
    checksum: Checksum | None = None,
) -> Result:
    """Counts all rows, keeps the first `keep`, and adds up `checksum` over each column.

    Raises QueryError where the query is at fault.
    """
    return _Run(_only_statement(sql), database, budget, keep, checksum).result()


def preview(sql: str, database: Database, budget: Budget, limit: int) -> Result:
    """Stops after `limit` rows, and at 0 only compiles. A PRAGMA may describe the schema."""
    return _Run(_only_statement(sql), database, budget, limit, is_preview=True).result()


def _only_statement(sql: str) -> str:
    if len(sql) > MAX_QUERY_LENGTH:
        raise QueryError(f"the query is longer than {MAX_QUERY_LENGTH:,} characters")
    found = statements(sql)
    if not found:
        raise QueryError("there is no query")
    if len(found) > 1:
        raise QueryError(f"only one read-only statement is allowed, and there are {len(found)}")
    return found[0]


@dataclass
class _Run:
    statement: str
    database: Database
    budget: Budget
    keep: int | None
    checksum: Checksum | None = None
    is_preview: bool = False
    header: Result | None = None  # known once the statement has compiled

    def result(self) -> Result:
        return self._run_with_growing_values(self.budget.spent, self.budget.on_values)

    @within_memory
    def _run_with_growing_values(self, spent: int, on_values: int) -> Result:
        """Allows only small values at first, and starts again with larger ones where needed.

        A step on large values takes longer, so each step then costs `price` units.
        """
        self.budget.spent, self.budget.on_values = spent, on_values  # This may be a retry.
        price, lenient = 1, False
        while price * SMALL_VALUE_BYTES <= MAX_VALUE_BYTES:
            functions = MeteredFunctions(self.budget, _REMEMBERED_CALLS // price**2)
            with self._connection() as connection, closing(functions):
                functions.install(connection, on_invalid_text=lenient)
                try:
                    return self._execute(connection, price, lenient)
                except apsw.TooBigError:
                    price *= 4
                except _QUERY_ERRORS as error:
                    raise QueryError(_explain(str(error), self.database)[:300]) from None
                except ValueError:
                    if lenient or not self._read_invalid_text():
                        message = "the query or its result holds a NUL or invalid text"
                        raise QueryError(message) from None
                    lenient = True
        raise QueryError(f"a value or row is too big: the limit is {MAX_VALUE_BYTES:,} bytes")

    def _read_invalid_text(self) -> bool:
        return self.header is not None and holds_invalid_text(self.database, self.header.reads)

    @contextmanager
    def _connection(self) -> Iterator[apsw.Connection]:
        is_large = isinstance(self.database, Path) and size_of(self.database) > _LARGE_FILE_BYTES
        temp_files = limited_temp_files(self.budget) if is_large else nullcontext()
        with temp_files as vfs, closing(connect(self.database, vfs)) as connection:
            connection.drop_modules(None)
            # Reading the schema now keeps it clear of the limits and the budget.
            store = "FILE" if is_large else "MEMORY"
            connection.execute(f"PRAGMA temp_store = {store}; SELECT 1 FROM sqlite_master LIMIT 0")
            for limit, value in _LIMITS.items():
                connection.limit(limit, value)
            yield connection

    def _execute(self, connection: apsw.Connection, price: int, lenient: bool) -> Result:
        budget, reads, started = self.budget, set[ColumnId](), False

        def authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
            budget.spend(REFERENCE_COST)
            if action == apsw.SQLITE_READ:
                reads.add((fold(first or ""), fold(second or "")))
            elif action == apsw.SQLITE_FUNCTION:
                if str(second).lower() not in ALLOWED:
                    raise QueryError(f"the function {second}() is not allowed")
            elif (
                action == apsw.SQLITE_PRAGMA
                and self.is_preview
                and _DESCRIBING.fullmatch(first or "")
            ):
                pass
            elif action not in _READING:
                raise QueryError(_READ_ONLY)
            return apsw.SQLITE_OK

        def charge_every(steps: int, each: int) -> None:
            def charge() -> bool:
                budget.spend(steps * each)
                return False

            connection.set_progress_handler(charge, steps)

        def before_first_step(cursor: apsw.Cursor, *_: object) -> bool:
            nonlocal started
            columns = cursor.description_full
            if started or cursor.is_explain or not cursor.is_readonly or not columns:
                raise QueryError(_READ_ONLY)
            started = True
            budget.spend((_allocations(connection) - allocations_before) * ALLOCATION_COST)
            if not lenient:
                names = tuple(name for name, *_ in columns)
                stored = tuple(origin is not None for *_, origin in columns)
                self.header = Result(names, stored, frozenset(reads), [])
            offer = partial(self._allowance, frozenset(reads), price)
            budget.offer((self.database, price, lenient), offer)
            connection.limit(apsw.SQLITE_LIMIT_LENGTH, price * SMALL_VALUE_BYTES)
            in_a_file = isinstance(self.database, Path)
            steps = _STEPS_PER_CHECK_IN_A_FILE // price if in_a_file else _STEPS_PER_CHECK
            charge_every(steps, price)
            return not (self.is_preview and self.keep == 0)

        allocations_before = _allocations(connection)
        connection.authorizer = authorize
        connection.exec_trace = before_first_step
        charge_every(_STEPS_PER_CHECK, PLANNING_PRICE)
        rows: Iterable[Row] = ()
        if lenient and self.header:
            rows = rows_with_lenient_text(connection, self.statement, len(self.header.columns))
        else:
            with suppress(apsw.ExecTraceAbort):
                rows = connection.execute(self.statement, can_cache=False)
        return self._collect(islice(rows, self.keep) if self.is_preview else rows, price)

    def _allowance(self, reads: frozenset[ColumnId], price: int) -> Allowance:
        # SQLite doesn't report a table that only USING or NATURAL reads.
        names = {fold(unquoted(token)) for token in tokens(self.statement)}
        return allowance(self.database, names | {table for table, _ in reads}, reads, price)

    def _collect(self, rows: Iterable[Row], price: int) -> Result:
        kept: list[Row] = []
        totals: tuple[float, ...] = ()
        count = size = 0
        for count, row in enumerate(rows, 1):
            self.budget.spend_on_values(len(row) * CELL_COST * price)
            if self.checksum:
                totals = tuple(map(add, totals or (0,) * len(row), map(self.checksum, row)))
            if self.keep is None or count <= self.keep:
                kept.append(row)
                size += sum(map(sys.getsizeof, row))
                if size > MAX_KEPT_BYTES:
                    raise ResultTooLarge(f"its rows need more than {MAX_KEPT_BYTES >> 20} MB")
        assert self.header is not None
        return replace(self.header, rows=kept, count=count, totals=totals)


def _allocations(connection: apsw.Connection) -> int:
    """Counts how often this connection has taken memory from the heap."""
    return sum(connection.status(counter)[1] for counter in _ALLOCATIONS)


def _explain(error: str, database: Database) -> str:
    """Adds the table's name to SQLite's error about a missing module or collation."""
    if not (lacking := _LACKING.fullmatch(error)):
        return error
    with closing(connect(database)) as connection:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND instr(lower(sql), lower(?))",
            [lacking[2]],
        )
        names = ", ".join(name for (name,) in tables)
    needs = f"table {names} needs the {lacking[1]} {lacking[2]}, which the sandbox doesn't offer"
    return needs if names else error
