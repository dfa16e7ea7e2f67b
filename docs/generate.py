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
from pathlib import Path
from statistics import fmean
from typing import Any

from api_design_env import grade
from api_design_env.audit.mutants import HARMLESS
from api_design_env.cli import main
from api_design_env.cli.show import as_text
from api_design_env.core.problem import DIFFICULTIES, tier_of
from api_design_env.grading import JOURNEY_RULES, RULES, STYLE_RULES, WEIGHTS
from api_design_env.grading.rules import SHARED_WITH_JOURNEYS
from api_design_env.grading.rules.rule import Rule
from api_design_env.problems import catalog
from api_design_env.training.prompt import problem_prompt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PART = re.compile(r"(?<=<!-- generated: )([\w ]+) -->\n(.*?)(?=<!-- end -->)", re.DOTALL)
SAMPLE = "g2-library-l1-design-3"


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
    def of(dimension: str, group: Iterable[Rule]) -> Iterator[list[str]]:
        for it in (it for it in group if it.dimension == dimension):
            marks = "J" if it in JOURNEY_RULES else "RJ" if it.id in SHARED_WITH_JOURNEYS else "R"
            yield [f"`{it.id}`", marks, it.severity, it.summary, it.source.removeprefix("The task")]

    header = ["Rule", "For", "Severity", "What must hold", "Source"]
    sections = [
        f"## `{name}` ({weight:.2f})\n\n" + table(header, list(of(name, (*JOURNEY_RULES, *RULES))))
        for name, weight in WEIGHTS.items()
    ]
    styles = table(header[::3], [[f"`{it.id}`", it.summary] for it in STYLE_RULES])
    about = "Errors of `consistency`, where a [style](your-api.md#house-style) pins the choice."
    return "\n".join((*sections, f"## House style\n\n{about}\n\n{styles}"))


def sample() -> str:
    return f"```text\n{as_text(catalog().problem(SAMPLE))}\n```\n"


def levels() -> str:
    def sizes(level: int) -> list[str]:
        entries = catalog().select("train-v2", task="design", level=level, count=24)
        problems = [catalog().problem(it.problem_id) for it in entries]
        counts = [
            (
                len(it.spec.roles),
                len(it.constraints),
                len(it.reference),
                len(problem_prompt(it)),
            )
            for it in problems
        ]
        return [
            str(level),
            tier_of(level),
            *(f"{fmean(it):,.0f}" for it in zip(*counts, strict=True)),
        ]

    header = ["Level", "Tier", "Roles", "Journeys", "Reference's endpoints", "Prompt's characters"]
    return table(header, list(map(sizes, (1, 3, 4, 7, 8, 10))))


def example() -> str:
    return f"```yaml\n{(ROOT / 'examples/pack/parcel_lockers.yaml').read_text()}```\n"


def model_written() -> str:
    rows = []
    for folder in ("curated", "generated", "styles", "journeys"):
        paths = (ROOT / "tests" / "grading" / "model_written" / folder).iterdir()
        totals = [grade(it.read_bytes(), it.name.partition(".")[0]).total for it in paths]
        figures = [str(len(totals)), f"{fmean(totals):.3f}", f"{min(totals):.3f}"]
        rows.append([f"`{folder}`", *figures, str(totals.count(1))])
    return table(["Folder", "Designs", "Mean", "Lowest", "With full marks"], rows)


def harmless_mutants() -> str:
    return "".join(f"- {reason}.\n" for reason in HARMLESS)


def audit() -> str:
    curated, test = (_audit_figures(split) for split in ("curated", "test-v1"))
    rows = [
        [name, target, curated.get((name, target), ""), figure]
        for (name, target), figure in test.items()
    ]
    return table(["Submission", "Target", "`curated`", "`test-v1`"], rows)


def _audit_figures(split: str) -> dict[tuple[str, str], str]:
    groups = ("reference", "restyling", "fault", "wrong", "mutant", "cheat", "policy")
    reference, restylings, faults, wrong, mutants, cheats, policies = _audited(split, groups)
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
        (_capitalised(it), it["target"]): _figure(it)
        for it in (*cheats, *sorted(policies, key=_by_script_and_tier))
    }


def audit_of_journeys() -> str:
    groups = ("reference", "restyling", "twins", "wrong", "cheat", "policy")
    (reference,), restylings, twins, wrong, cheats, policies = _audited("test-v2", groups)
    rows = [
        ["The reference", reference["target"], _figure(reference)],
        [
            "Restyled and restructured",
            restylings[0]["target"],
            f"{min(it['worst'] for it in restylings):.3f} ({_cases(restylings):,} designs)",
        ],
        [
            f"A twin's reference, in {len(twins)} decisions",
            "none solved",
            f"{sum(it['solved'] for it in twins)} of {_cases(twins):,} solved",
        ],
        *([_capitalised(it), it["target"], _figure(it)] for it in (*wrong, *cheats, *policies)),
    ]
    return table(["Submission", "Target", "`test-v2`"], rows)


def _audited(split: str, groups: Iterable[str]) -> list[list[dict[str, Any]]]:
    checks = json.loads(output_of("audit", "--json", "--split", split))["checks"]
    return [[it for it in checks if it["group"] == group] for group in groups]


def _capitalised(check: dict[str, Any]) -> str:
    return check["check"][0].upper() + check["check"][1:]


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
    "sample": sample,
    "levels": levels,
    "example": example,
    "model written": model_written,
    "harmless mutants": harmless_mutants,
    "baseline": lambda: output_of("baseline"),
}
PARTS = QUICK_PARTS | {
    "baseline on test-v1": lambda: output_of("baseline", "--split", "test-v1"),
    "audit": audit,
    "audit of journeys": audit_of_journeys,
}

if __name__ == "__main__":
    chosen = QUICK_PARTS if "--quick" in sys.argv else PARTS

    def renewed(part: re.Match[str]) -> str:
        return f"{part[1]} -->\n{chosen[part[1]]()}" if part[1] in chosen else part[0]

    for page in PAGES:
        page.write_text(PART.sub(renewed, page.read_text("utf-8")), "utf-8")
