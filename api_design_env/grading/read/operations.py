"""Reads each endpoint of a contract into an `Operation`, which says what it means."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from operator import attrgetter

from api_design_env.contract import Call, Contract, Parameter, read_parameter
from api_design_env.core import words
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.read.bodies import LARGEST_CACHED, ParsedBody, read_body
from api_design_env.grading.read.compounds import CompoundNouns, compound_nouns
from api_design_env.grading.read.descriptions import Claim, read_claims, read_description, subjects
from api_design_env.grading.read.domain import ANY_KEY, Handle
from api_design_env.grading.read.exact.callers import Callers
from api_design_env.grading.read.exact.resolver import ExactResolver
from api_design_env.grading.read.grants import Grants, read_grants
from api_design_env.grading.read.lenient.named_actions import NamedActions, read_named_actions
from api_design_env.grading.read.lenient.purposes import with_purpose
from api_design_env.grading.read.names import Likeness, Signals, has_no_casing, union
from api_design_env.grading.read.parameters import Headers, Query, read_headers, read_query
from api_design_env.grading.read.part_reader import PartReader
from api_design_env.grading.read.parts import Part, only_touching
from api_design_env.grading.read.resolver import Resolver
from api_design_env.grading.read.routes import read_route
from api_design_env.grading.read.secrets import secrets_in
from api_design_env.grading.read.targets import PathTarget, read_target


class Operation:
    """What one endpoint means. Operations are shared through a cache, so never change one.

    The path is read at once. Every other fact is worked out when it is first needed.
    """

    def __init__(self, resolver: Resolver, call: Call, nouns: CompoundNouns = frozenset()) -> None:
        self.resolver, self.call, self.method = resolver, call, call.method
        self.status = call.successes[0] if call.successes else None
        """The success status, or None where the design says only `2XX`."""
        self.route = route = read_route(call.base + call.path)
        self.address = call.method, route.signature
        steps = route.steps
        if nouns:
            steps = tuple(step._replace(is_noun=step.words in nouns) for step in steps)
        self.target = target = with_purpose(resolver, call, read_target(resolver, call, steps))
        self.kind = target.kind
        self.entity = entity = target.entity.name if target.entity and not target.service else None
        takes_many = target.bulk or (call.method in ("PATCH", "PUT") and _is_about_all(target))
        is_a_list = target.kind == "list" or (resolver.is_exact and _gives_many(call, target))
        self.request = read_body(resolver, entity, call.request, "request", takes_many)
        self.response = read_body(resolver, entity, call.response, "response", is_a_list)

    @cached_property
    def inputs(self) -> tuple[Part, ...]:
        """Every placeholder, parameter and field that it takes."""
        reader, request = self._reader, self.request
        keys = (Part(key.written, "path", key.value, required=True) for key in self.target.keys)
        body = reader.body(request.shape, "body", request.expects_many)
        return (*keys, *map(reader.parameter, self._parameters), *body)

    @cached_property
    def outputs(self) -> tuple[Part, ...]:
        """Every field and header that it returns, also in its errors and its other responses."""
        reader, call, response = self._reader, self.call, self.response
        parts = [*reader.body(response.shape, "response", response.expects_many)]
        parts += (reader.name(Part(name, "response header")) for name in call.response_headers)
        for shape in call.other_responses:
            if shape in call.error_bodies:
                parts += reader.body(shape, "error")
            elif shape != call.response:
                parts += map(only_touching, reader.body(shape.without("writeOnly"), "response"))
        return tuple(parts)

    @cached_property
    def behavior(self) -> Behavior | None:
        """What it does to the data model. None unless the task gives exact names."""
        if not (isinstance(self.resolver, ExactResolver) and self.entity):
            return None
        parts = self.inputs, self.outputs
        return Behavior(self.resolver, self.call, self.target, self._reader, parts)

    @cached_property
    def grants(self) -> Grants:
        """Which roles may call it, and on which records. Empty where the task has no roles."""
        if not isinstance(self.resolver, ExactResolver):
            return Grants(Callers(frozenset()), {}, {})
        return read_grants(self.resolver, self.call, self.target)

    @cached_property
    def _reader(self) -> PartReader:
        reads = self.kind in ("list", "read", "view", "other")
        return PartReader(self.resolver, self.entity, self.target.service, self.method, reads)

    @cached_property
    def _parameters(self) -> tuple[Parameter, ...]:
        return (
            *self.call.parameters,
            *(read_parameter(text, "query") for text in self.route.query),
        )

    @cached_property
    def query(self) -> Query:
        parameters = tuple(sent for sent in self._parameters if sent.place == "query")
        return read_query(self.resolver, self.entity, parameters)

    @cached_property
    def headers(self) -> Headers:
        sent = [
            parameter.name
            for parameter in self._parameters
            if parameter.place == "header" and parameter.values != ("*",)
        ]
        return read_headers(self.resolver, self.entity, tuple(sent), self.call.response_headers)

    @cached_property
    def claims(self) -> frozenset[Claim]:
        return read_claims(self.resolver, self.call.description)

    @cached_property
    def named_actions(self) -> NamedActions:
        return read_named_actions(
            self.resolver, self.call, self.target, self.request, self.response
        )

    @cached_property
    def sent(self) -> Signals:
        """The protocol features that the request takes, such as a cursor or an idempotency key."""
        request, query = self.request, self.query
        sent = union((request.signals, query.signals, self.headers.sent))
        if any(key.is_text for key in self.target.keys):
            sent |= {"text"}
        is_keyed = "retries" in self.claims and _has_its_own_retry_key(self.call, request, sent)
        if is_keyed or "request id" in request.signals or "request id" in query.signals:
            sent |= {"idempotency"}
        return sent

    @cached_property
    def returned(self) -> Signals:
        """The protocol features that the response gives, such as a cursor or a version."""
        returned = union((self.response.signals, self.headers.returned))
        has_a_link = "cursor" in self.sent and "link header" in self.claims
        return returned | {"next link"} if has_a_link else returned

    @cached_property
    def filtered(self) -> Collection[str]:
        """The fields and entities that its description names for a general `filter` parameter."""
        return self._described if "filter" in self.sent else ()

    @cached_property
    def _described(self) -> frozenset[str]:
        if self.entity is None:
            return frozenset()
        prose = read_description(self.resolver, self.call.description)
        return subjects(self.resolver, self.entity, prose, self.response.roots)

    @cached_property
    def scope(self) -> frozenset[str]:
        """The entities whose record the request identifies, in any of its parts."""
        elsewhere = (self.query.scope, self.request.references, self.headers.tenants, self.filtered)
        scope = self.target.scope.union(*elsewhere)
        parent = self.target.entity.parent if self.target.entity else None
        if parent and "parent" in self.sent:
            # A bare `parent` would fit any entity, so the description has to say which it is.
            scope |= {parent} & self._described
        return scope

    @cached_property
    def consumes(self) -> frozenset[Handle]:
        """The values that a client needs in order to fill in the path."""
        return frozenset([key.handle for key in self.target.keys if key.handle])

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        """The names, in any of its responses, that disclose a secret of a prose task."""
        others = (secrets_in(self.resolver, None, shape) for shape in self.call.other_responses)
        return (*self.response.secrets, *self.headers.secrets, *chain.from_iterable(others))

    @property
    def addressed(self) -> set[str]:
        """The fields that the request gives in its path or through a general filter."""
        return {*_fields_in_path(self.resolver, self.target), *self.filtered}

    @property
    def uncased_names(self) -> list[str]:
        """The names that follow no casing, such as `START_TIME`."""
        sent = (part.name for part in self.inputs if part.place in ("query", "body"))
        returned = (name for name, _ in self.response.shape.walk())
        return list(filter(has_no_casing, (*sent, *returned)))

    @property
    def uncased_segments(self) -> list[str]:
        return list(filter(has_no_casing, self.route.signature.split("/")))

    @property
    def nouns(self) -> list[str]:
        """The stems of its path's words."""
        return [words.stem(word) for step in self.route.steps for word in step.words]

    def produces(self, only_ids: bool) -> set[Handle]:
        """The values that a client holds after this call."""
        subject = self.entity or self.target.noun
        handles = set(self.response.other_keys)
        for body in (self.response, *_records_in(self.resolver, self.response)):
            handles.update(body.ids if only_ids else body.values)
        if self.kind == "create":
            sent = self.request.ids if only_ids else self.request.values
            handles.update([handle for handle in sent if handle.entity == subject])
        if self.headers.has_location or (self.response.has_id and not self.entity):
            handles |= {Handle(subject), Handle(subject, ANY_KEY)}
        return handles

    def is_keyed_by(self, body: ParsedBody) -> bool:
        """Whether the body has a field that the path's last placeholder is named for."""
        key = set(words.split(self.route.keys[-1])) if self.route.keys else set()
        names = (entry.meaning.name for entry in body.entries)
        return any(set(name.words) <= key or name.flat in ("name", "key", "code") for name in names)


