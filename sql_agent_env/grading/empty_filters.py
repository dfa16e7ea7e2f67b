"""Tells a filter that matches no row from a constant answer. Both give one result on any data."""

from sql_agent_env.grading.hidden_cases import BASE_BUDGET
from sql_agent_env.sandbox import Budget, Database, QueryError, Row, run
from sql_agent_env.syntax.conditions import conditions

_COMPARED_ROWS = 100


def filter_matches_no_row(query: str, database: Database) -> bool:
    """Whether the query acts as if its conditions were false, and they decide its result."""

    def rows(sql: str) -> list[Row]:
        return run(sql, database, Budget(BASE_BUDGET), _COMPARED_ROWS).rows

    try:
        all_false, all_true = (rows(_with_conditions_set(query, value)) for value in "01")
        return rows(query) == all_false != all_true
    except QueryError:
        return False


def _with_conditions_set(query: str, value: str) -> str:
    # Padding keeps the offsets of an enclosing condition, which comes after those inside it.
    for condition in conditions(query):
        start, end = condition.span
        query = query[:start] + value.center(end - start) + query[end:]
    return query
