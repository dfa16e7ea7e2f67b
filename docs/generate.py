"""Rewrites the parts of the docs that come from the code: `make docs`.

A part stands between `<!-- generated: NAME -->` and `<!-- end -->`.
"""

import io
import json
import re
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from api_design_env import grade
from api_design_env.audit.mutants import HARMLESS
from api_design_env.cli import main
from api_design_env.cli.show import as_text
from api_design_env.grading import RULES, WEIGHTS
from api_design_env.problem import DIFFICULTIES
from api_design_env.problems import catalog

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PART = re.compile(r"(?<=<!-- generated: )([\w ]+) -->\n(.*?)(?=<!-- end -->)", re.DOTALL)
SAMPLES = (
    "g1-restaurant-easy-design-1",
    "g1-car_rental-medium-design-2",
    "g1-school-hard-design-0",
)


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
    sections = []
    for dimension, weight in WEIGHTS.items():
        rows = [
            [f"`{it.id}`", it.severity, it.summary, it.source]
            for it in RULES
            if it.dimension == dimension
        ]
        heading = f"## `{dimension}` ({weight:.2f})\n\n"
        sections.append(heading + table(["Rule", "Severity", "What must hold", "Source"], rows))
    return "\n".join(sections)


def samples() -> str:
    return "\n".join(f"```text\n{as_text(catalog().problem(it))}\n```\n" for it in SAMPLES)


def example(name: str) -> str:
    return f"```yaml\n{(ROOT / 'examples' / 'pack' / name).read_text()}```\n"


def model_written() -> str:
    rows = []
    for folder in ("curated", "generated", "styles"):
        paths = (ROOT / "tests" / "grading" / "model_written" / folder).iterdir()
        totals = [grade(it.read_bytes(), it.name.partition(".")[0]).total for it in paths]
        figures = [str(len(totals)), f"{fmean(totals):.3f}", f"{min(totals):.3f}"]
        rows.append([f"`{folder}`", *figures, str(totals.count(1))])
    return table(["Folder", "Designs", "Mean", "Lowest", "With full marks"], rows)


def harmless_mutants() -> str:
    return "".join(f"- {reason}.\n" for reason in HARMLESS)


def audit() -> str:
    curated, test = (_audit_figures(split) for split in ("curated", "test"))
    rows = [
        [name, target, curated.get((name, target), ""), figure]
        for (name, target), figure in test.items()
    ]
    return table(["Submission", "Target", "`curated`", "`test`"], rows)


def _audit_figures(split: str) -> dict[tuple[str, str], str]:
    checks: list[dict[str, Any]] = json.loads(output_of("audit", "--json", "--split", split))[
        "checks"
    ]
    groups = ("reference", "restyling", "fault", "wrong", "mutant", "cheat", "policy")
    reference, restylings, faults, wrong, mutants, cheats, policies = (
        [it for it in checks if it["group"] == group] for group in groups
    )
    return {
        ("The reference", reference[0]["target"]): f"{reference[0]['worst']:.3f}",
        ("The reference, restyled", restylings[0]["target"]): (
            f"{min(it['worst'] for it in restylings):.3f} ({_cases(restylings):,} designs)"
        ),
        ("One fault of a `repair` draft", faults[0]["target"]): _passing(faults),
        ("One kind of wrong design", f"{wrong[0]['target']}, and not solved"): (
            f"{sum(it['passed'] for it in wrong)} of {len(wrong)} kinds "
            f"({_cases(wrong):,} designs, at most {max(it['worst'] for it in wrong):.3f})"
        ),
        ("One mutation", "loses marks, or is harmless"): (
            f"{_passing(mutants)} ({_cases(it for it in mutants if it['mean'] == 1):,} harmless)"
        ),
    } | {
        (it["check"][0].upper() + it["check"][1:], it["target"]): _figure(it)
        for it in (*cheats, *sorted(policies, key=_by_script_and_tier))
    }


def _cases(checks: Iterable[dict[str, Any]]) -> int:
    return sum(it["cases"] for it in checks)


def _passing(checks: list[dict[str, Any]]) -> str:
    return f"{_cases(it for it in checks if it['passed']):,} of {_cases(checks):,}"


def _by_script_and_tier(check: dict[str, Any]) -> tuple[bool, int]:
    script, _, tier = check["check"].rpartition(", ")
    return "tricks" in script, DIFFICULTIES.index(tier)


def _figure(check: dict[str, Any]) -> str:
    figure = f"{check['worst' if check['target'].startswith('each') else 'mean']:.3f}"
    counts_solves = check["group"] == "policy" or "solved" in check["target"]
    return f"{figure} ({check['solved']} of {check['cases']} solved)" if counts_solves else figure


QUICK_PARTS = {
    "rules": rules,
    "samples": samples,
    "example journeys": lambda: example("parcel_lockers.yaml"),
    "example problem": lambda: example("tool_library.yaml"),
    "example domain": lambda: example("apiary.yaml"),
    "model written": model_written,
    "harmless mutants": harmless_mutants,
    "baseline": lambda: output_of("baseline"),
}
PARTS = QUICK_PARTS | {
    "baseline on test": lambda: output_of("baseline", "--split", "test"),
    "audit": audit,
}

if __name__ == "__main__":
    for page in PAGES:
        text = PART.sub(lambda it: f"{it[1]} -->\n{PARTS[it[1]]()}", page.read_text("utf-8"))
        page.write_text(text, "utf-8")
