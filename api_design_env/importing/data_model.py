"""Infers a world's `model` from the bodies and the paths of the endpoints."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from api_design_env.core import words
from api_design_env.core.model import ID, STATUS, spoken
from api_design_env.core.shapes import EMPTY, Fields, Shape
from api_design_env.grading.read import NO_PROBLEM, thesaurus
from api_design_env.grading.read.conventions import BY_NAME, key_of
from api_design_env.grading.read.secrets import names_a_secret
from api_design_env.importing.bodies import content_of
from api_design_env.importing.resources import CALLER, NAME, Placed, Resource
from api_design_env.problems.shorthand import field_type_of

_CHOICE = re.compile(r"(?!link |label |also |parts )\w[\w .:/+-]{0,99}")


@dataclass
class _Field:
    """What all the bodies together say of one field."""

    shape: Shape
    link: Resource | None = None
    is_sent: bool = False
    choices: dict[str, None] = field(default_factory=dict)
    sent_choices: dict[str, None] = field(default_factory=dict)
    parts: dict[str, None] = field(default_factory=dict)

    def add(self, shape: Shape, is_sent: bool) -> None:
        self.is_sent |= is_sent and shape.access != "readOnly"
        self.choices |= dict.fromkeys(filter(None, shape.enum))
        self.sent_choices |= dict.fromkeys(filter(None, shape.enum) if is_sent else ())
        self.parts |= dict.fromkeys(map(_in_words, shape.element.fields))
        kinds = {self.shape.kind, shape.kind}
        if "object" in kinds and kinds & {"string", "integer"}:
            self.parts[ID] = None  # One body embeds what another gives the id of.
            self.shape = shape if shape.kind == "object" else self.shape
        elif len(kinds) == 1 and shape.format and not self.shape.format:
            self.shape = shape


class ModelReader:
    def __init__(self, endpoints: Sequence[Placed]) -> None:
        named = (one for placed in endpoints for one in (*placed.owners, placed.resource))
        self._fields: dict[Resource, dict[str, _Field]] = {resource: {} for resource in named}
        self._by_name = {resource.name: resource for resource in self._fields}
        self._by_schema = {
            _returned(placed).name: placed.resource
            for placed in endpoints
            if placed.has_a_key and placed.endpoint.method == "GET" and not placed.is_a_view
        }
        reads = (placed.call for placed in endpoints if placed.endpoint.method == "GET")
        self._options = thesaurus.ID_WORDS.union(
            one.name for call in reads for one in call.parameters
        )
        self._seen: set[tuple[Resource, Fields, bool]] = set()
        self._required: dict[Resource, set[str]] = {}
        self._owned: set[Resource] = set()
        self._transitions: dict[Resource, dict[str, str]] = {}
        # A record's own endpoints describe it best, so they come first.
        for placed in sorted(endpoints, key=lambda placed: not placed.has_a_key):
            self._add_bodies(placed)
        self.endpoints = [self._as_a_transition(placed) or placed for placed in endpoints]
        """With each command that changes a status placed at the record that has it."""
        for placed in self.endpoints:
            self._add_owners(placed)

    def entries(self) -> dict[str, dict[str, Any]]:
        used = {one for placed in self.endpoints for one in (*placed.owners, placed.resource)}
        return {one.name: self._entry(one) for one in self._fields if one in used}

    def note_as_sent(self, entity: str, name: str) -> None:
        """For a field that an endpoint sets in a way that its body doesn't show."""
        fields = self._fields[self._by_name[entity]]
        if name == ID:
            name = self._keys(self._by_name[entity])[0]
            fields.setdefault(name, _Field(Shape("string")))
        for written in fields.keys() & {spoken(name), spoken(name.removesuffix("_id"))}:
            fields[written].is_sent = True

    def _add_bodies(self, placed: Placed) -> None:
        resource, sent = placed.resource, self._sent(placed)
        self._add(resource, sent, is_sent=True)
        if resource.kind != "command":  # It answers with its owner, or with a receipt.
            self._add(resource, _returned(placed), is_sent=False)

    def _sent(self, placed: Placed) -> Shape:
        """A write with no body may take its fields in the query, beside the options of a read."""
        call = placed.call
        if call.method in ("GET", "DELETE") or (placed.is_a_view and placed.has_a_key):
            return EMPTY
        record = content_of(call.request, placed.resource.name).record
        in_the_query = Fields(
            (part.name, Shape("boolean" if part.is_flag else "string", required=part.required))
            for part in call.parameters
            if part.place == "query" and part.name not in self._options
        )
        return record if record.fields else Shape("object", fields=in_the_query)

    def _add(self, resource: Resource, record: Shape, is_sent: bool) -> None:
        if (resource, record.fields, is_sent) in self._seen:
            return
        self._seen.add((resource, record.fields, is_sent))
        for written, shape in record.fields.pairs:
            name, link = self._name_and_link(resource, written, shape)
            if not NAME.fullmatch(name) or (is_sent and _is_about_the_call(name)):
                continue
            found = self._fields[resource].setdefault(name, _Field(shape, link))
            found.add(shape, is_sent)
            if found.link and not is_sent:
                self._add(found.link, shape, is_sent=False)

    def _name_and_link(
        self, resource: Resource, written: str, shape: Shape
    ) -> tuple[str, Resource | None]:
        said = words.split(written)
        is_an_id = len(said) > 1 and said[-1] in thesaurus.ID_WORDS and not shape.item
        name = " ".join(said[:-1] if is_an_id else said)
        target = self._by_name.get(name)
        if target is resource and is_an_id:
            return said[-1], None
        if shape.fields and shape.name:
            target = target or self._by_schema.get(shape.name)
        if target and target is not resource and _can_point_to(target, shape):
            return name, target
        return " ".join(said), None

    def _as_a_transition(self, placed: Placed) -> Placed | None:
        """`/cancel` is one, where a status that no client sets can be `cancelled`."""
        if placed.resource.kind != "command" or not placed.owners:
            return None
        *owners, owner = placed.owners
        status, verb = self._fields[owner].get(STATUS), placed.resource.name
        states = _choices(status) if status and not status.is_sent else []
        target = next((state for state in states if _roots(state) == _roots(verb)), None)
        if target is None:
            return None
        self._transitions.setdefault(owner, {})[verb] = target
        self._add(owner, content_of(placed.call.response, owner.name).record, is_sent=False)
        return placed._replace(owners=tuple(owners), resource=owner, has_a_key=True, is_a_view=True)

    def _add_owners(self, placed: Placed) -> None:
        """Links each record in the path to the one before it, and notes what a create requires."""
        chain, link = (*placed.owners, placed.resource), ""
        is_addressed = False
        for owner, owned in pairwise(chain):
            is_the_caller = placed.is_callers and owner is chain[0] and owner.name == CALLER
            is_addressed = is_addressed or (owner.kind == "collection" and not is_the_caller)
            if owned.kind != "singleton":
                link = self._link(owned, owner)
            elif is_addressed:
                self._give_one(owner, owned)
            elif placed.is_callers:
                self._link(owned, chain[0])
        if placed.creates:
            required = {
                self._name_and_link(placed.resource, written, shape)[0]
                for written, shape in self._sent(placed).fields.pairs
                if shape.required and not shape.nullable
            }
            if link and is_addressed:
                self._fields[placed.resource][link].is_sent = True
                required.add(link)
            self._required[placed.resource] = required & self._required.get(
                placed.resource, required
            )

    def _give_one(self, owner: Resource, singleton: Resource) -> None:
        """The owner has the link, which says that there is one for each."""
        fields = self._fields[singleton]
        self._fields[singleton] = {
            name: one for name, one in fields.items() if one.link is not owner
        }
        self._link(owner, singleton)
        self._owned.add(singleton)

    def _link(self, source: Resource, target: Resource) -> str:
        fields = self._fields[source]
        name = next((name for name in fields if fields[name].link is target), target.name)
        if name not in fields or fields[name].link is not target:
            fields[name] = _Field(Shape("string"), target)
        return name

    def _entry(self, resource: Resource) -> dict[str, Any]:
        every = self._fields[resource]
        taken = {f"{name} id" for name in every if every[name].link}
        fields = {name: found for name, found in every.items() if name not in taken}
        key, *other_keys = self._keys(resource)
        own_id, _ = fields.pop(key, None), fields.pop(ID, None)
        is_written = any(found.is_sent for found in fields.values())
        lines = {
            name: _line(
                name,
                found,
                required=name in self._required.get(resource, ()),
                unique=name in other_keys,
                server=not found.is_sent and (is_written or found.shape.access == "readOnly"),
            )
            for name, found in fields.items()
        }
        transitions = self._transitions.get(resource, {})
        if transitions:
            targets = set(transitions.values())
            states = sorted(_choices(fields[STATUS]), key=lambda state: state in targets)
            lines[STATUS] = "|".join(states)
            transitions = {
                verb: f"{'|'.join(state for state in states if state != target)} -> {target}"
                for verb, target in transitions.items()
            }
        keys = ", ".join((key, *(name for name in other_keys if name not in fields)))
        entry = {
            "plural": resource.plural != words.plural(resource.name) and resource.plural,
            "key": "none" if resource.kind == "command" else keys != ID and keys,
            "single": resource.kind == "singleton" and resource not in self._owned,
            "client_sets_key": bool(own_id and own_id.is_sent),
            "transitions": transitions,
        }
        return {"fields": lines} | {name: value for name, value in entry.items() if value}

    def _keys(self, resource: Resource) -> list[str]:
        """The field that most paths address it by, and then the other names that they use."""
        fields, own = self._fields[resource], set(words.stems(resource.name))

        def meant(placeholder: str) -> str:
            bare = " ".join(word for word in placeholder.split() if words.stem(word) not in own)
            is_plain = placeholder not in fields and bare in ("", ID, *fields)
            return bare or ID if is_plain else placeholder

        names = [meant(name) for name, _ in Counter(resource.placeholders).most_common()]
        whole = {words.stems(f"{resource.name} {name}") for name in ("", *names)}
        names += (name for name in resource.placeholders if words.stems(name) not in whole)
        names = list(filter(NAME.fullmatch, names))
        is_a_field = names and names[0] in fields and not fields[names[0]].link
        return list(dict.fromkeys(names if is_a_field else (ID, *names)))


