"""`python -m benchmarks [PART ...]` prints the figures of docs/performance.md."""

import argparse
import os
from importlib import import_module
from tempfile import TemporaryDirectory

from benchmarks.table import HEADER

PARTS = {
    "speed": "the four speed targets, beside release 2",
    "waits": "how long the costliest actions make other clients wait",
    "crowd": "10,000 concurrent episodes",
    "memory": "a million steps; runs only when named, because it takes 25 minutes",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        epilog="\n".join(f"{name:10}{summary}" for name, summary in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all but memory")
    parts = parser.parse_args().parts or [part for part in PARTS if part != "memory"]
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"unknown part {min(unknown)}; valid ones are {', '.join(PARTS)}")
    print(HEADER, flush=True)
    # Servers start as after `pip install`, with bytecode, however this one was installed.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as os.environ["PYTHONPYCACHEPREFIX"]:
        for part in parts:
            for row in import_module(f"benchmarks.{part}").measure():
                print(row, flush=True)


if __name__ == "__main__":
    main()
