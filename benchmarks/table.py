"""One measurement, as a row of a Markdown table."""

from typing import NamedTuple

HEADER = "| What | Measured | Target | Result |\n|---|---|---|---|"


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        result = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {result} |"


def duration(seconds: float) -> str:
    if seconds < 0.002:
        return f"{seconds * 1e6:,.0f} µs"
    return f"{seconds * 1e3:,.{1 if seconds < 0.1 else 0}f} ms"
