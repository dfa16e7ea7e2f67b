"""Helpers that both environments' Inspect tasks share."""

from collections.abc import Iterable
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.scorer import mean, stderr
from inspect_ai.solver import TaskState

from env_common.training.rows import Example


def samples(examples: Iterable[Example]) -> list[Any]:
    """Build Inspect's samples. A target is the task's id, since many answers are right."""
    return [
        Sample(example.prompt, target=example.id, id=example.id, metadata=dict(example.columns))
        for example in examples
    ]


def metrics() -> Any:
    return {"*": [mean(), stderr()]}


def completion(state: TaskState) -> list[dict[str, Any]]:
    return [state.output.message.model_dump()] if state.output.choices else []


def hit_token_limit(state: TaskState) -> bool:
    return bool(state.output.choices) and state.output.stop_reason in ("max_tokens", "model_length")
