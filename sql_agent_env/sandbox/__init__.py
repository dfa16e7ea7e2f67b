"""Runs one untrusted, read-only statement within a budget of work and memory."""

from sql_agent_env.sandbox.budget import Budget, QueryError
from sql_agent_env.sandbox.database import (
    ColumnId,
    Database,
    Row,
    Value,
    build,
    connect,
    leniently,
)
from sql_agent_env.sandbox.memory import within_memory
from sql_agent_env.sandbox.runner import MAX_QUERY_LENGTH, Result, ResultTooLarge, look, run

__all__ = [
    "MAX_QUERY_LENGTH",
    "Budget",
    "ColumnId",
    "Database",
    "QueryError",
    "Result",
    "ResultTooLarge",
    "Row",
    "Value",
    "build",
    "connect",
    "leniently",
    "look",
    "run",
    "within_memory",
]
