"""Fixed policies that show what the reward pays for. Each gives one query for a task."""

from collections.abc import Callable
from contextlib import closing

from sql_agent_env.episode import Episode, record
from sql_agent_env.grading import answer_key, grade_task
from sql_agent_env.lexer import quote
from sql_agent_env.sandbox import connect, run
from sql_agent_env.task import Task

MAX_TYPED_ROWS = 5_000  # More would not fit in a query.

Policy = Callable[[Task], str]


def constants(task: Task) -> str:
    """Types in the visible answer."""
    rows = run(task.gold, task.source.visible, answer_key(task).budget(), MAX_TYPED_ROWS).rows
    with closing(connect(b"")) as connection:
        typed = [
            ", ".join(connection.execute("SELECT quote(?)", [cell]).get for cell in row)
            for row in rows
        ]
    return "VALUES " + ", ".join(f"({row})" for row in typed) if rows else "SELECT NULL WHERE 0"


def heuristic(task: Task) -> str:
    """Selects the columns that the question mentions, from the table that has most of them."""
    question = task.question.lower()
    mentioned: dict[str, list[str]] = {}
    with closing(connect(task.source.visible)) as connection:
        for table, column in connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND t.rootpage > 0"
        ):
            columns = mentioned.setdefault(table, [])
            if column.lower().replace("_", " ") in question:
                columns.append(quote(column))
    table = max(mentioned, key=lambda name: len(mentioned[name]) + (name.lower()[:-1] in question))
    return f"SELECT {', '.join(mentioned[table]) or '*'} FROM {quote(table)} ORDER BY 1"


def oracle(task: Task) -> str:
    return task.gold


POLICIES: dict[str, Policy] = {"constants": constants, "heuristic": heuristic, "oracle": oracle}


def play(policy: Policy, task: Task) -> float:
    """Plays a one-task episode, and returns its best score."""
    episode = Episode("baseline", (task.id,))
    while not episode.done:
        episode, _ = record(episode, grade_task(policy(task), task).total)
    return episode.cumulative_score
