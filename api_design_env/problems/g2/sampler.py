"""Draws roles, entities and fields for journeys, and records which have been taken."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import ID, STATUS, Entity, Field, Path, Value
from api_design_env.problems.g2.domain import EntityUsage, G2Domain

T = TypeVar("T")

FactKind = Literal[
    "exception", "may_not_set", "may_not_move", "needs_reason", "free_status", "secret", "printed",
    "permanent", "archive", "growing", "contended", "slow_work", "quick_work", "slow_link",
    "conceals",
]  # fmt: skip
BY_ID = (Value((), ID),)
_NEVER_FILTERED = ("array", "object", "binary")


class G2Fact(NamedTuple):
    """A statement about the product that may affect several journeys."""

    kind: FactKind
    entity: str = ""
    detail: str = ""
    role: str = ""


class JourneyGroup(NamedTuple):
    journeys: tuple[Journey, ...]
    facts: tuple[G2Fact, ...] = ()


class LevelSettings(NamedTuple):
    roles: int
    journeys: int
    decisions: int
    spare_entities: int
    spare_fields: int
    """In each entity."""
    longest_path: int
    """How many links away a screen's fields may lie."""
    facts_in_background: bool
    """Whether facts are listed in the brief, apart from the journeys that they affect."""
    faults: int
    """In the draft of a `repair` problem."""


@dataclass
class Sampler:
    domain: G2Domain
    level: LevelSettings
    hidden_classes: Mapping[str, tuple[str, ...]]
    """Each role of the problem, with the classes of field that it may not see."""
    rng: random.Random
    claims: set[tuple[str, ...]] = field(default_factory=set)
    journey_counts: dict[str, int] = field(default_factory=dict)
    entities: set[str] = field(default_factory=set)

    def entity(self, name: str) -> Entity:
        return self.domain.model.entities[name]

    def usage(self, name: str) -> EntityUsage:
        return self.domain.usage[name]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        self.rng.shuffle(listed)
        return listed

    def some(self, items: Iterable[T], least: int, most: int) -> tuple[T, ...]:
        return tuple(self.shuffled(items)[: self.rng.randint(least, most)])

    def assignments(self, *kinds: str, staff_only: bool = False) -> Iterator[tuple[str, str]]:
        """Pairs of a role and an entity that it works with. Roles with few journeys come first."""
        people = [
            role
            for role in self.shuffled(self.hidden_classes)
            if not staff_only or role in self.domain.staff
        ]
        for role in sorted(people, key=lambda role: self.journey_counts.get(role, 0)):
            names = self.shuffled(self.domain.entities_by_role[role])
            # A small problem stays with few entities, so that its decisions meet.
            if len(self.entities) > self.level.journeys / 3:
                names.sort(key=lambda name: name not in self.entities)
            wanted = kinds or ("collection",)
            yield from ((role, name) for name in names if self.usage(name).kind in wanted)

    def colleagues(self, role: str, entity: str) -> list[str]:
        others = (
            other
            for other in self.hidden_classes
            if other != role and entity in self.domain.entities_by_role[other]
        )
        return self.shuffled(others)

    def claim(self, *claims: tuple[str, ...]) -> bool:
        """Reserves all of these for one group of journeys, or none if any is taken."""
        is_free = self.claims.isdisjoint(claims)
        self.claims.update(claims if is_free else ())
        return is_free

    def may_see(self, role: str, field: Field) -> bool:
        return field.label not in self.hidden_classes[role]

    def visible(self, entity: str, *roles: str) -> list[Field]:
        return [
            field
            for field in self.domain.plain_fields[entity]
            if all(self.may_see(role, field) for role in roles)
        ]

    def hidden_fields(self, role: str, entity: str) -> list[Field]:
        return self.shuffled(
            field for field in self.domain.plain_fields[entity] if not self.may_see(role, field)
        )

    def editable(self, entity: str, *roles: str) -> list[str]:
        visible = [
            field.name
            for field in self.visible(entity, *roles)
            if not (field.server or field.unique)
        ]
        return self.shuffled(name for name in self.usage(entity).edits if name in visible)

    def filters(self, entity: str, *roles: str) -> list[str]:
        fields = (field for field in self.visible(entity, *roles) if is_filterable(field))
        narrowing = (
            field
            for field in fields
            if field.choices or field.type in ("boolean", "date", "datetime")
        )
        return self.shuffled(field.name for field in narrowing)

    def view(self, entity: str, *roles: str, known: str = "") -> tuple[Value, ...]:
        """What a screen shows of a record: its label, and a little more."""
        label = self.usage(entity).label
        others = (
            field.name for field in self.visible(entity, *roles) if field.name not in (label, known)
        )
        names = (*[label] * (label != known), *self.some(others, 1, 2))
        return tuple(Value((), name) for name in names)

    def relations(self, entity: str) -> list[tuple[Path, str]]:
        routes = self.domain.model.routes(entity, upward=True).items()
        return self.shuffled(
            (path, name) for name, path in routes if 0 < len(path) <= self.level.longest_path
        )

    def related_label(self, entity: str) -> tuple[Value, ...]:
        return tuple(
            Value(path, self.usage(name).label) for path, name in self.relations(entity)[:1]
        )

    def by_code(self, entity: str, record: Path = ()) -> tuple[Value, ...]:
        return (Value(record, self.usage(entity).code),)

    def arrival(self, role: str, entity: str) -> Callable[[Step], Journey]:
        """Draws how a journey finds its record: by id, by code or through a list."""
        way = self.rng.choice(("id", "code", "list") if self.level.longest_path else ("id",))
        holds = {"id": BY_ID, "code": self.by_code(entity), "list": ()}[way]
        before = (self.listing(role, entity),) if way == "list" else ()
        return lambda step: Journey((role,), entity, holds, (*before, step))

    def listing(self, role: str, entity: str) -> Step:
        filters = tuple(self.filters(entity, role)[: self.rng.randint(0, 1)])
        return Step("list", shows=self.view(entity, role), filters=filters)

    def transition_verbs(self, entity: str) -> list[str]:
        is_free = (entity, STATUS) not in self.claims
        return self.shuffled(self.entity(entity).transitions) if is_free else []


GroupMaker = Callable[[Sampler], Sequence[JourneyGroup]]
"""Draws both sides of a decision, or the one group of a routine, or nothing if none fits."""


def is_filterable(field: Field) -> bool:
    return field.type not in _NEVER_FILTERED and not field.unique


def under(*circumstances: Circumstance) -> frozenset[Circumstance]:
    return frozenset(circumstances)


def group_of(journey: Journey, *facts: G2Fact) -> JourneyGroup:
    return JourneyGroup((journey,), facts)
