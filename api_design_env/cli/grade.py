import argparse
import json

from tabulate import tabulate

from api_design_env.cli.designs import add_file, print_findings, read_argument
from api_design_env.cli.options import add_json, add_pack
from api_design_env.library import grade_submission
from api_design_env.problems import catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument(
        "--problem", required=True, metavar="ID", help="the problem that it answers"
    )
    add_json(parser)
    add_pack(parser)


def run(arguments: argparse.Namespace) -> None:
    problem = catalog(arguments.pack).problem(arguments.problem)
    report = grade_submission(read_argument(arguments.file), problem)
    if arguments.json:
        print(json.dumps(report.as_dict(), indent=2))
        return
    rows = [*report.scores.items(), ("relevance", report.relevance), ("total", report.total)]
    print(tabulate(rows, tablefmt="plain", floatfmt=".3f"))
    print("\nSolved." if report.solved else "\nNot solved.")
    print_findings(report.findings, report.notes)
