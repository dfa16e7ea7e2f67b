"""Grades in the caller's own process. `data` is a folder of tasks in Spider's or BIRD's layout."""

from dataclasses import dataclass

from sql_agent_env.grading import Report, grade_task
from sql_agent_env.probing import probe_task
from sql_agent_env.reply import final_query
from sql_agent_env.task import Difficulty, Task
from sql_agent_env.tasks import DataPath, load_catalog


@dataclass(frozen=True)
class TaskInfo:
    """The parts of a task that an agent may see."""

    id: str
    difficulty: Difficulty
    split: str
    question: str
    schema: str
    evidence: str = ""

    @classmethod
    def of(cls, task: Task) -> "TaskInfo":
        return cls(
            task.id, task.difficulty, task.split, task.question, task.source.schema, task.evidence
        )


def grade(
    query: str, task_id: str, *, data: DataPath = None, starts_in_reasoning: bool = False
) -> Report:
    """Grades bare SQL or a model's whole reply. No text makes it raise."""
    return grade_task(query, load_catalog(data).get(task_id), starts_in_reasoning)


def probe(query: str, task_id: str, *, data: DataPath = None) -> str:
    """Returns the query's first rows on the visible database, or `ERROR: ...`."""
    return probe_task(final_query(query), load_catalog(data).get(task_id))


def list_tasks(
    split: str | None = None, difficulty: str | None = None, *, data: DataPath = None
) -> list[TaskInfo]:
    return [TaskInfo.of(task) for task in load_catalog(data).select(split, difficulty)]


def gold_query(task_id: str, *, data: DataPath = None) -> str:
    return load_catalog(data).get(task_id).gold
