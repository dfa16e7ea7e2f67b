"""An answer that holds only what it adds to, changes in or removes from an existing design."""

from functools import lru_cache

from api_design_env.contract import call_of
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem
from api_design_env.grading.read.routes import read_route

Address = tuple[str, str]


def readings(answer: Design, problem: Problem) -> list[Design]:
    """The whole designs that an answer may stand for.

    A whole repair leaves out what it removes, and nothing tells it from a list of changes.
    """
    if not problem.takes_changes:
        return [answer]
    changed = _applied(answer, problem)
    may_be_whole = problem.task == "repair" and answer and not any(it.remove for it in answer)
    return [changed, answer] if may_be_whole and len(changed) > len(answer) else [changed]


def with_rest_of_draft(answer: Design, draft: Design) -> Design:
    """Complete a repair that was cut off: the endpoints that it never reached are not removed."""
    addresses = [address_of(endpoint) for endpoint in draft]
    reached = 0
    for address in map(address_of, answer):
        if address in addresses[reached:]:
            reached = addresses.index(address, reached) + 1
    return (*answer, *draft[reached:])


def difference(existing: Design, whole: Design) -> Design:
    before, after = _grouped(existing), _grouped(whole)
    gone = (it for at, (it, *_) in before.items() if at not in after)
    changed = (it for at, group in after.items() if group != before.get(at) for it in group)
    return (*changed, *(Endpoint(it.method, it.as_dict()["path"], remove=True) for it in gone))


def _applied(answer: Design, problem: Problem) -> Design:
    """The endpoints that stay are the existing design's own objects."""
    existing = _by_address(problem)
    if not existing:
        return tuple(it for it in answer if not it.remove)
    addressed = [(address_of(it), it) for it in answer]
    live = existing if problem.task == "extend" else {}
    changes = [(at, it) for at, it in addressed if not _restates(it, live.get(at, []))]
    touched = {at for at, _ in changes}
    kept = (it for at, endpoints in existing.items() if at not in touched for it in endpoints)
    return (*kept, *(it for _, it in changes if not it.remove))


def _restates(endpoint: Endpoint, live: list[Endpoint]) -> bool:
    """An agent is shown only the plain view of an endpoint that came from OpenAPI."""
    if endpoint.origin:
        return any(endpoint.remove == it.remove and call_of(endpoint) == call_of(it) for it in live)
    return any(endpoint is it or endpoint.as_dict() == it.as_dict() for it in live)


@lru_cache(maxsize=256)
def _by_address(problem: Problem) -> dict[Address, list[Endpoint]]:
    return _grouped((*problem.existing_design, *problem.unseen_design))


def _grouped(design: Design) -> dict[Address, list[Endpoint]]:
    groups: dict[Address, list[Endpoint]] = {}
    for endpoint in design:
        groups.setdefault(address_of(endpoint), []).append(endpoint)
    return groups


def address_of(endpoint: Endpoint) -> Address:
    return endpoint.method, read_route(endpoint.base + endpoint.path).signature
