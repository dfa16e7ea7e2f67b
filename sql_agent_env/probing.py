"""Runs a probe: a query on the visible database that is not graded."""

from sql_agent_env.grading import answer_key
from sql_agent_env.result_text import error_text, table_text
from sql_agent_env.sandbox import QueryError, preview
from sql_agent_env.task import Task

SHOWN_ROWS = 50
MAX_CELL_LENGTH = 400
MAX_TEXT_LENGTH = 8_000


def probe_task(query: str, task: Task) -> str:
    """Returns the first rows as a Markdown table, or `ERROR: ...`."""
    try:
        result = preview(query, task.source.visible, answer_key(task).budget(), SHOWN_ROWS + 1)
    except QueryError as error:
        return error_text(str(error))
    count = len(result.rows) if len(result.rows) <= SHOWN_ROWS else None
    rows = result.rows[:SHOWN_ROWS]
    while len(text := table_text(result.columns, rows, count, MAX_CELL_LENGTH)) > MAX_TEXT_LENGTH:
        if len(rows) <= 1:
            break
        rows = rows[: len(rows) * 3 // 4]
    return text
