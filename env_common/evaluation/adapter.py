"""What evaluation needs to know about an environment. Each package's evaluation.py supplies it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from env_common.evaluation.environments import LocalEnvironment, Observation


class Outcome(NamedTuple):
    """The result of one step, in the form that both environments share."""

    score: float
    solved: bool
    dimensions: dict[str, float]
    findings: list[str]
    feedback: str
    """The next message to the model."""
    is_attempt: bool = True
    """False for an ungraded turn, such as a SQL probe. Only its `feedback` is then read."""
    execution_match: Mapping[str, bool] = {}
    """Whether a SQL query counts as right by each public benchmark's own rule."""


@dataclass(frozen=True)
class Adapter:
    name: str
    id_key: str
    """The key that names a task, in the Task API and in `reset`."""
    labels: tuple[str, ...]
    """The keys of a listed task by which results are grouped."""
    default_split: str | None
    """The split to play if the plan names none. None stands for every split."""
    options: Mapping[str, Any]
    """Sent with each reset, so that a server's own defaults change no result."""
    prompt: Callable[[Observation], str]
    action: Callable[[str], Mapping[str, Any]]
    """Wraps a model's reply in an action."""
    outcome: Callable[[Observation], Outcome]
    in_process: Callable[[], LocalEnvironment]
    domain: Callable[[Observation], str | None]
    """Names the group of related tasks. Confidence intervals count these groups, not tasks."""
    tools_cls: type
    """Defines the tools that a model gets with `--tools`."""
    style: str | None = None
    """The id of the house style that the user asked for."""
    findings_options: Mapping[str, Any] | None = None
    """Reset options that reveal every finding, if `options` hide some from the model."""
    renamed_splits: str = ""
    """Advice for a user who resumes a transcript of a release whose splits had other names."""
