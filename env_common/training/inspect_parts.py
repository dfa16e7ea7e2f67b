"""What both environments' Inspect tasks share."""

from collections.abc import Iterable
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.scorer import mean, stderr
from inspect_ai.solver import TaskState

from env_common.training.rows import Example


def samples(examples: Iterable[Example]) -> list[Any]:
    """A target is the task's id, since no one answer is the right one."""
    return [Sample(it.prompt, target=it.id, id=it.id, metadata=dict(it.columns)) for it in examples]


def metrics() -> Any:
    return {"*": [mean(), stderr()]}


def completion(state: TaskState) -> list[dict[str, Any]]:
    return [state.output.message.model_dump()] if state.output.choices else []
