"""All that a model is told, in training and in evaluation."""

_INSTRUCTIONS = (
    "Answer the question with one read-only SQLite query, in a sql code block. Return only the "
    "columns that it asks for. The query must be right for any data in this schema."
)


def task_prompt(schema: str, question: str) -> str:
    return f"{_INSTRUCTIONS}\n\nSchema:\n{schema.strip()}\n\nQuestion: {question}"


def feedback_prompt(score: float, feedback: str, result: str, hint: str, attempts_left: int) -> str:
    ending = (
        f"Give a corrected query. Attempts left: {attempts_left}."
        if attempts_left
        else "The episode is over."
    )
    parts = (f"Score {score:.2f}. {feedback}", result, hint and f"Hint: {hint}", ending)
    return "\n\n".join(filter(None, parts))
