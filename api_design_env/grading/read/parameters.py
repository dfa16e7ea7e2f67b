"""What an endpoint's query and headers offer."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from api_design_env.contract import Parameter
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.identity import names_records
from api_design_env.grading.read.names import (
    OF_FLAGS,
    PAGING,
    Likeness,
    Signals,
    is_negated,
    read_name,
    union,
)
from api_design_env.grading.read.resolver import Meaning, Resolver
from api_design_env.grading.read.secrets import names_a_credential, names_a_secret

_MOST_CACHED = 32
_LONGEST_CACHED = 1_000
_PRECONDITIONS = ("ifmatch", "ifunmodifiedsince", "expectedversion")


class Query(NamedTuple):
    names: frozenset[str]
    """As they were written."""
    filters: frozenset[str]
    ranges: frozenset[str]
    """The filters that take two bounds."""
    scope: frozenset[str]
    """The resources whose ids it takes."""
    has_ids: bool
    signals: Signals
    paging: tuple[str, ...]
    casings: Mapping[str, str]
    strangers: Mapping[str, str]
    """The names that mean nothing to the task, by their keys."""
    repeated: tuple[str, ...]
    secrets: tuple[str, ...]
    writes: bool


class Headers(NamedTuple):
    tenants: frozenset[str]
    content: Mapping[str, str]
    """The request's headers that carry a field or an id, each with its field or resource."""
    sent: Signals
    returned: Signals
    has_location: bool
    is_ranged: bool
    secrets: tuple[str, ...]
    """In the response."""


def read_query(resolver: Resolver, owner: str | None, parameters: tuple[Parameter, ...]) -> Query:
    texts = [text for it in parameters for text in (it.name, *it.values)]
    is_small = len(texts) <= _MOST_CACHED and len("".join(texts)) < _LONGEST_CACHED
    return (_read_query if is_small else _read_query.__wrapped__)(resolver, owner, parameters)


@lru_cache(maxsize=2048)
def _read_query(resolver: Resolver, owner: str | None, parameters: tuple[Parameter, ...]) -> Query:
    names = [it.name for it in parameters]
    meanings = {name: _subject(resolver, owner, name) for name in names}
    free = {name: read_name(name) for name, it in meanings.items() if not it.field(Likeness.ALIAS)}
    # Where the task has pages of its own, `page` may still count pages of results.
    free |= {name: read_name(name) for name in names if name == "page"}
    flags = {it.name for it in parameters if it.is_flag}
    filters = {
        name: it
        for name, it in meanings.items()
        if it.fields and (name not in flags or _may_be_a_flag(it))
    }
    filters = {n: it for n, it in filters.items() if n not in free or not free[n].conventional}
    narrowed = Counter(
        field.name
        for name, it in filters.items()
        for fit, field in it.fields * (1 + ("range" in name.lower() or "between" in name.lower()))
        if fit == it.fields[0][0]
    )
    return Query(
        names=frozenset(names),
        filters=frozenset(narrowed),
        ranges=frozenset(name for name, count in narrowed.items() if count > 1),
        scope=frozenset(it.referred.name for it in meanings.values() if it.referred),
        has_ids=any(names_records(it, owner) for it in meanings.values()),
        signals=union(
            it.signals & OF_FLAGS if n in flags else it.signals for n, it in free.items()
        ),
        paging=tuple(sorted(it.flat for it in free.values() if it.signals & PAGING)),
        casings={read_name(name).casing: name for name in reversed(names)},
        strangers={
            meanings[name].name.key: name
            for name, it in free.items()
            if not (name in filters or it.conventional or it.signals or meanings[name].referred)
            and not meanings[name].name.conventional
        },
        repeated=tuple(sorted(it for it, count in Counter(names).items() if count > 1)),
        secrets=tuple(name for name in meanings if _is_a_secret(resolver, owner, name, flags)),
        writes=any(_is_a_command(it) for it in parameters if it.name in free),
    )


def _is_a_secret(resolver: Resolver, owner: str | None, name: str, flags: set[str]) -> bool:
    """With no task to say what is secret, the well-known credentials are."""
    if resolver.entities:
        return names_a_secret(resolver, owner, name)
    return name not in flags and names_a_credential(name)


