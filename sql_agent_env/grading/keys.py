"""A task's answer key: the hidden databases chosen for it, and what is due on each."""

import os
import threading
from dataclasses import dataclass

import apsw
from cachetools import LRUCache

from sql_agent_env.grading.expected import Expected, Outline, expect, gold_budget
from sql_agent_env.grading.trials import BASE_BUDGET, Trial, choose_trials, rule_out_constants
from sql_agent_env.sandbox import MIN_DISK_BYTES, Budget, QueryError, look, size_of
from sql_agent_env.syntax.near_misses import NearMiss
from sql_agent_env.task import DataError, Task

MAX_CACHED_BYTES = 128 * 2**20
# Temporary files, in multiples of the database's size. An answer gets more than the usual where
# the gold query shows that the task needs it.
USUAL_DISK_FACTOR = 4
MAX_DISK_FACTOR = 8


@dataclass(frozen=True)
class AnswerKey:
    labels: tuple[str, ...]
    stored: tuple[bool, ...]  # per column: straight from a table, not computed
    visible: Expected | Outline
    hidden: tuple[Trial, ...]
    uncaught: tuple[NearMiss, ...]  # by the hidden databases
    work: int  # the gold query's own
    disk_limit: int  # for an answer's temporary files, in bytes

    @property
    def width(self) -> int:
        return len(self.stored)

    def budget(self) -> Budget:
        return Budget(max(BASE_BUDGET, 10 * self.work), grows=True, disk_limit=self.disk_limit)


def _size(key: AnswerKey) -> int:
    """In bytes, roughly."""
    results = [trial.expected for trial in key.hidden]
    results += [] if isinstance(key.visible, Outline) else [key.visible]
    ties = [tie for result in results for tie in result]
    rows = sum(200 + 50 * key.width + len(str(row)) for tie in ties for row in tie.rows)
    return min(rows + sum(len(trial.database) for trial in key.hidden), MAX_CACHED_BYTES)


class _Keys:
    """Each key is built once, however many threads ask for it."""

    def __init__(self) -> None:
        self._keys = LRUCache[Task, AnswerKey](MAX_CACHED_BYTES, _size)
        self._lock = threading.Lock()
        self._turns: dict[Task, threading.Lock] = {}
        self._refusals: dict[Task, str] = {}
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=self._lock.acquire,
                after_in_parent=self._lock.release,
                after_in_child=self._forget_other_threads,
            )

    def _forget_other_threads(self) -> None:
        self._turns.clear()
        self._lock.release()

    def known(self, task: Task) -> AnswerKey | None:
        with self._lock:
            if task in self._refusals:
                raise DataError(self._refusals[task])
            return self._keys.get(task)

    def get(self, task: Task) -> AnswerKey:
        if key := self.known(task):
            return key
        with self._turns.setdefault(task, threading.Lock()):
            if key := self.known(task):
                return key
            try:
                key = _build(task)
            except DataError as error:
                self._refusals[task] = str(error)
                raise
            with self._lock:
                self._keys[task] = key
            return key


_keys = _Keys()
answer_key = _keys.get
known_key = _keys.known


def _build(task: Task) -> AnswerKey:
    size = size_of(task.source.visible)
    budget = gold_budget()
    budget.disk_limit = max(MIN_DISK_BYTES, MAX_DISK_FACTOR * size)
    try:
        header = look(task.gold, task.source.visible, gold_budget(), 0)
        width = len(header.columns)
        visible = expect(task.gold, width, task.source.visible, budget)
    except QueryError as error:
        raise DataError(f"task {task.id}: its gold query fails: {error}") from None
    except apsw.CorruptError as error:
        raise DataError(f"task {task.id}: its database is damaged: {error}") from None
    try:
        hidden, uncaught = choose_trials(task, width, visible)
    except (QueryError, DataError) as error:
        raise DataError(f"task {task.id} can't be graded: {error}") from None
    if not rule_out_constants(hidden):
        raise DataError(
            f"task {task.id} can't be graded: its gold query allows one result on every hidden "
            "database, so a constant would pass"
        )
    work = budget.spent + sum(trial.work for trial in hidden)
    wanted_disk = max(MIN_DISK_BYTES, USUAL_DISK_FACTOR * size, 2 * budget.peak_disk)
    disk_limit = min(wanted_disk, budget.disk_limit)
    return AnswerKey(
        header.columns, header.stored, visible, (*hidden,), (*uncaught,), work, disk_limit
    )
