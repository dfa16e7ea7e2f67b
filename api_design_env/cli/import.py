import argparse
import json
from pathlib import Path

from api_design_env.cli.options import add_json
from api_design_env.importing import ImportSummary, import_pack
from env_common.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="OpenAPI or Swagger")
    parser.add_argument(
        "--output", required=True, metavar="DIR", type=Path, help="a new or empty folder"
    )
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    summary = import_pack(arguments.file, arguments.output)
    if arguments.json:
        print(json.dumps(summary._asdict(), indent=2))
    else:
        print("\n".join(map(printable, _lines(summary, arguments.output))))


def _lines(summary: ImportSummary, output: Path) -> list[str]:
    kept = ", ".join(f"{count} {task}" for task, count in summary.problems.items())
    off = ", ".join(summary.rules_off) or "none"
    return [
        *(f"Note: {note}" for note in summary.notes),
        *(f"Not asked for: {line}: {why}." for line, why in summary.endpoints_left_out.items()),
        *(f"Left out: {name}: {why}" for name, why in summary.problems_left_out.items()),
        f"Rules turned off, as the API's own habits: {off}.",
        f"Endpoints: {summary.endpoints}. Resources: {summary.resources}. "
        f"Problems in {output}: {kept}. Left out: {len(summary.problems_left_out)}.",
    ]
