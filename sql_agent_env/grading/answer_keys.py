"""Builds and caches a task's answer key: its databases, and the expected rows on each."""

import os
import threading
from dataclasses import dataclass

import apsw
from cachetools import LRUCache

from sql_agent_env.grading.expected import ExpectedRows, ResultSummary, expected_result, gold_budget
from sql_agent_env.grading.hidden_cases import (
    BASE_BUDGET,
    HiddenCase,
    choose_hidden_cases,
    rule_out_constants,
)
from sql_agent_env.sandbox import MIN_DISK_BYTES, Budget, QueryError, preview, size_of
from sql_agent_env.syntax.near_misses import NearMiss
from sql_agent_env.task import DataError, Task

MAX_CACHED_BYTES = 128 * 2**20
# Temporary files, in multiples of the database's size. An answer gets more than the usual where
# the gold query shows that the task needs it.
USUAL_DISK_FACTOR = 4
MAX_DISK_FACTOR = 8


@dataclass(frozen=True)
class AnswerKey:
    column_names: tuple[str, ...]
    stored: tuple[bool, ...]  # per column: straight from a table, not computed
    visible: ExpectedRows | ResultSummary
    hidden: tuple[HiddenCase, ...]
    uncaught: tuple[NearMiss, ...]  # near misses that no hidden database catches
    work: int  # that the gold query took
    disk_limit: int  # for an answer's temporary files, in bytes

    @property
    def width(self) -> int:
        return len(self.stored)

    def budget(self) -> Budget:
        return Budget(max(BASE_BUDGET, 10 * self.work), grows=True, disk_limit=self.disk_limit)


def _size(key: AnswerKey) -> int:
    """Estimates the key's size in bytes."""
    results = [case.expected for case in key.hidden]
    results += [] if isinstance(key.visible, ResultSummary) else [key.visible]
    ties = [tie for result in results for tie in result]
    rows = sum(200 + 50 * key.width + len(str(row)) for tie in ties for row in tie.rows)
    return min(rows + sum(len(case.database) for case in key.hidden), MAX_CACHED_BYTES)


class _KeyCache:
    """Builds each key once, however many threads ask for it."""

    def __init__(self) -> None:
        self._keys = LRUCache[Task, AnswerKey](MAX_CACHED_BYTES, _size)
        self._lock = threading.Lock()
        self._build_locks: dict[Task, threading.Lock] = {}
        self._errors: dict[Task, str] = {}
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=self._lock.acquire,
                after_in_parent=self._lock.release,
                after_in_child=self._forget_other_threads,
            )

    def _forget_other_threads(self) -> None:
        self._build_locks.clear()
        self._lock.release()

    def known(self, task: Task) -> AnswerKey | None:
        with self._lock:
            if task in self._errors:
                raise DataError(self._errors[task])
            return self._keys.get(task)

    def get(self, task: Task) -> AnswerKey:
        if key := self.known(task):
            return key
        with self._build_locks.setdefault(task, threading.Lock()):
            if key := self.known(task):
                return key
            try:
                key = _build(task)
            except DataError as error:
                self._errors[task] = str(error)
                raise
            with self._lock:
                self._keys[task] = key
            return key


_cache = _KeyCache()
answer_key = _cache.get
known_key = _cache.known


def _build(task: Task) -> AnswerKey:
    size = size_of(task.source.visible)
    budget = gold_budget()
    budget.disk_limit = max(MIN_DISK_BYTES, MAX_DISK_FACTOR * size)
    try:
        header = preview(task.gold, task.source.visible, gold_budget(), 0)
        width = len(header.columns)
        visible = expected_result(task.gold, width, task.source.visible, budget)
    except QueryError as error:
        raise DataError(f"task {task.id}: its gold query fails: {error}") from None
    except apsw.CorruptError as error:
        raise DataError(f"task {task.id}: its database is damaged: {error}") from None
    try:
        hidden, uncaught = choose_hidden_cases(task, width, visible)
    except (QueryError, DataError) as error:
        raise DataError(f"task {task.id} can't be graded: {error}") from None
    if not rule_out_constants(hidden):
        raise DataError(
            f"task {task.id} can't be graded: its gold query allows one result on every hidden "
            "database, so a constant would pass"
        )
    work = budget.spent + sum(case.work for case in hidden)
    wanted_disk = max(MIN_DISK_BYTES, USUAL_DISK_FACTOR * size, 2 * budget.peak_disk)
    disk_limit = min(wanted_disk, budget.disk_limit)
    return AnswerKey(
        header.columns, header.stored, visible, (*hidden,), (*uncaught,), work, disk_limit
    )
