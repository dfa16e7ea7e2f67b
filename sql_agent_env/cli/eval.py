import argparse

from env_common.cli import positive_integer
from env_common.evaluation.command import add_eval_arguments, run_eval
from sql_agent_env.cli.options import add_common, add_filters
from sql_agent_env.episode import MAX_ATTEMPTS
from sql_agent_env.evaluation import adapter
from sql_agent_env.tools import DEFAULT_PROBES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_eval_arguments(parser)
    add_filters(parser)
    parser.add_argument("--count", type=positive_integer, help="only the first this many tasks")
    parser.add_argument(
        "--max-attempts",
        type=positive_integer,
        default=MAX_ATTEMPTS,
        help="at a task (default %(default)s)",
    )
    parser.add_argument(
        "--max-probes",
        type=int,
        help=f"ungraded queries for a task (default 0, or {DEFAULT_PROBES} with --tools)",
    )
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    filters = {"difficulty": arguments.difficulty}
    probes = arguments.max_probes
    if probes is None:
        probes = DEFAULT_PROBES if arguments.tools else 0
    played = adapter(arguments.sql_data, arguments.max_attempts, probes)
    run_eval(arguments, played, arguments.split, filters)
