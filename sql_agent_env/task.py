"""A task: a question, its gold query, and the databases to run it on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

from env_common.errors import CallerError
from sql_agent_env.sandbox import Database

Difficulty = Literal["easy", "medium", "hard"]

USUAL_TRIALS = 10  # hidden databases that a task uses, whatever they catch


class DataError(CallerError):
    """A folder, file or gold query that can't be used. It is never turned into a score."""


class Source(Protocol):
    """The data that a task asks about."""

    @property
    def schema(self) -> str: ...

    @property
    def visible(self) -> Database: ...

    def hidden(self, gold: str) -> Iterable[bytes]:
        """Databases of the same schema, on which near misses of `gold` give other rows.

        The first `USUAL_TRIALS` are all used; of the rest, only those that catch one more.
        """


@dataclass(frozen=True)
class Task:
    id: str
    difficulty: Difficulty
    split: str
    question: str
    hint: str
    gold: str
    source: Source
    weights: tuple[float, ...] = ()  # each column's share of partial credit, if not the default
    evidence: str = ""  # facts that the question relies on
