"""Work is counted, never timed, so a score doesn't depend on the machine's load."""

from dataclasses import dataclass


class QueryError(Exception):
    """The query's own fault, in words that the agent may read."""


@dataclass
class Budget:
    """A unit is one step of SQLite's virtual machine on small values."""

    limit: int
    spent: int = 0

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self.limit:
            raise QueryError(
                f"the query exceeded the work budget of {self.limit:,} steps; "
                "look for endless recursion, a missing join condition or a huge value"
            )
