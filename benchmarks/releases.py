"""Release 2 from git's history, and a process that grades with it or with today's code."""

import atexit
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import IO, NamedTuple

TODAY = Path(__file__).resolve().parents[1]
_RELEASE_2 = "87b0173"


@cache
def release_2() -> Path:
    command = ["git", "archive", _RELEASE_2, "api_design_env", "env_common"]
    archive = subprocess.run(command, cwd=TODAY, capture_output=True, check=False)
    if archive.returncode:
        raise SystemExit(f"This needs a git clone with its whole history, for commit {_RELEASE_2}")
    folder = mkdtemp()
    atexit.register(rmtree, folder)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return Path(folder)


class Grader(NamedTuple):
    """A process of its own, so that its caches hold only what it was sent."""

    requests: IO[str]
    costs: IO[str]

    def cost(self, replies: Sequence[str], problem_id: str) -> float:
        """The CPU seconds for building the problem and grading the replies."""
        print(json.dumps([replies, problem_id]), file=self.requests, flush=True)
        return float(self.costs.readline())


@contextmanager
def grader(source: Path) -> Iterator[Grader]:
    command = [sys.executable, str(Path(__file__).with_name("stopwatch.py"))]
    env, pipe = os.environ | {"PYTHONPATH": str(source)}, subprocess.PIPE
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        if not Path(process.stdout.readline()).is_relative_to(source):
            raise RuntimeError(f"The grader was not imported from {source}")
        yield Grader(process.stdin, process.stdout)
