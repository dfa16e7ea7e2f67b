"""An endpoint before it has an address or a style."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar

from api_design_env.core.conditions import ALWAYS, Condition
from api_design_env.core.goals import Action, Children, Circumstance, Effect
from api_design_env.core.model import ID, DataModel, Path, Value

T = TypeVar("T")

OWN_ID = Value((), ID)


class Structure(NamedTuple):
    """The choices, beyond spelling, on which good answers differ."""

    related: Literal["nested", "flat", "include", "separate"] = "nested"
    lookups: Literal["path", "query"] = "path"
    shared: bool = True
    """Whether roles share an endpoint wherever they can."""
    under_me: bool = False
    """Whether a list of the caller's own records is under `/me`, in place of a condition."""


STRUCTURES: dict[str, tuple[Any, ...]] = {
    "related": ("nested", "flat", "include", "separate"),
    "lookups": ("path", "query"),
    "shared": (True, False),
    "under_me": (False, True),
}


@dataclass(frozen=True, slots=True)
class Plan:
    action: Action
    entity: str
    roles: tuple[str, ...]
    access: tuple[tuple[str, Condition], ...] = ()
    """Each role with its condition."""
    key: str = ID
    owner: str = ""
    """For a list, the hop to the record whose own rows it has."""
    by_ids: bool = False
    under_me: bool = False
    verb: str = ""
    shows: tuple[Value, ...] = (OWN_ID,)
    sets: tuple[str, ...] = ()
    children: tuple[Children, ...] = ()
    filters: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    search: bool = False
    sorts: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    """For a subscription, the entities that it tells of."""
    circumstances: frozenset[Circumstance] = frozenset()

    @property
    def purpose(self) -> tuple[object, ...]:
        """Only plans with one purpose can be one endpoint."""
        if self.action == "watch":
            return (self.action,)
        address = self.entity, self.key, self.owner, self.by_ids, self.under_me
        return self.action, *address, self.verb, self.children

    @property
    def is_a_write(self) -> bool:
        return self.action in ("create", "update", "delete", "action")

    @property
    def is_about_many(self) -> bool:
        return not self.circumstances.isdisjoint(("all_or_nothing", "one_by_one"))

    @property
    def has_an_id(self) -> bool:
        """Whether the call names its record by id.

        An update or a delete with another key sends both, unless its client never reads.
        """
        is_beside = self.action in ("update", "delete") and "never_reads" not in self.circumstances
        return self.key == ID or is_beside

    def condition(self, role: str) -> Condition:
        return dict(self.access).get(role, ALWAYS)

    def allowing(self, role: str, condition: Condition) -> "Plan":
        return replace(self, access=tuple((dict(self.access) | {role: condition}).items()))

    def showing(self, *values: Value) -> "Plan":
        return replace(self, shows=union(self.shows, values))

    def disclosed(self, model: DataModel) -> Iterator[Value]:
        """What its callers can learn, from the response or by trying inputs."""
        entity = model.entities[self.entity]
        yield from self.shows
        yield from map(entity.value_of, (*self.filters, *self.sorts))
        if self.key != ID and not entity.fields[self.key].secret:
            yield entity.value_of(self.key)
        if self.owner:
            yield Value((self.owner,), ID)

    def fields_disclosed(self, model: DataModel) -> set[tuple[str, str]]:
        return {
            (entity, field.name)
            for value in self.disclosed(model)
            for entity, field in model.fields_behind(self.entity, value)
        }

    def effects(self, model: DataModel) -> Iterator[tuple[Path, Effect]]:
        """What it does, each with the path to the record that it is done to."""
        if self.is_a_write:
            details = self.sets if self.action == "update" else (self.verb,)
            yield from (((), Effect(self.entity, self.action, detail)) for detail in details)
        for children in self.children:
            yield (children.hop,), Effect(model.hops[self.entity][children.hop].target, "create")

    def fields_set(self, model: DataModel) -> Iterator[tuple[Path, str, str]]:
        """Each as the path to its record, its entity and its name."""
        yield from (((), self.entity, name) for name in self.sets)
        for hop, sets in self.children:
            yield from (((hop,), model.hops[self.entity][hop].target, name) for name in sets)


def union(first: Iterable[T], second: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*first, *second)))
