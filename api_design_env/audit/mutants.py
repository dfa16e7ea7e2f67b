"""Changes every part of a reference mechanically, to find faults that nobody thought to seed."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from api_design_env.audit.sites import PLACEHOLDER, Site, replaced, sites_of
from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.model import Field
from api_design_env.core.paging import is_a_cursor
from api_design_env.core.problem import Problem, Specification
from api_design_env.grading.goals.journeys.needs import needs_of

Mutations = Iterator[tuple[str, Endpoint]]
"""Changed copies of one endpoint, each with a description of its kind."""

_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
_STATUSES = (200, 201, 202, 204, 303)
_TYPES = ("string", "integer", "boolean", "array", "datetime", "object", "binary")
_NONSENSE = "zork"
_LIST_ENTRIES = {"query_params": "a parameter", "headers": "a header", "error_codes": "an error"}
_PAGE_SIZE_WORDS = frozenset({"limit", "size", "per"})
_CONVENTIONAL_FIELDS = {"id": "the id", "ids": "the ids", "at": "the creation time"}


def mutants(
    problem: Problem, rng: random.Random | None = None, most: int | None = None
) -> Iterator[tuple[str, Design]]:
    """Every mutant of the endpoints that the task asks for, or a sample, each with its kind."""
    sites = sites_of(problem)
    changes = [
        (kind, site.position, replacement)
        for site in sites
        for kind, replacement in _replacements(site, sites, problem)
    ]
    if rng and most is not None:
        changes = rng.sample(changes, min(most, len(changes)))
    for kind, position, replacement in changes:
        yield kind, replaced(problem, {position: replacement})


def _replacements(
    site: Site, sites: Sequence[Site], problem: Problem
) -> Iterator[tuple[str, Design]]:
    endpoint = site.endpoint
    yield "duplicate an endpoint", (endpoint, endpoint)
    yield "drop an endpoint", ()
    for kind, mutant in (
        *_of_the_line(site),
        *_of_the_path(endpoint),
        *_of_the_lists(site),
        *_of_the_callers(site, sites, problem.spec),
        *_of_the_bodies(site, sites, problem),
    ):
        if mutant != endpoint:
            yield kind, (mutant,)


def _of_the_line(site: Site) -> Mutations:
    endpoint, subject = site.endpoint, _subject(site)
    yield "drop the description", endpoint._replace(description="")
    for method in _METHODS:
        yield f"swap the method of {subject} for {method}", endpoint._replace(method=method)
    for status in _STATUSES:
        yield f"swap the status of {subject} for {status}", endpoint._replace(status_code=status)


def _of_the_path(endpoint: Endpoint) -> Mutations:
    segments = endpoint.path.split("/")
    for position, segment in enumerate(segments[1:], 1):
        before, after = segments[:position], segments[position + 1 :]
        is_key = bool(PLACEHOLDER.search(f"/{segment}"))
        part = ("the last " if not after else "an inner ") + ("id" if is_key else "segment")
        if is_key and _names_a_key(before[-1]):
            part = "the key of a look-up"
        elif segment == "batch":
            part = "the word batch"
        elif _names_a_key(segment):
            part = "the name of a look-up"
        renamed = PLACEHOLDER.sub(_NONSENSE, f"/{segment}")[1:] if is_key else f"{_NONSENSE}s"
        changes = {
            "drop": [*before, *after],
            "rename": [*before, renamed, *after],
            "duplicate": [*before, segment, segment, *after],
        }
        if len(after) > 1:
            changes["swap"] = [*before, after[1], after[0], segment, *after[2:]]
        for change, path in changes.items():
            yield f"{change} {part}", endpoint._replace(path="/".join(path) or "/")


def _names_a_key(segment: str) -> bool:
    return words.split(segment)[:1] == ["by"]


def _of_the_lists(site: Site) -> Mutations:
    endpoint = site.endpoint
    for part, usual_name in _LIST_ENTRIES.items():
        entries = getattr(endpoint, part)
        for position, entry in enumerate(entries):
            others = (*entries[:position], *entries[position + 1 :])
            name = usual_name
            if not _PAGE_SIZE_WORDS.isdisjoint(words.split(str(entry))):
                name = "the page size"
            elif "Link" in endpoint.headers and is_a_cursor(str(entry)):
                name = "the linked cursor"
            elif part == "query_params" and _is_a_place_in_a_poll(str(entry), endpoint):
                name = "one of a poll's two places"
            elif entry == 404:
                name = "the 404"
            elif entry == 409 and site.bulk:
                name = "the 409 of a batch"
            elif entry == "ETag" and endpoint.method != "GET":
                name = "the ETag of a write"
            nonsense = 418 if part == "error_codes" else _NONSENSE
            yield f"drop {name}", _with(endpoint, part, others)
            yield f"rename {name}", _with(endpoint, part, (*others, nonsense))
            yield f"duplicate {usual_name}", _with(endpoint, part, (*entries, entry))


def _is_a_place_in_a_poll(name: str, endpoint: Endpoint) -> bool:
    def is_a_start(parameter: str) -> bool:
        return "since" in words.split(parameter)

    is_a_poll = any(map(is_a_start, endpoint.query_params))
    return is_a_poll and (is_a_start(name) or is_a_cursor(name))


def _of_the_callers(site: Site, sites: Sequence[Site], spec: Specification) -> Mutations:
    endpoint, all_roles = site.endpoint, spec.roles
    alike = (
        other for other in sites if other.entity is site.entity and other.action == site.action
    )
    with_such_a_call = {role for other in alike for role in other.endpoint.roles}
    if site.action == "read":
        needs = needs_of(spec)
        with_such_a_call.update(role for role in needs if site.entity.name in needs[role].entities)
    for role in all_roles:
        conditions = tuple(pair for pair in endpoint.access if pair[0] != role)
        if role not in endpoint.roles:
            kind = "add a role that has such a call" if role in with_such_a_call else "add a role"
            yield kind, endpoint._replace(roles=(*endpoint.roles, role))
            continue
        is_met = site.action == "create" and _is_about_links_left_out(endpoint, role)
        kind = "drop a condition that the server meets" if is_met else "drop a condition"
        yield kind, endpoint._replace(access=conditions)
        if others := tuple(other for other in endpoint.roles if other != role):
            yield "drop a role", endpoint._replace(roles=others, access=conditions)
    if len(all_roles) > len(endpoint.roles):
        yield "drop all roles", endpoint._replace(roles=(), access=())


def _is_about_links_left_out(endpoint: Endpoint, role: str) -> bool:
    tests = dict(endpoint.access).get(role, "").split(" and ")
    taken = set(words.stems(f"{endpoint.path} {endpoint.request_body}"))
    links = (test.partition(" == me")[0] for test in tests)
    return all("." not in link and not taken.issuperset(words.stems(link)) for link in links)


def _of_the_bodies(site: Site, sites: Sequence[Site], problem: Problem) -> Mutations:
    endpoint, entity = site.endpoint, site.entity
    embedded = problem.spec.model.entities.values() if problem.spec.journeys else ()
    fields = [field for holder in (entity, *embedded) for field in holder.declared]
    is_a_file = entity.kind == "singleton" and all(field.is_parent for field in entity.declared)
    subject = "a download" if is_a_file else _subject(site)
    yield (
        f"swap the bodies of {subject}",
        endpoint._replace(request_body=endpoint.response_body, response_body=endpoint.request_body),
    )
    for side in ("request", "response"):
        part, place = f"{side}_body", f"the {side} of {subject}"
        if not (body := getattr(endpoint, part)):
            continue
        wholes = {"drop": {}, "make an array of": [body], "make a boolean of": "boolean"}
        for other in sites:
            if other.entity is not entity and other.action == site.action:
                wholes["put another resource in"] = getattr(other.endpoint, part) or body
        for change, whole in wholes.items():
            yield f"{change} {place}", _with(endpoint, part, whole)
        for change, name, changed in _of_the_fields(body):
            yield (
                _field_mutation(change, _describe(name, fields), place),
                _with(endpoint, part, changed),
            )


def _of_the_fields(body: Any) -> Iterator[tuple[str, str, Any]]:
    """Each change to a field at any depth: its kind, the field's name, and the changed body."""
    if isinstance(body, list):
        yield from ((change, name, [row]) for change, name, row in _of_the_fields(body[0]))
    for name, value in body.items() if isinstance(body, Mapping) else ():
        others = {key: other for key, other in body.items() if key != name}
        yield "drop", name, others
        yield "rename", name, others | {_NONSENSE: value}
        yield "duplicate", name, {**body, name.upper() + "_": value}
        for kind in _TYPES:
            yield f"retype {{}} as {kind}", name, {**body, name: kind}
        for change, inner_name, inner in _of_the_fields(value):
            yield change, inner_name, {**body, name: inner}


def _field_mutation(change: str, field: str, place: str) -> str:
    if change.startswith("retype"):
        return change.format(field)
    untyped = "a field" if field.startswith("a ") else field
    return f"{change} {untyped}" if change == "duplicate" else f"{change} {untyped} in {place}"


def _describe(name: str, fields: Sequence[Field]) -> str:
    """What a field of a body is, such as `a date field` or `the id`."""
    written = words.split(name)
    for field in fields:
        own = words.split(field.name)
        if own == written or (own == written[:-1] and written[-1] in ("id", "at")):
            kind = "link" if field.type == "id" else field.type
            return "the owner's id" if field.is_parent else f"a {kind} field"
    return _CONVENTIONAL_FIELDS.get(written[-1], "an envelope's field")


def _subject(site: Site) -> str:
    if site.bulk:
        return "a batch"
    return "a link" if site.entity.kind == "link" else words.with_article(site.action)


def _with(endpoint: Endpoint, part: str, value: Any) -> Endpoint:
    return endpoint._replace(**{part: value})
