"""Finds and chooses tasks."""

import secrets
from collections.abc import Sequence

from env_common.errors import CallerError, unknown_value
from sql_agent_env.task import Task
from sql_agent_env.tasks.dice import Dice


class Catalog:
    def __init__(self, tasks: Sequence[Task], default_episode: Sequence[Task]) -> None:
        self.tasks = tuple(tasks)
        self.splits = tuple(dict.fromkeys(task.split for task in tasks))
        self._default_episode = tuple(default_episode)
        self._by_id = {task.id: task for task in tasks}

    def get(self, task_id: str) -> Task:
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
    ) -> tuple[Task, ...]:
        """An episode's tasks: the default ones, or the one that the options pick."""
        if task_id is not None:
            return (self.get(task_id),)
        if index is not None:
            return (self.at(self.splits[0] if split is None else split, index),)
        if split is None and difficulty is None and seed is None:
            return self._default_episode
        if split is None and "train" in self.splits:
            split = "train"  # A held-out task is served only to those who ask for it.
        dice = Dice(secrets.token_hex() if seed is None else f"task {seed}")
        return (dice.pick(self.select(split, difficulty)),)
