"""The four speed targets. Today's code and release 2 get the same inputs, and take turns."""

import asyncio
import random
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from statistics import mean

from api_design_env.problems import catalog, curated
from benchmarks.load import (
    connections,
    cpu_for_each,
    exchange,
    our_server,
    release_2_server,
    reset_frame,
    step_frame,
)
from benchmarks.releases import TODAY, grader, release_2
from benchmarks.table import Row, at_most, duration
from benchmarks.workload import answers, as_reply, costly_designs
from tests.support.servers import Server

_WARM_UP_PROBLEMS = 72
"""Each training domain with each task, so that no file is read while the clock runs."""
_MEASURED_PROBLEMS = 144
_GROUP = 8
_WARM_UP_ROUNDS = 30
_ROUNDS = 40
_EPISODES_A_PROBLEM = 3
_MORE_STEPS = 1.5
_PROBLEMS_FOR_COSTLY_INPUTS = ("todo_crud", "g2-clinic-l10-design-0")


def measure() -> Iterator[Row]:
    yield at_most(0.5, "Fenced text on a new level-5 problem", *_new_problems(5, 1))
    yield at_most(0.4, "Eight answers to one new level-10 problem", *_new_problems(10, _GROUP))
    with our_server("api_design_env") as today, release_2_server() as old:
        now, then = asyncio.run(_curated_steps((today, old)))
        yield Row(
            "WebSocket steps on `curated`",
            f"{then / now:.2f} times as many ({duration(now)} against {duration(then)})",
            f"at least {_MORE_STEPS}",
            then / now >= _MORE_STEPS,
        )
        costliest = (asyncio.run(_costliest_input(server)) for server in (today, old))
        yield at_most(0.5, "The costliest 1 MB input", *costliest)


def _new_problems(level: int, group: int) -> list[float]:
    """For each release, the mean CPU seconds to build a problem and grade a group of replies."""
    rng = random.Random(0)
    entries = catalog().select(
        "train-v2", level=level, count=_WARM_UP_PROBLEMS + _MEASURED_PROBLEMS
    )
    costs = []
    with grader(TODAY) as today, grader(release_2()) as old:
        for entry in entries:
            problem = catalog().problem(entry.problem_id)
            replies = [as_reply(endpoints) for endpoints in answers(problem, group, rng)]
            costs.append([process.cost(replies, problem.id) for process in (today, old)])
    return [mean(column) for column in zip(*costs[_WARM_UP_PROBLEMS:], strict=True)]


async def _curated_steps(servers: Sequence[Server]) -> list[float]:
    """For each server, the mean CPU seconds of a step, with all connections stepping at once."""
    rng, rounds = random.Random(0), _WARM_UP_ROUNDS + _ROUNDS
    problems = curated() * _EPISODES_A_PROBLEM
    resets = [reset_frame(problem_id=problem.id) for problem in problems]
    designs = [answers(problem, rounds, rng) for problem in problems]
    costs: list[list[float]] = [[] for _ in servers]
    async with AsyncExitStack() as stack:
        opened = [
            await stack.enter_async_context(connections(server, len(problems)))
            for server in servers
        ]
        for one_round in zip(*designs, strict=True):
            steps = [step_frame(endpoints=endpoints) for endpoints in one_round]
            for server, sockets, measured in zip(servers, opened, costs, strict=True):
                await exchange(sockets, resets)
                measured.append(await cpu_for_each(server, sockets, steps))
    return [mean(measured[_WARM_UP_ROUNDS:]) for measured in costs]


async def _costliest_input(server: Server) -> float:
    costs = []
    async with connections(server, 1) as sockets:
        for seed, problem_id in enumerate(_PROBLEMS_FOR_COSTLY_INPUTS):
            for design in costly_designs(seed).values():
                await exchange(sockets, [reset_frame(problem_id=problem_id)])
                costs.append(await cpu_for_each(server, sockets, [step_frame(endpoints=design)]))
    return max(costs)
