"""The `sql-agent-env` command. Only the command that runs is imported."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

_COMMANDS = {
    "serve": "start the server",
    "baseline": "print the scores of fixed policies",
    "tasks": "list the tasks",
    "grade": "grade a query or a model's reply",
}


def main(argv: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="sql-agent-env", description="The SQL agent environment")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        arguments.run(arguments)
    except (ValueError, OSError) as error:
        raise SystemExit(f"sql-agent-env: {error}") from None
