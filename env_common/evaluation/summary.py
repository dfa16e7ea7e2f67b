"""A run's figures, as data and as text. Episodes with an error count in none of the scores."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tabulate import tabulate

from env_common.evaluation.intervals import Estimate, mean_score, rate
from env_common.evaluation.records import FORMAT_VERSION, Record
from env_common.evaluation.runner import Results

_COMMONEST = 8


def summarise(results: Results) -> dict[str, Any]:
    scored = [record for record in results.records if record.error is None]
    errors = Counter(record.error for record in results.records if record.error is not None)
    attempts = [attempt for record in scored for attempt in record.attempts]
    findings = Counter(
        name
        for record in scored
        for name in dict.fromkeys(name for it in record.attempts for name in it.findings)
    )
    labels = dict.fromkeys(label for record in scored for label in record.labels)
    dimensions = scored[0].best.dimensions if scored else ()
    return {
        "format_version": FORMAT_VERSION,
        **results.run.model_dump(),
        **_scores(scored),
        "errors": errors.total(),
        "not_played": results.planned - len(results.records),
        "stopped": results.stopped,
        "commonest_errors": dict(errors.most_common(3)),
        **{f"by_{label}": _by_label(scored, label) for label in labels},
        "by_dimension": {name: _dimension(scored, name) for name in dimensions},
        "commonest_findings": dict(findings.most_common(_COMMONEST)),
        "attempts": len(attempts),
        "replies_cut_off": sum(attempt.finish_reason == "length" for attempt in attempts),
        "context_full": sum(record.context_full for record in scored),
        "prompt_tokens": _total(attempt.prompt_tokens for attempt in attempts),
        "completion_tokens": _total(attempt.completion_tokens for attempt in attempts),
    }


def _scores(records: Sequence[Record]) -> dict[str, Any]:
    if not records:
        return {"episodes": 0, "first_attempt": None, "best": None, "solve_rate": None}
    return {
        "episodes": len(records),
        "first_attempt": mean_score([record.attempts[0].score for record in records]),
        "best": mean_score([record.best.score for record in records]),
        "solve_rate": rate([any(it.solved for it in record.attempts) for record in records]),
    }


def _by_label(records: Sequence[Record], label: str) -> dict[str, Any]:
    records = [it for it in records if label in it.labels]
    values = dict.fromkeys(record.labels[label] for record in records)
    return {value: _scores([it for it in records if it.labels[label] == value]) for value in values}


def _dimension(records: Sequence[Record], name: str) -> dict[str, Estimate]:
    return {
        "first_attempt": mean_score([record.attempts[0].dimensions[name] for record in records]),
        "best": mean_score([record.best.dimensions[name] for record in records]),
    }


def _total(counts: Iterable[int | None]) -> int | None:
    reported = [count for count in counts if count is not None]
    return sum(reported) if reported else None


def as_text(summary: Mapping[str, Any]) -> str:
    title = "{model} on {environment}, grader version {grader_version}".format_map(summary)
    parts = [title, *(_tables(summary) if summary["episodes"] else ())]
    totals = "Scored: {episodes}. Errors: {errors}. Not played: {not_played}.".format_map(summary)
    errors = (f"{count} x {error}" for error, count in summary["commonest_errors"].items())
    return "\n\n".join([*parts, "\n".join([totals, *errors])])


def _tables(summary: Mapping[str, Any]) -> Iterable[str]:
    groups = {"all": summary}
    for key, by_value in summary.items():
        if key.startswith("by_") and key != "by_dimension" and len(by_value) > 1:
            groups |= {f"{key[3:]} {k}" if k.isdigit() else k: it for k, it in by_value.items()}
    columns = ("first_attempt", "best", "solve_rate")
    yield _table(
        [[name, it["episodes"], *(_cell(it[c]) for c in columns)] for name, it in groups.items()],
        ["tasks", "episodes", "first attempt", "best", "solved"],
    )
    if dimensions := summary["by_dimension"]:
        rows = [[name, *map(_cell, it.values())] for name, it in dimensions.items()]
        yield _table(rows, ["dimension", "first attempt", "best"])
    if findings := summary["commonest_findings"]:
        yield _table(findings.items(), ["finding", "episodes"])
    tokens = "{prompt_tokens:,} in, {completion_tokens:,} out"
    known = None not in (summary["prompt_tokens"], summary["completion_tokens"])
    yield (
        "Brackets hold 95% confidence intervals.\n"
        "Attempts: {attempts}. Cut off at the token limit: {replies_cut_off}. "
        "Episodes ended by a full context: {context_full}.\n"
        f"Tokens: {tokens if known else 'not reported'}."
    ).format_map(summary)


def _cell(estimate: Estimate) -> str:
    return "{mean:.3f} [{low:.3f}, {high:.3f}]".format_map(estimate)


def _table(rows: Iterable[Sequence[object]], headers: Sequence[str]) -> str:
    return tabulate(rows, headers, tablefmt="github")