def read_operations(resolver: Resolver, contract: Contract) -> tuple[Operation, ...]:
    """Reads the operations in a fixed order, so that the order of submission never matters."""
    address = attrgetter("path", "method")
    ordered = sorted(contract, key=address)
    if len(set(map(address, contract))) < len(contract):
        copies = Counter(map(address, contract))
        ordered.sort(
            key=lambda call: (address(call), repr(call) if copies[address(call)] > 1 else "")
        )
    pairs = zip([None, *ordered], ordered, strict=False)
    nouns = compound_nouns(contract)
    return tuple([_read_once(resolver, call, nouns, call == before) for before, call in pairs])


def _read_once(resolver: Resolver, call: Call, nouns: CompoundNouns, is_copy: bool) -> Operation:
    """Attempts at one problem share most endpoints, so small ones are cached.

    A duplicate gets an operation of its own, so that rules can tell the two apart.
    """
    is_shared = call.size < 2 * LARGEST_CACHED and not is_copy
    return (_shared if is_shared else Operation)(resolver, call, nouns)


_shared = lru_cache(maxsize=4096)(Operation)


def _gives_many(call: Call, target: PathTarget) -> bool:
    """A view of a whole collection does. So does a batch, whose `items` are then no children."""
    takes_a_list = call.request.item or any(shape.item for _, shape in call.request.fields.pairs)
    is_a_batch = target.bulk or (bool(takes_a_list) and target.kind == "action")
    has_items = "items" in call.response.fields
    return not target.item and (target.kind == "view" or (is_a_batch and has_items))


