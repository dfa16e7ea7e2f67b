import argparse
import json
import math
import sys
from pathlib import Path

from env_common.errors import CallerError
from env_common.reasoning import add_reasoning_flag
from env_common.terminal import printable
from sql_agent_env.api import grade
from sql_agent_env.cli.options import add_common
from sql_agent_env.result_text import result_text
from sql_agent_env.sandbox import Value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a query or a reply, in UTF-8; - for stdin")
    parser.add_argument("--task", required=True, metavar="ID", help="the task that it answers")
    add_common(parser)
    add_reasoning_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    content = (
        sys.stdin.buffer.read() if arguments.file == "-" else Path(arguments.file).read_bytes()
    )
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise CallerError(f"{arguments.file} is not UTF-8 text: {error}") from None
    report = grade(
        text,
        arguments.task,
        data=arguments.sql_data,
        starts_in_reasoning=arguments.starts_in_reasoning,
    )
    if arguments.json:
        names = ("total", "solved", "feedback", "query", "error", "columns", "rows", "row_count")
        rows = [[_for_json(value) for value in row] for row in report.rows]
        print(json.dumps({name: getattr(report, name) for name in names} | {"rows": rows}))
    else:
        text = f"{result_text(report)}\n\nScore {report.total:.2f}. {report.feedback}"
        print(printable(text, keep="\n"))


def _for_json(value: Value) -> Value:
    """JSON has no bytes and no infinity, which SQLite writes as Inf."""
    if isinstance(value, float) and math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    return value.hex() if isinstance(value, bytes) else value
