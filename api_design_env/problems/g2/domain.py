"""Loads a domain: the first generator's entities, with roles, links and state machines added."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from api_design_env.core import words
from api_design_env.core.model import (
    ID,
    ID_FIELD,
    STATUS,
    DataModel,
    Entity,
    Field,
    Transition,
    snake,
)
from api_design_env.problems.g1.domain_files import DomainFile, DomainResourceEntry

CLASSES = ("personal", "commercial")
ARCHIVED = "archived"
TRACKING_CODE = "tracking_code"
_OPTIONAL_FIELDS = (
    Field(ARCHIVED, "boolean"),
    Field(TRACKING_CODE, "string", server=True, unique=True),
)


class EntityUsage(NamedTuple):
    """How people use an entity."""

    kind: str
    label: str
    """The field that names a record in a list."""
    code: str
    edits: tuple[str, ...]
    exit_verb: str
    """The transition that ends a record early."""


class Device(NamedTuple):
    name: str
    entity: str
    reports: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class G2Domain:
    product: str
    model: DataModel
    usage: Mapping[str, EntityUsage]
    staff: tuple[str, ...]
    outsider: str
    device: Device
    entities_by_role: Mapping[str, tuple[str, ...]]
    """The entities that each role works with."""

    @cached_property
    def plain_fields(self) -> Mapping[str, list[Field]]:
        """For each entity, the fields that an ordinary screen may show."""
        special = (ID, ARCHIVED, TRACKING_CODE)
        return {
            entity.name: [
                field
                for field in entity.fields.values()
                if not (field.link or field.bulky or field.name in special)
            ]
            for entity in self.model.entities.values()
        }


def load_domain(base: DomainFile) -> G2Domain:
    path = files(__package__).joinpath("domains", f"{base.domain}.yaml")
    file = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    entries = {name: (base.resources[name], entry) for name, entry in file["resources"].items()}
    entities = {name: _entity(name, *pair, entries) for name, pair in entries.items()}
    usage = {
        name: EntityUsage(
            base_entry.kind,
            snake(entry["label"]),
            snake(entry.get("code", "")),
            tuple(map(snake, entry.get("edits", ()))),
            entry.get("exit", [""])[0],
        )
        for name, (base_entry, entry) in entries.items()
    }
    device = file["device"]
    return G2Domain(
        product=base.product,
        model=DataModel(entities),
        usage=usage,
        staff=tuple(file["staff"]),
        outsider=next(iter(file["outsider"])),
        device=Device(device["name"], device["resource"], tuple(map(snake, device["reports"]))),
        entities_by_role={
            role: tuple(names) for role, names in (file["staff"] | file["outsider"]).items()
        },
    )


def _entity(
    name: str, base: DomainResourceEntry, entry: Mapping[str, Any], known: Mapping[str, object]
) -> Entity:
    fields = {field.name: field for field in _fields(base, entry, known)}
    keys = [snake(entry[key]) for key in ("label", "code") if key in entry]
    for label in CLASSES:
        for field_name in map(snake, entry.get(label, ())):
            fields[field_name] = replace(
                fields[field_name], label="" if field_name in keys else label
            )
    for field_name in keys:
        fields[field_name] = replace(fields[field_name], required=not fields[field_name].server)
    for field_name in keys[1:]:
        fields[field_name] = replace(fields[field_name], unique=True)
    transitions = []
    if "flow" in entry:
        first, start, second, finish, third = entry["flow"]
        leave, left = entry["exit"]
        states = tuple(map(snake, (first, second, third, left)))
        fields[STATUS] = Field(STATUS, "string", choices=states)
        fields |= {field.name: field for field in _OPTIONAL_FIELDS if field.name not in keys}
        steps = ((start, 0, 1), (finish, 1, 2), (leave, 0, 3))
        transitions = [Transition(verb, (states[a],), states[b]) for verb, a, b in steps]
    plural = base.plural or words.plural(name)
    return Entity(
        name,
        plural,
        fields,
        {transition.verb: transition for transition in transitions},
        also=base.also,
    )


def _fields(
    base: DomainResourceEntry, entry: Mapping[str, Any], known: Mapping[str, object]
) -> Iterator[Field]:
    """A later one replaces an earlier one of the same name."""
    yield ID_FIELD
    if "code" in entry:
        yield Field(snake(entry["code"]), "string", server=True)
    for target in (base.parent or "", *entry.get("links", ())):
        if target in known:
            yield Field(f"{snake(target)}_id", "id", required=True, link=target)
    for field in base.all_fields():
        yield Field(snake(field.name), field.type, server=field.server, also=field.also)
    for name, field_type in entry.get("adds", {}).items():
        yield Field(snake(name), field_type)
    for name, choices in entry.get("choices", {}).items():
        yield Field(snake(name), "string", required=True, choices=tuple(map(snake, choices)))
    if "bulky" in entry:
        yield Field(snake(entry["bulky"]), "binary", bulky=True)
