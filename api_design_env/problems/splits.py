"""Named, ordered sets of problems."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from api_design_env.core.problem import (
    DIFFICULTIES,
    LEVELS,
    TASKS,
    Difficulty,
    Problem,
    Task,
    tier_of,
)
from api_design_env.problems import g1, g2, g3
from api_design_env.problems.worlds import bank

TRAIN_DOMAINS = (
    "airline", "brewery", "car_rental", "clinic", "construction", "factory", "farm", "freight",
    "gym", "hotel", "insurance", "laboratory", "lending", "library", "property", "publishing",
    "recruiting", "restaurant", "school", "telecom", "transit", "utility", "veterinary",
    "warehouse",
)  # fmt: skip
VALIDATION_DOMAINS = ("charity", "law_firm", "marina", "recycling", "theatre", "winery")
TEST_DOMAINS = ("film_studio", "fishery", "forestry", "museum", "observatory", "sports_league")


class TieredEntry(NamedTuple):
    """A problem's id and labels, which are known without building it."""

    problem_id: str
    difficulty: Difficulty
    task: Task


class LevelledEntry(NamedTuple):
    """The entry of a problem of journeys."""

    problem_id: str
    difficulty: Difficulty
    task: Task
    level: int


SplitEntry = TieredEntry | LevelledEntry


class Criteria(NamedTuple):
    difficulty: Difficulty | None = None
    task: Task | None = None
    level: int | None = None

    @property
    def may_be_curated(self) -> bool:
        return self.level is None and self.task in (None, "design")

    def fits(self, entry: SplitEntry) -> bool:
        found = (entry.difficulty, entry.task, getattr(entry, "level", None))
        return all(wanted in (None, actual) for wanted, actual in zip(self, found, strict=True))


class Split(Protocol):
    @property
    def period(self) -> int:
        """Every kind of entry that the split has is among its first so many."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int) -> SplitEntry: ...


def offers(split: Split, criteria: Criteria) -> bool:
    return any(criteria.fits(split[position]) for position in range(split.period))


def draw(split: Split, rng: random.Random, criteria: Criteria) -> SplitEntry | None:
    periods = len(split) // split.period
    start = split.period * rng.randrange(periods) if periods > 1 else 0
    fitting = [
        entry for position in range(split.period) if criteria.fits(entry := split[start + position])
    ]
    return rng.choice(fitting) if fitting else None


@dataclass(frozen=True)
class WrittenSplit:
    problems: Callable[[], Sequence[Problem]]

    @property
    def period(self) -> int:
        return len(self)

    def __len__(self) -> int:
        return len(self.problems())

    def __getitem__(self, index: int) -> SplitEntry:
        problem = self.problems()[index]
        entry = TieredEntry(problem.id, problem.difficulty, problem.task)
        return entry if problem.level is None else LevelledEntry(*entry, problem.level)


@dataclass(frozen=True)
class GeneratedSplit:
    """Cycles through difficulties, then tasks, then domains, so that any stretch is balanced."""

    domains: Sequence[str]
    seeds: int

    @property
    def period(self) -> int:
        return len(DIFFICULTIES) * len(TASKS)

    def __len__(self) -> int:
        return self.period * len(self.domains) * self.seeds

    def __getitem__(self, index: int) -> SplitEntry:
        if not 0 <= index < len(self):
            raise IndexError(index)
        rest, cell = divmod(index, self.period)
        seed, domain = divmod(rest, len(self.domains))
        task, step = divmod(cell, self.period // len(TASKS))
        return self._entry(self._domain(domain, cell), step, TASKS[task], seed)

    def _domain(self, place: int, cell: int) -> str:
        return self.domains[place]

    def _entry(self, domain: str, step: int, task: Task, seed: int) -> SplitEntry:
        return TieredEntry(
            g1.G1Recipe(domain, DIFFICULTIES[step], task, seed).id, DIFFICULTIES[step], task
        )


class LevelledSplit(GeneratedSplit):
    """Cycles through the second generator's levels in place of difficulties."""

    @property
    def period(self) -> int:
        return len(LEVELS) * len(TASKS)

    def _entry(self, domain: str, step: int, task: Task, seed: int) -> SplitEntry:
        level = LEVELS[step]
        return LevelledEntry(g2.G2Recipe(domain, level, task, seed).id, tier_of(level), task, level)


class WorldSplit(LevelledSplit):
    """Its domains are worlds, each with its revision."""

    def _domain(self, place: int, cell: int) -> str:
        """Each entry has the next world, so that a short evaluation meets them all."""
        return self.domains[(place + cell) % len(self.domains)]

    def _entry(self, domain: str, step: int, task: Task, seed: int) -> SplitEntry:
        level = LEVELS[step]
        return LevelledEntry(g3.G3Recipe(domain, level, task, seed).id, tier_of(level), task, level)


SEEDS_FOR_A_WORLD = {"train": 5_000, "validation": 3, "test": 3}
GENERATIONS: dict[str, dict[str, Split]] = {
    "v1": {
        "train": GeneratedSplit(TRAIN_DOMAINS, seeds=5_000),
        "validation": GeneratedSplit(VALIDATION_DOMAINS, seeds=10),
        "test": GeneratedSplit(TEST_DOMAINS, seeds=10),
    },
    "v2": {
        "train": LevelledSplit(TRAIN_DOMAINS, seeds=5_000),
        "validation": LevelledSplit(VALIDATION_DOMAINS, seeds=3),
        "test": LevelledSplit(TEST_DOMAINS, seeds=3),
    },
    "v3": {
        name: WorldSplit(worlds, seeds)
        for name, seeds in SEEDS_FOR_A_WORLD.items()
        if (worlds := bank.names_in(name))
    },
}
CURRENT_GENERATION = "v3"
"""What `train`, `validation` and `test` mean. A name such as `train-v1` never changes meaning."""

GENERATED_SPLITS = GENERATIONS[CURRENT_GENERATION] | {
    f"{name}-{generation}": split
    for generation, splits in GENERATIONS.items()
    for name, split in splits.items()
}
