"""A command with subcommands, of which only the one that runs is imported."""

import argparse
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import TypeVar

from env_common.errors import CallerError
from env_common.terminal import printable

BAD_INPUT = 2
_FULL_INSTALL = ("fastapi", "httpx", "openai", "openenv", "pyarrow", "pydantic_settings", "uvicorn")

Item = TypeVar("Item")


def run_command(
    program: str,
    description: str,
    package: str,
    commands: Mapping[str, str],
    argv: Sequence[str] | None,
) -> None:
    """Each command is a module of `package`, with `add_arguments(parser)` and `run(arguments)`."""
    try:
        _run_command(program, description, package, commands, argv)
    except ModuleNotFoundError as error:
        if error.name not in _FULL_INSTALL:
            raise
        advice = "which comes with the full install: pip install . (not ./graders)"
        print(f"{program}: This needs {error.name}, {advice}", file=sys.stderr)
        raise SystemExit(BAD_INPUT) from None


def _run_command(
    program: str,
    description: str,
    package: str,
    commands: Mapping[str, str],
    argv: Sequence[str] | None,
) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog=program, description=description)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in commands.items():
        command = subparsers.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"{package}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (CallerError, OSError) as error:
        parser.exit(BAD_INPUT, printable(f"{program}: {error}\n", keep="\n"))
    except KeyboardInterrupt:
        parser.exit(130)


def or_default_command(default: str) -> list[str]:
    """The process's arguments, with a command put first if they name none."""
    words = sys.argv[1:]
    return words if words and not words[0].startswith("-") else [default, *words]


def positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number from 0, not {text!r}")
    return int(text)


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
    """A bar on stderr, for work that lasts more than a second."""
    from tqdm import tqdm

    return tqdm(items, label, total, leave=False, delay=1, mininterval=0.5)
