"""Each endpoint as what it offers: to whom, on what, what it takes and what it gives."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from api_design_env.contract import read_parameter as read_written
from api_design_env.core import words
from api_design_env.core.scenario import ID, STATUS, Effect, Entity, Model, Scenario, Value
from api_design_env.core.shapes import Shape
from api_design_env.grading.journeys.read import side_doors
from api_design_env.grading.journeys.read.addresses import (
    Address,
    erases,
    read_address,
    value_of,
    verbs_in,
)
from api_design_env.grading.journeys.read.bodies import (
    VERSION,
    Contents,
    Seen,
    add_whole_record,
    as_fields,
    read_body,
)
from api_design_env.grading.journeys.read.inputs import (
    Input,
    Purpose,
    named_by,
    read_parameter,
    read_request,
    with_reason,
)
from api_design_env.grading.journeys.read.replies import Reply, read_reply
from api_design_env.grading.journeys.read.vocabulary import Vocabulary, stems_of, vocabulary_of
from api_design_env.grading.read import Operation, thesaurus

Kind = Literal["read", "create", "edit", "erase", "unknown"]

_ANYONE = frozenset(
    {"any", "anyone", "all", "everyone", "public", "anonymous", "authenticated", "auth", "bearer"}
    | {"oauth", "jwt", "key", "token"}
)


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    op: Operation
    roles: frozenset[str]
    strangers: tuple[str, ...]
    """What it lists as roles, and the task doesn't have."""
    kind: Kind = "unknown"
    entity: str = ""
    inputs: tuple[Input, ...] = ()
    pickers: tuple[Input, ...] = ()
    """The inputs of which any one says which record it is about."""
    writes: Mapping[Value, Input] = field(default_factory=dict)
    verbs: frozenset[str] = frozenset()
    """The transitions that it can make."""
    always_moves: bool = False
    skips_to: tuple[str, ...] = ()
    """The states that it sets with no transition."""
    shown: Mapping[Value, Seen] = field(default_factory=dict)
    revealed: frozenset[Value] = frozenset()
    side_effects: frozenset[Effect] = frozenset()
    reply: Reply = field(default_factory=Reply)
    singular: str = ""

    @property
    def takes_many(self) -> bool:
        return any(it.many for it in (*self.pickers, *self.writes.values()))

    def taking(self, *purposes: Purpose) -> list[Input]:
        return [it for it in self.inputs if it.purpose in purposes]

    @property
    def needs_a_version(self) -> bool:
        is_insisted_on = 428 in self.op.call.errors
        return any(it.required or is_insisted_on for it in self.taking("version"))

    def effects(self, model: Model) -> set[Effect]:
        edits = {written(model, self.entity, it) for it in self.writes} | self.side_effects
        if self.kind in ("create", "erase"):
            elsewhere = (it for it in edits if it.entity != self.entity or it.action == "move")
            return {Effect(self.entity, self.kind), *elsewhere}
        return edits | {Effect(self.entity, "move", it) for it in self.verbs}


def written(model: Model, entity: str, value: Value) -> Effect:
    """The edit that sending a value amounts to. A linked record's key sets the link."""
    owner = model.entity_at(entity, value.record)
    if value.record and owner.attributes[value.attribute].unique:
        holder = model.entity_at(entity, value.record[:-1])
        if f"{value.record[-1]}_id" in holder.attributes:
            return Effect(holder.name, "edit", f"{value.record[-1]}_id")
    return Effect(owner.name, "edit", value.attribute)


def read_offers(scenario: Scenario, operations: Iterable[Operation]) -> list[Offer]:
    vocabulary = vocabulary_of(scenario)
    return [_read(vocabulary, op) for op in operations]


