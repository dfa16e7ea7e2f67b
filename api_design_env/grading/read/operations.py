"""Each endpoint, read once into what it means."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from api_design_env.contract import Call, Contract, read_parameter
from api_design_env.core import words
from api_design_env.grading.domain import Value
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.actions import Naming, read_naming
from api_design_env.grading.read.bodies import LARGEST_CACHED, Body, read_body
from api_design_env.grading.read.compounds import Nouns, compound_nouns
from api_design_env.grading.read.keys import ANY_KEY
from api_design_env.grading.read.lexicon import Lexicon, interpret
from api_design_env.grading.read.names import (
    Likeness,
    Signals,
    grants_a_power,
    has_no_casing,
    read_name,
    union,
    widens_a_removal,
)
from api_design_env.grading.read.parameters import Headers, Query, read_headers, read_query
from api_design_env.grading.read.prose import Claim, read_claims, read_prose, subjects
from api_design_env.grading.read.purposes import with_purpose
from api_design_env.grading.read.routes import Route, read_route
from api_design_env.grading.read.secrets import secrets_in, told_by_an_error
from api_design_env.grading.read.targets import Kind, Target, read_target


@dataclass(slots=True, eq=False)
class Operation:
    """Shared through a cache, so never changed. Frozen, it would be far slower to make."""

    lexicon: Lexicon
    call: Call
    method: str
    status: int | None
    """None where the design says only that the call succeeds."""
    route: Route
    address: tuple[str, str]
    target: Target
    kind: Kind
    owner: str | None
    request: Body
    response: Body
    query: Query
    headers: Headers
    naming: Naming
    sent: Signals
    returned: Signals
    scope: frozenset[str]
    """The resources of which a request says which one it is about, in its path or elsewhere."""
    filtered: Collection[str]
    """What its description says that a general filter is for."""
    consumes: frozenset[Value]
    """What a client must have been given before it can make the call."""
    shown: tuple[Body, ...]
    """Its response, and the other records that stand in it."""
    claims: frozenset[Claim]
    secrets: tuple[str, ...]
    """In any of its responses."""

    @property
    def addressed(self) -> set[str]:
        """The fields that a request gives in its path, or in a general filter."""
        return {*_fields_in_path(self.lexicon, self.target), *self.filtered}

    @property
    def inputs(self) -> tuple[str, ...]:
        """The names in its query and its body."""
        in_query = (it.name for it in self.call.parameters if it.place == "query")
        return (*in_query, *(name for name, _ in self.request.shape.walk()))

    @property
    def powers(self) -> list[str]:
        """The inputs that let a write do more than change a record's content."""
        is_one = widens_a_removal if self.method == "DELETE" else grants_a_power
        return [it for it in self.inputs if self.method != "GET" and is_one(read_name(it))]

    @property
    def uncased_names(self) -> list[str]:
        returned = (name for name, _ in self.response.shape.walk())
        return list(filter(has_no_casing, (*self.inputs, *returned)))

    @property
    def uncased_segments(self) -> list[str]:
        return list(filter(has_no_casing, self.route.signature.split("/")))

    @property
    def nouns(self) -> list[str]:
        """The stems of its path's words."""
        return [words.stem(word) for step in self.route.steps for word in step.words]

    def produces(self, only_ids: bool) -> set[Value]:
        subject = self.owner or self.target.noun
        values = set(self.response.other_keys)
        for body in self.shown:
            values.update(body.ids if only_ids else body.values)
        if self.kind == "create":
            sent = self.request.ids if only_ids else self.request.values
            values.update([it for it in sent if it.resource == subject])
        if self.headers.has_location or (self.response.has_id and not self.owner):
            values |= {Value(subject), Value(subject, ANY_KEY)}
        return values

    def is_keyed_by(self, body: Body) -> bool:
        """Whether the body has a field that the path's last placeholder is named for."""
        key = set(words.split(self.route.keys[-1])) if self.route.keys else set()
        names = (it.meaning.name for it in body.entries)
        return any(set(it.words) <= key or it.flat in ("name", "key", "code") for it in names)


def read_operations(lexicon: Lexicon, contract: Contract) -> tuple[Operation, ...]:
    """In one fixed order, so that nothing later depends on the order of submission."""
    address = itemgetter(1, 0)
    ordered = sorted(contract, key=address)
    if len(set(map(address, contract))) < len(contract):
        copies = Counter(map(address, contract))
        ordered.sort(key=lambda it: (address(it), repr(it) if copies[address(it)] > 1 else ""))
    pairs = zip([None, *ordered], ordered, strict=False)
    nouns = compound_nouns(contract)
    return tuple([_read_once(lexicon, call, nouns, call == before) for before, call in pairs])


def _read_once(lexicon: Lexicon, call: Call, nouns: Nouns, is_copy: bool) -> Operation:
    """Attempts at one problem share most endpoints. A duplicate is an operation of its own."""
    is_shared = call.size < 2 * LARGEST_CACHED and not is_copy
    return (_read if is_shared else _read.__wrapped__)(lexicon, call, nouns)


