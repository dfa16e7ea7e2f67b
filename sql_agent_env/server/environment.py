"""Joins the tasks, the grader and the episode to OpenEnv."""

import secrets
from importlib.metadata import version
from typing import Any

from openenv.core.env_server.mcp_types import CallToolAction
from openenv.core.env_server.types import Action, EnvironmentMetadata

from env_common.environment import EpisodeEnvironment, ours_to_blame
from env_common.errors import shorten
from env_common.observation import ToolObservation
from env_common.options import check_options
from env_common.tasks import TaskListing
from env_common.tokens import TokenFormat
from sql_agent_env.episode import Episode, RewardMode, after_probe, record
from sql_agent_env.grading import GRADER_VERSION, Report, grade_reading
from sql_agent_env.grading.execution_match import execution_match
from sql_agent_env.models import SQLAction, SQLObservation, SQLResetRequest, SQLState
from sql_agent_env.probing import probe_task
from sql_agent_env.prompt import feedback_prompt, probe_prompt, task_prompt
from sql_agent_env.reply import read_reply
from sql_agent_env.result_text import result_text
from sql_agent_env.sandbox import MAX_QUERY_LENGTH
from sql_agent_env.server.answer_keys import gradable_tasks, wait_for_key, wait_for_keys
from sql_agent_env.tasks import DataPath, load_catalog
from sql_agent_env.tasks.catalog import Choice
from sql_agent_env.tasks.fingerprints import fingerprint
from sql_agent_env.tools import DEFAULT_PROBES, SQLTools


