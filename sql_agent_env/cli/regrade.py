import argparse

from env_common.evaluation.regrade import add_regrade_arguments, run_regrade
from sql_agent_env.cli.options import add_common
from sql_agent_env.evaluation import adapter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_regrade_arguments(parser)
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    run_regrade(arguments, adapter(arguments.sql_data))
