"""Writing a file that appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from env_common.errors import CallerError


@contextmanager
def new_file(path: Path, replace: bool = False) -> Iterator[BinaryIO]:
    """It gets its name last, so a killed process leaves only a hidden `.partial` file."""

    def check() -> None:
        if os.path.lexists(path) and not replace:
            raise CallerError(f"{path} exists; remove it or choose another --output")

    check()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name[:100]}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        check()
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