class SQLAgentEnvironment(
    EpisodeEnvironment[SQLAction, SQLObservation, SQLState, Episode, SQLResetRequest], TaskListing
):
    """`data` names a user's tasks; the other arguments are the defaults of `reset`."""

    BLOCKING = True
    tokens = TokenFormat("sql_agent_env", Episode, version=1)
    reset_cls = SQLResetRequest
    tools_cls = SQLTools

    def __init__(
        self,
        data: DataPath = None,
        reward_mode: RewardMode | None = None,
        *,
        max_probes: int = 0,
        starts_in_reasoning: bool = False,
    ) -> None:
        super().__init__()
        self._catalog = load_catalog(data)
        self._is_built_in = data is None
        self._reward_mode = reward_mode
        self._max_probes = max_probes
        self._starts_in_reasoning = starts_in_reasoning

    async def reset_async(
        self, /, seed: int | None = None, episode_id: str | None = None, **kwargs: Any
    ) -> SQLObservation:
        with ours_to_blame:
            options = check_options(self.reset_cls, {**kwargs, "seed": seed})
            if options.episode is None:
                if seed is None and (options.split, options.difficulty) != (None, None):
                    # `start` must draw the task whose key is built here.
                    seed = options.seed = secrets.randbits(31)
                await wait_for_keys(self._choose(options))
        return await super().reset_async(seed, episode_id, **kwargs)

    async def step_async(
        self,
        action: SQLAction,
        timeout_s: float | None = None,
        message_bytes: int = 0,
        **kwargs: Any,
    ) -> SQLObservation:
        await self._wait_for_key(kwargs.get("episode"))
        return await super().step_async(action, timeout_s, message_bytes, **kwargs)

    async def call_tool_async(
        self, action: CallToolAction, message_bytes: int = 0, episode: str | None = None
    ) -> ToolObservation:
        await self._wait_for_key(episode)
        return await super().call_tool_async(action, message_bytes, episode)

    async def _wait_for_key(self, token: str | None) -> None:
        with ours_to_blame:
            if episode := self._episode if token is None else self.tokens.decode(token):
                await wait_for_key(self._catalog.get(episode.task_id))

    def _choose(self, options: SQLResetRequest) -> Choice:
        return self._catalog.choose(
            options.task_id, options.split, options.index, options.difficulty, options.seed
        )

    def start(self, options: SQLResetRequest) -> Episode:
        tasks = gradable_tasks(self._choose(options))
        is_original_episode = self._is_built_in and len(tasks) > 1
        usual_mode: RewardMode = "score" if is_original_episode else "gain"
        probes, reasoning = options.max_probes, options.starts_in_reasoning
        return Episode(
            str(options.episode_id),
            tuple(task.id for task in tasks),
            options.reward_mode or self._reward_mode or usual_mode,
            max_attempts=options.max_attempts,
            max_probes=self._max_probes if probes is None else probes,
            starts_in_reasoning=self._starts_in_reasoning if reasoning is None else reasoning,
        )

    def observe(self, episode: Episode, told: str = "", **outcome: Any) -> SQLObservation:
        task = self._catalog.get(episode.task_id)
        metadata: dict[str, Any] = {"grader_version": GRADER_VERSION}
        if not outcome:
            metadata["fingerprint"] = fingerprint(task)
        prompt = task_prompt(task.source.schema, task.question, task.evidence, episode.probes_left)
        return SQLObservation(
            prompt=prompt + (told and f"\n\n{told}"),
            schema=task.source.schema,
            question=task.question,
            evidence=task.evidence,
            task_id=task.id,
            task_difficulty=task.difficulty,
            task_number=episode.position + 1,
            total_tasks=len(episode.task_ids),
            attempt=episode.attempts + (0 if episode.done else 1),
            max_attempts=episode.max_attempts,
            max_probes=episode.max_probes,
            probes_left=episode.probes_left,
            hint=task.hint if episode.attempts and not episode.done else "",
            metadata=metadata,
            **outcome,
        )

    def advance(self, episode: Episode, action: SQLAction) -> tuple[Episode, SQLObservation]:
        task = self._catalog.get(episode.task_id)
        reading = read_reply(action.sql_query, episode.starts_in_reasoning)
        if action.probe or (reading.asks_to_probe and episode.probes_left):
            after = after_probe(episode)
            query, result = _shown(reading.query), probe_task(reading.query, task)
            told = f"You ran:\n{query}\n\n{probe_prompt(result, after.probes_left)}"
            return after, self.observe(
                after, told, probed=True, query=query, result=result, reward=0.0
            )
        return self.conclude(episode, action, grade_reading(reading, task))

    def conclude(
        self, episode: Episode, action: Action, report: Report
    ) -> tuple[Episode, SQLObservation]:
        task = self._catalog.get(episode.task_id)
        after, reward = record(episode, report.total)
        query, result, left = _shown(report.query), result_text(report), after.attempts_left
        hint = task.hint if left else ""
        told = feedback_prompt(report.total, report.feedback, result, hint, left)
        observation = self.observe(
            after,
            f"You answered:\n{query}\n\n{told}" if after.position == episode.position else "",
            query=query,
            graded_task_id=task.id,
            result=result,
            feedback=report.feedback,
            score=report.total,
            reward=reward,
        )
        if action.metadata.get("execution_match"):
            observation.metadata["execution_match"] = execution_match(report.query, task)
        return after, observation

    def tools_for(self, episode: Episode) -> SQLTools:
        return SQLTools(self._catalog, episode)

    def tool_defaults(self) -> dict[str, Any]:
        """A session sums the rewards, and only gains are safe to sum."""
        probes = self._max_probes or DEFAULT_PROBES
        return {"reward_mode": self._reward_mode or "gain", "max_probes": probes}

    def describe(self, episode: Episode | None) -> SQLState:
        if episode is None:
            return SQLState()
        return SQLState(
            episode_id=episode.id,
            step_count=episode.steps,
            current_task_id=episode.task_id,
            total_tasks=len(episode.task_ids),
            cumulative_reward=episode.cumulative_score,
        )

    def get_metadata(self) -> EnvironmentMetadata:
        return EnvironmentMetadata(
            name=self.tokens.environment,
            description="Answer business questions in SQL, graded on visible and hidden databases",
            version=version("openenv-api-design-env"),
        )

    def split_names(self) -> list[str]:
        return list(self._catalog.splits)

    def num_tasks(self, split: str) -> int:
        return len(self._catalog.select(split))

    def task_at(self, split: str, index: int) -> dict[str, Any]:
        task = self._catalog.at(split, index)
        return {"task_id": task.id, "difficulty": task.difficulty, "question": task.question}


def _shown(query: str) -> str:
    return shorten(query, MAX_QUERY_LENGTH).encode(errors="replace").decode()
