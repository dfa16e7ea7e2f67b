"""Named, ordered sets of problems."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, Protocol

from api_design_env.problem import DIFFICULTIES, TASKS, Difficulty, Problem, Task
from api_design_env.problems.g1 import Recipe

TRAIN_DOMAINS = (
    "airline", "brewery", "car_rental", "clinic", "construction", "factory", "farm", "freight",
    "gym", "hotel", "insurance", "laboratory", "lending", "library", "property", "publishing",
    "recruiting", "restaurant", "school", "telecom", "transit", "utility", "veterinary",
    "warehouse",
)  # fmt: skip
VALIDATION_DOMAINS = ("charity", "law_firm", "marina", "recycling", "theatre", "winery")
TEST_DOMAINS = ("film_studio", "fishery", "forestry", "museum", "observatory", "sports_league")

_CELLS = tuple((difficulty, task) for task, difficulty in product(TASKS, DIFFICULTIES))


class Entry(NamedTuple):
    """What may be said of a problem without building it or giving anything away."""

    problem_id: str
    difficulty: Difficulty
    task: Task

    def fits(self, difficulty: Difficulty | None, task: Task | None) -> bool:
        return difficulty in (None, self.difficulty) and task in (None, self.task)


class Split(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, index: int) -> Entry: ...

    def draw(
        self, rng: random.Random, difficulty: Difficulty | None, task: Task | None
    ) -> Entry | None:
        """A random entry of that difficulty and task, if there is one."""


@dataclass(frozen=True)
class WrittenSplit:
    problems: Callable[[], Sequence[Problem]]

    def __len__(self) -> int:
        return len(self.problems())

    def __getitem__(self, index: int) -> Entry:
        problem = self.problems()[index]
        return Entry(problem.id, problem.difficulty, problem.task)

    def draw(
        self, rng: random.Random, difficulty: Difficulty | None, task: Task | None
    ) -> Entry | None:
        fitting = [it for at in range(len(self)) if (it := self[at]).fits(difficulty, task)]
        return rng.choice(fitting) if fitting else None


@dataclass(frozen=True)
class GeneratedSplit:
    """Cycles through difficulties, then tasks, then domains, so that any stretch is balanced."""

    domains: Sequence[str]
    seeds: int

    def __len__(self) -> int:
        return len(_CELLS) * len(self.domains) * self.seeds

    def __getitem__(self, index: int) -> Entry:
        if not 0 <= index < len(self):
            raise IndexError(index)
        rest, cell = divmod(index, len(_CELLS))
        seed, domain = divmod(rest, len(self.domains))
        return Entry(Recipe(self.domains[domain], *_CELLS[cell], seed).id, *_CELLS[cell])

    def draw(self, rng: random.Random, difficulty: Difficulty | None, task: Task | None) -> Entry:
        start = len(_CELLS) * rng.randrange(len(self) // len(_CELLS))
        entries = (self[start + cell] for cell in range(len(_CELLS)))
        return rng.choice([entry for entry in entries if entry.fits(difficulty, task)])


GENERATED_SPLITS = {
    "train": GeneratedSplit(TRAIN_DOMAINS, seeds=5_000),
    "validation": GeneratedSplit(VALIDATION_DOMAINS, seeds=10),
    "test": GeneratedSplit(TEST_DOMAINS, seeds=10),
}
