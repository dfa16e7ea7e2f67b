import argparse
import json
import sys
from dataclasses import asdict

from tabulate import tabulate

from env_common.terminal import printable
from sql_agent_env.api import TaskInfo
from sql_agent_env.cli.options import add_common, add_filters
from sql_agent_env.grading import passing_near_misses
from sql_agent_env.task import DataError, Task
from sql_agent_env.tasks import load_catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    add_filters(parser)
    parser.add_argument(
        "--check",
        action="store_true",
        help="name the tasks that can't be graded, or whose near misses pass",
    )


def run(arguments: argparse.Namespace) -> None:
    catalog = load_catalog(arguments.sql_data)
    tasks = catalog.select(arguments.split, arguments.difficulty)
    usable = [task for task in tasks if not arguments.check or _check(task)]
    if arguments.json:
        print(json.dumps([asdict(TaskInfo.of(task)) for task in usable], indent=2))
    else:
        rows = [
            map(printable, (task.id, task.difficulty, task.split, task.question)) for task in usable
        ]
        print(tabulate(rows, ["task", "difficulty", "split", "question"], disable_numparse=True))
    total = len(tasks) + len(catalog.unloadable)
    if arguments.check and len(usable) < total:
        raise DataError(f"{total - len(usable)} of {total} tasks can't be graded")


def _check(task: Task) -> bool:
    """Prints the task's problems, and says whether the task can be graded."""
    try:
        misses = passing_near_misses(task)
    except DataError as error:
        print(printable(str(error)), file=sys.stderr)
        return False
    if misses:
        changes = "; ".join(dict.fromkeys(miss.change for miss in misses))
        print(printable(f"task {task.id}: near misses pass: {changes}"), file=sys.stderr)
    return True
