"""A domain with its people, links and state machines: all that a problem may draw on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from api_design_env.core import words
from api_design_env.core.model import ID_FIELD, STATUS, DataModel, Entity, Field, Transition, snake
from api_design_env.problems.files import DomainFile, DomainResourceEntry

CLASSES = ("personal", "commercial")
ARCHIVED = "archived"
SLIP_CODE = "tracking_code"
_OPTIONAL_PARTS = (
    Field(ARCHIVED, "boolean"),
    Field(SLIP_CODE, "string", server=True, unique=True),
)


class Habits(NamedTuple):
    """How people use an entity."""

    kind: str
    label: str
    """The field that names a record in a list."""
    code: str
    edits: tuple[str, ...]
    way_out: str
    """The transition that ends a record early."""


class Device(NamedTuple):
    name: str
    entity: str
    reports: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class World:
    product: str
    model: DataModel
    habits: Mapping[str, Habits]
    staff: tuple[str, ...]
    outsider: str
    device: Device
    concerns: Mapping[str, tuple[str, ...]]
    """The entities that each person works with."""


def world_of(domain: DomainFile) -> World:
    path = files(__package__).joinpath("domains", f"{domain.domain}.yaml")
    file = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    entries = {name: (domain.resources[name], it) for name, it in file["resources"].items()}
    entities = {name: _entity(name, *it, entries) for name, it in entries.items()}
    habits = {
        name: Habits(
            base.kind,
            snake(it["label"]),
            snake(it.get("code", "")),
            tuple(map(snake, it.get("edits", ()))),
            it.get("exit", [""])[0],
        )
        for name, (base, it) in entries.items()
    }
    device = file["device"]
    return World(
        product=domain.product,
        model=DataModel(entities),
        habits=habits,
        staff=tuple(file["staff"]),
        outsider=next(iter(file["outsider"])),
        device=Device(device["name"], device["resource"], tuple(map(snake, device["reports"]))),
        concerns={role: tuple(it) for role, it in (file["staff"] | file["outsider"]).items()},
    )


def _entity(
    name: str, base: DomainResourceEntry, entry: Mapping[str, Any], known: Mapping[str, object]
) -> Entity:
    attributes = {it.name: it for it in _attributes(base, entry, known)}
    keys = [snake(entry[it]) for it in ("label", "code") if it in entry]
    for label in CLASSES:
        for it in map(snake, entry.get(label, ())):
            attributes[it] = replace(attributes[it], label="" if it in keys else label)
    for it in keys:
        attributes[it] = replace(attributes[it], required=not attributes[it].server)
    for it in keys[1:]:
        attributes[it] = replace(attributes[it], unique=True)
    transitions = []
    if "flow" in entry:
        first, start, second, finish, third = entry["flow"]
        leave, left = entry["exit"]
        states = tuple(map(snake, (first, second, third, left)))
        attributes[STATUS] = Field(STATUS, "string", choices=states)
        attributes |= {it.name: it for it in _OPTIONAL_PARTS if it.name not in keys}
        steps = ((start, 0, 1), (finish, 1, 2), (leave, 0, 3))
        transitions = [Transition(verb, (states[a],), states[b]) for verb, a, b in steps]
    plural = base.plural or words.plural(name)
    return Entity(name, plural, attributes, {it.verb: it for it in transitions}, also=base.also)


def _attributes(
    base: DomainResourceEntry, entry: Mapping[str, Any], known: Mapping[str, object]
) -> Iterator[Field]:
    """A later one replaces an earlier one of the same name."""
    yield ID_FIELD
    if "code" in entry:
        yield Field(snake(entry["code"]), "string", server=True)
    for target in (base.parent or "", *entry.get("links", ())):
        if target in known:
            yield Field(f"{snake(target)}_id", "id", required=True, link=target)
    for it in base.all_fields():
        yield Field(snake(it.name), it.type, server=it.server, also=it.also)
    for name, field_type in entry.get("adds", {}).items():
        yield Field(snake(name), field_type)
    for name, choices in entry.get("choices", {}).items():
        yield Field(snake(name), "string", required=True, choices=tuple(map(snake, choices)))
    if "bulky" in entry:
        yield Field(snake(entry["bulky"]), "binary", bulky=True)
