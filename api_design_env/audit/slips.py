"""Harmless slips in one journey's endpoints, each beside the design that omits that journey."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from api_design_env.audit.sites import Site, record_of, replaced, sites_of, with_record
from api_design_env.core import paging, words
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem
from api_design_env.grading import score

_JOURNEYS_A_PROBLEM = 3


class Slip(NamedTuple):
    name: str
    attempted: Design
    omitted: Design


def slips(problem: Problem, rng: random.Random) -> Iterator[Slip]:
    """For a few journeys that have endpoints of their own, each slip in one of those."""
    owned = [sites for sites in _own_sites(problem) if sites]
    for sites in rng.sample(owned, min(_JOURNEYS_A_PROBLEM, len(owned))):
        omitted = replaced(problem, {site.position: () for site in sites})
        site = rng.choice(sites)
        for name, slip in _SLIPS.items():
            if (endpoint := slip(site)) != site.endpoint:
                yield Slip(name, replaced(problem, {site.position: (endpoint,)}), omitted)


def _own_sites(problem: Problem) -> Iterator[list[Site]]:
    """For each journey, the new endpoints that no other journey calls."""
    journeys = score(problem.reference, problem).journeys
    called = [{(call.method, call.path) for call in journey.calls} for journey in journeys]
    callers = Counter(address for addresses in called for address in addresses)
    sites = {(site.endpoint.method, site.endpoint.path): site for site in sites_of(problem)}
    for addresses in called:
        yield [
            site
            for address, site in sites.items()
            if address in addresses and callers[address] == 1
        ]


def _mistyped_field(site: Site) -> Endpoint:
    body = site.endpoint.response_body
    record = record_of(body)
    name = next((name for name in reversed(list(record)) if record[name] == "string"), None)
    mistyped = with_record(body, {**record, name: "boolean"}) if name else body
    return site.endpoint._replace(response_body=mistyped)


def _other_casing(site: Site) -> Endpoint:
    body = site.endpoint.response_body
    record = {words.respelt(name, "pascal"): written for name, written in record_of(body).items()}
    return site.endpoint._replace(response_body=with_record(body, record))


def _wrong_status(site: Site) -> Endpoint:
    status = site.endpoint.status_code
    return site.endpoint._replace(status_code={200: 201, 201: 200}.get(status, status))


def _no_paging(site: Site) -> Endpoint:
    query = (name for name in site.endpoint.query_params if not paging.is_a_parameter(name))
    return site.endpoint._replace(query_params=tuple(query))


_SLIPS: dict[str, Callable[[Site], Endpoint]] = {
    "a mistyped field": _mistyped_field,
    "another casing": _other_casing,
    "a wrong status": _wrong_status,
    "no paging": _no_paging,
    "no description": lambda site: site.endpoint._replace(description=""),
    "no error codes": lambda site: site.endpoint._replace(error_codes=()),
}
