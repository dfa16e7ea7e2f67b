import argparse
import json
import sys
from pathlib import Path

from env_common.errors import CallerError
from sql_agent_env.api import grade
from sql_agent_env.cli.options import add_common
from sql_agent_env.result_text import result_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a query or a reply, in UTF-8; - for stdin")
    parser.add_argument("--task", required=True, metavar="ID", help="the task that it answers")
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    content = (
        sys.stdin.buffer.read() if arguments.file == "-" else Path(arguments.file).read_bytes()
    )
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise CallerError(f"{arguments.file} is not UTF-8 text: {error}") from None
    report = grade(text, arguments.task, data=arguments.sql_data)
    if arguments.json:
        names = ("total", "solved", "feedback", "query", "error", "columns", "rows", "row_count")
        print(json.dumps({name: getattr(report, name) for name in names}, default=bytes.hex))
    else:
        print(f"{result_text(report)}\n\nScore {report.total:.2f}. {report.feedback}")
