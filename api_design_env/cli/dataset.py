import argparse

from api_design_env.cli.options import add_selection, selected
from api_design_env.training.dataset import DEFAULT_COUNT, example
from env_common.cli import progress
from env_common.training.rows import add_output_arguments, write_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser, count=DEFAULT_COUNT)
    add_output_arguments(parser)
    parser.epilog = "Here --split is train by default, unless there is a pack or a level."


def run(arguments: argparse.Namespace) -> None:
    if arguments.split is None and arguments.pack is None:
        arguments.split = "train-v2" if arguments.level else "train"
    entries = progress(selected(arguments), "dataset")
    examples = (example(it.problem_id, arguments.answers, arguments.pack) for it in entries)
    write_rows(examples, arguments.layout, arguments.output)
