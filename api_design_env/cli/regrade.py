import argparse

from api_design_env.cli.options import add_json, add_pack
from api_design_env.evaluation import adapter
from env_common.evaluation.regrade import add_regrade_arguments, run_regrade


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_regrade_arguments(parser)
    add_pack(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    run_regrade(arguments, adapter(pack=arguments.pack, style=arguments.style))
