"""Puts summaries and comparisons into tables and sentences, for the terminal and the HTML page."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from env_common.errors import shorten
from env_common.evaluation.comparison import Comparison
from env_common.evaluation.intervals import Estimate
from env_common.evaluation.summary import Summary

BENCHMARKS = {"spider": "Spider's rule", "bird": "BIRD's rule"}
_FIGURE_HEADERS = {"first_attempt": "first attempt", "best": "best", "solve_rate": "solved"}
_MAX_CHANGES_EACH_WAY = 5


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]


Block = Table | str
"""A table or a paragraph."""


def title(summary: Summary) -> str:
    text = "{model} on {environment}, grader version {grader_version}".format_map(summary)
    if summary["regraded_from"]:
        text += f", regraded from version {summary['regraded_from']}"
    return text


def describe_run(summary: Summary) -> Iterator[Block]:
    if summary["episodes"]:
        yield _figures_table(summary, "episodes")
        if "execution_match" in summary:
            yield _execution_match_table(summary)
        if summary["samples_differ"]:
            yield _samples_table(summary)
        if summary["by_dimension"]:
            yield _dimensions_table(summary)
        if findings := summary["commonest_findings"]:
            yield Table(["finding", "episodes"], list(findings.items()))
        yield "\n".join(_footnotes(summary))
    totals = "Scored: {episodes}. Errors: {errors}. Not played: {not_played}.".format_map(summary)
    errors = (f"{count} x {error}" for error, count in summary["commonest_errors"].items())
    yield "\n".join([totals, *errors])


def describe_comparison(comparison: Comparison) -> Iterator[Block]:
    if not comparison["problems"]:
        yield "\n".join(comparison_cautions(comparison))
        return
    yield "\n".join([verdict(comparison), *comparison_cautions(comparison)])
    yield _figures_table(comparison, "problems", sign="+")
    changes = comparison["per_problem"]
    falls = [change for change in changes if change["after"] < change["before"]]
    rises = [change for change in changes if change["after"] > change["before"]]
    if largest := falls[:_MAX_CHANGES_EACH_WAY] + rises[-_MAX_CHANGES_EACH_WAY:]:
        rows = [[row["id"], f"{row['before']:.3f}", f"{row['after']:.3f}"] for row in largest]
        yield Table(["largest falls and rises", "before", "after"], rows)


def verdict(comparison: Comparison) -> str:
    """Says whether the run is better than the baseline. The two must share a problem."""
    rise = comparison["first_attempt"]
    word = "better" if rise["low"] > 0 else "worse" if rise["high"] < 0 else "not shown to differ"
    counts = "Of {problems} problems, {better} rose and {worse} fell.".format_map(comparison)
    return f"Its first attempts are {word}: {_cell(rise, '+')}. {counts}"


def run_cautions(summary: Summary) -> Iterator[str]:
    """What a reader must know before trusting a run's headline figures."""
    if errors := summary["errors"]:
        played = errors + summary["episodes"]
        commonest = shorten(next(iter(summary["commonest_errors"])), 120)
        yield f"{errors} of {played} episodes had errors, and count in no score: {commonest}"
    if cut_off := summary["replies_cut_off"]:
        replies = summary["attempts"] + summary["probes"]
        yield f"{cut_off} of {replies} replies were cut off at the token limit."


def comparison_cautions(comparison: Comparison) -> Iterator[str]:
    """The ways in which two runs differ, other than in their models."""
    baseline, settings = comparison["baseline"], comparison["settings_that_differ"]
    if not comparison["problems"]:
        yield f"It shares no scored problem with {baseline}, so their figures can't be compared."
    elif count := comparison["left_out"]:
        yield f"Problems left out of the comparison, because only one run scored them: {count}."
    if "grader_version" in settings:
        before, after = settings["grader_version"]
        yield (
            f"Graders differ: version {before} in {baseline}, and {after} here. "
            "To compare the models, regrade the older file first."
        )
    if changes := [
        f"{name} {shorten(repr(before))} to {shorten(repr(after))}"
        for name, (before, after) in settings.items()
        if name not in ("model", "grader_version")
    ]:
        yield f"Settings differ: {'; '.join(changes)}."
    if count := comparison["prompts_that_differ"]:
        yield f"Problems whose prompts differ: {count}."
    if count := comparison["fingerprints_that_differ"]:
        yield f"Problems whose files or house style differ: {count}."


