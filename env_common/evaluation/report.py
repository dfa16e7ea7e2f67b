"""The `report` command of both environments. It needs no model, server or grader."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from tabulate import tabulate

from env_common.errors import CallerError
from env_common.evaluation.comparison import compare
from env_common.evaluation.html_report import is_html_report, render_html_report
from env_common.evaluation.report_text import Block, describe_comparison, describe_run, title
from env_common.evaluation.summary import Summary, summarise
from env_common.evaluation.transcript import read_results
from env_common.files import new_file
from env_common.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="transcripts of eval; each of the others is compared with the first",
    )
    parser.add_argument("--html", type=Path, metavar="OUT", help="also write a page, with plots")
    parser.add_argument("--json", action="store_true", help="print only JSON")


def run(arguments: argparse.Namespace) -> None:
    paths: list[Path] = arguments.files
    first = read_results(paths[0])
    runs = [first, *(read_results(path, first.run.environment) for path in paths[1:])]
    summaries = [
        {"file": str(path), **summarise(results)} for path, results in zip(paths, runs, strict=True)
    ]
    comparisons = [
        {"file": str(path), "baseline": str(paths[0]), **compare(first, other)}
        for path, other in zip(paths[1:], runs[1:], strict=True)
    ]
    if arguments.html:
        _write_html(arguments.html, render_html_report(runs, summaries, comparisons))
    if arguments.json:
        print(json.dumps({"runs": summaries, "comparisons": comparisons}, indent=2))
        return
    blocks: list[Block] = []
    for summary in summaries:
        blocks += [f"{summary['file']}: {title(summary)}", *describe_run(summary)]
    for comparison in comparisons:
        heading = "{file} against {baseline}".format_map(comparison)
        blocks += [heading, *describe_comparison(comparison)]
    _print(blocks)


def print_summary(summary: Summary, as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary, indent=2), flush=True)
    else:
        _print([title(summary), *describe_run(summary)])


def _print(blocks: Iterable[Block]) -> None:
    print("\n\n".join(map(_as_text, blocks)), flush=True)


def _as_text(block: Block) -> str:
    if isinstance(block, str):
        return printable(block, keep="\n")
    rows = [[printable(str(cell)) for cell in row] for row in block.rows]
    alignments = ["left", *["right"] * (len(block.headers) - 1)]
    return tabulate(rows, block.headers, "github", disable_numparse=True, colalign=alignments)


def _write_html(path: Path, page: str) -> None:
    if path.exists() and not is_html_report(path):
        raise CallerError(f"{path} exists, and is not an earlier report; choose another --html")
    with new_file(path, replace=True) as file:
        file.write(page.encode(errors="replace"))
    print(f"Wrote {path}.", file=sys.stderr)
