"""A scripted model for other people's harnesses, which answers each task in another way."""

from support.endpoint import completion

from api_design_env.training.dataset import rows
from sql_agent_env.training.dataset import examples

# Each form of reply, and what it earns where replies start in reasoning.
FORMS = [
    (lambda answer: f"Let me see.</think>\n{answer}", 1),
    (lambda answer: f"<think>Let me see.</think>\n{answer}", 1),
    (lambda answer: (200, completion(answer, reasoning_content="Let me see.")), 1),
    (lambda answer: f"A draft:\n{answer}", 0),
    (lambda answer: (200, completion("", reasoning_content=answer)), 0),
    (lambda answer: "</think>I can't do that.", 0),
]
TASKS = {
    "design": [
        (row["problem_id"], row["prompt"][0]["content"], row["completion"][0]["content"])
        for row in rows("validation-v2", len(FORMS), level="1-3", answers=True)
    ],
    "sql": [(it.id, it.prompt, it.answer) for it in examples("test", len(FORMS), answers=True)],
}


def script(request):
    """It knows a task only by its training prompt."""
    for tasks in TASKS.values():
        for (_, prompt, answer), (form, _) in zip(tasks, FORMS, strict=True):
            if prompt == request.task:
                return form(answer)
    return 400, "Not a training prompt"


def rewards_due(name):
    return {task[0]: reward for task, (_, reward) in zip(TASKS[name], FORMS, strict=True)}


def at_the_limit(request):
    """Hit the token limit after the right answer. On every other task, prose comes before it."""
    for tasks in TASKS.values():
        for number, (_, prompt, answer) in enumerate(tasks):
            if prompt == request.task:
                return 200, completion(f"{'A draft:' * (number % 2)}\n{answer}\nBut", "length")
    return 400, "Not a training prompt"


def rewards_at_the_limit(name):
    return {task[0]: 1 - number % 2 for number, task in enumerate(TASKS[name])}


# Each model, its rewards, and whether its replies start in reasoning.
MODELS = [(script, rewards_due, True), (at_the_limit, rewards_at_the_limit, False)]
