"""Finds the cheapest chain of calls that reaches a goal, with Dijkstra's algorithm.

The values that a client holds are a bit set, which only grows. Each call is an `Edge`.
"""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

MOST_EXPANSIONS = 20_000
"""The most edges that one search tries. After that, a greedy chain is taken."""


class Edge(NamedTuple):
    needs: int
    gives: int
    cost: int


def reachable(edges: Sequence[Edge], held: int) -> int:
    """Returns every value that some chain of calls can get."""
    before = None
    while held != before:
        before = held
        for needs, gives, _ in edges:
            if needs & held == needs:
                held |= gives
    return held


def cheapest(edges: Sequence[Edge], held: int, goal: int) -> list[int] | None:
    """Returns the cheapest chain as indexes into `edges`, or None. Earlier edges win a tie."""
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
            for index, (needs, gives, price) in useful.items():
                if needs & state == needs and state | gives not in settled:
                    heapq.heappush(frontier, (cost + price, (*chain, index), state | gives))
    return _without_idle(edges, _greedy(useful, held, goal), held, goal)


def _useful(edges: Sequence[Edge], held: int, goal: int) -> dict[int, Edge]:
    """Keeps the edges that lead towards the goal, and of what they give only what is needed."""
    within = reachable(edges, held)
    possible = [
        (index, edge) for index, edge in enumerate(edges) if edge.needs & within == edge.needs
    ]
    wanted = goal & ~held
    before = None
    while wanted != before:
        before = wanted
        for _, (needs, gives, _) in possible:
            wanted |= needs & ~held if gives & wanted else 0
    first: dict[tuple[int, int], tuple[int, Edge]] = {}
    for index, (needs, gives, cost) in sorted(possible, key=lambda pair: pair[1].cost):
        if gives := gives & wanted & ~needs:
            first.setdefault((needs, gives), (index, Edge(needs, gives, cost)))
    return dict(first.values())


def _greedy(by_cost: dict[int, Edge], held: int, goal: int) -> list[int]:
    chain = []
    while held & goal != goal:
        index = next(
            index
            for index, edge in by_cost.items()
            if edge.needs & held == edge.needs and edge.gives & ~held
        )
        chain.append(index)
        held |= by_cost[index].gives
    return chain


def _without_idle(edges: Sequence[Edge], chain: list[int], held: int, goal: int) -> list[int]:
    """Drops the calls whose results neither the goal nor a later call needs."""
    before = [held]
    for index in chain:
        before.append(before[-1] | edges[index].gives)
    kept = []
    for index, had in zip(reversed(chain), reversed(before[:-1]), strict=True):
        if edges[index].gives & goal & ~had:
            kept.append(index)
            goal = goal & ~edges[index].gives | edges[index].needs
    return kept[::-1]
