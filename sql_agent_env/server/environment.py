"""Joins the tasks, the grader and the episode to OpenEnv."""

from importlib.metadata import version
from typing import Any

from openenv.core.env_server.types import EnvironmentMetadata

from env_common.environment import EpisodeEnvironment
from env_common.errors import CallerError
from env_common.tokens import TokenFormat
from sql_agent_env.episode import Episode, RewardMode, record
from sql_agent_env.grading import GRADER_VERSION, answer_key, grade_task
from sql_agent_env.models import SQLAction, SQLObservation, SQLResetRequest, SQLState
from sql_agent_env.result_text import result_text
from sql_agent_env.task import DataError
from sql_agent_env.tasks import DataPath, load_catalog

MAX_LISTED_TASKS = 1000


class SQLAgentEnvironment(
    EpisodeEnvironment[SQLAction, SQLObservation, SQLState, Episode, SQLResetRequest]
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
        try:
            for task in tasks:
                answer_key(task)  # A task that can't be graded fails before any work is spent.
        except DataError as error:
            raise CallerError(str(error)) from None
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

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        return self.get_task_range(split, None, MAX_LISTED_TASKS)

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        self._catalog.at(split, index)
        return self.get_task_range(split, index, index + 1)[0]

    def get_task_range(
        self, split: str, start: int | None = None, stop: int | None = None
    ) -> list[dict[str, Any]]:
        chosen = list(enumerate(self._catalog.select(split)))[start:stop]
        if len(chosen) > MAX_LISTED_TASKS:
            raise CallerError(f"A range holds at most {MAX_LISTED_TASKS} tasks; ask for fewer")
        return [
            {
                "task_id": task.id,
                "split": split,
                "index": index,
                "difficulty": task.difficulty,
                "question": task.question,
            }
            for index, task in chosen
        ]
