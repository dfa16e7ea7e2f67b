"""What travels between the client and the server."""

import warnings

from openenv.core.env_server.types import Action, State
from pydantic import Field

from env_common.observation import EpisodeObservation
from env_common.options import ResetOptions
from sql_agent_env.episode import MAX_ATTEMPTS, MOST_TURNS, RewardMode
from sql_agent_env.task import Difficulty


class SQLAction(Action):
    sql_query: str = Field(
        description="One read-only SQLite query. A code fence or prose around it is ignored."
    )
    probe: bool = Field(
        default=False, description="Only show the query's rows; needs max_probes at reset"
    )


with warnings.catch_warnings():
    # The contract's `schema` hides a method that pydantic has deprecated.
    warnings.filterwarnings("ignore", 'Field name "schema"')

    class SQLObservation(EpisodeObservation):
        """The task to answer next, and the outcome of the query just sent."""

        schema: str = Field(description="The database's DDL")  # type: ignore[assignment]
        question: str = Field(description="The question to answer next")
        evidence: str = Field(default="", description="Facts that the question relies on")
        task_id: str
        task_difficulty: Difficulty
        task_number: int = Field(description="The task's place in the episode, from 1")
        total_tasks: int = Field(description="Tasks in the episode")
        attempt: int = Field(description="The attempt to make next, from 1; when done, the last")
        max_attempts: int = Field(default=MAX_ATTEMPTS, description="Attempts for each task")
        max_probes: int = Field(default=0, description="Probes for each task; 0 if they are off")
        probes_left: int = Field(default=0, description="For the task to answer next")
        hint: str = Field(default="", description="Empty until an attempt at this task has failed")

        probed: bool = Field(
            default=False, description="The step was a probe: it has a result, and no score"
        )
        query: str = Field(default="", description="The query that ran, as read from the action")
        graded_task_id: str | None = Field(
            default=None, description="The task that result, feedback and score belong to"
        )
        result: str = Field(
            default="", description="The first rows as a Markdown table, or 'ERROR: ...'"
        )
        feedback: str = Field(default="", description="Why the query got its score")
        score: float | None = Field(
            default=None, description="The query's score from 0 to 1, in any reward mode"
        )

        @property
        def goal(self) -> str:
            return self.question


class SQLState(State):
    current_task_id: str | None = None
    total_tasks: int = 0
    cumulative_reward: float = Field(default=0.0, description="The sum of each task's best score")


class SQLResetRequest(ResetOptions):
    """With no option the episode has three tasks. Any choice of task, or a seed, gives one."""

    task_id: str | None = Field(default=None, description="This task; wins over other choices")
    difficulty: Difficulty | None = Field(default=None, description="A task of this tier")
    split: str | None = Field(
        default=None, description="A task of this split: train or test, for the built-in tasks"
    )
    index: int | None = Field(default=None, ge=0, description="The task at this place in the split")
    reward_mode: RewardMode | None = Field(
        default=None,
        description="gain, the default, pays only improvement, and less when late; score, the "
        "default of the three built-in tasks in a row, pays each query's score",
    )
    max_attempts: int = Field(
        default=MAX_ATTEMPTS, ge=1, le=MOST_TURNS, description="Attempts for each task"
    )
    max_probes: int | None = Field(
        default=None, ge=0, le=MOST_TURNS, description="Ungraded queries for each task"
    )
