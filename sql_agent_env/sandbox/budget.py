"""Limits a query's work and disk use.

Work is counted, never timed, so a score doesn't depend on the machine's load.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from env_common.errors import InternalError

MIN_DISK_BYTES = 64 * 2**20


class QueryError(Exception):
    """The query's own fault, in words that the agent may read."""


class DiskError(InternalError, OSError):
    """The machine's fault, such as a full disk. It is never turned into a score."""


class Allowance(NamedTuple):
    """Work that a query gets on top of its budget, for the size of the tables that it reads."""

    steps: int
    for_values: int  # only for calling functions and returning cells


@dataclass
class Budget:
    """Counts work in steps of SQLite's virtual machine, and raises QueryError past the limit."""

    limit: int
    spent: int = 0
    on_values: int = 0  # the part of `spent` that went on functions and cells
    grows: bool = False  # whether it accepts allowances
    disk_limit: int = MIN_DISK_BYTES  # for the temporary files that are open at one time
    peak_disk: int = 0
    _for_values: int = 0
    _offers: dict[Hashable, Callable[[], Allowance] | None] = field(default_factory=dict)

    def offer(self, reason: Hashable, allowance: Callable[[], Allowance]) -> None:
        """Offers one allowance for each reason. It is computed only if the budget runs out."""
        if self.grows:
            self._offers.setdefault(reason, allowance)

    def spend(self, units: int) -> None:
        self.spent += units
        while self.spent - min(self.on_values, self._for_values) > self.limit:
            self._use_next_allowance()

    def spend_on_values(self, units: int) -> None:
        self.on_values += units
        self.spend(units)

    def use_disk(self, size: int) -> None:
        if size > self.disk_limit:
            raise QueryError(
                f"the query needs more than {self.disk_limit >> 20:,} MB of temporary files; "
                "look for a missing join condition"
            )
        self.peak_disk = max(self.peak_disk, size)

    def _use_next_allowance(self) -> None:
        for reason, measure in self._offers.items():
            if measure is not None:
                steps, for_values = measure()
                self.limit += steps
                self._for_values += for_values
                self._offers[reason] = None
                return
        raise QueryError(
            f"the query exceeded the work budget of {self.limit:,} steps; "
            "look for endless recursion, a missing join condition or a huge value"
        )
