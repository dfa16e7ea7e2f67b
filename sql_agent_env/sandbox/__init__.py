"""Runs one untrusted, read-only statement within a budget of work and memory."""

from sql_agent_env.sandbox.budget import Budget, QueryError
from sql_agent_env.sandbox.database import Database, Row, Value, build, connect
from sql_agent_env.sandbox.runner import MAX_QUERY_LENGTH, Result, look, run

__all__ = [
    "MAX_QUERY_LENGTH",
    "Budget",
    "Database",
    "QueryError",
    "Result",
    "Row",
    "Value",
    "build",
    "connect",
    "look",
    "run",
]
