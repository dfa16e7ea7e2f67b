"""Chooses the data for the HTML report's plots. templates/plots.html draws them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from env_common.evaluation.samples import in_display_order
from env_common.evaluation.summary import Summary

Series = Mapping[str, Mapping[str, float]]
"""One run's point in each category: a `mean` from 0 to 1, perhaps with a `low` and a `high`."""

_MAX_FINDINGS = 8


class Plot(NamedTuple):
    kind: Literal["lines", "bars"]
    caption: str
    categories: list[str]
    series: dict[int, Series]
    """By the run's position in the report. A run with nothing to show is left out."""


def plots(summaries: Sequence[Summary]) -> list[Plot]:
    scored = {number: summary for number, summary in enumerate(summaries) if summary["episodes"]}
    every_plot = (*_line_plots(scored), _dimensions_plot(scored), _findings_plot(scored))
    return [plot for plot in every_plot if plot.categories]


def _line_plots(summaries: Mapping[int, Summary]) -> Iterator[Plot]:
    have_levels = all("by_level" in summary for summary in summaries.values())
    label = "level" if have_levels else "difficulty"
    for figure, caption in (
        ("first_attempt", f"Score of the first attempt, by {label}"),
        ("samples_differ", f"Share of problems whose samples differ, by {label}"),
    ):
        series = _series(summaries, f"by_{label}", figure)
        yield Plot("lines", caption, in_display_order(_categories(series.values())), series)


def _dimensions_plot(summaries: Mapping[int, Summary]) -> Plot:
    series = _series(summaries, "by_dimension", "first_attempt")
    return Plot("bars", "Dimensions of the first attempt", _categories(series.values()), series)


def _findings_plot(summaries: Mapping[int, Summary]) -> Plot:
    def share(summary: Summary, finding: str) -> float:
        return float(summary["findings"].get(finding, 0) / summary["episodes"])

    def highest_share(finding: str) -> float:
        return max(share(summary, finding) for summary in summaries.values())

    findings = _categories(summary["findings"] for summary in summaries.values())
    commonest = sorted(findings, key=highest_share, reverse=True)[:_MAX_FINDINGS]
    series: dict[int, Series] = {
        number: {finding: {"mean": share(summary, finding)} for finding in commonest}
        for number, summary in summaries.items()
    }
    return Plot("bars", "Commonest findings, by share of episodes", commonest, series)


def _series(summaries: Mapping[int, Summary], grouping: str, figure: str) -> dict[int, Series]:
    series: dict[int, Series] = {}
    for number, summary in summaries.items():
        groups = summary.get(grouping, {})
        if points := {name: group[figure] for name, group in groups.items() if group[figure]}:
            series[number] = points
    return series


def _categories(names_by_run: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in names_by_run for name in names))
