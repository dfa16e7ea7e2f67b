"""Tasks as training examples."""

from env_common.training.rows import Example
from sql_agent_env.grading import answer_key
from sql_agent_env.task import Task
from sql_agent_env.training.prompt import task_prompt


def example(task: Task, with_answer: bool = False) -> Example:
    answer_key(task)  # A task that can't be graded raises DataError now, not during training.
    prompt = task_prompt(task.source.schema, task.question, task.evidence)
    columns = {"task_id": task.id, "difficulty": task.difficulty}
    answer = f"```sql\n{task.gold.strip()}\n```" if with_answer else None
    return Example("sql_agent_env", task.id, prompt, columns, answer)
