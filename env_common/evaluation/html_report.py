"""Renders the report as one HTML page, which needs no other file and runs no script."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from env_common.errors import shorten
from env_common.evaluation import report_text
from env_common.evaluation.comparison import Comparison
from env_common.evaluation.intervals import Estimate
from env_common.evaluation.plots import plots
from env_common.evaluation.records import Record, Results
from env_common.evaluation.summary import Summary

_FIRST_BYTES = b'<!doctype html>\n<html class="eval-report"'
_MAX_WORST_EPISODES = 10
_MAX_TEXT_LENGTH = 60_000


class _RunView(NamedTuple):
    """What the template shows of one run."""

    summary: Summary
    comparison: Comparison | None
    headline_figures: dict[str, Estimate]
    verdict: str | None
    cautions: list[str]
    worst_episodes: list[Record]


def is_html_report(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_FIRST_BYTES)) == _FIRST_BYTES


def render_html_report(
    runs: Sequence[Results], summaries: Sequence[Summary], comparisons: Sequence[Comparison]
) -> str:
    """`comparisons` compare each run after the first with the first."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(shorten=shorten, without_middle=_without_middle)
    return templates.get_template("report.html").render(
        environment=summaries[0]["environment"],
        runs=list(map(_run_view, runs, summaries, [None, *comparisons])),
        plots=plots(summaries),
        title=report_text.title,
        describe_run=report_text.describe_run,
        describe_comparison=report_text.describe_comparison,
    )


def _run_view(results: Results, summary: Summary, comparison: Comparison | None) -> _RunView:
    figures = {
        "first attempt": summary["first_attempt"],
        "solved": summary["solve_rate"],
        "samples differ": summary["samples_differ"],
    }
    for benchmark, rule in report_text.BENCHMARKS.items():
        figures[f"match by {rule}"] = summary.get("execution_match", {}).get(benchmark)
    cautions = list(report_text.run_cautions(summary))
    if comparison:
        cautions += report_text.comparison_cautions(comparison)
    return _RunView(
        summary,
        comparison,
        headline_figures={name: estimate for name, estimate in figures.items() if estimate},
        verdict=report_text.verdict(comparison) if comparison and comparison["problems"] else None,
        cautions=cautions,
        worst_episodes=_worst_episodes(results),
    )


def _worst_episodes(results: Results) -> list[Record]:
    """The lowest-scoring episodes, at most one for each problem."""
    imperfect = [record for record in results.scored if record.first.score < 1]
    worst: dict[str, Record] = {}
    for record in sorted(imperfect, key=lambda record: (record.best.score, record.first.score)):
        worst.setdefault(record.id, record)
    return list(worst.values())[:_MAX_WORST_EPISODES]


def _without_middle(text: str) -> str:
    if (excess := len(text) - _MAX_TEXT_LENGTH) <= 0:
        return text
    half = _MAX_TEXT_LENGTH // 2
    return f"{text[:half]}\n[{excess:,} characters are only in the transcript]\n{text[-half:]}"
