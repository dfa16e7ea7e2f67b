"""Adapts this environment to the shared evaluation code. Each task is an episode of its own."""

import re
from functools import partial
from hashlib import sha256

from env_common.evaluation.adapter import Adapter, Outcome
from env_common.evaluation.environments import LocalEnvironment, Observation
from sql_agent_env.episode import MAX_ATTEMPTS
from sql_agent_env.grading import PASS_SCORE
from sql_agent_env.prompt import feedback_prompt, probe_prompt, task_prompt
from sql_agent_env.tasks import DataPath
from sql_agent_env.tools import SQLTools


def adapter(
    data: DataPath = None, max_attempts: int = MAX_ATTEMPTS, max_probes: int = 0
) -> Adapter:
    return Adapter(
        name="sql_agent_env",
        id_key="task_id",
        labels=("difficulty",),
        default_split=None,
        options={"reward_mode": "gain", "max_attempts": max_attempts, "max_probes": max_probes},
        prompt=_prompt,
        action=lambda reply: {"sql_query": reply, "metadata": {"execution_match": True}},
        outcome=_outcome,
        in_process=partial(_in_process, data),
        domain=_database,
        tools_cls=SQLTools,
    )


def _prompt(observation: Observation) -> str:
    extras = observation["evidence"], observation["max_probes"]
    return task_prompt(observation["schema"], observation["question"], *extras)


def _database(observation: Observation) -> str:
    return sha256(observation["schema"].encode()).hexdigest()[:12]


def _outcome(observation: Observation) -> Outcome:
    if observation.get("probed"):
        shown = probe_prompt(observation["result"], observation["probes_left"])
        return Outcome(0.0, False, {}, [], shown, is_attempt=False)
    score, feedback = observation["score"], observation["feedback"]
    left = 0 if observation["done"] else observation["max_attempts"] - observation["attempt"] + 1
    kind_of_mistake = re.split(r"[:.]| \(", feedback)[0]
    return Outcome(
        score=score,
        solved=score >= PASS_SCORE,
        dimensions={},
        findings=[kind_of_mistake] if score < 1 else [],
        feedback=feedback_prompt(score, feedback, observation["result"], observation["hint"], left),
        execution_match=observation["metadata"].get("execution_match", {}),
    )


def _in_process(data: DataPath) -> LocalEnvironment:
    # These load OpenEnv, which takes seconds.
    from sql_agent_env.models import SQLAction
    from sql_agent_env.server.environment import SQLAgentEnvironment

    return LocalEnvironment(partial(SQLAgentEnvironment, data), SQLAction)
