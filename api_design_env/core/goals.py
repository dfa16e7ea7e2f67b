"""What a problem asks of a design. A goal is a requirement or a journey."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from api_design_env.core.conditions import ALWAYS, Condition
from api_design_env.core.model import Path, Value

Action = Literal["list", "search", "read", "create", "update", "delete", "action", "watch"]
"""`action` is a named change of state. To `watch` is to learn of new or changed records."""
Direction = Literal["ascending", "descending"]
DIRECTIONS: tuple[Direction, ...] = ("ascending", "descending")
News = Literal["new", "changed"]
Demand = Literal["deferred", "conflict", "precondition", "idempotency"]
Circumstance = Literal[
    "few", "feed", "pages", "one_trip", "bookmark", "contended", "never_reads", "later", "at_once",
    "all_or_nothing", "one_by_one", "tells_forbidden", "tells_conflict", "conceals", "retried",
    "no_retry_key", "push", "poll", "counted", "own_values",
]  # fmt: skip
"""docs/packs.md says what each asks of a design."""


class Effect(NamedTuple):
    """One thing that a call does to a record."""

    entity: str
    action: Action
    detail: str = ""
    """The field of an update, or the verb of an action."""


@dataclass(frozen=True, slots=True)
class Requirement:
    """A goal that one endpoint meets."""

    action: Action
    entity: str
    constraint: int
    """The index of the constraint that states it."""
    verbs: tuple[str, ...] = ()
    """An action's name and its synonyms; otherwise, verbs that may stand for a create or delete."""
    filters: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    """Fields that an action's or an update's request must carry."""
    sets: str | None = None
    """A field whose update performs this action."""
    bulk: bool = False
    demands: tuple[Demand, ...] = ()
    states: tuple[str, ...] = ()
    """The names of the state that an action leads to, the task's own first."""
    may_wait: bool = False
    """Whether the task leaves it open that the work ends after the response."""
    ranges: tuple[str, ...] = ()
    """The filters that take two bounds."""


class Children(NamedTuple):
    """Records that are created together with their parent, as an order's lines are."""

    hop: str
    """From the parent to them."""
    sets: tuple[str, ...]
    """Their fields, without the link to the parent."""


@dataclass(frozen=True, slots=True)
class Step:
    action: Action
    record: Path = ()
    """From the journey's subject. A list at the end of a hop to many is that record's own."""
    shows: tuple[Value, ...] = ()
    """From `record`. For a write, the results that the caller must get."""
    sets: tuple[str, ...] = ()
    verb: str = ""
    filters: tuple[str, ...] = ()
    circumstances: frozenset[Circumstance] = frozenset()
    ranges: tuple[str, ...] = ()
    """The filters that take two bounds."""
    search: bool = False
    """Whether the list is searched by free text."""
    sort: str = ""
    """A field that the person can order the list by."""
    direction: Direction | None = None
    """The way of that order, where the story needs one."""
    children: tuple[Children, ...] = ()
    news: frozenset[News] = frozenset()
    """The records that a watcher must learn of. With none, either kind will do."""
    where: Condition = ALWAYS
    """What the story says of the step's record, beyond what the role's rules say."""
    roles: tuple[str, ...] = ()
    """Set on the step at which other people take over, with what they start from in `holds`."""
    holds: tuple[Value, ...] = ()

    @property
    def is_a_write(self) -> bool:
        return self.action in ("create", "update", "delete", "action")

    @property
    def is_about_many(self) -> bool:
        return not self.circumstances.isdisjoint(("all_or_nothing", "one_by_one"))


@dataclass(frozen=True, slots=True)
class Journey:
    """A goal that a chain of calls meets."""

    roles: tuple[str, ...]
    """Several roles share one client, and so make the same calls."""
    subject: str
    holds: tuple[Value, ...]
    """The unique fields that the client starts with."""
    steps: tuple[Step, ...]

    def legs(self) -> list["Journey"]:
        """The journey, cut wherever other people take over. No value passes but by `holds`."""
        starts = [at for at, step in enumerate(self.steps) if at and step.roles]
        legs = [replace(self, steps=self.steps[: starts[0]]) if starts else self]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            first = self.steps[start]
            legs.append(Journey(first.roles, self.subject, first.holds, self.steps[start:end]))
        return legs
