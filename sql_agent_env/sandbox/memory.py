"""SQLite's memory limit is the process's, so one thread can use up what another needs.

All work with SQLite goes through `within_memory`, and closes its connections before it returns.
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


class _Gate:
    """Lets in any number together, or one alone. Who waits to be alone goes first."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._entrance = threading.Lock()
        self._emptied = threading.Condition()
        self._inside: set[int] = set()

    def holds_this_thread(self) -> bool:
        return threading.get_ident() in self._inside

    def close(self) -> None:
        self._entrance.acquire()
        try:
            with self._emptied:
                self._emptied.wait_for(lambda: not self._inside)
        except BaseException:
            self.open()
            raise

    def open(self) -> None:
        self._entrance.release()

    @contextmanager
    def together(self) -> Iterator[None]:
        try:
            with self._entrance:
                self._inside.add(threading.get_ident())
            yield
        finally:
            with self._emptied:
                self._inside.discard(threading.get_ident())
                self._emptied.notify()

    @contextmanager
    def alone(self) -> Iterator[None]:
        self.close()
        try:
            self._inside.add(threading.get_ident())
            yield
        finally:
            self._inside.clear()
            self.open()


_gate = _Gate()
apsw.hard_heap_limit(MAX_MEMORY_BYTES)
if hasattr(os, "register_at_fork"):
    # A child would inherit SQLite's locks and memory from threads that it doesn't have.
    os.register_at_fork(before=_gate.close, after_in_parent=_gate.open, after_in_child=_gate.reset)


def within_memory(work: Callable[P, T]) -> Callable[P, T]:
    """Work that runs out of memory starts again, alone: only that proves who is at fault."""

    @wraps(work)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        if _gate.holds_this_thread():
            return work(*args, **kwargs)
        # A sort or a file that can't get memory reports an I/O error.
        with _gate.together(), suppress(MemoryError, apsw.NoMemError, *_DISK_ERRORS):
            return work(*args, **kwargs)
        with _gate.alone(), suppress(MemoryError, apsw.NoMemError):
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
