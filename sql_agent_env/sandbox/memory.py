"""Limits SQLite's memory, and finds out which query is at fault when it runs out.

The limit covers the whole process, so one thread can use up what another needs. So all work
with SQLite goes through `within_memory`, and closes its connections before it returns.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import ParamSpec, TypeVar

import apsw

from sql_agent_env.sandbox.budget import DiskError, QueryError

MAX_MEMORY_BYTES = 64 * 2**20

_DISK_ERRORS = (apsw.FullError, apsw.IOError, apsw.CantOpenError)

P = ParamSpec("P")
T = TypeVar("T")


class _SharedLock:
    """A readers-writer lock. A thread that waits for exclusive access goes first."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._entrance = threading.Lock()
        self._emptied = threading.Condition()
        self._holders: set[int] = set()

    def is_held_by_this_thread(self) -> bool:
        return threading.get_ident() in self._holders

    def acquire_exclusive(self) -> None:
        self._entrance.acquire()
        try:
            with self._emptied:
                self._emptied.wait_for(lambda: not self._holders)
        except BaseException:
            self.release_exclusive()
            raise

    def release_exclusive(self) -> None:
        self._entrance.release()

    @contextmanager
    def shared(self) -> Iterator[None]:
        try:
            with self._entrance:
                self._holders.add(threading.get_ident())
            yield
        finally:
            with self._emptied:
                self._holders.discard(threading.get_ident())
                self._emptied.notify()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        self.acquire_exclusive()
        try:
            self._holders.add(threading.get_ident())
            yield
        finally:
            self._holders.clear()
            self.release_exclusive()


_lock = _SharedLock()
apsw.hard_heap_limit(MAX_MEMORY_BYTES)
if hasattr(os, "register_at_fork"):
    # A child would inherit SQLite's locks and memory from threads that it doesn't have.
    os.register_at_fork(
        before=_lock.acquire_exclusive,
        after_in_parent=_lock.release_exclusive,
        after_in_child=_lock.reset,
    )


def within_memory(work: Callable[P, T]) -> Callable[P, T]:
    """Runs work again, alone, if memory or disk runs out, since another query may have used it."""

    @wraps(work)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        if _lock.is_held_by_this_thread():
            return work(*args, **kwargs)
        # A sort or a file that can't get memory reports an I/O error.
        with _lock.shared(), suppress(MemoryError, apsw.NoMemError, *_DISK_ERRORS):
            return work(*args, **kwargs)
        with _lock.exclusive(), suppress(MemoryError, apsw.NoMemError):
            try:
                return work(*args, **kwargs)
            except _DISK_ERRORS as error:
                raise DiskError(
                    f"SQLite can't use the disk: {error}. Check that the database is readable, and "
                    "that the folder for temporary files (SQLITE_TMPDIR or TMPDIR) has room"
                ) from error
        raise QueryError(
            f"the query is too complex, or needs more than {MAX_MEMORY_BYTES >> 20} MB"
        )

    return guarded
