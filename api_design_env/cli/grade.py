import argparse
import json
from pathlib import Path
from typing import Any

from tabulate import tabulate

from api_design_env.arazzo import SOURCE, to_arazzo
from api_design_env.cli.designs import add_file, print_findings, print_journeys, read_argument
from api_design_env.cli.options import add_json, add_pack, problems_of
from api_design_env.formats import to_openapi
from api_design_env.grading import Report, whole_design
from api_design_env.library import grade_submission
from env_common.errors import CallerError
from env_common.reasoning import add_reasoning_flag


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "--problem", required=True, metavar="ID", help="the problem that it answers"
    )
    form = parser.add_mutually_exclusive_group()
    add_json(form)
    form.add_argument(
        "--arazzo",
        nargs="?",
        const="-",
        metavar="OUT",
        help=f"write the journeys' calls as an Arazzo document about {SOURCE} (default: stdout)",
    )
    form.add_argument("--openapi", action="store_true", help="print the whole design as OpenAPI")
    add_pack(parser)
    add_reasoning_flag(parser)


def run(arguments: argparse.Namespace) -> None:
    problem = problems_of(arguments).problem(arguments.problem)
    if arguments.arazzo and not problem.spec.journeys:
        raise CallerError(f"{problem.id} has no journeys; the problems that have a level do")
    submission = read_argument(arguments.file, arguments.starts_in_reasoning)
    if submission.error and (arguments.arazzo or arguments.openapi):
        raise CallerError(submission.error)
    report = grade_submission(submission, problem)
    if arguments.json:
        _write(report.as_dict())
    elif arguments.openapi:
        _write(to_openapi(whole_design(submission.design, problem), problem.id))
    elif arguments.arazzo:
        design = whole_design(submission.design, problem)
        _write(to_arazzo(report.journeys, design, problem), arguments.arazzo)
    else:
        _print(report)


def _write(document: dict[str, Any], file: str = "-") -> None:
    if file == "-":
        print(json.dumps(document, indent=2))
        return
    with Path(file).open("x", encoding="utf-8") as stream:
        print(json.dumps(document, indent=2), file=stream)


def _print(report: Report) -> None:
    rows = [*report.scores.items(), ("relevance", report.relevance), ("total", report.total)]
    print(tabulate(rows, tablefmt="plain", floatfmt=".3f"))
    print_journeys(report.journeys)
    print("\nSolved." if report.solved else "\nNot solved.")
    print_findings(report.findings, report.notes, bool(report.journeys))
