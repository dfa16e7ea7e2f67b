"""Rewrites the parts of the docs that come from the code: `make docs`.

A part stands between `<!-- generated: NAME -->` and `<!-- end -->`. `--quick` skips the audits.
"""

import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout, suppress
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from statistics import fmean
from typing import Any

from api_design_env import grade
from api_design_env.audit import harmless
from api_design_env.cli import main
from api_design_env.cli.show import as_text
from api_design_env.core.problem import tier_of
from api_design_env.env.prompt import problem_prompt
from api_design_env.grading import RULES, WEIGHTS
from api_design_env.grading.read.conventions import CONVENTIONS, SERVICES
from api_design_env.grading.read.recipes import (
    COMPANIES,
    OPEN_TO_ANY_COMPANY,
    RECIPES,
    WEBHOOK_ADDRESS,
    WEBHOOK_SECRET,
)
from api_design_env.grading.rules.rule import THE_TASK
from api_design_env.problems import catalog

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PART = re.compile(r"(?<=<!-- generated: )([\w -]+) -->\n(.*?)(?=<!-- end -->)", re.DOTALL)
SAMPLE = "g3-food_delivery-v1-l1-design-4"
_AUDITED = {"test": ("--count", "60"), "test-v1": ("--count", "54")}
_SUMMED_GROUPS = {
    "reference": ("The reference", "each 1.00"),
    "restyling": ("The reference, restyled or restructured", "each at least 0.98"),
    "twins": ("A twin's reference", "none solved"),
    "fault": ("One fault of a `repair` draft", "each named, and below 1.00"),
    "wrong": ("One kind of wrong design", "each named, unsolved and below 0.98 (0.50 for a leak)"),
    "slip": (
        "Score with a harmless slip, minus score with its journey left out",
        "each at least 0",
    ),
    "mutant": ("One mutation", "loses marks, or is harmless"),
}


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


@cache
def output_of(*words: str) -> str:
    """A missed target ends `audit` with 1, and is published like any other figure."""
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        main(words)
    return printed.getvalue()


def rules() -> str:
    header = ["Rule", "Severity", "Consequence", "What must hold", "Source"]
    sections = []
    for dimension, weight in WEIGHTS.items():
        rows = [
            [
                f"`{rule.id}`",
                rule.severity,
                rule.stake,
                rule.summary,
                rule.source.removeprefix(THE_TASK),
            ]
            for rule in RULES
            if rule.dimension == dimension
        ]
        sections.append(f"## `{dimension}` ({weight:.2f})\n\n{table(header, rows)}")
    return "\n".join(sections)


def conventions() -> str:
    rows = [
        [
            convention.summary,
            ", ".join(convention.places),
            convention.fits,
            ", ".join(f"`{name}`" for name in convention.names),
        ]
        for convention in CONVENTIONS
    ]
    return table(["Convention", "Where", "In", "Names"], rows)


def recipes() -> str:
    def listed(text: str) -> str:
        return ", ".join(f"`{word}`" for word in text.split())

    rows = [
        [
            listed(recipe.usual),
            "; ".join(map(listed, recipe.needs.split("+"))),
            listed(recipe.others),
        ]
        for recipe in (*RECIPES, WEBHOOK_ADDRESS, WEBHOOK_SECRET)
    ]
    return (
        f"{table(['Counts as', 'Has a word of each group', 'May also have'], rows)}\n"
        f"Any header above may start with {listed(COMPANIES)}. Any one word may stand before "
        f"`version`, and any words before {listed(OPEN_TO_ANY_COMPANY)}.\n"
    )


def services() -> str:
    def names(text: str) -> str:
        return ", ".join(f"`{name}`" for name in text.split())

    rows = [
        [usual.summary, *map(names, (usual.paths, usual.methods, usual.takes, usual.returns))]
        for usual in SERVICES.values()
    ]
    return table(["Service", "Paths", "Methods", "May also take", "May also return"], rows)


def sample() -> str:
    return f"```text\n{as_text(catalog().problem(SAMPLE))}\n```\n"


def levels() -> str:
    def sizes(level: int) -> list[str]:
        entries = catalog().select("train", task="design", level=level, count=24)
        problems = [catalog().problem(entry.problem_id) for entry in entries]
        counts = [
            map(
                len,
                (
                    problem.spec.roles,
                    problem.constraints,
                    problem.reference,
                    problem_prompt(problem),
                ),
            )
            for problem in problems
        ]
        means = (f"{fmean(column):,.0f}" for column in zip(*counts, strict=True))
        return [str(level), tier_of(level), *means]

    header = ["Level", "Tier", "Roles", "Journeys", "Reference's endpoints", "Prompt's characters"]
    return table(header, list(map(sizes, (1, 3, 4, 7, 8, 10))))


