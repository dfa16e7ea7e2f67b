"""Groups scored episodes by task. Every figure counts a task's samples as one measurement."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import comb
from statistics import fmean
from typing import NamedTuple

from env_common.baselines import TIERS
from env_common.evaluation.intervals import Measurement
from env_common.evaluation.records import Record

_TASK_KINDS = ("design", "repair", "extend")


class TaskSamples(NamedTuple):
    """The scored episodes of one task."""

    id: str
    records: list[Record]

    @property
    def domain(self) -> str:
        return self.records[0].domain or self.id

    @property
    def labels(self) -> dict[str, str]:
        return self.records[0].labels

    @property
    def differ(self) -> bool:
        """Whether the first attempts differ in score, which GRPO needs in order to learn."""
        return len({record.first.score for record in self.records}) > 1

    def mean(self, figure: Callable[[Record], float]) -> Measurement:
        return Measurement(fmean(map(figure, self.records)), self.domain)

    @property
    def benchmarks(self) -> set[str]:
        """The benchmarks by whose rule its first attempts were checked."""
        return {name for record in self.records for name in record.first.execution_match}

    def execution_match(self, benchmark: str) -> Measurement:
        return self.mean(lambda record: record.first.execution_match.get(benchmark, False))

    def pass_at(self, k: int) -> Measurement:
        """The chance that at least one of `k` samples is solved."""
        unsolved = sum(not record.solved for record in self.records)
        return Measurement(1 - comb(unsolved, k) / comb(len(self.records), k), self.domain)


FIGURES: dict[str, Callable[[Record], float]] = {
    "first_attempt": lambda record: record.first.score,
    "best": lambda record: record.best.score,
    "solve_rate": lambda record: record.solved,
}


def by_task(scored: Iterable[Record]) -> list[TaskSamples]:
    groups = defaultdict(list)
    for record in scored:
        groups[record.id].append(record)
    return [TaskSamples(task_id, records) for task_id, records in groups.items()]


def by_label(tasks: Sequence[TaskSamples]) -> dict[str, dict[str, list[TaskSamples]]]:
    """Groups tasks by each label, such as "difficulty", and then by its value."""
    groups: dict[str, dict[str, list[TaskSamples]]] = defaultdict(lambda: defaultdict(list))
    for task in tasks:
        for label, value in task.labels.items():
            groups[label][value].append(task)
    return {
        label: {value: values[value] for value in in_display_order(values)}
        for label, values in groups.items()
    }


def in_display_order(values: Iterable[str]) -> list[str]:
    """Sorts a label's values: the easiest first, and numbers by size."""
    ranks = {value: rank for rank, value in enumerate((*TIERS, *_TASK_KINDS))}
    return sorted(values, key=lambda value: (ranks.get(value, 0), len(value), value))
