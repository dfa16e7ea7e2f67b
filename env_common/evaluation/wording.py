"""Figures as tables and sentences, which the terminal and the page both show."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from env_common.errors import shorten
from env_common.evaluation.comparison import Comparison
from env_common.evaluation.intervals import Estimate
from env_common.evaluation.summary import Summary

BENCHMARKS = {"spider": "Spider's rule", "bird": "BIRD's rule"}
_LARGEST_CHANGES = 5
_HEADERS = {"first_attempt": "first attempt", "best": "best", "solve_rate": "solved"}


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]


Part = Table | str


def title(summary: Summary) -> str:
    form = "{model} on {environment}, grader version {grader_version}"
    form += ", regraded from version {regraded_from}" if summary["regraded_from"] else ""
    return form.format_map(summary)


def describe_run(summary: Summary) -> Iterator[Part]:
    if summary["episodes"]:
        yield from _score_tables(summary)
        yield "\n".join(_remarks(summary))
    totals = "Scored: {episodes}. Errors: {errors}. Not played: {not_played}.".format_map(summary)
    errors = (f"{count} x {error}" for error, count in summary["commonest_errors"].items())
    yield "\n".join([totals, *errors])


def describe_comparison(comparison: Comparison) -> Iterator[Part]:
    if not comparison["problems"]:
        yield "They have no scored problem in common."
        return
    yield "\n".join([verdict(comparison), *_cautions(comparison)])
    yield _figures_table(comparison, "problems", sign="+")
    changes = comparison["per_problem"]
    falls = [it for it in changes if it["after"] < it["before"]][:_LARGEST_CHANGES]
    rises = [it for it in changes if it["after"] > it["before"]][-_LARGEST_CHANGES:]
    if rows := [[it["id"], f"{it['before']:.3f}", f"{it['after']:.3f}"] for it in falls + rises]:
        yield Table(["largest falls and rises", "before", "after"], rows)


def _score_tables(summary: Summary) -> Iterator[Table]:
    yield _figures_table(summary, "episodes")
    if "execution_match" in summary:
        yield _execution_match_table(summary)
    if summary["samples_differ"]:
        sizes = list(summary["pass_at"])
        rows = []
        for name, it in _groups(summary).items():
            passes = [it["pass_at"].get(k) for k in sizes]
            means = [f"{estimate['mean']:.3f}" if estimate else "" for estimate in passes[:-1]]
            differ = _cell(it["samples_differ"])
            rows.append([name, it["problems"], differ, *means, _cell(passes[-1])])
        yield Table(["tasks", "problems", "samples differ", *(f"pass@{k}" for k in sizes)], rows)
    if dimensions := summary["by_dimension"]:
        shown = [it for it in _shown(summary) if it != "solve_rate"]
        rows = [[name, *(_cell(it[figure]) for figure in shown)] for name, it in dimensions.items()]
        yield Table(["dimension", *(_HEADERS[it] for it in shown)], rows)
    if findings := summary["commonest_findings"]:
        yield Table(["finding", "episodes"], list(findings.items()))


def _execution_match_table(summary: Summary) -> Table:
    rows = []
    for name, group in _groups(summary).items():
        matches = group.get("execution_match", {})
        cells = [_cell(matches.get(benchmark)) for benchmark in BENCHMARKS]
        rows.append([name, group["problems"], *cells])
    return Table(["execution match", "problems", *BENCHMARKS.values()], rows)


def _figures_table(figures: Mapping[str, Any], count: str, sign: str = "") -> Table:
    shown = _shown(figures)
    rows = [
        [name, it[count], *(_cell(it[figure], sign) for figure in shown)]
        for name, it in _groups(figures).items()
    ]
    return Table(["tasks", count, *(_HEADERS[it] for it in shown)], rows)


def _shown(figures: Mapping[str, Any]) -> list[str]:
    return [it for it in _HEADERS if it != "best" or figures[it] != figures["first_attempt"]]


def _remarks(summary: Summary) -> Iterator[str]:
    problems, domains = summary["problems"], summary["domains"]
    scope = f"{domains} domains" if domains > 1 else "one domain, and say nothing of others"
    over = f" They rest on {problems} problems of {scope}." if domains < problems else ""
    yield f"Brackets hold 95% confidence intervals.{over}"
    for benchmark, match in summary.get("execution_match", {}).items():
        if missing := problems - match["problems"]:
            rule = BENCHMARKS.get(benchmark, benchmark)
            yield f"Problems left out of {rule}, as their gold query is past a limit: {missing}."
    probes = " Probes: {probes}." if summary["probes"] else ""
    yield (
        f"Attempts: {{attempts}}.{probes} Cut off at the token limit: {{replies_cut_off}}. "
        "Episodes ended by a full context: {context_full}."
    ).format_map(summary)
    if count := summary["replies_only_reasoning"]:
        yield (
            f"Replies that held only reasoning, which is never graded: {count}. "
            "Check --max-tokens, and how the endpoint parses reasoning."
        )
    tokens = "{prompt_tokens:,} in, {completion_tokens:,} out"
    tokens += ", of which {reasoning_tokens:,} reasoning" if summary["reasoning_tokens"] else ""
    known = None not in (summary["prompt_tokens"], summary["completion_tokens"])
    yield f"Tokens: {tokens if known else 'not reported'}.".format_map(summary)


def verdict(comparison: Comparison) -> str:
    rise = comparison["first_attempt"]
    word = "better" if rise["low"] > 0 else "worse" if rise["high"] < 0 else "not shown to differ"
    counts = "Of {problems} problems, {better} rose and {worse} fell.".format_map(comparison)
    return f"Its first attempts are {word}: {_cell(rise, '+')}. {counts}"


def _cautions(comparison: Comparison) -> Iterator[str]:
    settings = comparison["settings_that_differ"]
    if changes := [
        f"{name} {shorten(repr(before))} to {shorten(repr(after))}"
        for name, (before, after) in settings.items()
        if name != "model"
    ]:
        yield f"Settings differ: {'; '.join(changes)}."
    if "grader_version" in settings:
        yield "Scores of two graders don't compare models; regrade the older file first."
    if count := comparison["prompts_that_differ"]:
        yield f"Problems whose prompts differ: {count}."
    if count := comparison["left_out"]:
        yield f"Problems left out, because only one run scored them: {count}."


def _groups(figures: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    """All the tasks, and those of each label that tells some from others."""
    groups = {"all": figures}
    for key, by_value in figures.items():
        if key.startswith("by_") and key != "by_dimension" and len(by_value) > 1:
            groups |= {f"{key[3:]} {k}" if k.isdigit() else k: it for k, it in by_value.items()}
    return groups


def _cell(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return ""
    return "{mean:{0}.3f} [{low:{0}.3f}, {high:{0}.3f}]".format(sign, **estimate)
