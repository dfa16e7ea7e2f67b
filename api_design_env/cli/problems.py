import argparse
import json

from tabulate import tabulate

from api_design_env.cli.options import add_json, add_selection, selected


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser, count=100, split="train")
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    rows = [entry._asdict() for entry in selected(arguments)]
    print(json.dumps(rows, indent=2) if arguments.json else tabulate(rows, "keys"))
