"""Every journey of a problem, run against one design."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from api_design_env.core.goals import Journey
from api_design_env.core.problem import Specification
from api_design_env.grading.goals.journeys.index import OperationIndex
from api_design_env.grading.goals.journeys.moves import Moves
from api_design_env.grading.goals.journeys.needs import kind_of, needs_of, too_many_to_embed
from api_design_env.grading.goals.journeys.runs import Run, run
from api_design_env.grading.read import Operation


class Grant(NamedTuple):
    """A role may call an operation."""

    role: str
    op: Operation


class JourneyResult(NamedTuple):
    goal: int
    legs: Sequence[Run]

    @property
    def stopped(self) -> Run | None:
        return next((leg for leg in self.legs if not leg.is_complete), None)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return sum(leg.progress for leg in self.legs) / sum(
            len(leg.moves.steps) for leg in self.legs
        )


class JourneyChecker:
    """Holds what is the same for every design, so that a group of answers shares the work."""

    def __init__(self, spec: Specification) -> None:
        self.spec, self.needs = spec, needs_of(spec)
        self.too_many_to_embed = too_many_to_embed(spec)
        self.legs = [_moves_by_leg(spec, journey) for journey in spec.journeys]
        self.live_legs = [_moves_by_leg(spec, journey) for journey in spec.live_journeys]


def _moves_by_leg(spec: Specification, journey: Journey) -> list[Moves]:
    legs, steps_before = [], 0
    for leg in journey.legs():
        legs.append(Moves(spec, leg, journey.steps[:steps_before]))
        steps_before += len(leg.steps)
    return legs


class JourneyResults:
    def __init__(
        self,
        checker: JourneyChecker,
        served: Sequence[Operation],
        changed: Sequence[Operation],
        live: Mapping[tuple[str, str], Operation],
    ) -> None:
        """`served` has one operation for each address, and `changed` those under review."""
        self.needs, self._changed, self._live = checker.needs, changed, live
        self.too_many_to_embed = checker.too_many_to_embed
        self.index = OperationIndex(checker.spec, served if checker.legs else ())
        self.results = self._run(checker.legs)
        self.live_results = self._run(checker.live_legs)

    def _run(self, journeys: Sequence[Sequence[Moves]]) -> list[JourneyResult]:
        results = []
        for goal, legs in enumerate(journeys):
            runs: list[Run] = []
            for moves in legs:
                own = (earlier for earlier in runs if earlier.moves.leg.roles == moves.leg.roles)
                runs.append(run(moves, self.index, kept=[key for leg in own for key in leg.keys]))
            results.append(JourneyResult(goal, runs))
        return results

    @cached_property
    def grants(self) -> Sequence[Grant]:
        """Those that the live API has not made already."""
        return [
            Grant(role, op)
            for op in self._changed
            for was in [self._live.get(op.address)]
            for role in op.grants.conditions
            if not (was and role in was.grants.conditions)
        ]

    @cached_property
    def used(self) -> frozenset[Grant]:
        return frozenset(
            Grant(role, move.op)
            for result in (*self.results, *self.live_results)
            for leg in result.legs
            for role in leg.moves.leg.roles
            for move in leg.chain
            if move.op
        )

    @cached_property
    def idle(self) -> frozenset[Grant]:
        """More ways to do one thing than the role has steps that do it. One spare read is fine."""
        own = (grant for grant in self.used if grant.role in grant.op.grants.conditions)
        taken = Counter((role, kind_of(op.behavior)) for role, op in own if op.behavior)
        idle = set()
        for grant in self.grants:
            if grant.op.behavior and grant not in self.used and grant.op.kind != "other":
                kind = kind_of(grant.op.behavior)
                taken[grant.role, kind] += 1
                needed = self.needs[grant.role].calls[kind]
                if needed and taken[grant.role, kind] > needed + (kind[1] == "read"):
                    idle.add(grant)
        return frozenset(idle)
