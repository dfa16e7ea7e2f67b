"""Computes a run's figures. Episodes with an error count in none of the scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from env_common.evaluation.intervals import Estimate, Measurement, mean_score, rate
from env_common.evaluation.records import FORMAT_VERSION, Results
from env_common.evaluation.samples import FIGURES, TaskSamples, by_label, by_task

Summary = dict[str, Any]
"""What `eval --json` prints."""

_MAX_COMMONEST_FINDINGS = 8


def summarise(results: Results) -> Summary:
    scored = results.scored
    tasks = by_task(scored)
    errors = Counter(record.error for record in results.records if record.error is not None)
    turns = [turn for record in scored for turn in record.turns]
    findings = Counter(
        name
        for record in scored
        for name in {name for attempt in record.attempts for name in attempt.findings}
    )
    dimensions = dict.fromkeys(name for record in scored for name in record.best.dimensions)
    return {
        "format_version": FORMAT_VERSION,
        **results.run.model_dump(),
        **_scores(tasks),
        "errors": errors.total(),
        "not_played": results.planned - len(results.records),
        "stopped": results.stopped,
        "commonest_errors": _commonest(errors, 3),
        **{
            f"by_{label}": {value: _scores(group) for value, group in groups.items()}
            for label, groups in by_label(tasks).items()
        },
        "by_dimension": {name: _dimension(tasks, name) for name in dimensions},
        "commonest_findings": _commonest(findings, _MAX_COMMONEST_FINDINGS),
        "findings": _commonest(findings, len(findings)),
        "attempts": sum(len(record.attempts) for record in scored),
        "probes": sum(len(record.probes) for record in scored),
        "replies_cut_off": sum(turn.is_cut_off for turn in turns),
        "replies_only_reasoning": sum(turn.only_reasoning for turn in turns),
        "context_full": sum(record.context_full for record in scored),
        "prompt_tokens": _total(turn.prompt_tokens for turn in turns),
        "completion_tokens": _total(turn.completion_tokens for turn in turns),
        "reasoning_tokens": _total(turn.reasoning_tokens for turn in turns),
    }


def _scores(tasks: Sequence[TaskSamples]) -> dict[str, Any]:
    """The figures of all the tasks, or of one group of them."""
    samples = max((len(task.records) for task in tasks), default=0)
    pass_at_sizes = sorted({*(2**power for power in range(samples.bit_length())), samples} - {0})
    differing = [Measurement(task.differ, task.domain) for task in tasks if len(task.records) > 1]
    means = {name: [task.mean(figure) for task in tasks] for name, figure in FIGURES.items()}
    return {
        "episodes": sum(len(task.records) for task in tasks),
        "problems": len(tasks),
        "domains": len({task.domain for task in tasks}),
        "samples": samples,
        "first_attempt": mean_score(means["first_attempt"]) if tasks else None,
        "best": mean_score(means["best"]) if tasks else None,
        "solve_rate": rate(means["solve_rate"]) if tasks else None,
        **_execution_match(tasks),
        "pass_at": {
            str(k): rate([task.pass_at(k) for task in tasks if len(task.records) >= k])
            for k in pass_at_sizes
        },
        "samples_differ": rate(differing) if differing else None,
    }


def _execution_match(tasks: Sequence[TaskSamples]) -> dict[str, Any]:
    """For SQL, the share of first attempts that each benchmark's own rule counts as right."""
    benchmarks = {name for task in tasks for name in task.benchmarks}
    figures = {}
    for name in sorted(benchmarks):
        measurements = [
            task.execution_match(name)
            for task in tasks
            if name in task.benchmarks or not any(record.attempts for record in task.records)
        ]
        figures[name] = {**rate(measurements), "problems": len(measurements)}
    return {"execution_match": figures} if figures else {}


def _dimension(tasks: Sequence[TaskSamples], name: str) -> dict[str, Estimate]:
    firsts = [task.mean(lambda record: record.first.dimensions.get(name, 0)) for task in tasks]
    bests = [task.mean(lambda record: record.best.dimensions.get(name, 0)) for task in tasks]
    return {"first_attempt": mean_score(firsts), "best": mean_score(bests)}


def _commonest(counts: Counter[str], limit: int) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:limit])


def _total(counts: Iterable[int | None]) -> int | None:
    reported = [count for count in counts if count is not None]
    return sum(reported) if reported else None
