"""Limits the temporary files that SQLite writes while it sorts or groups a large database.

SQLite has no setting for this, so a connection gets a file layer (a VFS) that counts their size.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import apsw

from sql_agent_env.sandbox.budget import Budget


@contextmanager
def limited_temp_files(budget: Budget) -> Iterator[str]:
    """Gives the name of a VFS that charges its temporary files to `budget`."""
    vfs = _CountingVFS(budget)
    try:
        yield vfs.name
    finally:
        vfs.unregister()


class _CountingVFS(apsw.VFS):
    def __init__(self, budget: Budget) -> None:
        self.name = f"sql-agent-env-{id(self)}"
        self._budget = budget
        self._open_bytes = 0
        super().__init__(self.name, base="")

    def xOpen(self, name: str | apsw.URIFilename | None, flags: list[int]) -> apsw.VFSFile:
        return _TempFile(self, flags) if name is None else apsw.VFSFile("", name, flags)

    def resize(self, change: int) -> None:
        self._open_bytes += change
        if change > 0:
            self._budget.use_disk(self._open_bytes)


class _TempFile(apsw.VFSFile):
    def __init__(self, vfs: _CountingVFS, flags: list[int]) -> None:
        super().__init__("", None, flags)
        self._vfs = vfs
        self._size = 0

    def xWrite(self, data: Any, offset: int) -> None:
        if (growth := offset + len(data) - self._size) > 0:
            self._size += growth
            self._vfs.resize(growth)
        super().xWrite(data, offset)

    def xClose(self) -> None:
        self._vfs.resize(-self._size)
        self._size = 0
        super().xClose()
