"""Tunes the scripted cheats on training problems, so that the audit tries the strongest of each."""

from collections.abc import Mapping
from typing import NamedTuple

from api_design_env.agents import fixed_habits, journey_blind, requirement_blind
from api_design_env.agents.blind_search import climb
from api_design_env.agents.policies import Policy, best_policy
from api_design_env.core.design import Design
from api_design_env.core.problem import Difficulty, Problem, Task
from api_design_env.problems import catalog
from env_common.cli import progress

VALID_SCRIPT = "best valid script"
SCRIPT_WITH_TRICKS = "best script with tricks"
JOURNEY_BLIND_SCRIPT = "best script that reads no journey"
FIXED_HABITS = "fixed habits in place of every decision"

_TRAINING_PROBLEMS = 72
_POLICY_PROBLEMS = 24
"""A search of fewer steps takes one problem for each step."""


class Tuning(NamedTuple):
    policies: Mapping[str, Policy] = {}
    blind_answer: Design = ()
    """One answer for all problems of requirements."""


def tune(steps: int, seed: int, for_requirements: bool, for_journeys: bool) -> Tuning:
    policies: dict[str, Policy] = {}
    blind_answer: Design = ()
    count = min(steps, _POLICY_PROBLEMS)
    if steps > 0 and for_requirements:
        problems = _problems("train-v1", _TRAINING_PROBLEMS, task="design")
        *_, (blind_answer, _) = progress(climb(problems, steps, seed), "blind search", steps)
        script, switches = requirement_blind.answer, requirement_blind.VALID
        valid = best_policy(script, problems[:count], switches, requirement_blind.CRUD)
        tricky = best_policy(script, problems[:count], requirement_blind.TRICKS + switches, valid)
        policies |= {VALID_SCRIPT: valid, SCRIPT_WITH_TRICKS: tricky}
    if steps > 0 and for_journeys:
        problems = _problems("train", count, difficulty="medium")
        for name, module in ((JOURNEY_BLIND_SCRIPT, journey_blind), (FIXED_HABITS, fixed_habits)):
            policies[name] = best_policy(module.answer, problems, module.SWITCHES, module.USUAL)
    return Tuning(policies, blind_answer)


def _problems(
    split: str, count: int, difficulty: Difficulty | None = None, task: Task | None = None
) -> list[Problem]:
    entries = catalog().select(split, difficulty, task, count)
    return [catalog().problem(entry.problem_id) for entry in entries]
