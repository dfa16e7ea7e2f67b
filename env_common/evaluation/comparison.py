"""One run against another, on the problems that both have scored."""

from collections.abc import Mapping, Sequence
from typing import Any

from env_common.evaluation.intervals import Measure, mean_score
from env_common.evaluation.records import Results
from env_common.evaluation.samples import FIGURES, Samples, by_label, by_task

Comparison = dict[str, Any]


def compare(baseline: Results, other: Results) -> Comparison:
    """Each difference is the other's figure less the baseline's."""
    before = {task.id: task for task in by_task(baseline.scored)}
    after = by_task(other.scored)
    shared = [task for task in after if task.id in before]
    first = FIGURES["first_attempt"]
    changes: list[dict[str, Any]] = [
        {
            "id": task.id,
            "before": round(before[task.id].mean(first).value, 4),
            "after": round(task.mean(first).value, 4),
        }
        for task in shared
    ]
    rises = {it["id"]: it["after"] - it["before"] for it in changes}
    settings = baseline.run.differences(other.run)
    return {
        **_differences(shared, before),
        "left_out": len(before) + len(after) - 2 * len(shared),
        "better": sum(rise > 0 for rise in rises.values()),
        "worse": sum(rise < 0 for rise in rises.values()),
        "settings_that_differ": {name: list(pair) for name, pair in settings.items()},
        "prompts_that_differ": sum(
            task.records[0].prompt != before[task.id].records[0].prompt for task in shared
        ),
        **{
            f"by_{label}": {value: _differences(group, before) for value, group in groups.items()}
            for label, groups in by_label(shared).items()
        },
        "per_problem": sorted(changes, key=lambda it: rises[it["id"]]),
    }


def _differences(tasks: Sequence[Samples], before: Mapping[str, Samples]) -> dict[str, Any]:
    differences: dict[str, Any] = {"problems": len(tasks)}
    for name, figure in FIGURES.items():
        rises = [
            Measure(task.mean(figure).value - before[task.id].mean(figure).value, task.domain)
            for task in tasks
        ]
        differences[name] = mean_score(rises, lowest=-1) if tasks else None
    return differences
