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
    journeys = ", ".join(f"{count} in {split}" for split, count in summary.journeys.items())
    held_out = ", ".join(summary.held_out) or "nothing, since the API has too few resources"
    return [
        *(f"Note: {note}" for note in summary.notes),
        *(f"Not asked for: {line}: {why}." for line, why in summary.endpoints_left_out.items()),
        f"Rules turned off, as the API's own habits: {', '.join(summary.rules_off) or 'none'}.",
        f"Held out for measuring: {held_out}.",
        f"Endpoints: {summary.endpoints}. Asked for: {len(summary.asked_for)}. "
        f"Journeys: {journeys}.",
        f"Each TODO in {output} marks what the file doesn't say, such as whose records are whose.",
    ]
