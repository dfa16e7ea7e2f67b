"""A design set beside a scenario: everything that the rules of journeys look at."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from api_design_env.core.scenario import Model, Scenario
from api_design_env.grading.bind import Binding
from api_design_env.grading.journeys.access import Needs, need_met_by, needs_of
from api_design_env.grading.journeys.read import Offer, read_offers
from api_design_env.grading.journeys.walks import Walk, walk
from api_design_env.grading.read import Operation


class Grant(NamedTuple):
    role: str
    offer: Offer

    @property
    def op(self) -> Operation:
        return self.offer.op


@dataclass(frozen=True, eq=False)
class Run:
    scenario: Scenario
    binding: Binding
    """The design as it reads with no task, for the rules that need none."""
    everything: Sequence[Offer]
    live: Mapping[tuple[str, str], Offer]

    @property
    def model(self) -> Model:
        return self.scenario.model

    @property
    def needs(self) -> Mapping[str, Needs]:
        return needs_of(self.scenario)

    @cached_property
    def offers(self) -> Sequence[Offer]:
        """Those under review, which in `extend` leaves out the untouched live ones."""
        changed = set(self.binding.ops)
        return [it for it in self.everything if it.op in changed]

    @cached_property
    def grants(self) -> Sequence[Grant]:
        """Those that the live API has not made already."""
        return [
            Grant(role, offer)
            for offer in self.offers
            for was in [self.live.get(offer.op.address)]
            for role in sorted(offer.roles - was.roles if was else offer.roles)
        ]

    @cached_property
    def walks(self) -> Sequence[Walk]:
        callable_by = {
            roles: _by_entity(it for it in self._served if it.roles.issuperset(roles))
            for roles in {it.roles for it in self.scenario.journeys}
        }
        journeys = enumerate(self.scenario.journeys)
        return [walk(self.scenario, at, callable_by[it.roles]) for at, it in journeys]

    def with_every_role(self, stopped: Walk) -> Walk:
        return walk(self.scenario, stopped.index, _by_entity(self._served))

    @cached_property
    def used(self) -> frozenset[Grant]:
        return frozenset(
            Grant(role, move.offer)
            for it in self.walks
            for role in it.journey.roles
            for move in it.chain
            if move.offer
        )

    @cached_property
    def idle(self) -> frozenset[Grant]:
        """More ways to do one thing than the role has steps that do it."""
        taken = Counter((role, need_met_by(offer)) for role, offer in self.used)
        idle = set()
        for grant in (it for it in self.grants if it not in self.used):
            need = need_met_by(grant.offer)
            taken[grant.role, need] += 1
            if taken[grant.role, need] > self.needs[grant.role].calls[need] > 0:
                idle.add(grant)
        return frozenset(idle)

    @cached_property
    def _served(self) -> Sequence[Offer]:
        """A server answers an address with one endpoint."""
        return [it for it in self.everything if self.binding.at[it.op.address] is it.op]


def run(scenario: Scenario, binding: Binding) -> Run:
    live = {it.op.address: it for it in read_offers(scenario, binding.live)}
    return Run(scenario, binding, read_offers(scenario, binding.everything), live)


def _by_entity(offers: Iterable[Offer]) -> dict[str, list[Offer]]:
    groups: dict[str, list[Offer]] = {}
    for offer in offers:
        groups.setdefault(offer.entity, []).append(offer)
    return groups