def example() -> str:
    return f"```yaml\n{(ROOT / 'examples/pack/parcel_lockers.yaml').read_text()}```\n"


def model_written() -> str:
    rows = []
    for folder in ("curated", "generated", "styles", "journeys"):
        paths = (ROOT / "tests" / "grading" / "model_written" / folder).iterdir()
        totals = [grade(path.read_bytes(), path.name.partition(".")[0]).total for path in paths]
        figures = [str(len(totals)), f"{fmean(totals):.3f}", f"{min(totals):.3f}"]
        rows.append([f"`{folder}`", *figures, str(totals.count(1))])
    return table(["Folder", "Designs", "Mean", "Lowest", "With full marks"], rows)


def harmless_mutants() -> str:
    tables = {
        "any": harmless.HARMLESS,
        "requirements": harmless.HARMLESS_IN_REQUIREMENTS,
        "journeys": harmless.HARMLESS_IN_JOURNEYS,
    }
    rows = [[reason, kind] for kind, reasons in tables.items() for reason in reasons]
    return table(["Reason", "Problems"], rows)


def audit(*splits: str) -> str:
    """One column for each split, and one row for each kind of submission that any of them has."""
    columns = [dict(_audit_figures(split)) for split in splits]
    labels = dict.fromkeys(label for column in reversed(columns) for label in column)
    rows = [[*label, *(column.get(label, "") for column in columns)] for label in labels]
    return table(["Submission", "Target", *(f"`{split}`" for split in splits)], rows)


def _audit_figures(split: str) -> Iterator[tuple[tuple[str, str], str]]:
    """Each row's name and target, with its figure. Groups of many small checks are summed up."""
    checks = json.loads(output_of("audit", "--json", "--split", split, *_AUDITED.get(split, ())))[
        "checks"
    ]
    for group, members in groupby(checks, key=itemgetter("group")):
        if group in _SUMMED_GROUPS:
            yield _SUMMED_GROUPS[group], _summary(group, list(members))
            continue
        for check in members:
            name = check["check"]
            yield (name[0].upper() + name[1:], check["target"]), _figure(check)


def _summary(group: str, checks: list[dict[str, Any]]) -> str:
    cases = _cases(checks)
    if group in ("reference", "restyling", "slip"):
        return f"{min(check['worst'] for check in checks):.3f} ({cases:,} designs)"
    if group == "twins":
        return f"{sum(check['solved'] for check in checks)} of {cases:,} solved"
    passed = [check for check in checks if check["passed"]]
    if group == "mutant":
        excused = _cases(check for check in passed if check["mean"] == 1)
        return f"{_cases(passed):,} of {cases:,} ({excused:,} harmless)"
    worst = max(check["worst"] for check in checks)
    return f"{len(passed)} of {len(checks)} kinds ({cases:,} designs, at most {worst:.3f})"


def _cases(checks: Iterable[dict[str, Any]]) -> int:
    return sum(check["cases"] for check in checks)


def _figure(check: dict[str, Any]) -> str:
    figure = f"{check['worst' if check['target'].startswith('each') else 'mean']:.3f}"
    counts_solves = check["group"] == "policy" or "solved" in check["target"]
    return f"{figure} ({check['solved']} of {check['cases']} solved)" if counts_solves else figure


QUICK_PARTS = {
    "rules": rules,
    "conventions": conventions,
    "recipes": recipes,
    "services": services,
    "sample": sample,
    "levels": levels,
    "example": example,
    "model written": model_written,
    "harmless mutants": harmless_mutants,
    "baseline": lambda: output_of("baseline"),
}
PARTS = QUICK_PARTS | {
    "baseline on test-v1": lambda: output_of("baseline", "--split", "test-v1"),
    "audit": lambda: audit("curated", "test-v1"),
    "audit of journeys": lambda: audit("test"),
}

if __name__ == "__main__":
    chosen = QUICK_PARTS if "--quick" in sys.argv else PARTS

    def renewed(part: re.Match[str]) -> str:
        return f"{part[1]} -->\n{chosen[part[1]]()}" if part[1] in chosen else part[0]

    for page in PAGES:
        page.write_text(PART.sub(renewed, page.read_text("utf-8")), "utf-8")
