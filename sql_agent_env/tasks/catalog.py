"""Finds and chooses tasks."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from env_common.errors import CallerError, unknown_value
from sql_agent_env.task import DataError, Task
from sql_agent_env.tasks.stable_random import StableRandom

DEFAULT_EPISODE_TASKS = 3


class Choice(NamedTuple):
    """An episode plays the first `size` of the candidates that can be graded."""

    candidates: Iterable[Task]
    size: int = 1


class Catalog:
    def __init__(
        self,
        tasks: Sequence[Task],
        default_episode: Sequence[Task],
        unloadable: Mapping[str, str] | None = None,
    ) -> None:
        self.unloadable = dict(unloadable or {})  # the reason, by task id
        self.tasks = tuple(tasks)
        self.splits = tuple(dict.fromkeys(task.split for task in tasks))
        self._default_episode = tuple(default_episode)
        self._by_id = {task.id: task for task in tasks}

    def get(self, task_id: str) -> Task:
        if task_id in self.unloadable:
            raise DataError(f"task {task_id}: {self.unloadable[task_id]}")
        if task_id not in self._by_id:
            raise unknown_value("task_id", task_id, self._by_id)
        return self._by_id[task_id]

    def select(self, split: str | None = None, difficulty: str | None = None) -> list[Task]:
        if split is not None and split not in self.splits:
            raise unknown_value("split", split, self.splits)
        tasks = [task for task in self.tasks if split in (None, task.split)]
        tiers = dict.fromkeys(task.difficulty for task in tasks)
        if difficulty is not None and difficulty not in tiers:
            raise unknown_value("difficulty", difficulty, tiers)
        return [task for task in tasks if difficulty in (None, task.difficulty)]

    def at(self, split: str, index: int) -> Task:
        tasks = self.select(split)
        if not 0 <= index < len(tasks):
            raise CallerError(f"Unknown index; valid ones in {split} are 0 to {len(tasks) - 1}")
        return tasks[index]

    def choose(
        self,
        task_id: str | None = None,
        split: str | None = None,
        index: int | None = None,
        difficulty: str | None = None,
        seed: int | None = None,
    ) -> Choice:
        """Picks an episode's tasks: the default three, or one by these options."""
        if task_id is not None:
            return Choice([self.get(task_id)])
        if index is not None:
            return Choice([self.at(self.splits[0] if split is None else split, index)])
        if split is None and difficulty is None and seed is None:
            return Choice(self._default_episode, DEFAULT_EPISODE_TASKS)
        if split is None and "train" in self.splits:
            split = "train"  # A held-out task is served only to those who ask for it.
        rng = StableRandom(secrets.token_hex() if seed is None else f"task {seed}")
        return Choice(_in_random_order(self.select(split, difficulty), rng))


def _in_random_order(tasks: list[Task], rng: StableRandom) -> Iterator[Task]:
    while tasks:
        yield tasks.pop(rng.between(0, len(tasks) - 1))
