"""Flags that several commands share."""

import argparse
import os
from typing import get_args

from sql_agent_env.task import Difficulty


def add_common(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sql-data",
        default=os.environ.get("SQL_DATA") or None,
        help="your own tasks: a folder as Spider's or BIRD's, or a file in it ($SQL_DATA)",
    )
    parser.add_argument("--json", action="store_true", help="print only JSON")


def add_filters(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--difficulty", choices=get_args(Difficulty), help="only this tier")
    parser.add_argument("--split", help="only this split")
