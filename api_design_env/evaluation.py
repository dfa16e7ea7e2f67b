"""This environment as the shared evaluation loop sees it."""

from functools import partial

from api_design_env.env.episode import DEFAULT_ATTEMPTS
from api_design_env.env.feedback import Hints
from api_design_env.library import open_catalog
from api_design_env.problems import PackPath, StylePath, g1, g2
from api_design_env.training.prompt import feedback_prompt, task_prompt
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
        action_key="endpoints",
        labels=("difficulty", "task", "level"),
        default_split="curated",
        options={"hints": hints, "max_attempts": max_attempts, "reward_mode": "gain"},
        prompt=_prompt,
        outcome=_outcome,
        in_process=partial(_in_process, pack, style),
        domain=_domain,
        style=open_catalog(pack, style).style_id,
    )


def _prompt(seen: Observation) -> str:
    task = seen["requirements"], seen["constraints"], seen["existing_design"]
    return task_prompt(*task, seen.get("level"))


def _domain(seen: Observation) -> str | None:
    recipe = g2.Recipe.parse(seen["problem_id"]) or g1.Recipe.parse(seen["problem_id"])
    return recipe.domain if recipe else None


def _outcome(seen: Observation) -> Outcome:
    total, scores = seen["total_score"], seen["feedback"]
    left = 0 if seen["done"] else seen["max_attempts"] - seen["attempt_number"]
    return Outcome(
        score=total,
        solved=seen["solved"],
        dimensions=scores | {"relevance": seen["relevance"]},
        findings=list(dict.fromkeys(finding["rule"] for finding in seen["findings"])),
        feedback=feedback_prompt(total, scores.items(), seen["suggestions"] + seen["notes"], left),
    )


def _in_process(pack: PackPath, style: StylePath) -> LocalEnvironment:
    # These load OpenEnv, which takes seconds.
    from api_design_env.models import ApiDesignAction
    from api_design_env.server.environment import ApiDesignEnvironment

    return LocalEnvironment(partial(ApiDesignEnvironment, pack=pack, style=style), ApiDesignAction)
