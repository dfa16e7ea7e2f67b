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


def at_most(target: float, what: str, seconds: float, against: float) -> Row:
    measured = f"{seconds / against:.2f} times ({duration(seconds)} against {duration(against)})"
    return Row(what, measured, f"at most {target:g}", seconds / against <= target)


def duration(seconds: float) -> str:
    if seconds < 0.002:
        return f"{seconds * 1e6:,.0f} µs"
    return f"{seconds * 1e3:,.{1 if seconds < 0.1 else 0}f} ms"
