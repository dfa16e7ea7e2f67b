"""Reads what an endpoint's query parameters and headers mean."""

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
    """The parameters' names, as they were written."""
    filters: frozenset[str]
    """The fields that it filters by."""
    ranges: frozenset[str]
    """The filters that take two bounds."""
    scope: frozenset[str]
    """The entities whose ids it takes."""
    has_ids: bool
    signals: Signals
    paging: tuple[str, ...]
    casings: Mapping[str, str]
    unknown: Mapping[str, str]
    """The names that are neither the task's nor conventional, by their keys."""
    repeated: tuple[str, ...]
    secrets: tuple[str, ...]
    writes: bool
    """Whether a parameter orders a change, as `_method` and `delete` do."""


class Headers(NamedTuple):
    tenants: frozenset[str]
    content: Mapping[str, str]
    """The request headers that carry a field or an id, each with that field or entity."""
    sent: Signals
    returned: Signals
    has_location: bool
    is_ranged: bool
    secrets: tuple[str, ...]
    """The response headers that disclose a secret."""


def read_query(resolver: Resolver, entity: str | None, parameters: tuple[Parameter, ...]) -> Query:
    texts = [text for parameter in parameters for text in (parameter.name, *parameter.values)]
    is_small = len(texts) <= _MOST_CACHED and len("".join(texts)) < _LONGEST_CACHED
    return (_read_query if is_small else _read_query.__wrapped__)(resolver, entity, parameters)


@lru_cache(maxsize=2048)
def _read_query(resolver: Resolver, entity: str | None, parameters: tuple[Parameter, ...]) -> Query:
    names = [parameter.name for parameter in parameters]
    meanings = {name: _subject(resolver, entity, name) for name in names}
    flags = {parameter.name for parameter in parameters if parameter.is_flag}
    # Where the task has pages of its own, `page` may still count pages of results.
    non_fields = {
        name: read_name(name)
        for name, meaning in meanings.items()
        if name == "page" or not meaning.field(Likeness.ALIAS)
    }
    filters = {
        name: meaning
        for name, meaning in meanings.items()
        if meaning.fields and (name not in flags or _may_be_a_flag(meaning))
        if not (name in non_fields and non_fields[name].conventional)
    }
    unknown = {
        meanings[name].name.key: name
        for name, parsed in non_fields.items()
        if not (name in filters or parsed.conventional or parsed.signals)
        if not (meanings[name].referred or meanings[name].name.conventional)
    }
    bounds = _count_bounds(filters)
    return Query(
        names=frozenset(names),
        filters=frozenset(bounds),
        ranges=frozenset(name for name, count in bounds.items() if count > 1),
        scope=frozenset(meaning.referred.name for meaning in meanings.values() if meaning.referred),
        has_ids=any(names_records(meaning, entity) for meaning in meanings.values()),
        signals=union(
            parsed.signals & OF_FLAGS if name in flags else parsed.signals
            for name, parsed in non_fields.items()
        ),
        paging=tuple(sorted(name.flat for name in non_fields.values() if name.signals & PAGING)),
        casings={read_name(name).casing: name for name in reversed(names)},
        unknown=unknown,
        repeated=tuple(sorted(name for name, count in Counter(names).items() if count > 1)),
        secrets=tuple(name for name in meanings if _is_a_secret(resolver, entity, name, flags)),
        writes=any(_is_a_command(sent) for sent in parameters if sent.name in non_fields),
    )


def _count_bounds(filters: Mapping[str, Meaning]) -> Counter[str]:
    """Counts the bounds on each field: one for `min_price`, and two for `price_range`."""
    bounds: Counter[str] = Counter()
    for name, meaning in filters.items():
        is_a_range = "range" in name.lower() or "between" in name.lower()
        best_fields = [field.name for fit, field in meaning.fields if fit == meaning.fields[0][0]]
        bounds.update(best_fields * (2 if is_a_range else 1))
    return bounds


def _is_a_secret(resolver: Resolver, entity: str | None, name: str, flags: set[str]) -> bool:
    """With no task to say what is secret, the well-known names of credentials count."""
    if resolver.entities:
        return names_a_secret(resolver, entity, name)
    return name not in flags and names_a_credential(name)


def _may_be_a_flag(meaning: Meaning) -> bool:
    fit, field = meaning.fields[0]
    return field.type == "boolean" or (field.origin == "workflow" and fit != Likeness.SAME)


def _subject(resolver: Resolver, entity: str | None, written: str) -> Meaning:
    """Returns the meaning of the field that a filter is about: the price for `min_price`."""
    whole = resolver.meaning(entity, written)
    subject = [word for word in whole.name.words if word not in thesaurus.RANGE_WORDS]
    if whole.name.words[:1] == ("has",) and all(
        field.type != "boolean" for _, field in whole.fields
    ):
        return whole._replace(fields=())
    if whole.field(Likeness.REWORDED):
        return whole
    if not thesaurus.ORDERING_WORDS.isdisjoint(whole.name.words[:1]) and "by" in whole.name.words:
        return resolver.meaning(entity, "sort by")
    if len(subject) == len(whole.name.words):
        return whole
    return resolver.meaning(entity, " ".join(subject))


def _is_a_command(parameter: Parameter) -> bool:
    name, first_word = parameter.name.lower(), read_name(parameter.name).words[:1]
    values = [value.strip().lower() for value in parameter.values[:1]]
    return (
        name == "_method"
        or name in thesaurus.WRITING_VERBS
        or not {"delete", "purge", "remove", "set"}.isdisjoint(first_word)
        or not {"create", "update", "delete"}.isdisjoint(values)
    )


def read_headers(
    resolver: Resolver, entity: str | None, sent: tuple[str, ...], returned: tuple[str, ...]
) -> Headers:
    tenants = {name: _tenant(resolver, name) for name in sent}
    flats = [read_name(name).flat for name in (*sent, *returned)]
    carried = ((name, _carried_field(resolver, entity, name)) for name in sent if not tenants[name])
    return Headers(
        tenants=frozenset(filter(None, tenants.values())),
        content={name: subject for name, subject in carried if subject},
        sent=union(map(_request_signal, sent)),
        returned=union(map(_response_signal, returned)),
        has_location=any(flat.endswith("location") for flat in flats),
        is_ranged=any(flat.endswith("range") for flat in flats),
        secrets=tuple(name for name in returned if names_a_secret(resolver, entity, name)),
    )


def _tenant(resolver: Resolver, header: str) -> str:
    """Returns the tenant that a header such as `X-Merchant-Id` or `Acme-Account` names, or ""."""
    name = [word for word in read_name(header).words if word not in thesaurus.REFERENCE_WORDS]
    bare = [word for word in name if word not in thesaurus.HEADER_WORDS]
    readings = (
        resolver.entity_named(said[start:]) for said in (name, bare) for start in range(len(said))
    )
    return next(
        (entity.name for entity in readings if entity and entity.name in resolver.domain.tenants),
        "",
    )


def _carried_field(resolver: Resolver, entity: str | None, header: str) -> str:
    name = read_name(header).words
    if name[:1] != ("x",) and name[-1:] != ("id",):
        return ""
    meaning = resolver.meaning(entity, " ".join(name[name[0] == "x" :]))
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
