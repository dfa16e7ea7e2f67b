"""A task's fingerprint. It must be the same in every release: see `env_common.fingerprints`."""

import hashlib
from functools import cache
from pathlib import Path

from env_common.fingerprints import digest
from sql_agent_env.task import DataError, Task

# It holds a count of writes and the version of SQLite that wrote the file.
_HEADER_BYTES = 100


def fingerprint(task: Task) -> str:
    """Hash a user's question, evidence, gold query and database. A built-in task has its id."""
    database = task.source.visible
    if not isinstance(database, Path):
        return digest(task.id)
    try:
        status = database.stat()
        contents = _database_digest(database, status.st_size, status.st_mtime_ns)
    except OSError as error:
        raise DataError(f"{database} can't be read: {error.strerror}") from None
    return digest([task.question, task.evidence, task.gold, contents])


@cache
def _database_digest(path: Path, size: int, modified: int) -> str:
    """`size` and `modified` key the cache, since queries always see the file as it is now."""
    hashed = hashlib.sha256()
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while chunk := file.read(1 << 20):
            hashed.update(chunk)
    return hashed.hexdigest()
