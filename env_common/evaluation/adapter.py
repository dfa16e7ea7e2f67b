"""What the loop needs to know of an environment."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from env_common.evaluation.environments import LocalEnvironment, Observation


class Outcome(NamedTuple):
    score: float
    solved: bool
    dimensions: dict[str, float]
    findings: list[str]
    feedback: str
    """The next message to the model."""
    is_attempt: bool = True
    """False for a turn that only looks, such as a probe. Only its `feedback` is then read."""


@dataclass(frozen=True)
class Adapter:
    name: str
    id_key: str
    """Names a task, in the Task API and in `reset`."""
    action_key: str
    labels: tuple[str, ...]
    """The keys of a listed task by which results are grouped."""
    default_split: str | None
    """None stands for every split."""
    options: Mapping[str, Any]
    """Sent with each reset, so that a server's own defaults change no result."""
    prompt: Callable[[Observation], str]
    outcome: Callable[[Observation], Outcome]
    in_process: Callable[[], LocalEnvironment]
    domain: Callable[[Observation], str | None] = lambda _: None
    """What a task shares with related ones. Intervals count the domains, not the tasks."""
    style: str | None = None
    """The id of the house style that the user asked for."""