def _read(vocabulary: Vocabulary, op: Operation) -> Offer:
    call, model = op.call, vocabulary.model
    roles, strangers = _callers(vocabulary, call.roles)
    sent = [stems_of(name) for name, _ in call.request.walk()]
    address = read_address(vocabulary, op.route, len(sent) == 1 and sent[0][-1:] == (ID,))
    subject = _subject(vocabulary, op, address)
    if subject is None:
        return Offer(op, roles, strangers)
    entity = model.entities[subject]
    keys = [value_of(vocabulary, it, subject) for it in address.keys]
    parameters = (*call.parameters, *(read_written(it, "query") for it in op.route.query))
    request = read_body(vocabulary, subject, as_fields(call.request))
    inputs = [
        *(
            Input(key.name, "path", "value" if value else "unknown key", value, required=True)
            for key, value in zip(address.keys, keys, strict=True)
        ),
        *(read_parameter(vocabulary, subject, it) for it in parameters),
        *read_request(vocabulary, subject, request),
    ]
    if verbs_in(entity, address.tail):
        inputs = list(map(with_reason, inputs))
    response = read_body(vocabulary, subject, call.response)
    for expression in [it for it in inputs if it.purpose == "expression" and response.has_rows]:
        inputs += named_by(vocabulary, subject, expression, response)
    pickers = [it for it in inputs if it.value and _picks(model, subject, it.value)]
    kind = _kind(op, entity, address, inputs, pickers)
    pickers = _pickers(kind, pickers)
    _add_unlisted(vocabulary, subject, op, address, inputs, response)
    writes = _writes(vocabulary, entity, kind, address, inputs, pickers)
    named = verbs_in(entity, address.tail) if kind == "edit" else frozenset()
    verbs, skips_to = _transitions(entity, kind, inputs, writes)
    states = entity.attributes[STATUS].choices if STATUS in entity.attributes else ()
    if entity.transitions:
        writes.pop(Value((), STATUS), None)
    return Offer(
        op=op,
        roles=roles,
        strangers=strangers,
        kind="unknown" if kind == "edit" and not (writes or named or verbs or skips_to) else kind,
        entity=subject,
        inputs=tuple(inputs),
        pickers=tuple(pickers),
        writes=writes,
        verbs=named | verbs,
        always_moves=bool(named),
        skips_to=skips_to,
        shown=response.values,
        revealed=frozenset(response.revealed).union(
            side_doors.revealed(vocabulary, subject, call, inputs if kind == "read" else ())
        ),
        side_effects=frozenset(
            side_doors.changed(vocabulary, subject, inputs, request) if kind != "read" else ()
        ),
        reply=read_reply(call, response, states),
        singular=address.singular,
    )


def _callers(
    vocabulary: Vocabulary, listed: Sequence[str]
) -> tuple[frozenset[str], tuple[str, ...]]:
    everyone = frozenset(vocabulary.roles.values())
    roles, strangers = set() if listed else set(everyone), []
    for entry in listed:
        names = [stems_of(it) for it in entry.split(" + ")]
        flats = ("".join(it[1:] if it[:1] == ("role",) else it) for it in names)
        known = {vocabulary.roles[it] for it in flats if it in vocabulary.roles}
        if len(known) == 1:
            roles |= known
        elif not known and all(not it or not _ANYONE.isdisjoint(it) for it in names):
            roles |= everyone
        else:
            strangers.append(entry)
    return frozenset(roles), tuple(strangers)


def _subject(vocabulary: Vocabulary, op: Operation, address: Address) -> str | None:
    """A purpose-made view has a name of its own, and its fields say what it is about."""
    if address.entity and (not address.tail or op.method != "GET"):
        return address.entity
    shapes = (op.call.response, op.call.request)
    names = [stems_of(name) for shape in shapes for name in _own_fields(shape)]
    keys = [it.stems for it in address.keys]
    if address.entity:
        placed = (vocabulary.place(address.entity, it) for it in names if it != (ID,))
        return address.entity if any(placed) else vocabulary.best_fit(names, address.entity)
    named = (vocabulary.entities.get("".join(it)) for it in (*(k[:-1] for k in keys), *names))
    fits = (vocabulary.best_fit(it, None) for it in (names, keys))
    return next(filter(None, (*fits, *named)), None)


def _own_fields(shape: Shape) -> Iterator[str]:
    for name, inner in shape.element.fields.pairs:
        is_a_wrapper = inner.element.fields and "".join(words.split(name)) in thesaurus.WRAPPERS
        yield from _own_fields(inner) if is_a_wrapper else (name,)


def _picks(model: Model, entity: str, value: Value) -> bool:
    """A record's own key picks it, and so does the key of one that points to it."""
    is_downward = all(hop.many for hop in model.along(entity, value.record))
    return is_downward and model.attribute_at(entity, value).unique


