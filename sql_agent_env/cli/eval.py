import argparse

from env_common.cli import positive_integer
from env_common.evaluation.command import add_eval_arguments, run_eval
from sql_agent_env.cli.options import add_common, add_filters
from sql_agent_env.evaluation import adapter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_eval_arguments(parser)
    add_filters(parser)
    parser.add_argument("--count", type=positive_integer, help="only the first this many tasks")
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    filters = {"difficulty": arguments.difficulty}
    run_eval(arguments, adapter(arguments.sql_data), arguments.split, filters)
