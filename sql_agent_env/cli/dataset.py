import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from env_common.baselines import TIERS
from env_common.cli import positive_integer, progress
from env_common.terminal import printable
from env_common.training.rows import Example, add_output_arguments, write_rows
from sql_agent_env.cli.options import add_common, add_filters
from sql_agent_env.task import DataError, Task
from sql_agent_env.tasks import load_catalog
from sql_agent_env.training.dataset import example


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_filters(parser)
    parser.add_argument("--count", type=positive_integer, help="at most this many tasks")
    add_output_arguments(parser)
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    catalog = load_catalog(arguments.sql_data)
    # Held-out tasks go only to those who ask for them.
    split = arguments.split or ("train" if "train" in catalog.splits else None)
    tasks = catalog.select(split, arguments.difficulty)
    tiers = ([task for task in tasks if task.difficulty == tier] for tier in TIERS)
    in_turn = [task for task in chain(*zip_longest(*tiers)) if task]
    examples = _examples(progress(in_turn, "dataset"), arguments.answers)
    write_rows(islice(examples, arguments.count), arguments.layout, arguments.output)


def _examples(tasks: Iterable[Task], with_answers: bool) -> Iterator[Example]:
    for task in tasks:
        try:
            yield example(task, with_answers)
        except DataError as error:
            print(printable(f"Left out: {error}"), file=sys.stderr)
