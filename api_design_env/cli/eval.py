import argparse
from typing import get_args

from api_design_env.cli.options import add_json, add_selection, selected_split
from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Hints
from api_design_env.evaluation import adapter
from env_common.cli import positive_integer
from env_common.evaluation.command import add_eval_arguments, run_eval


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_eval_arguments(parser)
    add_selection(parser, split="test")
    parser.add_argument("--default-split", help=argparse.SUPPRESS)  # For baseline_openai.
    parser.add_argument(
        "--hints",
        choices=get_args(Hints),
        default="guided",
        help="after an attempt (default guided)",
    )
    parser.add_argument(
        "--max-attempts",
        type=positive_integer,
        default=DEFAULT_ATTEMPTS,
        help="in an episode (default %(default)s)",
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    run_eval(
        arguments,
        adapter(arguments.hints, arguments.max_attempts, arguments.pack, arguments.style),
        selected_split(arguments),
        {"difficulty": arguments.difficulty, "task": arguments.task, "level": arguments.level},
    )
