"""Builds every message that a model is sent, in training and in evaluation."""

_TASK = "Answer the question with one read-only SQLite query, {}. "
_DEMANDS = (
    "Return only the columns that it asks for. The query must be right for any data in this schema."
)
_PROBES = (
    "\n\nBefore you answer, you may look at the data: reply with one query in <sql></sql> and "
    "nothing after it, and you will see its rows. That is not graded. Probes left: {}."
)


def task_prompt(schema: str, question: str, evidence: str = "", probes: int = 0) -> str:
    form = "in <solution></solution>" if probes else "in a sql code block"
    instructions = _TASK.format(form) + _DEMANDS + (_PROBES.format(probes) if probes else "")
    return _with_task(instructions, schema, question, evidence)


def tools_prompt(schema: str, question: str, evidence: str = "") -> str:
    return _with_task(_TASK.format("sent to submit_query") + _DEMANDS, schema, question, evidence)


def probe_prompt(result: str, probes_left: int) -> str:
    ending = f"Probes left: {probes_left}." if probes_left else "No probes are left, so answer now."
    return f"{result}\n\n{ending}"


def feedback_prompt(score: float, feedback: str, result: str, hint: str, attempts_left: int) -> str:
    ending = (
        f"Give a corrected query. Attempts left: {attempts_left}."
        if attempts_left
        else "The episode is over."
    )
    parts = (f"Score {score:.2f}. {feedback}", result, hint and f"Hint: {hint}", ending)
    return "\n\n".join(filter(None, parts))


def _with_task(instructions: str, schema: str, question: str, evidence: str) -> str:
    parts = (
        instructions,
        f"Schema:\n{schema.strip()}",
        evidence and f"Evidence: {evidence}",
        f"Question: {question}",
    )
    return "\n\n".join(filter(None, parts))