def _can_point_to(target: Resource, shape: Shape) -> bool:
    """An embedded record can, and so can the id of a record that paths address."""
    if shape.fields:
        is_a_page = content_of(shape, target.name, may_list=True).has_rows
        return target.kind != "command" and not is_a_page
    return bool(target.placeholders) and shape.kind in ("string", "integer") and not shape.enum


def _is_about_the_call(name: str) -> bool:
    """As `ids` and `expand` are, which a request sends and no record has."""
    convention = BY_NAME.get(("query", key_of(name)))
    return name == "ids" or bool(convention and convention.purpose in ("include", "idempotency"))


def _returned(placed: Placed) -> Shape:
    may_list = placed.is_about_all and placed.endpoint.method == "GET"
    return content_of(placed.call.response, placed.resource.name, may_list).record


def _line(name: str, found: _Field, **marks: bool) -> str:
    """A field in the one-line form of a pack."""
    shape = found.shape
    if found.link:
        kind = "link" if found.link.name == name else f"link to {found.link.name}"
    else:
        kind = "|".join(_choices(found)) or field_type_of(shape) or "object"
    is_named_a_secret = kind == "string" and names_a_secret(NO_PROBLEM, None, name)
    marks["secret"] = shape.access == "writeOnly" or is_named_a_secret
    parts = "|".join(filter(NAME.fullmatch, found.parts)) if kind in ("object", "array") else ""
    held = (mark for mark, holds in marks.items() if holds)
    return ", ".join((kind, *held, *[f"parts {parts}"] * bool(parts)))


def _choices(found: _Field) -> list[str]:
    """A response may have more than a request takes, and a design must list the request's."""
    choices = list(found.sent_choices if len(found.sent_choices) > 1 else found.choices)
    can_be_listed = found.shape.kind == "string" and all(map(_CHOICE.fullmatch, choices))
    return choices if can_be_listed and len(choices) > 1 else []


def _roots(name: str) -> Iterable[str]:
    return [words.root(word) for word in words.split(name)]


def _in_words(name: str) -> str:
    return " ".join(words.split(name))
