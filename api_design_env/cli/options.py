"""Flags that several commands share."""

import argparse
import os

from api_design_env.core.problem import DIFFICULTIES, LEVELS, TASKS
from api_design_env.library import open_catalog
from api_design_env.problems import Catalog, catalog
from api_design_env.problems.splits import Criteria, SplitEntry
from env_common.cli import positive_integer


def add_pack(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack",
        metavar="DIR",
        default=os.environ.get("PACK") or None,
        help="a folder of your own worlds or problems ($PACK)",
    )
    add_style(parser)


def add_style(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--style",
        metavar="FILE",
        default=os.environ.get("STYLE") or None,
        help="a house style, in place of the pack's ($STYLE)",
    )


def problems_of(arguments: argparse.Namespace) -> Catalog:
    return open_catalog(arguments.pack, arguments.style)


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print only JSON")


def add_source(parser: argparse.ArgumentParser, count: int, split: str) -> None:
    """`split` is the command's default."""
    add_pack(parser)
    parser.set_defaults(default_split=split)
    parser.add_argument(
        "--split",
        help=f"one of {', '.join(catalog().splits)} (default {split}); "
        "with --pack also its own, such as pack_train and pack_test",
    )
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="only this tier")
    parser.add_argument(
        "--count",
        type=positive_integer,
        default=count,
        help="at most this many problems, from the start of the split (default %(default)s)",
    )


def add_selection(parser: argparse.ArgumentParser, split: str, count: int = 540) -> None:
    add_source(parser, count, split)
    parser.add_argument(
        "--level",
        type=int,
        choices=LEVELS,
        metavar="N",
        help="only this level, from 1 to 10",
    )
    parser.add_argument("--task", choices=TASKS, help="only this kind of task")


def selected_split(arguments: argparse.Namespace) -> str:
    own = [name for name in problems_of(arguments).splits if name.startswith("pack")]
    built_in = arguments.default_split
    if built_in != "train":  # A command that measures takes what is held out.
        own.sort(key=lambda name: name in ("pack_train", "pack_validation"))
    if built_in == "curated" and not Criteria(None, arguments.task, arguments.level).may_be_curated:
        built_in = "train"
    return str(arguments.split or (own[0] if own else built_in))


def selected(arguments: argparse.Namespace) -> list[SplitEntry]:
    return problems_of(arguments).select(
        selected_split(arguments),
        arguments.difficulty,
        arguments.task,
        arguments.count,
        arguments.level,
    )