def _figures_table(figures: Mapping[str, Any], count_key: str, sign: str = "") -> Table:
    """The main table of a summary or a comparison."""
    columns = _figure_columns(figures)
    rows = [
        [name, group[count_key], *(_cell(group[column], sign) for column in columns)]
        for name, group in _groups(figures).items()
    ]
    return Table(["tasks", count_key, *(_FIGURE_HEADERS[column] for column in columns)], rows)


def _execution_match_table(summary: Summary) -> Table:
    rows = []
    for name, group in _groups(summary).items():
        matches = group.get("execution_match", {})
        cells = [_cell(matches.get(benchmark)) for benchmark in BENCHMARKS]
        rows.append([name, group["problems"], *cells])
    return Table(["execution match", "problems", *BENCHMARKS.values()], rows)


def _samples_table(summary: Summary) -> Table:
    sizes = list(summary["pass_at"])
    rows = []
    for name, group in _groups(summary).items():
        *smaller, largest = (group["pass_at"].get(k) for k in sizes)
        means = [f"{estimate['mean']:.3f}" if estimate else "" for estimate in smaller]
        differ = _cell(group["samples_differ"])
        rows.append([name, group["problems"], differ, *means, _cell(largest)])
    return Table(["tasks", "problems", "samples differ", *(f"pass@{k}" for k in sizes)], rows)


def _dimensions_table(summary: Summary) -> Table:
    columns = [column for column in _figure_columns(summary) if column != "solve_rate"]
    rows = [
        [name, *(_cell(dimension[column]) for column in columns)]
        for name, dimension in summary["by_dimension"].items()
    ]
    return Table(["dimension", *(_FIGURE_HEADERS[column] for column in columns)], rows)


def _figure_columns(figures: Mapping[str, Any]) -> list[str]:
    """Leaves out the best score where it only repeats the first attempt's."""
    repeats = figures["best"] == figures["first_attempt"]
    return [name for name in _FIGURE_HEADERS if not (name == "best" and repeats)]


def _footnotes(summary: Summary) -> Iterator[str]:
    problems, domains = summary["problems"], summary["domains"]
    scope = f"{domains} domains" if domains > 1 else "one domain, and say nothing of others"
    basis = f" They rest on {problems} problems of {scope}." if domains < problems else ""
    yield f"Brackets hold 95% confidence intervals.{basis}"
    for benchmark, match in summary.get("execution_match", {}).items():
        if missing := problems - match["problems"]:
            rule = BENCHMARKS.get(benchmark, benchmark)
            yield f"Problems left out of {rule}, as their gold query is past a limit: {missing}."
    probes = f" Probes: {summary['probes']}." if summary["probes"] else ""
    yield (
        f"Attempts: {summary['attempts']}.{probes} "
        f"Cut off at the token limit: {summary['replies_cut_off']}. "
        f"Episodes ended by a full context: {summary['context_full']}."
    )
    if count := summary["replies_only_reasoning"]:
        yield (
            f"Replies that held only reasoning, which is never graded: {count}. "
            "Check --max-tokens, and how the endpoint parses reasoning."
        )
    yield f"Tokens: {_token_counts(summary)}."


def _token_counts(summary: Summary) -> str:
    if None in (summary["prompt_tokens"], summary["completion_tokens"]):
        return "not reported"
    counts = f"{summary['prompt_tokens']:,} in, {summary['completion_tokens']:,} out"
    reasoning = summary["reasoning_tokens"]
    return f"{counts}, of which {reasoning:,} reasoning" if reasoning else counts


def _groups(figures: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    """A table's rows: all tasks, then each value of each label that has several values."""
    groups = {"all": figures}
    for key, by_value in figures.items():
        if key.startswith("by_") and key != "by_dimension" and len(by_value) > 1:
            label = key.removeprefix("by_")
            for value, group in by_value.items():
                groups[f"{label} {value}" if value.isdigit() else value] = group
    return groups


def _cell(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return ""
    return "{mean:{0}.3f} [{low:{0}.3f}, {high:{0}.3f}]".format(sign, **estimate)
