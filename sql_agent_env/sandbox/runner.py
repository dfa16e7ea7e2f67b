"""Each run has a connection of its own, so runs share nothing and any thread may start one."""

import threading
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import islice

import apsw

from sql_agent_env.lexer import statements
from sql_agent_env.sandbox.budget import Budget, QueryError
from sql_agent_env.sandbox.database import Database, Row, connect
from sql_agent_env.sandbox.functions import ALLOWED, MAX_VALUE_BYTES, MeteredFunctions

MAX_QUERY_LENGTH = 20_000
MAX_MEMORY_BYTES = 64 * 2**20
SMALL_VALUE_BYTES = 256
CELL_COST = 40
# Compiling a wide join or nested subqueries can take far longer than running them.
REFERENCE_COST = 300
PLANNING_PRICE = 20
ALLOCATION_COST = 2
CONCURRENT_RUNS = 8

_STEPS_PER_CHECK = 200
_LIMITS = {
    apsw.SQLITE_LIMIT_ATTACHED: 0,
    apsw.SQLITE_LIMIT_COLUMN: 500,
    apsw.SQLITE_LIMIT_EXPR_DEPTH: 200,
    apsw.SQLITE_LIMIT_LENGTH: MAX_VALUE_BYTES,
    apsw.SQLITE_LIMIT_VDBE_OP: 25_000,
}
_ALLOCATIONS = (apsw.SQLITE_DBSTATUS_LOOKASIDE_MISS_SIZE, apsw.SQLITE_DBSTATUS_LOOKASIDE_MISS_FULL)
_READING = (apsw.SQLITE_SELECT, apsw.SQLITE_READ, apsw.SQLITE_RECURSIVE)
_READ_ONLY = "only a read-only SELECT is allowed: no writes, DDL, ATTACH, PRAGMA, VACUUM or EXPLAIN"

apsw.hard_heap_limit(MAX_MEMORY_BYTES)
_slots = threading.Semaphore(CONCURRENT_RUNS)
_taking_all_slots = threading.Lock()


@dataclass(frozen=True)
class Result:
    columns: tuple[str, ...]
    stored: tuple[bool, ...]  # per column: straight from a table, not computed
    rows: list[Row]


def look(sql: str, database: Database, budget: Budget, limit: int) -> Result:
    """The first rows of a query, which may also ask for tables and columns."""
    return run(sql, database, budget, limit)


def run(sql: str, database: Database, budget: Budget, limit: int | None = None) -> Result:
    """Raises QueryError where the query is at fault."""
    statement = _only_statement(sql)
    spent_before = budget.spent
    with _taking_all_slots:
        pass  # A run that waits to be alone goes first.
    try:
        with _slots:
            return _run_at_lowest_price(statement, database, budget, limit)
    except (MemoryError, apsw.NoMemError):
        budget.spent = spent_before
    # The heap limit is shared by the process. Only a run that is alone proves who is at fault.
    with _taking_all_slots, ExitStack() as slots:
        for _ in range(CONCURRENT_RUNS):
            slots.enter_context(_slots)
        try:
            return _run_at_lowest_price(statement, database, budget, limit)
        except (MemoryError, apsw.NoMemError):
            raise QueryError(
                f"the query is too complex, or needs more than {MAX_MEMORY_BYTES >> 20} MB"
            ) from None


def _only_statement(sql: str) -> str:
    if len(sql) > MAX_QUERY_LENGTH:
        raise QueryError(f"the query is longer than {MAX_QUERY_LENGTH:,} characters")
    found = statements(sql)
    if not found:
        raise QueryError("there is no query")
    if len(found) > 1:
        raise QueryError(f"only one read-only statement is allowed, and there are {len(found)}")
    return found[0]


def _run_at_lowest_price(
    statement: str, database: Database, budget: Budget, limit: int | None
) -> Result:
    """A step on large values takes longer, so a query that needs them pays more for each step."""
    price = 1
    while price * SMALL_VALUE_BYTES <= MAX_VALUE_BYTES:
        with closing(connect(database)) as connection:
            _prepare_connection(connection)
            try:
                return _execute(statement, connection, budget, price, limit)
            except apsw.TooBigError:
                price *= 4
            except (apsw.SQLError, apsw.MismatchError, apsw.BindingsError, apsw.AuthError) as error:
                raise QueryError(str(error)[:300]) from None
            except ValueError:
                raise QueryError("the query or its result holds a NUL or invalid text") from None
    raise QueryError(f"a value or row is too big: the limit is {MAX_VALUE_BYTES:,} bytes")


def _prepare_connection(connection: apsw.Connection) -> None:
    connection.drop_modules(None)
    # Reading the schema now keeps it clear of the limits and the budget.
    connection.execute("PRAGMA temp_store = MEMORY; SELECT 1 FROM sqlite_master LIMIT 0")
    for limit, value in _LIMITS.items():
        connection.limit(limit, value)


def _execute(
    statement: str, connection: apsw.Connection, budget: Budget, price: int, limit: int | None
) -> Result:
    header: list[tuple[str, bool]] = []

    def authorize(action: int, _: str | None, name: str | None, *__: str | None) -> int:
        budget.spend(REFERENCE_COST)
        if action == apsw.SQLITE_FUNCTION:
            if str(name).lower() not in ALLOWED:
                raise QueryError(f"the function {name}() is not allowed")
        elif action not in _READING:
            raise QueryError(_READ_ONLY)
        return apsw.SQLITE_OK

    def count_steps() -> bool:
        budget.spend(_STEPS_PER_CHECK * (price if header else PLANNING_PRICE))
        return False

    def before_first_step(cursor: apsw.Cursor, *_: object) -> bool:
        if header or cursor.is_explain or not cursor.is_readonly or not cursor.description_full:
            raise QueryError(_READ_ONLY)
        budget.spend((_allocations(connection) - allocations_before) * ALLOCATION_COST)
        header.extend((name, origin is not None) for name, *_, origin in cursor.description_full)
        connection.limit(apsw.SQLITE_LIMIT_LENGTH, price * SMALL_VALUE_BYTES)
        return True

    MeteredFunctions(budget).install(connection)
    allocations_before = _allocations(connection)
    connection.authorizer = authorize
    connection.exec_trace = before_first_step
    connection.set_progress_handler(count_steps, _STEPS_PER_CHECK)
    rows = []
    for row in islice(connection.execute(statement, can_cache=False), limit):
        budget.spend(len(row) * CELL_COST * price)
        rows.append(row)
    return Result(tuple(name for name, _ in header), tuple(kept for _, kept in header), rows)


def _allocations(connection: apsw.Connection) -> int:
    """How often this connection has taken memory from the heap."""
    return sum(connection.status(counter)[1] for counter in _ALLOCATIONS)
