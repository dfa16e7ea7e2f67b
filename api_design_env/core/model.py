"""The data model of a problem: entities, their fields, and the links between them."""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

FieldType = Literal[
    "string", "integer", "number", "money", "boolean", "date", "datetime", "array", "object",
    "binary", "id",
]  # fmt: skip
FieldOrigin = Literal["client", "server", "workflow", "secret", "parent"]
Path = tuple[str, ...]
"""The hops from one record to another: `("rental", "vehicle")`."""

ID = "id"
STATUS = "status"
RANGED = ("date", "datetime", "money", "number")
"""The types that a list is filtered by with a lower and an upper bound."""


class Value(NamedTuple):
    """A field of the record at the end of a path. With no field, the record itself."""

    record: Path
    field: str


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: FieldType
    required: bool = False
    choices: tuple[str, ...] = ()
    server: bool = False
    """Only the server sets it."""
    unique: bool = False
    secret: bool = False
    """It stays out of addresses and responses."""
    bulky: bool = False
    """It stays out of lists."""
    link: str = ""
    """The entity that it points to."""
    label: str = ""
    """A class of fields that the roles' rules refer to, such as `personal`."""
    also: tuple[str, ...] = ()
    """Other names that a design may use for it."""
    workflow: bool = False
    """It changes through actions, as a status does."""
    is_parent: bool = False
    """It is the link to the record that owns this one."""
    parts: tuple[str, ...] = ()
    """The names inside an object, or inside each object of an array."""

    @property
    def origin(self) -> FieldOrigin:
        """Where its value comes from."""
        if self.is_parent:
            return "parent"
        if self.secret:
            return "secret"
        return "server" if self.server else "workflow" if self.workflow else "client"


ID_FIELD = Field(ID, "id", server=True, unique=True)


class Transition(NamedTuple):
    verb: str
    sources: tuple[str, ...]
    target: str
    needs_reason: bool = False
    hides: bool = False
    """Whether it takes the record from view, so that a read may leave the record out."""


@dataclass(frozen=True, slots=True, eq=False)
class Entity:
    name: str
    plural: str
    fields: Mapping[str, Field]
    """With `ID_FIELD` and, if it has transitions, a `status` that starts at its first choice."""
    transitions: Mapping[str, Transition] = dataclasses.field(default_factory=dict)
    permanent: bool = False
    """Its records are never deleted."""
    also: tuple[str, ...] = ()
    parent: str | None = None
    """The entity that owns it, in a problem of requirements."""
    kind: Literal["collection", "singleton", "link"] = "collection"
    """A singleton has one record for each parent. A link ties its parent to something else."""
    links: str | None = None
    """For a link, the entity at its other end."""
    key: str = ID
    """What its id is called, such as `slug`. Empty where nothing ever addresses a record."""
    conventions: frozenset[str] = frozenset()
    """A team's own names, which its endpoints may use as they may a common convention."""

    @property
    def declared(self) -> list[Field]:
        """Its fields without the id that every record has."""
        return [field for field in self.fields.values() if not (field.name == ID and field.unique)]

    @property
    def has_a_plain_id(self) -> bool:
        return self.written(ID).split("_")[-1] == ID

    def written(self, field: str) -> str:
        """A field's name in an API, which differs only for an id with a name of its own."""
        return self.key or ID if field == ID else field

    def value_of(self, name: str) -> Value:
        """The value of a link is the id of the record that it points to."""
        return Value((name.removesuffix("_id"),), ID) if self.fields[name].link else Value((), name)


class Hop(NamedTuple):
    """One step along a link: up to the one record that it points to, or down to the many."""

    name: str
    target: str
    many: bool
    back: str
    """The name of the hop in the other direction."""
    link: Field
    """The field that makes the link. On a hop to many, it belongs to the target."""


@dataclass(frozen=True, eq=False)
class DataModel:
    entities: Mapping[str, Entity]

    @cached_property
    def hops(self) -> Mapping[str, Mapping[str, Hop]]:
        """The hops that leave each entity, by name."""
        hops: dict[str, dict[str, Hop]] = {name: {} for name in self.entities}
        for entity in self.entities.values():
            plural = snake(entity.plural)
            for link in (field for field in entity.fields.values() if field.link):
                up = link.name.removesuffix("_id")
                down = f"{up}_{plural}" if plural in hops[link.link] else plural
                hops[entity.name][up] = Hop(up, link.link, False, down, link)
                hops[link.link][down] = Hop(down, entity.name, True, up, link)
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

    def field_at(self, start: str, value: Value) -> Field:
        return self.entity_at(start, value.record).fields[value.field]

    def fields_behind(self, start: str, value: Value) -> Iterator[tuple[str, Field]]:
        """The fields that a value discloses, with their entities: its links, and itself."""
        for hop in self.along(start, value.record):
            yield hop.target if hop.many else start, hop.link
            start = hop.target
        yield start, self.entities[start].fields[value.field]

    def follow(self, start: str, path: Path, onward: Path) -> Path:
        """Joins two paths, and drops any hop that the next one undoes."""
        while path and onward:
            last = self.hops[self.entity_at(start, path[:-1]).name][path[-1]]
            if onward[0] != last.back:
                break
            path, onward = path[:-1], onward[1:]
        return path + onward

    def extend(self, start: str, path: Path, onward: Path) -> Path:
        """As `follow`, but a customer's orders are not the one order that led to the customer."""
        while path and onward:
            last = self.hops[self.entity_at(start, path[:-1]).name][path[-1]]
            if onward[0] != last.back or not (last.many or last.link.unique):
                break
            path, onward = path[:-1], onward[1:]
        return path + onward

    def reverse(self, start: str, path: Path) -> Path:
        """The way back from the end of a path to its start."""
        return tuple(reversed([hop.back for hop in self.along(start, path)]))

    def routes(self, start: str, *, upward: bool = False) -> Mapping[str, Path]:
        """The shortest path to each entity, nearest first. `upward` takes no hop to many."""
        if (start, upward) not in self._routes:
            self._routes[start, upward] = self._shortest_paths(start, upward)
        return self._routes[start, upward]

    @cached_property
    def _routes(self) -> dict[tuple[str, bool], Mapping[str, Path]]:
        return {}

    def _shortest_paths(self, start: str, upward: bool) -> Mapping[str, Path]:
        found: dict[str, Path] = {start: ()}
        queue = [start]
        for entity in queue:
            for hop in sorted(self.hops[entity].values(), key=lambda hop: hop.many):
                if hop.target not in found and not (upward and hop.many):
                    found[hop.target] = (*found[entity], hop.name)
                    queue.append(hop.target)
        return found

    def ancestors(self, name: str) -> list[Entity]:
        """The entities that own this one, outermost first."""
        parent = self.entities[name].parent
        return [*self.ancestors(parent), self.entities[parent]] if parent else []


def snake(phrase: str) -> str:
    return "_".join(phrase.lower().replace("-", " ").split())


def spoken(name: str) -> str:
    return name.replace("_", " ")