@lru_cache(maxsize=4096)
def _read(lexicon: Lexicon, call: Call, nouns: Nouns) -> Operation:
    route = read_route(call.base + call.path)
    steps = route.steps
    if nouns:
        steps = tuple(it._replace(is_noun=True) if it.words in nouns else it for it in steps)
    target = with_purpose(lexicon, call, read_target(lexicon, call.method[:20], steps))
    owner = target.resource.name if target.resource else None
    takes_many = target.bulk or (call.method in ("PATCH", "PUT") and _is_about_all(target))
    request = read_body(lexicon, owner, call.request, "request", takes_many)
    response = read_body(lexicon, owner, call.response, "response", target.kind == "list")
    query, headers = _query_and_headers(lexicon, owner, call, route)
    sent = union((request.signals, query.signals, headers.sent))
    filtered = _described(lexicon, call, owner, response) if "filter" in sent else ()
    if any(key.is_text for key in target.keys):
        sent |= {"text"}
    claims = read_claims(lexicon, call.description)
    is_keyed = "retries" in claims and _has_its_own_retry_key(call, request, sent)
    if is_keyed or "request id" in request.signals or "request id" in query.signals:
        sent |= {"idempotency"}
    elsewhere = (*query.scope, *request.references, *headers.tenants, *filtered)
    scope = target.scope.union(elsewhere) if elsewhere else target.scope
    if "parent" in sent and target.resource and (parent := target.resource.parent):
        # A bare `parent` would fit any resource, so the description has to say which it is.
        scope |= {parent} & _described(lexicon, call, owner, response)
    if "cursor" in sent and "link header" in claims:
        headers = headers._replace(returned=headers.returned | {"next link"})
    return Operation(
        call=call,
        method=call.method,
        status=call.successes[0] if call.successes else None,
        route=route,
        address=(call.method, route.signature),
        target=target,
        kind=target.kind,
        owner=owner,
        request=request,
        response=response,
        query=query,
        headers=headers,
        naming=read_naming(lexicon, call, target, request, response),
        sent=sent,
        returned=union((response.signals, headers.returned)),
        scope=scope,
        filtered=filtered,
        lexicon=lexicon,
        consumes=target.values,
        shown=(response, *_records_in(lexicon, response)),
        claims=claims,
        secrets=response.secrets + headers.secrets + _other_secrets(lexicon, call),
    )


def _query_and_headers(
    lexicon: Lexicon, owner: str | None, call: Call, route: Route
) -> tuple[Query, Headers]:
    parameters, sent = [], []
    for parameter in call.parameters:
        if parameter.place == "query":
            parameters.append(parameter)
        elif parameter.values != ("*",):
            sent.append(parameter.name)
    parameters += [read_parameter(it, "query") for it in route.query]
    query = read_query(lexicon, owner, tuple(parameters))
    return query, read_headers(lexicon, owner, tuple(sent), call.response_headers)


def _is_about_all(target: Target) -> bool:
    return not target.item and target.resource is not None and target.resource.kind == "collection"


def _described(lexicon: Lexicon, call: Call, owner: str | None, response: Body) -> frozenset[str]:
    if owner is None:
        return frozenset()
    return subjects(lexicon, owner, read_prose(lexicon, call.description), response.roots)


def _has_its_own_retry_key(call: Call, request: Body, sent: Signals) -> bool:
    """A request id may be for tracing, and another id for anything, unless the design says more."""
    described = "".join(words.split(call.description))
    names = (it.meaning.name for it in request.entries if not it.meaning.referred)
    return "request id" in sent or any(
        (name.words[-1] in thesaurus.ID_WORDS or (name.flat == "name" and 409 in call.errors))
        and name.flat in described
        for name in names
        if name.words
    )


def _fields_in_path(lexicon: Lexicon, target: Target) -> Iterator[str]:
    owner = target.resource.name if target.resource else None
    for key in target.keys:
        field = interpret(lexicon, owner, key.written).field(Likeness.OVERLAPPING)
        is_the_item = key.of == owner and key.value in (Value(key.of), Value(key.of, ANY_KEY))
        if field and not is_the_item:
            yield field.name
        if key.of and key.of != owner:
            named = interpret(lexicon, owner, key.of).field(Likeness.ALIAS)
            yield named.name if named else key.of


def _other_secrets(lexicon: Lexicon, call: Call) -> tuple[str, ...]:
    secrets = [name for it in call.other_responses for name in secrets_in(lexicon, None, it)]
    return (*secrets, *(name for it in call.error_bodies for name in told_by_an_error(it)))


def _records_in(lexicon: Lexicon, response: Body) -> list[Body]:
    return [
        read_body(lexicon, name, entry.shape, "response")
        for name, entry in response.references.items()
        if entry.shape.element.fields
    ]
