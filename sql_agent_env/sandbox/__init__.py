"""Runs one untrusted, read-only statement within a budget of work and memory.

It uses a bounded version of apsw, whose bundled SQLite gives the same results and step counts
everywhere. Python 3.10's sqlite3 can't set limits, load an image or name a column's table.
"""

from sql_agent_env.sandbox.budget import MIN_DISK_BYTES, Budget, DiskError, QueryError
from sql_agent_env.sandbox.database import (
    ColumnId,
    Database,
    Row,
    Value,
    build,
    connect,
    rows_with_lenient_text,
    size_of,
)
from sql_agent_env.sandbox.memory import within_memory
from sql_agent_env.sandbox.runner import MAX_QUERY_LENGTH, Result, ResultTooLarge, preview, run

__all__ = [
    "MAX_QUERY_LENGTH",
    "MIN_DISK_BYTES",
    "Budget",
    "ColumnId",
    "Database",
    "DiskError",
    "QueryError",
    "Result",
    "ResultTooLarge",
    "Row",
    "Value",
    "build",
    "connect",
    "preview",
    "rows_with_lenient_text",
    "run",
    "size_of",
    "within_memory",
]
