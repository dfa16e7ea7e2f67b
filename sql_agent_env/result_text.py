"""The `result` of an observation: a Markdown table with one line a row, then the row count."""

import re

from tabulate import tabulate

from env_common.errors import shorten
from sql_agent_env.grading import Report
from sql_agent_env.sandbox import Value

MAX_SHOWN_COLUMNS = 20
MAX_CELL_LENGTH = 80


def result_text(report: Report) -> str:
    if report.error is not None:
        return f"ERROR: {report.error}"
    header, *rows = (
        [_cell(value) for value in row[:MAX_SHOWN_COLUMNS]]
        for row in (report.columns, *report.rows)
    )
    size = f"{report.row_count} row{'' if report.row_count == 1 else 's'}"
    if len(rows) < report.row_count:
        size = f"first {len(rows)} of {size}"
    if len(header) < len(report.columns):
        size += f", first {len(header)} of {len(report.columns)} columns"
    return f"{tabulate(rows, header, tablefmt='github', disable_numparse=True)}\n\n({size})"


def _cell(value: Value) -> str:
    if value is None:
        return "NULL"
    text = f"x'{value.hex()}'" if isinstance(value, bytes) else str(value)
    one_line = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", shorten(text, MAX_CELL_LENGTH))
    return one_line.replace("\\", "\\\\").replace("|", "\\|")
