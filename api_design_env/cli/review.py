import argparse
import json
import sys
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from api_design_env.cli.designs import print_findings
from api_design_env.cli.options import add_json, add_style
from api_design_env.formats.descriptions import Description, description_in, read_description
from api_design_env.grading import REVIEW, STANDARD, Finding, Ruleset, review
from api_design_env.importing import PackReviewer
from api_design_env.library import open_catalog
from env_common.cli import BAD_INPUT
from env_common.errors import CallerError
from env_common.terminal import printable

_SHOWN = ("rule", "severity", "method", "path", "message")


class _FileReview(NamedTuple):
    file: str
    endpoints: int = 0
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    def as_dict(self) -> dict[str, Any]:
        findings = [{key: getattr(found, key) for key in _SHOWN} for found in self.findings]
        return self._asdict() | {"findings": findings}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="OpenAPI, endpoints or a reply; - for stdin"
    )
    parser.add_argument(
        "--against", metavar="OLD", help="also find what breaks the clients of this description"
    )
    parser.add_argument(
        "--pack",
        metavar="DIR",
        type=Path,
        help="run the journeys and access rules of its worlds, in place of the general rules",
    )
    add_style(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    files = arguments.files
    if [*files, arguments.against].count("-") > 1:
        raise CallerError("Only one file can come from stdin")
    old = None if arguments.against is None else _read(arguments.against, to_compare=True)
    ruleset = REVIEW.under(open_catalog(style=arguments.style).house)
    pack = arguments.pack and PackReviewer(arguments.pack)
    reviews = []
    for file in files:
        try:
            reviews.append(_review(_read(file, to_compare=old is not None), old, ruleset, pack))
        except (CallerError, OSError) as error:
            if len(files) == 1:
                raise
            reviews.append(_FileReview(file, notes=(str(error),), unread=(str(error),)))
    if arguments.json:
        results = [result.as_dict() for result in reviews]
        print(json.dumps(results if len(files) > 1 else results[0], indent=2))
    else:
        for result in reviews:
            _print(result, is_one_of_several=len(files) > 1)
    if any(result.unread for result in reviews):
        print("The review is incomplete: its notes say what could not be read.", file=sys.stderr)
        raise SystemExit(BAD_INPUT)
    if any(result.errors for result in reviews):
        raise SystemExit(1)


def _read(file: str, to_compare: bool) -> Description:
    if file == "-":
        return description_in(sys.stdin.buffer, file, to_compare=to_compare)
    return read_description(file, to_compare=to_compare)


def _review(
    new: Description, old: Description | None, ruleset: Ruleset, pack: PackReviewer | None
) -> _FileReview:
    if pack:
        findings, notes = pack.review(new.design)
    else:
        findings, notes = (
            review.about_what_was_read(review.lint(new.design, ruleset), new.design),
            (),
        )
    notes = (*new.notes, *notes)
    if old is None:
        return _FileReview(new.name, len(new.design), findings, notes, new.unread)
    notes = (*notes, *(f"{old.name}: {note}" for note in old.notes))
    of_changes = STANDARD.under(ruleset.house)
    if old.document and new.document and (new.calls or not new.unread):
        breaks = review.exact_breaking_changes(old.calls, new.calls, date.today(), of_changes)
    elif new.unread:
        # Nothing tells which endpoints the unread parts belong to, so they would seem lost.
        breaks, notes = (), (*notes, f"So it was not compared with {old.name}.")
    else:
        breaks = review.breaking_changes(old.design, new.design, of_changes)
    unread = (*new.unread, *(f"{old.name}: {note}" for note in old.unread))
    return _FileReview(new.name, len(new.design), breaks + findings, notes, unread)


def _print(result: _FileReview, is_one_of_several: bool) -> None:
    if is_one_of_several:
        print(printable(f"{result.file}:"))
    print_findings(result.findings, result.notes)
    counts = (
        f"Endpoints: {result.endpoints}. Findings: {len(result.findings)}. Errors: {result.errors}."
    )
    print(
        counts + f" Not read: {len(result.unread)}." * bool(result.unread),
        end="\n" * (1 + is_one_of_several),
    )
