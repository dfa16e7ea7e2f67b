"""Formats an observation's `result`: a Markdown table, followed by the row count."""

import re
from collections.abc import Sequence

from tabulate import tabulate

from env_common.errors import shorten
from sql_agent_env.grading import Report
from sql_agent_env.sandbox import Row, Value

MAX_SHOWN_COLUMNS = 20
MAX_CELL_LENGTH = 80


def result_text(report: Report) -> str:
    if report.error is not None:
        return error_text(report.error)
    return table_text(report.columns, report.rows, report.row_count, MAX_CELL_LENGTH)


def error_text(error: str) -> str:
    return f"ERROR: {error}"


def table_text(
    columns: Sequence[str], rows: Sequence[Row], count: int | None, cell_length: int
) -> str:
    """`count` is the number of all rows, or None if there are more than were counted."""
    header, *cells = (
        [_cell(value, cell_length) for value in row[:MAX_SHOWN_COLUMNS]] for row in (columns, *rows)
    )
    size = f"{'more' if count is None else count} row{'' if count == 1 else 's'}"
    if len(rows) != count:
        size = f"first {len(rows)} of {size}"
    if len(header) < len(columns):
        size += f", first {len(header)} of {len(columns)} columns"
    table = tabulate(cells, header, "github", disable_numparse=True)
    return f"{table}\n\n({size})"


def _cell(value: Value, length: int) -> str:
    if value is None:
        return "NULL"
    text = f"x'{value[:length].hex()}'" if isinstance(value, bytes) else str(value)
    one_line = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", shorten(text, length))
    one_line = one_line.replace("\\", "\\\\").replace("|", "\\|")
    # A table would hide the spaces, and a condition on the value needs them.
    return f"'{one_line}'" if text != text.strip(" ") else one_line
