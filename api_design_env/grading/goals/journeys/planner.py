"""Finds the cheapest chain of calls. The values that a client knows are a bit set, which only grows."""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

MOST_EXPANSIONS = 20_000
"""Moves tried in one search. Past it the chain still works, but may not be the cheapest."""


class Edge(NamedTuple):
    needs: int
    gives: int
    cost: int


def reachable(edges: Sequence[Edge], held: int) -> int:
    before = None
    while held != before:
        before = held
        for needs, gives, _ in edges:
            if needs & held == needs:
                held |= gives
    return held


def cheapest(edges: Sequence[Edge], held: int, goal: int) -> list[int] | None:
    """Indexes into `edges`. Of chains that cost the same, the one with the earliest edges."""
    if reachable(edges, held) & goal != goal:
        return None
    useful = _useful(edges, held, goal)
    frontier: list[tuple[int, tuple[int, ...], int]] = [(0, (), held)]
    settled: set[int] = set()
    while len(settled) * len(useful) < MOST_EXPANSIONS:
        cost, chain, state = heapq.heappop(frontier)
        if state & goal == goal:
            return _without_idle(edges, list(chain), held, goal)
        if state not in settled:
            settled.add(state)
            for at, (needs, gives, price) in useful.items():
                if needs & state == needs and state | gives not in settled:
                    heapq.heappush(frontier, (cost + price, (*chain, at), state | gives))
    return _without_idle(edges, _greedy(useful, held, goal), held, goal)


def _useful(edges: Sequence[Edge], held: int, goal: int) -> dict[int, Edge]:
    """The edges that lead towards the goal, with only what they give that matters."""
    within = reachable(edges, held)
    possible = [(at, it) for at, it in enumerate(edges) if it.needs & within == it.needs]
    wanted = goal & ~held
    before = None
    while wanted != before:
        before = wanted
        for _, (needs, gives, _) in possible:
            wanted |= needs & ~held if gives & wanted else 0
    first: dict[tuple[int, int], tuple[int, Edge]] = {}
    for at, (needs, gives, cost) in sorted(possible, key=lambda it: it[1].cost):
        if gives := gives & wanted & ~needs:
            first.setdefault((needs, gives), (at, Edge(needs, gives, cost)))
    return dict(first.values())


def _greedy(by_cost: dict[int, Edge], held: int, goal: int) -> list[int]:
    chain = []
    while held & goal != goal:
        at = next(
            at for at, it in by_cost.items() if it.needs & held == it.needs and it.gives & ~held
        )
        chain.append(at)
        held |= by_cost[at].gives
    return chain


def _without_idle(edges: Sequence[Edge], chain: list[int], held: int, goal: int) -> list[int]:
    before = [held]
    for at in chain:
        before.append(before[-1] | edges[at].gives)
    kept = []
    for at, had in zip(reversed(chain), reversed(before[:-1]), strict=True):
        if edges[at].gives & goal & ~had:
            kept.append(at)
            goal = goal & ~edges[at].gives | edges[at].needs
    return kept[::-1]