def _is_about_all(target: PathTarget) -> bool:
    return not target.item and target.entity is not None and target.entity.kind == "collection"


def _has_its_own_retry_key(call: Call, request: ParsedBody, sent: Signals) -> bool:
    """Whether an id in the request serves as an idempotency key, going by the description."""
    described = "".join(words.split(call.description))
    names = (entry.meaning.name for entry in request.entries if not entry.meaning.referred)
    return "request id" in sent or any(
        (name.words[-1] in thesaurus.ID_WORDS or (name.flat == "name" and 409 in call.errors))
        and name.flat in described
        for name in names
        if name.words
    )


def _fields_in_path(resolver: Resolver, target: PathTarget) -> Iterator[str]:
    entity = target.entity.name if target.entity else None
    for key in target.keys:
        field = resolver.meaning(entity, key.written).field(Likeness.OVERLAPPING)
        is_the_item = key.of == entity and key.handle in (Handle(key.of), Handle(key.of, ANY_KEY))
        if field and not is_the_item:
            yield field.name
        if key.of and key.of != entity:
            named = resolver.meaning(entity, key.of).field(Likeness.ALIAS)
            yield named.name if named else key.of


def _records_in(resolver: Resolver, response: ParsedBody) -> list[ParsedBody]:
    return [
        read_body(resolver, name, entry.shape, "response")
        for name, entry in response.references.items()
        if entry.shape.element.fields
    ]
