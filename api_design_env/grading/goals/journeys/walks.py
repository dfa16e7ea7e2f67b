"""A journey, run against a design: its cheapest chain of calls, or the place where it stops."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from api_design_env.core.scenario import Journey, Scenario
from api_design_env.grading.journeys.circumstances import SAFEGUARDS, Flaw
from api_design_env.grading.journeys.moves import Fact, Move, Moves, done
from api_design_env.grading.journeys.planner import Edge, cheapest, reachable
from api_design_env.grading.journeys.read import Offer

_FLAW_COST = 1_000


@dataclass(frozen=True, eq=False)
class Walk:
    index: int
    moves: Moves
    chain: Sequence[Move]
    steps_done: int
    held: frozenset[Fact]
    """All that the client can come to hold."""
    possible: Sequence[Move]

    @property
    def journey(self) -> Journey:
        return self.moves.journey

    @property
    def is_complete(self) -> bool:
        return self.steps_done == len(self.journey.steps)

    @property
    def unmet(self) -> list[Fact]:
        """The goals that it misses in the step where it stops."""
        goals = () if self.is_complete else self.moves.goals[self.steps_done]
        return [it for it in goals if it not in self.held]

    @cached_property
    def flaws(self) -> Sequence[tuple[Move, Flaw]]:
        own = [(move, flaw) for move in self.chain for flaw in move.flaws]
        open_ = (it for it in self.possible if it.flaws and self.held.issuperset(it.takes))
        return own + [(it, flaw) for it in open_ for flaw in it.flaws if flaw.misfit in SAFEGUARDS]

    @cached_property
    def tries(self) -> Sequence[Move]:
        """The calls that would get further, if the client had what they need."""
        unmet = self.unmet
        return [it for it in self.possible if any(goal in it.gives for goal in unmet)]


def walk(scenario: Scenario, index: int, offers: Mapping[str, Sequence[Offer]]) -> Walk:
    """`offers` are those that the journey's roles may call, by entity."""
    moves = Moves(scenario, scenario.journeys[index])
    possible = moves.of(offers)
    ends = [done(at) for at, _ in moves.steps]
    # Only what something needs can matter, which keeps the search small.
    facts = dict.fromkeys((*ends, *(fact for it in possible for fact in it.takes)))
    bits = {fact: 1 << at for at, fact in enumerate(facts)}

    def mask(some: Iterable[Fact]) -> int:
        return sum([bits.get(it, 0) for it in some])

    edges = [
        Edge(mask(it.takes), mask(it.gives), bool(it.offer) + _FLAW_COST * len(it.flaws))
        for it in possible
    ]
    start = mask(set(moves.held))
    within = reachable(edges, start)
    steps_done = sum(bool(within & bits[it]) for it in ends)
    chain = cheapest(edges, start, mask(ends[:steps_done])) or []
    held = frozenset(fact for fact, bit in bits.items() if within & bit)
    return Walk(index, moves, [possible[at] for at in chain], steps_done, held, possible)
