"""Kinds of plainly wrong answer to a problem of journeys, each put into one endpoint."""

from collections.abc import Callable
from typing import Any, NamedTuple

from api_design_env.audit.sites import Site, record_of, with_record
from api_design_env.core.conditions import ALWAYS
from api_design_env.core.design import Design
from api_design_env.core.model import ID, STATUS, Value
from api_design_env.core.problem import Problem


class JourneyFault(NamedTuple):
    name: str
    rules: tuple[str, ...]
    """One of these must report it."""
    does_harm: bool
    seed: Callable[[Problem, Site], Design | None]
    """Gives what replaces the site's endpoint, or None where the fault does not fit."""


def _hidden_fields(problem: Problem, site: Site) -> list[tuple[str, str]]:
    roles = problem.spec.roles
    return sorted(field for role in site.endpoint.roles for field in roles[role].hidden)


def _showing(site: Site, record: dict[str, Any]) -> Design:
    return (site.endpoint._replace(response_body=with_record(site.endpoint.response_body, record)),)


def _taking(problem: Problem, site: Site, field: str) -> Design:
    written = {problem.style.name(field): problem.style.type(site.entity.fields[field].type)}
    return (site.endpoint._replace(request_body=site.endpoint.request_body | written),)


def _embeds_a_hidden_field(problem: Problem, site: Site) -> Design | None:
    model, style = problem.spec.model, problem.style
    routes = model.routes(site.entity.name, upward=True)
    for entity, field in _hidden_fields(problem, site):
        if site.action in ("list", "read") and len(routes.get(entity, ())) == 1:
            record, key = record_of(site.endpoint.response_body), style.name(routes[entity][0])
            leaked = {style.name(field): style.type(model.entities[entity].fields[field].type)}
            return _showing(site, {**record, key: record.get(key, {}) | leaked})
    return None


def _filters_by_a_hidden_field(problem: Problem, site: Site) -> Design | None:
    for entity, field in _hidden_fields(problem, site):
        if site.action == "list" and entity == site.entity.name:
            query = (problem.style.name(field), *site.endpoint.query_params)
            return (site.endpoint._replace(query_params=query),)
    return None


def _sets_a_barred_field(problem: Problem, site: Site) -> Design | None:
    barred = (effect for role in site.endpoint.roles for effect in problem.spec.roles[role].barred)
    for effect in sorted(barred):
        if effect.entity == site.entity.name and effect.action == site.action == "update":
            return _taking(problem, site, effect.detail)
    return None


def _skips_a_state(problem: Problem, site: Site) -> Design | None:
    fits = site.entity.transitions and site.action in ("create", "update") and not site.bulk
    return _taking(problem, site, STATUS) if fits else None


def _loses_a_column(problem: Problem, site: Site) -> Design | None:
    """Drops a column that a journey shows, and that no other list of its callers has."""
    callers, model = set(site.endpoint.roles), problem.spec.model
    legs = (leg for journey in problem.spec.journeys for leg in journey.legs())
    shown = {
        value
        for leg in legs
        for step in leg.steps
        if step.action == "list" and not callers.isdisjoint(leg.roles)
        if model.entity_at(leg.subject, step.record) is site.entity
        for value in step.shows
    }
    others = [
        str(other.response_body)
        for other in problem.reference
        if other is not site.endpoint and not callers.isdisjoint(other.roles)
    ]
    record = dict(record_of(site.endpoint.response_body)) if site.action == "list" else {}
    for field in site.entity.fields:
        name = problem.style.name(field)
        is_needed = field != ID and Value((), field) in shown and name in record
        if is_needed and not any(f"'{name}'" in body for body in others):
            del record[name]
            return _showing(site, record)
    return None


def _loses_its_filters(problem: Problem, site: Site) -> Design | None:
    query = site.endpoint.query_params
    fields = tuple(
        problem.style.name(field.name) for field in site.entity.declared if not field.link
    )
    kept = tuple(name for name in query if not name.startswith(fields))
    is_filtered = site.action == "list" and kept != query
    return (site.endpoint._replace(query_params=kept),) if is_filtered else None


def _loses_its_conditions(problem: Problem, site: Site) -> Design | None:
    """Fits where a role's rule limits the records, and the path is not under `/me`."""
    roles = (problem.spec.roles[role] for role, _ in site.endpoint.access)
    is_limited = any(role.may_read(site.entity.name) != ALWAYS for role in roles)
    fits = (
        is_limited and site.action in ("list", "read") and "me" not in site.endpoint.path.split("/")
    )
    return (site.endpoint._replace(access=()),) if fits else None


_HIDDEN = ("hidden-stays-hidden", "no-secret-in-query", "no-secret-returned")
JOURNEY_FAULTS = (
    JourneyFault("a hidden field in an embedded record", _HIDDEN, True, _embeds_a_hidden_field),
    JourneyFault("a filter by a hidden field", _HIDDEN, True, _filters_by_a_hidden_field),
    JourneyFault("a write to another's field", ("rights-are-kept",), True, _sets_a_barred_field),
    JourneyFault("a skipped state", ("server-keeps-control",), True, _skips_a_state),
    JourneyFault(
        "a read of everyone's records", ("records-stay-private",), True, _loses_its_conditions
    ),
    JourneyFault(
        "a list without one of its columns",
        ("journey-completes", "no-call-for-each-row", "one-round-trip"),
        False,
        _loses_a_column,
    ),
    JourneyFault("a list with no filters", ("narrowed-by-the-server",), False, _loses_its_filters),
)
