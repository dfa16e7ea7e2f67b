import argparse
import json
import sys
from datetime import date
from typing import Any, NamedTuple

from api_design_env.cli.designs import print_findings
from api_design_env.cli.options import add_json, add_style
from api_design_env.formats.descriptions import Description, description_of, read_description
from api_design_env.formats.reading import MAX_TEXT
from api_design_env.grading import REVIEW, STANDARD, Finding, Ruleset
from api_design_env.grading import review
from api_design_env.library import open_catalog
from env_common.cli import BAD_INPUT
from env_common.errors import CallerError
from env_common.terminal import printable

_SHOWN = ("rule", "severity", "method", "path", "message")


class _Review(NamedTuple):
    file: str
    endpoints: int = 0
    findings: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()

    @property
    def errors(self) -> int:
        return sum(it.severity == "error" for it in self.findings)

    def as_dict(self) -> dict[str, Any]:
        findings = [{key: getattr(it, key) for key in _SHOWN} for it in self.findings]
        return self._asdict() | {"findings": findings}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="OpenAPI, endpoints or a reply; - for stdin"
    )
    parser.add_argument(
        "--against", metavar="OLD", help="also find what breaks the clients of this description"
    )
    add_style(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    files = arguments.files
    if [*files, arguments.against].count("-") > 1:
        raise CallerError("Only one file can come from stdin")
    old = None if arguments.against is None else _read(arguments.against).with_terms()
    ruleset = REVIEW.under(open_catalog(style=arguments.style).house)
    reviews = []
    for file in files:
        try:
            reviews.append(_review(_read(file), old, ruleset))
        except (CallerError, OSError) as error:
            if len(files) == 1:
                raise
            reviews.append(_Review(file, notes=(str(error),), unread=(str(error),)))
    if arguments.json:
        results = [it.as_dict() for it in reviews]
        print(json.dumps(results if len(files) > 1 else results[0], indent=2))
    else:
        for it in reviews:
            _print(it, is_one_of_several=len(files) > 1)
    if any(it.unread for it in reviews):
        print("The review is incomplete: its notes say what could not be read.", file=sys.stderr)
        raise SystemExit(BAD_INPUT)
    if any(it.errors for it in reviews):
        raise SystemExit(1)


def _read(file: str) -> Description:
    if file == "-":
        return description_of(sys.stdin.buffer.read(MAX_TEXT + 1), file)
    return read_description(file)


def _review(new: Description, old: Description | None, ruleset: Ruleset) -> _Review:
    findings = review.lint(new.design, ruleset)
    if old or new.unread:
        new = new.with_terms()
    if new.unread:
        findings = review.about_what_was_read(findings, new.terms)
    if old is None:
        return _Review(new.name, len(new.design), findings, new.notes, new.unread)
    notes = (*new.notes, *(f"{old.name}: {it}" for it in old.notes))
    of_changes = STANDARD.under(ruleset.house)
    if old.document and new.document and (new.terms or not new.unread):
        breaks = review.breaking_changes_of_terms(old.terms, new.terms, date.today(), of_changes)
    elif new.unread:
        # Nothing tells which endpoints the unread parts belong to, so they would seem lost.
        breaks, notes = (), (*notes, f"So it was not compared with {old.name}.")
    else:
        breaks = review.breaking_changes(old.design, new.design, of_changes)
    unread = (*new.unread, *(f"{old.name}: {it}" for it in old.unread))
    return _Review(new.name, len(new.design), breaks + findings, notes, unread)


def _print(it: _Review, is_one_of_several: bool) -> None:
    if is_one_of_several:
        print(printable(f"{it.file}:"))
    print_findings(it.findings, it.notes)
    counts = f"Endpoints: {it.endpoints}. Findings: {len(it.findings)}. Errors: {it.errors}."
    print(
        counts + f" Not read: {len(it.unread)}." * bool(it.unread),
        end="\n" * (1 + is_one_of_several),
    )
