"""A task: a question, its gold query, and the databases to run it on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

from env_common.errors import CallerError
from sql_agent_env.sandbox import Database

Difficulty = Literal["easy", "medium", "hard"]

MIN_HIDDEN_CASES = 10  # hidden databases that a task uses, whatever they catch


class DataError(CallerError):
    """A folder, file or gold query that can't be used. It is never turned into a score."""


class DataSource(Protocol):
    """The data that a task asks about."""

    @property
    def schema(self) -> str: ...

    @property
    def visible(self) -> Database: ...

    def hidden(self, gold: str) -> Iterable[bytes]:
        """Yields databases of the same schema, on which near misses of `gold` give other rows.

        The first `MIN_HIDDEN_CASES` are all used; of the rest, those that catch another miss.
        """


@dataclass(frozen=True)
class Task:
    id: str
    difficulty: Difficulty
    split: str
    question: str
    hint: str
    gold: str
    source: DataSource
    weights: tuple[float, ...] = ()  # each column's share of partial credit, if not the default
    evidence: str = ""  # facts that the question relies on
