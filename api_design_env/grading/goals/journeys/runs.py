"""One leg of a journey, run against a design: its cheapest chain of calls, or where it stops."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from api_design_env.grading.goals.journeys.circumstances import SAFEGUARDS, WrongDecision
from api_design_env.grading.goals.journeys.facts import Fact, Move, done
from api_design_env.grading.goals.journeys.index import OperationIndex
from api_design_env.grading.goals.journeys.moves import Moves
from api_design_env.grading.goals.journeys.planner import Edge, cheapest, reachable

_COST_OF_A_WRONG_DECISION = 1_000
_NEARLY_A_STEP = 0.25


@dataclass(frozen=True, eq=False)
class Run:
    moves: Moves
    possible: Sequence[Move]
    chain: Sequence[Move]
    steps_done: int
    held: frozenset[Fact]
    """All that the client can come to hold, of what some move takes."""

    @property
    def is_complete(self) -> bool:
        return self.steps_done == len(self.moves.steps)

    @property
    def unmet(self) -> list[Fact]:
        """What it lacks in the step where it stops."""
        goals = () if self.is_complete else self.moves.goals[self.steps_done]
        return [goal for goal in goals if goal not in self.held]

    @property
    def progress(self) -> float:
        """In steps. One that is partly done, or has a call that nearly works, counts in part."""
        if self.is_complete:
            return self.steps_done
        met = 1 - len(self.unmet) / len(self.moves.goals[self.steps_done])
        return self.steps_done + max(met, _NEARLY_A_STEP * bool(self.tries))

    @property
    def keys(self) -> list[Fact]:
        """The ids and codes that it began with or was given, which the role keeps."""
        model, subject = self.moves.model, self.moves.leg.subject
        given = (fact for move in self.chain for fact in move.gives)
        return [
            fact
            for fact in (*self.moves.held, *given)
            if (field := model.entity_at(subject, fact.record).fields.get(fact.field))
            if field.unique and fact.step is None and not fact.for_each_row
        ]

    @cached_property
    def wrong(self) -> Sequence[tuple[Move, WrongDecision]]:
        own = [(move, wrong) for move in self.chain for wrong in move.wrong]
        usable = (move for move in self.possible if move.wrong and self.held.issuperset(move.takes))
        return own + [
            (move, wrong) for move in usable for wrong in move.wrong if wrong.rule in SAFEGUARDS
        ]

    @cached_property
    def tries(self) -> Sequence[Move]:
        """The calls that would get further, if the client had what they take."""
        unmet = self.unmet
        return [move for move in self.possible if any(goal in move.gives for goal in unmet)]


def run(moves: Moves, ops: OperationIndex, is_open: bool = False, kept: Iterable[Fact] = ()) -> Run:
    """`kept` is what the role has from its earlier legs of the journey."""
    possible = moves.of(ops, is_open)
    ends = [done(at) for at, _ in moves.steps]
    # Only what something takes can matter, which keeps the search small.
    facts = dict.fromkeys((*ends, *(fact for move in possible for fact in move.takes)))
    bits = {fact: 1 << at for at, fact in enumerate(facts)}

    def mask(some: Iterable[Fact]) -> int:
        return sum([bits.get(fact, 0) for fact in some])

    edges = [
        Edge(
            mask(move.takes),
            mask(move.gives),
            bool(move.op) + _COST_OF_A_WRONG_DECISION * len(move.wrong),
        )
        for move in possible
    ]
    start = mask({*moves.held, *kept})
    within = reachable(edges, start)
    steps_done = sum(bool(within & bits[end]) for end in ends)
    chain = cheapest(edges, start, mask(ends[:steps_done])) or []
    held = frozenset(fact for fact, bit in bits.items() if within & bit)
    return Run(moves, possible, [possible[at] for at in chain], steps_done, held)
