"""Builds a data model from its entries."""

from collections.abc import Collection, Mapping
from dataclasses import replace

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
from api_design_env.problems.entries import BrokenReferenceError, Place
from api_design_env.problems.journeys.entries import EntityEntry, FieldEntry
from api_design_env.problems.journeys.names import Mistakes, one_of

_NO_KEY = "none"


def model_of(entries: Mapping[str, EntityEntry], mistakes: Mistakes) -> DataModel:
    """A field or a transition with a mistake is left out."""
    return DataModel(
        {name: _entity(name, entry, entries, mistakes) for name, entry in entries.items()}
    )


def _entity(name: str, entry: EntityEntry, known: Collection[str], mistakes: Mistakes) -> Entity:
    key_names = tuple(snake(key) for key in entry.key if key not in (ID, _NO_KEY))
    fields = {ID: replace(ID_FIELD, server=not entry.client_sets_key, also=key_names)}
    for written, field_entry in entry.fields.items():
        with mistakes.noted():
            place = ("model", name, "fields", written)
            field = _field(place, written, field_entry, known)
            if field.name in fields:
                raise BrokenReferenceError(place, f"'{field.name}' is there already")
            fields[field.name] = field
    written_transitions = [
        Transition(verb, tuple(map(snake, sources)), snake(target), *marks)
        for verb, transition in entry.transitions.items()
        for sources, target, *marks in [dict(transition).values()]
    ]
    if written_transitions and STATUS not in fields:
        states = (state for move in written_transitions for state in (*move.sources, move.target))
        fields[STATUS] = Field(STATUS, "string", choices=tuple(dict.fromkeys(states)))
    transitions = {}
    for transition in written_transitions:
        with mistakes.noted():
            place = ("model", name, "transitions", transition.verb)
            for state in (*transition.sources, transition.target):
                one_of(place, "choice of status called", state, fields[STATUS].choices)
            transitions[transition.verb] = transition
    plural = entry.plural or words.plural(name)
    key = "" if entry.key[0] == _NO_KEY else snake(entry.key[0])
    entity = Entity(name, plural, fields, transitions, entry.permanent, entry.also)
    if entry.single:
        entity = replace(entity, kind="singleton")
    return replace(entity, key=key, conventions=frozenset(entry.conventions))


def _field(place: Place, written: str, entry: FieldEntry, known: Collection[str]) -> Field:
    link = "" if entry.link is None else one_of(place, "entity", entry.link or written, known)
    return Field(
        f"{snake(written).removesuffix('_id')}_id" if link else snake(written),
        "id" if link else entry.type,
        required=entry.required,
        choices=tuple(map(snake, entry.choices)),
        server=entry.server,
        unique=entry.unique,
        secret=entry.secret,
        bulky=entry.bulky,
        link=link,
        label=entry.label or "",
        also=entry.also,
        parts=entry.parts,
    )
