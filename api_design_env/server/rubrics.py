"""The scores as OpenEnv rubrics. They read the observation, so nothing is graded twice."""

from typing import Any

from openenv.core.rubrics.base import Rubric

from api_design_env.grading import WEIGHTS
from api_design_env.models import ApiDesignObservation


class _QuickRubric(Rubric):
    _has_hooks = False

    def register_forward_hook(self, hook: Any) -> None:
        self._has_hooks = True
        super().register_forward_hook(hook)

    def register_forward_pre_hook(self, hook: Any) -> None:
        self._has_hooks = True
        super().register_forward_pre_hook(hook)

    def __call__(self, action: Any, observation: Any) -> Any:
        """OpenEnv's call looks for coroutines and hooks, which costs more than `forward`."""
        if self._has_hooks:
            return super().__call__(action, observation)
        score = vars(self)["last_score"] = self.forward(action, observation)
        return score


class DimensionRubric(_QuickRubric):
    def __init__(self, dimension: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.dimension = dimension

    def forward(self, action: Any, observation: ApiDesignObservation) -> float:
        return observation.feedback[self.dimension] if observation.feedback else 0.0

    def reset(self) -> None:
        self.last_score = None


class DesignRubric(_QuickRubric):
    """The total, with a child for each dimension."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        for dimension in WEIGHTS:
            setattr(self, dimension, DimensionRubric(dimension))

    def forward(self, action: Any, observation: ApiDesignObservation) -> float:
        for child in self.children():
            child(action, observation)
        return observation.total_score or 0.0

    def reset(self) -> None:
        self.last_score = None
        for child in self.children():
            child.reset()
