"""Compares a run with a baseline run, on the problems that both have scored."""

from collections.abc import Mapping, Sequence
from typing import Any

from env_common.evaluation.intervals import Measurement, mean_score
from env_common.evaluation.records import Results
from env_common.evaluation.samples import FIGURES, TaskSamples, by_label, by_task

Comparison = dict[str, Any]
"""An entry of `comparisons` in the output of `report --json`."""


def compare(baseline: Results, other: Results) -> Comparison:
    """Each difference is the other run's figure minus the baseline's."""
    before = {task.id: task for task in by_task(baseline.scored)}
    after = by_task(other.scored)
    shared = [task for task in after if task.id in before]
    first_attempt = FIGURES["first_attempt"]
    changes: list[dict[str, Any]] = [
        {
            "id": task.id,
            "before": round(before[task.id].mean(first_attempt).value, 4),
            "after": round(task.mean(first_attempt).value, 4),
        }
        for task in shared
    ]
    record_pairs = [(before[task.id].records[0], task.records[0]) for task in shared]
    settings = baseline.run.differences(other.run)
    return {
        **_paired_differences(shared, before),
        "left_out": len(before) + len(after) - 2 * len(shared),
        "better": sum(change["after"] > change["before"] for change in changes),
        "worse": sum(change["after"] < change["before"] for change in changes),
        "settings_that_differ": {name: list(pair) for name, pair in settings.items()},
        "prompts_that_differ": sum(old.prompt != new.prompt for old, new in record_pairs),
        "fingerprints_that_differ": sum(
            old.fingerprint != new.fingerprint
            for old, new in record_pairs
            if old.fingerprint and new.fingerprint
        ),
        **{
            f"by_{label}": {
                value: _paired_differences(tasks, before) for value, tasks in groups.items()
            }
            for label, groups in by_label(shared).items()
        },
        "per_problem": sorted(changes, key=lambda change: change["after"] - change["before"]),
    }


def _paired_differences(
    tasks: Sequence[TaskSamples], before: Mapping[str, TaskSamples]
) -> dict[str, Any]:
    differences: dict[str, Any] = {"problems": len(tasks)}
    for name, figure in FIGURES.items():
        rises = [
            Measurement(task.mean(figure).value - before[task.id].mean(figure).value, task.domain)
            for task in tasks
        ]
        differences[name] = mean_score(rises, lowest=-1) if tasks else None
    return differences
