"""What a problem of journeys is made of: a data model, roles, and what each role sets out to do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

FieldType = Literal[
    "string", "integer", "number", "money", "boolean", "date", "datetime", "array", "object",
    "binary", "id",
]  # fmt: skip
Action = Literal["list", "see", "create", "edit", "move", "erase"]
Circumstance = Literal[
    "few", "feed", "pages", "one_trip", "bookmark", "contended", "never_reads", "later", "at_once",
    "all_or_nothing", "one_by_one", "tells_forbidden", "tells_conflict", "conceals",
]  # fmt: skip
"""docs/packs.md says what each asks of a design."""

Path = tuple[str, ...]
"""The hops from one record to another: `("rental", "vehicle")`."""

ID = "id"
STATUS = "status"
RANGED = ("date", "datetime", "money", "number")
"""The types that a list is narrowed by with bounds."""


class Value(NamedTuple):
    """A field of the record at the end of a path. With no attribute, the record itself."""

    record: Path
    attribute: str


class Effect(NamedTuple):
    entity: str
    action: Action
    detail: str = ""
    """The field of an edit, or the verb of a move."""


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    type: FieldType
    required: bool = False
    choices: tuple[str, ...] = ()
    server: bool = False
    unique: bool = False
    secret: bool = False
    """It stays out of addresses and responses."""
    bulky: bool = False
    """It stays out of lists."""
    link: str = ""
    """The entity that it points to. Its own name then ends in `_id`."""
    label: str = ""
    """A class that the roles' rules refer to, such as `personal`."""
    also: tuple[str, ...] = ()


class Transition(NamedTuple):
    verb: str
    sources: tuple[str, ...]
    target: str
    needs_reason: bool = False


@dataclass(frozen=True, slots=True)
class Entity:
    name: str
    plural: str
    attributes: Mapping[str, Attribute]
    """With `id` and, where there are transitions, a `status` whose first choice is the start."""
    transitions: Mapping[str, Transition] = field(default_factory=dict)
    permanent: bool = False
    also: tuple[str, ...] = ()

    def value_of(self, name: str) -> Value:
        """A link is the id of the record that it points to."""
        is_a_link = self.attributes[name].link
        return Value((name.removesuffix("_id"),), ID) if is_a_link else Value((), name)


class Hop(NamedTuple):
    name: str
    target: str
    many: bool
    back: str
    """The hop that undoes it."""


@dataclass(frozen=True, eq=False)
class Model:
    entities: Mapping[str, Entity]

    @cached_property
    def hops(self) -> Mapping[str, Mapping[str, Hop]]:
        """A link leads to one record, and back to the many that point to it."""
        hops: dict[str, dict[str, Hop]] = {name: {} for name in self.entities}
        for entity in self.entities.values():
            plural = snake(entity.plural)
            for link in (it for it in entity.attributes.values() if it.link):
                up = link.name.removesuffix("_id")
                down = f"{up}_{plural}" if plural in hops[link.link] else plural
                hops[entity.name][up] = Hop(up, link.link, False, down)
                hops[link.link][down] = Hop(down, entity.name, True, up)
        return hops

    def along(self, start: str, path: Path) -> Iterator[Hop]:
        for name in path:
            hop = self.hops[start][name]
            start = hop.target
            yield hop

    def entity_at(self, start: str, path: Path) -> Entity:
        for name in path:
            start = self.hops[start][name].target
        return self.entities[start]

    def attribute_at(self, start: str, value: Value) -> Attribute:
        return self.entity_at(start, value.record).attributes[value.attribute]

    def fields_behind(self, start: str, value: Value) -> Iterator[tuple[str, Attribute]]:
        """What a value tells of, each with its entity: the links on its way, and its own field."""
        for hop in self.along(start, value.record):
            holder, link = (hop.target, hop.back) if hop.many else (start, hop.name)
            yield holder, self.entities[holder].attributes[f"{link}_id"]
            start = hop.target
        yield start, self.entities[start].attributes[value.attribute]

    def follow(self, start: str, path: Path, onward: Path) -> Path:
        """The two paths joined, without any hop that the next one undoes."""
        if not (path and onward):
            return path + onward
        *_, last = self.along(start, path)
        return (
            self.follow(start, path[:-1], onward[1:]) if onward[0] == last.back else path + onward
        )

    def routes(self, start: str, *, upward: bool = False) -> Mapping[str, Path]:
        """The shortest path to each entity, nearest first."""
        found: dict[str, Path] = {start: ()}
        queue = [start]
        for entity in queue:
            for hop in sorted(self.hops[entity].values(), key=lambda it: it.many):
                if hop.target not in found and not (upward and hop.many):
                    found[hop.target] = (*found[entity], hop.name)
                    queue.append(hop.target)
        return found


@dataclass(frozen=True, slots=True)
class Actor:
    """A role, with the rules that bind it."""

    name: str
    hidden: frozenset[tuple[str, str]] = frozenset()
    """Entities with their attributes that it may not see."""
    barred: frozenset[Effect] = frozenset()


@dataclass(frozen=True, slots=True)
class Step:
    action: Action
    record: Path = ()
    """From the journey's subject. A list at the end of a hop to many is that record's own."""
    shows: tuple[Value, ...] = ()
    """From `record`. For a write, what its reply must hold."""
    sets: tuple[str, ...] = ()
    verb: str = ""
    filters: tuple[str, ...] = ()
    circumstances: frozenset[Circumstance] = frozenset()
    ranges: tuple[str, ...] = ()
    """The filters that take two bounds."""

    @property
    def is_about_many(self) -> bool:
        return not self.circumstances.isdisjoint(("all_or_nothing", "one_by_one"))


@dataclass(frozen=True, slots=True)
class Journey:
    roles: tuple[str, ...]
    """Several roles share one client, and so make the same calls."""
    subject: str
    holds: tuple[Value, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, eq=False)
class Scenario:
    model: Model
    actors: Mapping[str, Actor]
    journeys: tuple[Journey, ...]
    """One for each of the problem's constraints."""

    def effects(self, journey: Journey, step: Step) -> list[Effect]:
        entity = self.model.entity_at(journey.subject, step.record).name
        details = step.sets if step.action == "edit" else (step.verb,)
        return [Effect(entity, step.action, it) for it in details]


def snake(phrase: str) -> str:
    return "_".join(phrase.lower().replace("-", " ").split())


def spoken(name: str) -> str:
    return name.replace("_", " ")
