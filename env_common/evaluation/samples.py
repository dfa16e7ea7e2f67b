"""The scored episodes of each task, which every figure takes as one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import comb
from statistics import fmean
from typing import NamedTuple

from env_common.evaluation.intervals import Measure
from env_common.evaluation.records import Record

_TIERS = ("easy", "medium", "hard")
_KINDS = ("design", "repair", "extend")


class Samples(NamedTuple):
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
        """In the first attempt's score, from which GRPO would take its advantages."""
        return len({record.first.score for record in self.records}) > 1

    def mean(self, figure: Callable[[Record], float]) -> Measure:
        return Measure(fmean(map(figure, self.records)), self.domain)

    @property
    def benchmarks(self) -> set[str]:
        """The benchmarks by whose rule its first attempts were checked."""
        return {name for record in self.records for name in record.first.execution_match}

    def execution_match(self, benchmark: str) -> Measure:
        return self.mean(lambda record: record.first.execution_match.get(benchmark, False))

    def pass_at(self, k: int) -> Measure:
        """The chance that `k` of the samples hold a solved one."""
        unsolved = sum(not record.solved for record in self.records)
        return Measure(1 - comb(unsolved, k) / comb(len(self.records), k), self.domain)


FIGURES: dict[str, Callable[[Record], float]] = {
    "first_attempt": lambda record: record.first.score,
    "best": lambda record: record.best.score,
    "solve_rate": lambda record: record.solved,
}


def by_task(scored: Iterable[Record]) -> list[Samples]:
    groups = defaultdict(list)
    for record in scored:
        groups[record.id].append(record)
    return [Samples(*it) for it in groups.items()]


def by_label(tasks: Sequence[Samples]) -> dict[str, dict[str, list[Samples]]]:
    """The tasks that have each value of each label."""
    groups: dict[str, dict[str, list[Samples]]] = defaultdict(lambda: defaultdict(list))
    for task in tasks:
        for label, value in task.labels.items():
            groups[label][value].append(task)
    return {
        label: {value: values[value] for value in in_order(values)}
        for label, values in groups.items()
    }


def in_order(values: Iterable[str]) -> list[str]:
    """Easiest first, and numbers by size."""
    known = (*_TIERS, *_KINDS)
    return sorted(values, key=lambda it: (known.index(it) if it in known else 0, len(it), it))
