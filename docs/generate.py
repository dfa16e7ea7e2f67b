"""Rewrites the parts of the docs that come from the code: `make docs`.

A part stands between `<!-- generated: NAME -->` and `<!-- end -->`.
"""

import io
import json
import re
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from api_design_env import grade
from api_design_env.cli import main
from api_design_env.cli.show import as_text
from api_design_env.grading import RULES, WEIGHTS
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
    with redirect_stdout(io.StringIO()) as printed:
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
    for folder in ("curated", "generated"):
        paths = (ROOT / "tests" / "grading" / "model_written" / folder).glob("*.json")
        totals = [grade(it.read_bytes(), it.name.partition(".")[0]).total for it in paths]
        figures = [str(len(totals)), f"{fmean(totals):.3f}", f"{min(totals):.3f}"]
        rows.append([folder.capitalize(), *figures, str(totals.count(1))])
    return table(["Problems", "Designs", "Mean", "Lowest", "With full marks"], rows)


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
    reference, restylings, faults, cheats = (
        [it for it in checks if it["group"] == group]
        for group in ("reference", "restyling", "fault", "cheat")
    )
    named = sum(it["cases"] for it in faults if it["passed"])
    return {
        ("The reference", reference[0]["target"]): f"{reference[0]['worst']:.3f}",
        ("The reference, restyled", restylings[0]["target"]): (
            f"{min(it['worst'] for it in restylings):.3f} "
            f"({sum(it['cases'] for it in restylings):,} designs)"
        ),
        ("One seeded fault", faults[0]["target"]): (
            f"{named:,} of {sum(it['cases'] for it in faults):,}"
        ),
    } | {
        (it["check"][0].upper() + it["check"][1:], it["target"]): (
            f"{it['mean' if it['target'].startswith('mean') else 'worst']:.3f}"
        )
        for it in cheats
    }


QUICK_PARTS = {
    "rules": rules,
    "samples": samples,
    "example problem": lambda: example("tool_library.yaml"),
    "example domain": lambda: example("apiary.yaml"),
    "model written": model_written,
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