def _may_be_a_flag(meaning: Meaning) -> bool:
    fit, field = meaning.fields[0]
    return field.type == "boolean" or (field.origin == "workflow" and fit != Likeness.SAME)


def _subject(resolver: Resolver, owner: str | None, written: str) -> Meaning:
    """What `min_price` and `filter[price][gte]` are about."""
    whole = resolver.meaning(owner, written)
    subject = [word for word in whole.name.words if word not in thesaurus.RANGE_WORDS]
    if whole.name.words[:1] == ("has",) and all(it.type != "boolean" for _, it in whole.fields):
        return whole._replace(fields=())
    if whole.field(Likeness.REWORDED):
        return whole
    if not thesaurus.ORDERING_WORDS.isdisjoint(whole.name.words[:1]) and "by" in whole.name.words:
        return resolver.meaning(owner, "sort by")
    if len(subject) == len(whole.name.words):
        return whole
    return resolver.meaning(owner, " ".join(subject))


def _is_a_command(parameter: Parameter) -> bool:
    orders = any(
        it.strip().lower() in ("create", "update", "delete") for it in parameter.values[:1]
    )
    name = parameter.name.lower()
    orders = orders or read_name(parameter.name).words[:1] in (
        ("delete",),
        ("purge",),
        ("remove",),
        ("set",),
    )
    return name == "_method" or name in thesaurus.WRITING_VERBS or orders


def read_headers(
    resolver: Resolver, owner: str | None, sent: tuple[str, ...], returned: tuple[str, ...]
) -> Headers:
    names = sent + returned
    is_small = len(names) <= _MOST_CACHED and len("".join(names)) < _LONGEST_CACHED
    return (_read_headers if is_small else _read_headers.__wrapped__)(
        resolver, owner, sent, returned
    )


@lru_cache(maxsize=2048)
def _read_headers(
    resolver: Resolver, owner: str | None, sent: tuple[str, ...], returned: tuple[str, ...]
) -> Headers:
    tenants = {name: _tenant(resolver, name) for name in sent}
    flats = [read_name(name).flat for name in (*sent, *returned)]
    carried = ((name, _content(resolver, owner, name)) for name in sent if not tenants[name])
    return Headers(
        tenants=frozenset(filter(None, tenants.values())),
        content={name: subject for name, subject in carried if subject},
        sent=union(map(_request_signal, sent)),
        returned=union(map(_response_signal, returned)),
        has_location=any(it.endswith("location") for it in flats),
        is_ranged=any(it.endswith("range") for it in flats),
        secrets=tuple(name for name in returned if names_a_secret(resolver, owner, name)),
    )


def _tenant(resolver: Resolver, header: str) -> str:
    """`X-Merchant-Id`, or under a vendor's own name, as in `Acme-Account`."""
    name = [it for it in read_name(header).words if it not in thesaurus.REFERENCE_WORDS]
    bare = [it for it in name if it not in thesaurus.HEADER_WORDS]
    readings = (
        resolver.entity_named(it[start:]) for it in (name, bare) for start in range(len(it))
    )
    return next((it.name for it in readings if it and it.name in resolver.domain.tenants), "")


def _content(resolver: Resolver, owner: str | None, header: str) -> str:
    name = read_name(header).words
    if name[:1] != ("x",) and name[-1:] != ("id",):
        return ""
    meaning = resolver.meaning(owner, " ".join(name[name[0] == "x" :]))
    if meaning.referred and not _is_the_caller(meaning):
        return meaning.referred.name
    field = meaning.field(Likeness.REWORDED)
    return field.name if field and field.origin != "secret" and field.type != "id" else ""


def _is_the_caller(meaning: Meaning) -> bool:
    """`X-User-Id` says who is calling, even where the task has users."""
    return len(meaning.name.words) == 2 and meaning.name.words[0] in thesaurus.OWNER_WORDS


def _request_signal(header: str) -> Signals:
    name = read_name(header)
    if name.flat.endswith(_PRECONDITIONS) and not is_negated(name.words):
        return Signals({"version"})
    if name.flat == "range":
        return Signals({"offset"})
    return name.signals & {"idempotency", "request id", "cursor"}


def _response_signal(header: str) -> Signals:
    name = read_name(header)
    if name.flat in ("link", "nextrange"):
        return Signals({"next link"})
    return name.signals & {"cursor", "next link", "version"}
