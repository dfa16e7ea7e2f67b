"""Every part of a reference, changed mechanically. It finds what no one thought of seeding."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from api_design_env.core import words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Requirement
from api_design_env.core.model import Entity
from api_design_env.core.paging import is_a_cursor
from api_design_env.core.problem import Problem

Mutants = Iterator[tuple[str, Endpoint]]
"""Each with its kind."""

HARMLESS = {
    "A write may answer with as little as an id, and a batch or an action with nothing": (
        r"(drop|rename) .* response of (a create|an update|an action|a batch|a link)"
        r"|drop the response of (an update|an action|a batch|a link)"
    ),
    "A read need not repeat the address or a job's inputs, nor add a time or a total": (
        r"(drop|rename) .* in the response of a (read|list|search|download)"
    ),
    "A field may be fixed at creation, set only by an edit, or known to the server": (
        r"(drop|rename) a field in the request of (a create|an update|a batch)"
    ),
    "The server may fix the size of a page, and a link may carry the cursor": (
        r"(drop|rename) the (page size|linked cursor)"
    ),
    "A header or an error that is listed twice says the same": r"duplicate (a header|an error)",
    "A tenant may go by any name, and `/posts/comments/{id}` needs no post": (
        r"(drop|rename) an inner (id|segment)"
    ),
    "A search may be a list with `q`, and an action a described write of the fields it takes": (
        r"(drop|rename) the last segment"
    ),
    "A download has no fields, and may be a redirect": (
        r"(drop|make an array of) the response of a (read|download)"
        r"|swap the status of a read for 303"
    ),
    "Links may be set several at a time, by any writing method": (
        r"make an array of the (request|response) of a link"
        r"|make an array of the response of a batch|swap the method of a link for (PUT|PATCH)"
    ),
    "Two resources may have the same fields, and an action may answer with its owner": (
        r"put another resource in the .*|swap the bodies of (a batch|an update)"
    ),
    "The brief allows both types, as for a date in a string, or a code that is a number": (
        r"retype (an envelope's field as .*|.* as (string|integer)|a date field as datetime"
        r"|a (money|binary) field as object|a string field as (array|binary|datetime|object))"
    ),
    "HTTP allows both methods": (
        r"swap the method of (an update for (PUT|PATCH|POST)|a batch for (PUT|PATCH)"
        r"|an action for (PUT|DELETE)|a search for POST)"
    ),
    "HTTP allows both statuses": (
        r"swap the status of (a batch for 20[024]|(a delete|a link) for 20[04]"
        r"|an action for 20[12]|an update for 201)"
    ),
}
"""Why a mutant may keep full marks, and the kinds that each reason covers."""

_METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
_STATUSES = (200, 201, 202, 204, 303)
_TYPES = ("string", "integer", "boolean", "array", "datetime", "object", "binary")
_NONSENSE = "zork"
_PLACEHOLDER = re.compile(r"(?<=[{<])\w+|(?<=/:)\w+")


def mutants(problem: Problem) -> Iterator[tuple[str, Design]]:
    """Of the endpoints that the task asks for."""
    for requirement in problem.spec.requirements:
        endpoint = problem.reference_for(requirement)
        rest = tuple(it for it in problem.reference if it is not endpoint)
        entity = problem.spec.model.entities[requirement.entity]
        yield "duplicate an endpoint", (*problem.reference, endpoint)
        yield "drop an endpoint", rest
        for kind, mutant in (
            *_of_the_line(endpoint, requirement, entity),
            *_of_the_path(endpoint),
            *_of_the_lists(endpoint),
            *_of_the_bodies(endpoint, requirement, entity, problem),
        ):
            if mutant != endpoint:
                yield kind, (*rest, mutant)


def excuse(kind: str) -> str | None:
    return next((reason for reason, kinds in HARMLESS.items() if re.fullmatch(kinds, kind)), None)


def _of_the_line(endpoint: Endpoint, requirement: Requirement, entity: Entity) -> Mutants:
    subject = _subject(requirement, entity)
    yield "drop the description", endpoint._replace(description="")
    for method in _METHODS:
        yield f"swap the method of {subject} for {method}", endpoint._replace(method=method)
    for status in _STATUSES:
        yield f"swap the status of {subject} for {status}", endpoint._replace(status_code=status)


def _of_the_path(endpoint: Endpoint) -> Mutants:
    segments = endpoint.path.split("/")
    for at, segment in enumerate(segments[1:], 1):
        before, after = segments[:at], segments[at + 1 :]
        is_key = bool(_PLACEHOLDER.search(f"/{segment}"))
        part = ("the last " if not after else "an inner ") + ("id" if is_key else "segment")
        renamed = _PLACEHOLDER.sub(_NONSENSE, f"/{segment}")[1:] if is_key else f"{_NONSENSE}s"
        changes = {
            "drop": [*before, *after],
            "rename": [*before, renamed, *after],
            "duplicate": [*before, segment, segment, *after],
        }
        if len(after) > 1:
            changes["swap"] = [*before, after[1], after[0], segment, *after[2:]]
        for change, path in changes.items():
            yield f"{change} {part}", endpoint._replace(path="/".join(path) or "/")


def _of_the_lists(endpoint: Endpoint) -> Mutants:
    paging = {"limit", "size", "per"}
    for part in ("query_params", "headers", "error_codes"):
        listed = getattr(endpoint, part)
        for at, entry in enumerate(listed):
            others = (*listed[:at], *listed[at + 1 :])
            what = {"query_params": "a parameter", "headers": "a header"}.get(part, "an error")
            what = "the page size" if paging.intersection(words.split(str(entry))) else what
            if "Link" in endpoint.headers and is_a_cursor(str(entry)):
                what = "the linked cursor"
            other = 418 if part == "error_codes" else _NONSENSE
            yield f"drop {what}", _with(endpoint, part, others)
            yield f"rename {what}", _with(endpoint, part, (*others, other))
            yield f"duplicate {what}", _with(endpoint, part, (*listed, entry))


def _of_the_bodies(
    endpoint: Endpoint, requirement: Requirement, entity: Entity, problem: Problem
) -> Mutants:
    is_a_file = entity.kind == "singleton" and all(it.origin == "parent" for it in entity.declared)
    subject = "a download" if is_a_file else _subject(requirement, entity)
    yield (
        f"swap the bodies of {subject}",
        endpoint._replace(request_body=endpoint.response_body, response_body=endpoint.request_body),
    )
    for side in ("request", "response"):
        part = f"{side}_body"
        if not (body := getattr(endpoint, part)):
            continue
        wholes = {"drop": {}, "make an array of": [body], "make a boolean of": "boolean"}
        for other in problem.spec.requirements:
            if other.entity != requirement.entity and other.action == requirement.action:
                wholes["put another resource in"] = (
                    getattr(problem.reference_for(other), part) or body
                )
        for change, whole in wholes.items():
            yield f"{change} the {side} of {subject}", _with(endpoint, part, whole)
        for change, name, changed in _of_the_fields(body):
            field = _role(name, entity)
            kind = (
                change.format(field) if change.startswith("retype") else f"{change} {_sort(field)}"
            )
            where = (
                "" if change.startswith(("retype", "duplicate")) else f" in the {side} of {subject}"
            )
            yield kind + where, _with(endpoint, part, changed)


def _of_the_fields(body: Any) -> Iterator[tuple[str, str, Any]]:
    if isinstance(body, list):
        yield from ((change, name, [it]) for change, name, it in _of_the_fields(body[0]))
    for name, value in body.items() if isinstance(body, Mapping) else ():
        others = {key: it for key, it in body.items() if key != name}
        yield "drop", name, others
        yield "rename", name, others | {_NONSENSE: value}
        yield "duplicate", name, {**body, name.upper() + "_": value}
        for kind in _TYPES:
            yield f"retype {{}} as {kind}", name, {**body, name: kind}
        yield from (
            (change, it, {**body, name: inner}) for change, it, inner in _of_the_fields(value)
        )


def _with(endpoint: Endpoint, part: str, value: Any) -> Endpoint:
    return endpoint._replace(**{part: value})


def _subject(requirement: Requirement, entity: Entity) -> str:
    if entity.kind == "link" or requirement.bulk:
        return "a batch" if requirement.bulk else "a link"
    return words.with_article(requirement.action)


def _role(name: str, entity: Entity) -> str:
    said = words.split(name)
    for field in entity.declared:
        if words.split(field.name) in (said, said[:-1]) and said[-1] in (
            *words.split(field.name),
            "id",
            "at",
        ):
            return "the owner's id" if field.origin == "parent" else f"a {field.type} field"
    return {"id": "the id", "ids": "the ids", "at": "the creation time"}.get(
        said[-1], "an envelope's field"
    )


def _sort(field: str) -> str:
    return "a field" if field.startswith("a ") else field
