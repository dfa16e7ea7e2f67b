"""An answer may hold only what it adds to, changes in or removes from an existing design."""

from typing import NamedTuple

from api_design_env.contract import call_of
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.problem import Problem
from api_design_env.grading.read.routes import read_route

Address = tuple[str, str]


class WholeDesign(NamedTuple):
    kept: tuple[int, ...]
    """The places, in the existing design, of the endpoints that stay as they are."""
    written: Design


class ExistingDesign:
    """The live API or the draft that a problem starts from."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.endpoints = (*problem.existing_design, *problem.unseen_design)
        self._places: dict[Address, list[int]] = {}
        for at, endpoint in enumerate(self.endpoints):
            self._places.setdefault(address_of(endpoint), []).append(at)

    def readings(self, answer: Design) -> list[WholeDesign]:
        """The whole designs that an answer may stand for.

        A whole repair leaves out what it removes, and nothing tells it from a list of changes.
        """
        as_written = WholeDesign((), answer)
        if not self.problem.takes_changes:
            return [as_written]
        changed = self._applied(answer)
        removes = any(endpoint.remove for endpoint in answer)
        is_ambiguous = self.problem.task == "repair" and answer and changed.kept and not removes
        return [changed, as_written] if is_ambiguous else [changed]

    def spelled_out(self, whole: WholeDesign) -> Design:
        return (*(self.endpoints[at] for at in whole.kept), *whole.written)

    def _applied(self, answer: Design) -> WholeDesign:
        changes = [endpoint for endpoint in answer if not self._restates(endpoint)]
        touched = set(map(address_of, changes)) if self.endpoints else set()
        untouched = (places for address, places in self._places.items() if address not in touched)
        written = tuple(endpoint for endpoint in changes if not endpoint.remove)
        return WholeDesign(tuple(at for places in untouched for at in places), written)

    def _restates(self, endpoint: Endpoint) -> bool:
        """An agent is shown only the plain view of a live endpoint that came from OpenAPI."""
        if self.problem.task != "extend" or endpoint.remove:
            return False
        live = (self.endpoints[at] for at in self._places.get(address_of(endpoint), ()))
        if endpoint.origin:
            return any(call_of(endpoint) == call_of(other) for other in live)
        return any(endpoint is other or endpoint.as_dict() == other.as_dict() for other in live)


def with_rest_of_draft(answer: Design, draft: Design) -> Design:
    """Complete a repair that was cut off: the endpoints that it never reached are not removed."""
    addresses = [address_of(endpoint) for endpoint in draft]
    reached = 0
    for address in map(address_of, answer):
        if address in addresses[reached:]:
            reached = addresses.index(address, reached) + 1
    return (*answer, *draft[reached:])


def difference(existing: Design, whole: Design) -> Design:
    """The changes that turn one design into another."""
    before, after = _by_address(existing), _by_address(whole)
    gone = (first for address, (first, *_) in before.items() if address not in after)
    changed = (group for address, group in after.items() if group != before.get(address))
    removals = (Endpoint(old.method, old.as_dict()["path"], remove=True) for old in gone)
    return (*(endpoint for group in changed for endpoint in group), *removals)


def _by_address(design: Design) -> dict[Address, list[Endpoint]]:
    groups: dict[Address, list[Endpoint]] = {}
    for endpoint in design:
        groups.setdefault(address_of(endpoint), []).append(endpoint)
    return groups


def address_of(endpoint: Endpoint) -> Address:
    return endpoint.method, read_route(endpoint.base + endpoint.path).signature
