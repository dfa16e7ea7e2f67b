"""What a plot is written with: a cast, a world, and a record of what other plots have taken."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import ID, STATUS, Entity, Field, Path, Value
from api_design_env.problems.g2.domain import ARCHIVED, SLIP_CODE, Habits, World

T = TypeVar("T")

FactKind = Literal[
    "exception", "may_not_set", "may_not_move", "needs_reason", "free_status", "secret", "printed",
    "permanent", "archive", "growing", "contended", "slow_work", "quick_work", "slow_link",
    "conceals",
]  # fmt: skip
BY_ID = (Value((), ID),)
_NEVER_FILTERED = ("array", "object", "binary")


class Fact(NamedTuple):
    """Something that holds beyond one journey."""

    kind: FactKind
    entity: str = ""
    detail: str = ""
    role: str = ""


class Scene(NamedTuple):
    journeys: tuple[Journey, ...]
    facts: tuple[Fact, ...] = ()


class Level(NamedTuple):
    roles: int
    journeys: int
    decisions: int
    spare_entities: int
    spare_fields: int
    """In each entity."""
    longest_path: int
    """How many links away a screen's fields may lie."""
    far_apart: bool
    """Whether facts stand in the brief, away from the journeys that they bear on."""
    faults: int


@dataclass
class Stage:
    world: World
    level: Level
    bans: Mapping[str, tuple[str, ...]]
    """Each person of the cast, with the classes of field that they may not see."""
    rng: random.Random
    claims: set[tuple[str, ...]] = field(default_factory=set)
    load: dict[str, int] = field(default_factory=dict)
    entities: set[str] = field(default_factory=set)

    def entity(self, name: str) -> Entity:
        return self.world.model.entities[name]

    def habits(self, name: str) -> Habits:
        return self.world.habits[name]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        listed = list(items)
        self.rng.shuffle(listed)
        return listed

    def some(self, items: Iterable[T], least: int, most: int) -> tuple[T, ...]:
        return tuple(self.shuffled(items)[: self.rng.randint(least, most)])

    def parts(self, *kinds: str, staff_only: bool = False) -> Iterator[tuple[str, str]]:
        """A role and an entity of its concern. The least busy roles come first."""
        people = [it for it in self.shuffled(self.bans) if not staff_only or it in self.world.staff]
        for role in sorted(people, key=lambda it: self.load.get(it, 0)):
            names = self.shuffled(self.world.concerns[role])
            # A small problem stays with few entities, so that its decisions meet.
            if len(self.entities) > self.level.journeys / 3:
                names.sort(key=lambda it: it not in self.entities)
            wanted = kinds or ("collection",)
            yield from ((role, it) for it in names if self.habits(it).kind in wanted)

    def colleagues(self, role: str, entity: str) -> list[str]:
        others = (it for it in self.bans if it != role and entity in self.world.concerns[it])
        return self.shuffled(others)

    def claim(self, *claims: tuple[str, ...]) -> bool:
        """Takes all of them, or none."""
        is_free = self.claims.isdisjoint(claims)
        self.claims.update(claims if is_free else ())
        return is_free

    def may_see(self, role: str, attribute: Field) -> bool:
        return attribute.label not in self.bans[role]

    def plain_fields(self, entity: str) -> list[Field]:
        special = (ID, ARCHIVED, SLIP_CODE)
        fields = self.entity(entity).fields.values()
        return [it for it in fields if not (it.link or it.bulky or it.name in special)]

    def visible(self, entity: str, *roles: str) -> list[Field]:
        return [it for it in self.plain_fields(entity) if all(self.may_see(r, it) for r in roles)]

    def withheld(self, role: str, entity: str) -> list[Field]:
        return self.shuffled(it for it in self.plain_fields(entity) if not self.may_see(role, it))

    def editable(self, entity: str, *roles: str) -> list[str]:
        visible = [it.name for it in self.visible(entity, *roles) if not (it.server or it.unique)]
        return self.shuffled(it for it in self.habits(entity).edits if it in visible)

    def filters(self, entity: str, *roles: str) -> list[str]:
        fields = (it for it in self.visible(entity, *roles) if is_filterable(it))
        narrowing = (
            it for it in fields if it.choices or it.type in ("boolean", "date", "datetime")
        )
        return self.shuffled(it.name for it in narrowing)

    def view(self, entity: str, *roles: str, known: str = "") -> tuple[Value, ...]:
        """What a screen shows of a record: its label, and a little more."""
        label = self.habits(entity).label
        others = (it.name for it in self.visible(entity, *roles) if it.name not in (label, known))
        names = (*[label] * (label != known), *self.some(others, 1, 2))
        return tuple(Value((), it) for it in names)

    def relations(self, entity: str) -> list[tuple[Path, str]]:
        routes = self.world.model.routes(entity, upward=True).items()
        return self.shuffled(
            (it, name) for name, it in routes if 0 < len(it) <= self.level.longest_path
        )

    def related_label(self, entity: str) -> tuple[Value, ...]:
        return tuple(Value(it, self.habits(name).label) for it, name in self.relations(entity)[:1])

    def by_code(self, entity: str, record: Path = ()) -> tuple[Value, ...]:
        return (Value(record, self.habits(entity).code),)

    def arrival(self, role: str, entity: str) -> Callable[[Step], Journey]:
        """A way to come to one record: with its id, with its code, or through a list."""
        way = self.rng.choice(("id", "code", "list") if self.level.longest_path else ("id",))
        holds = {"id": BY_ID, "code": self.by_code(entity), "list": ()}[way]
        before = (self.listing(role, entity),) if way == "list" else ()
        return lambda step: Journey((role,), entity, holds, (*before, step))

    def listing(self, role: str, entity: str) -> Step:
        filters = tuple(self.filters(entity, role)[: self.rng.randint(0, 1)])
        return Step("list", shows=self.view(entity, role), filters=filters)

    def moves(self, entity: str) -> list[str]:
        is_free = (entity, STATUS) not in self.claims
        return self.shuffled(self.entity(entity).transitions) if is_free else []


Plot = Callable[[Stage], Sequence[Scene]]
"""The sides of a decision, or the one scene of an errand. None where it finds no place."""


def is_filterable(attribute: Field) -> bool:
    return attribute.type not in _NEVER_FILTERED and not attribute.unique


def under(*circumstances: Circumstance) -> frozenset[Circumstance]:
    return frozenset(circumstances)


def scene(journey: Journey, *facts: Fact) -> Scene:
    return Scene((journey,), facts)
