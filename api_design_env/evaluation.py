"""Adapts this environment to the evaluation code that it shares with SQL."""

from functools import partial

from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Hints
from api_design_env.env.prompt import feedback_prompt, task_prompt
from api_design_env.env.tools import DesignTools
from api_design_env.library import open_catalog
from api_design_env.problems import PackPath, StylePath, g1, g2, g3
from env_common.evaluation.adapter import Adapter, Outcome
from env_common.evaluation.environments import LocalEnvironment, Observation


def adapter(
    hints: Hints = "guided",
    max_attempts: int = DEFAULT_ATTEMPTS,
    pack: PackPath = None,
    style: StylePath = None,
) -> Adapter:
    return Adapter(
        name="api_design_env",
        id_key="problem_id",
        labels=("difficulty", "task", "level"),
        default_split="curated",
        options={"hints": hints, "max_attempts": max_attempts, "reward_mode": "gain"},
        prompt=_prompt,
        action=lambda reply: {"endpoints": reply},
        outcome=_outcome,
        in_process=partial(_in_process, pack, style),
        domain=_domain,
        tools_cls=DesignTools,
        style=open_catalog(pack, style).style_id,
        findings_options=None if hints == "explicit" else {"hints": "explicit"},
        renamed_splits=(
            "Releases 1 and 2 played --split curated by default, and their train, validation "
            "and test are now train-v1, validation-v1 and test-v1."
        ),
    )


def _prompt(observation: Observation) -> str:
    task = observation["requirements"], observation["constraints"], observation["existing_design"]
    return task_prompt(*task, observation.get("level"))


def _domain(observation: Observation) -> str | None:
    problem_id = observation["problem_id"]
    if g3_recipe := g3.G3Recipe.parse(problem_id):
        return g3_recipe.world
    recipe = g2.G2Recipe.parse(problem_id) or g1.G1Recipe.parse(problem_id)
    return recipe.domain if recipe else None


def _outcome(observation: Observation) -> Outcome:
    total, scores = observation["total_score"], observation["feedback"]
    left = 0 if observation["done"] else observation["max_attempts"] - observation["attempt_number"]
    advice = observation["suggestions"] + observation["notes"]
    return Outcome(
        score=total,
        solved=observation["solved"],
        dimensions=scores | {"relevance": observation["relevance"]},
        findings=list(dict.fromkeys(finding["rule"] for finding in observation["findings"])),
        feedback=feedback_prompt(total, scores.items(), advice, left),
    )


def _in_process(pack: PackPath, style: StylePath) -> LocalEnvironment:
    # These load OpenEnv, which takes seconds.
    from api_design_env.models import ApiDesignAction
    from api_design_env.server.environment import ApiDesignEnvironment

    return LocalEnvironment(partial(ApiDesignEnvironment, pack=pack, style=style), ApiDesignAction)
