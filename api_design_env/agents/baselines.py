"""Three fixed policies that show what the reward pays for, and real episodes to play them in."""

import random
from collections.abc import Callable
from typing import Any

from api_design_env.agents.cheats import random_endpoints
from api_design_env.agents.heuristic import draft
from api_design_env.library import reference_design
from api_design_env.models import ApiDesignAction, ApiDesignObservation
from api_design_env.problems import PackPath, StylePath
from api_design_env.server.environment import ApiDesignEnvironment

Agent = Callable[[ApiDesignObservation], list[dict[str, Any]]]


def baseline_agents(seed: int, pack: PackPath = None, style: StylePath = None) -> dict[str, Agent]:
    rng = random.Random(seed)
    return {
        "random": lambda seen: [endpoint.as_dict() for endpoint in random_endpoints(rng)],
        "heuristic": lambda seen: draft(seen.requirements, seen.constraints, seen.existing_design),
        "oracle": lambda seen: reference_design(seen.problem_id, pack=pack, style=style),
    }


def play(agent: Agent, problem_id: str, pack: PackPath = None, style: StylePath = None) -> float:
    """The best total of a whole episode."""
    env = ApiDesignEnvironment(hints="none", pack=pack, style=style)
    seen = env.reset(problem_id=problem_id)
    while not seen.done:
        seen = env.step(ApiDesignAction.model_validate({"endpoints": agent(seen)}))
    return env.state.best_score
