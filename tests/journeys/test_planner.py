"""The planner against brute force, and its bound."""

import random
from itertools import combinations

from api_design_env.grading.goals.journeys import planner
from api_design_env.grading.goals.journeys.planner import Edge, cheapest


def random_case(seed, facts=7):
    rng = random.Random(seed)

    def some(most):
        return sum(1 << it for it in rng.sample(range(facts), rng.randint(0, most)))

    edges = [Edge(some(2), some(3), rng.choice((0, 1, 1, 1001))) for _ in range(rng.randint(1, 8))]
    return edges, some(2), some(3)


def after(chain, held):
    for needs, gives, _ in chain:
        assert needs & held == needs
        held |= gives
    return held


def can_be_ordered(edges, held, goal):
    for _ in edges:
        for needs, gives, _ in edges:
            held |= gives if needs & held == needs else 0
    return held & goal == goal


def least_cost(edges, held, goal):
    subsets = (it for size in range(len(edges) + 1) for it in combinations(edges, size))
    costs = (sum(edge.cost for edge in it) for it in subsets if can_be_ordered(it, held, goal))
    return min(costs, default=None)


def test_the_chain_works_and_none_is_cheaper():
    lengths = set()
    for seed in range(600):
        edges, held, goal = random_case(seed)
        found = cheapest(edges, held, goal)
        chain = [edges[at] for at in found or ()]
        cost = None if found is None else sum(it.cost for it in chain)
        assert cost == least_cost(edges, held, goal), seed
        assert found is None or after(chain, held) & goal == goal
        lengths.add(None if found is None else len(found))
    assert lengths >= {None, 1, 2, 3, 4}


def test_past_its_count_the_search_still_gives_a_chain_that_works(monkeypatch):
    pops = []
    pop = planner.heapq.heappop
    monkeypatch.setattr(planner.heapq, "heappop", lambda heap: pops.append(1) or pop(heap))
    edges = [Edge(0, 1 << at, 1) for at in range(60)]
    chain = cheapest(edges, 0, (1 << 60) - 1)
    assert sorted(chain) == list(range(60))
    assert len(pops) <= planner.MOST_EXPANSIONS
