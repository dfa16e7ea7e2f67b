"""Joins the tasks, the grader and the episode to OpenEnv."""

from importlib.metadata import version
from typing import Any

from openenv.core.env_server.types import EnvironmentMetadata

from env_common.environment import EpisodeEnvironment
from env_common.tasks import TaskListing
from env_common.tokens import TokenFormat
from sql_agent_env.episode import Episode, RewardMode, record
from sql_agent_env.grading import GRADER_VERSION, answer_key, grade_task
from sql_agent_env.models import SQLAction, SQLObservation, SQLResetRequest, SQLState
from sql_agent_env.result_text import result_text
from sql_agent_env.tasks import DataPath, load_catalog


class SQLAgentEnvironment(
    EpisodeEnvironment[SQLAction, SQLObservation, SQLState, Episode, SQLResetRequest], TaskListing
):
    BLOCKING = True
    tokens = TokenFormat("sql_agent_env", Episode, version=1)
    reset_cls = SQLResetRequest

    def __init__(self, data: DataPath = None, reward_mode: RewardMode = "score") -> None:
        super().__init__()
        self._catalog = load_catalog(data)
        self._reward_mode = reward_mode

    def start(self, options: SQLResetRequest) -> Episode:
        tasks = self._catalog.choose(
            options.task_id, options.split, options.index, options.difficulty, options.seed
        )
        for task in tasks:
            answer_key(task)  # A task that can't be graded fails before any work is spent.
        mode = options.reward_mode or self._reward_mode
        return Episode(str(options.episode_id), tuple(task.id for task in tasks), mode)

    def observe(self, episode: Episode) -> SQLObservation:
        task = self._catalog.get(episode.task_id)
        return SQLObservation(
            schema=task.source.schema,
            question=task.question,
            task_id=task.id,
            task_difficulty=task.difficulty,
            task_number=episode.position + 1,
            total_tasks=len(episode.task_ids),
            attempt=episode.attempts + (0 if episode.done else 1),
            hint=task.hint if episode.attempts and not episode.done else "",
            metadata={"grader_version": GRADER_VERSION},
        )

    def advance(self, episode: Episode, action: SQLAction) -> tuple[Episode, SQLObservation]:
        report = grade_task(action.sql_query, self._catalog.get(episode.task_id))
        after, reward = record(episode, report.total)
        outcome = {
            "graded_task_id": episode.task_id,
            "result": result_text(report),
            "feedback": report.feedback,
            "score": report.total,
            "reward": reward,
        }
        return after, self.observe(after).model_copy(update=outcome)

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

    def list_splits(self) -> list[str]:
        return list(self._catalog.splits)

    def num_tasks(self, split: str) -> int:
        return len(self._catalog.select(split))

    def task_at(self, split: str, index: int) -> dict[str, Any]:
        task = self._catalog.at(split, index)
        return {"task_id": task.id, "difficulty": task.difficulty, "question": task.question}
