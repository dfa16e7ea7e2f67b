"""Reading a design from the command line, and printing findings about it."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from api_design_env.formats import Submission, read_design
from api_design_env.formats.reading import MAX_TEXT
from api_design_env.grading import Finding
from api_design_env.grading.report import JourneyReport
from env_common.terminal import printable


def add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="endpoints, OpenAPI or a model's reply; - for stdin"
    )


def read_argument(file: str, starts_in_reasoning: bool = False) -> Submission:
    """A file that can't be opened raises OSError: that is no design, and earns no score."""
    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
        return read_design(stream.read(MAX_TEXT + 1), starts_in_reasoning=starts_in_reasoning)


def print_findings(
    findings: Iterable[Finding], notes: Iterable[str], of_journeys: bool = False
) -> None:
    for finding in findings:
        place = "" if finding.path is None else f"{finding.method} {finding.path}: "
        if finding.constraint is not None and of_journeys:
            place = f"Journey {finding.constraint + 1}. {place}"
        print(printable(f"{finding.severity:7} {place}{finding.message} [{finding.rule}]"))
    for note in notes:
        print(printable(f"{'note':7} {note}"))


def print_journeys(journeys: Sequence[JourneyReport]) -> None:
    print(end="\n" * bool(journeys))
    for journey in journeys:
        calls = [f"{call.method} {call.path}" for call in journey.calls]
        if journey.stop and not journey.completed:
            calls.insert(journey.stop.calls_before, f"can't {journey.stops_at}")
        roles, chain = ", ".join(journey.roles), " -> ".join(calls)
        print(printable(f"{journey.constraint + 1}. {roles}: {chain}"))