def _kind(
    op: Operation, entity: Entity, address: Address, inputs: list[Input], pickers: list[Input]
) -> Kind:
    tail = [it for it in address.tail if it not in thesaurus.BULK_WORDS]
    if op.method in ("GET", "QUERY"):
        return "read"
    if op.method == "DELETE":
        return "unknown" if tail and "by" not in tail and not erases(tail) else "erase"
    if op.method not in ("POST", "PUT", "PATCH"):
        return "unknown"
    if erases(tail):
        return "erase"
    if op.method != "POST" or verbs_in(entity, tail) or _flag_named(entity, tail):
        return "edit"
    if not thesaurus.SEARCH_WORDS.isdisjoint(map(words.singular, tail)):
        return "read"
    values = [it for it in inputs if it.place != "path" and it.purpose in ("value", "command")]
    if any(it.place == "path" for it in pickers):
        return "edit"
    if pickers and set(values) <= set(pickers) and (address.tail or not address.entity):
        return "read"
    return "edit" if address.tail and any(it.value == ((), ID) for it in pickers) else "create"


def _flag_named(entity: Entity, tail: Sequence[str]) -> str | None:
    """`/archive` sets `archived`."""
    roots = [words.root(it) for it in tail if it not in thesaurus.BULK_WORDS]
    flags = (it.name for it in entity.attributes.values() if it.type == "boolean")
    return next((it for it in flags if [*map(words.root, words.split(it))] == roots), None)


def _pickers(kind: Kind, candidates: list[Input]) -> list[Input]:
    """In a write, a key that isn't needed to find the record is a field to change."""
    if kind in ("read", "create"):
        return candidates if kind == "read" else []
    addressed = [it for it in candidates if it.place != "body" or it.value == ((), ID)]
    return addressed or candidates[:1]


def _writes(
    vocabulary: Vocabulary,
    entity: Entity,
    kind: Kind,
    address: Address,
    inputs: list[Input],
    pickers: list[Input],
) -> dict[Value, Input]:
    if kind not in ("create", "edit"):
        return {}
    sent = (it for it in inputs if it not in pickers and (kind == "create" or it.place != "path"))
    writes = {it.value: it for it in sent if it.value}
    if kind == "edit" and not writes:
        found = vocabulary.place(entity.name, tuple(map(words.stem, address.tail)))
        carriers = [it for it in inputs if it.place == "body" and it not in pickers]
        if flag := _flag_named(entity, address.tail):
            writes[Value((), flag)] = Input(flag, "path", "other")
        elif found and carriers:
            writes[Value(found.record, found.attribute or ID)] = carriers[0]
    return writes


def _transitions(
    entity: Entity, kind: Kind, inputs: list[Input], writes: Mapping[Value, Input]
) -> tuple[frozenset[str], tuple[str, ...]]:
    """What a `status` or an `action` in the request can do. With no enum, that is anything."""
    if not entity.transitions or kind not in ("create", "edit"):
        return frozenset(), ()
    states = entity.attributes[STATUS].choices
    commands = [it for it in inputs if it.purpose == "command" and kind == "edit"]
    verbs = {
        verb
        for it in commands
        for choice in it.choices
        for verb in verbs_in(entity, words.split(choice))
    }
    if status := writes.get(Value((), STATUS)):
        listed = set(map(stems_of, status.choices))
        settable = [it for it in states if not listed or stems_of(it) in listed]
        if kind == "create":
            return frozenset(), tuple(it for it in settable if it != states[0])
        targets = {it.target for it in entity.transitions.values()}
        verbs |= {it.verb for it in entity.transitions.values() if it.target in settable}
        return frozenset(verbs), tuple(it for it in settable if it not in targets)
    return frozenset(verbs), ()


def _add_unlisted(
    vocabulary: Vocabulary,
    entity: str,
    op: Operation,
    address: Address,
    inputs: list[Input],
    response: Contents,
) -> None:
    """What comes in a header, as a file, or for a relation that `include` names."""
    whole = Seen("", "", op.call.response, response.has_rows, is_light=True)
    for header in op.call.response_headers:
        given = {"etag": VERSION, "last-modified": VERSION, "location": ID}.get(header.lower())
        if given and not response.has_rows:
            response.values.setdefault(Value((), given), whole._replace(name=header, pointer="#"))
    if op.method == "GET" and address.tail and not op.call.response.element.fields:
        found = vocabulary.place(entity, tuple(map(words.stem, address.tail)))
        if found and found.attribute:
            response.values.setdefault(found, whole)
    for name in (name for it in inputs if it.purpose == "include" for name in it.choices):
        if not (found := vocabulary.place(entity, stems_of(name))):
            continue
        depth = len(found.record)
        under = [it for it in response.values if it.record[:depth] == found.record]
        if found.attribute:
            under = [found]
            response.values.setdefault(found, whole)
        elif depth and all(it.attribute == ID for it in under):
            add_whole_record(response, vocabulary, entity, found.record, whole)
        for it in under:
            response.values[it] = response.values[it]._replace(is_light=True)
