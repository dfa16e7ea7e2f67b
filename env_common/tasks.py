"""OpenEnv's Task API, with bounded replies."""

from abc import ABC, abstractmethod
from typing import Any, Literal

from env_common.errors import CallerError

MAX_LISTED_TASKS = 1000

SplitType = Literal["train", "validation", "test"]


class TaskListing(ABC):
    @abstractmethod
    def split_names(self) -> list[str]: ...

    @abstractmethod
    def num_tasks(self, split: str) -> int:
        """Raises CallerError for an unknown split."""

    @abstractmethod
    def task_at(self, split: str, index: int) -> dict[str, Any]:
        """What may be said of a task without giving its answer away."""

    def split_type(self, split: str) -> SplitType:
        """Read from the name, as in `train-v1` or Spider's `train_others`."""
        if split.startswith("train"):
            return "train"
        return "test" if split.startswith("test") else "validation"

    def list_splits(self) -> list[dict[str, str]]:
        return [{"name": name, "type": self.split_type(name)} for name in self.split_names()]

    def list_tasks(self, split: str) -> list[dict[str, Any]]:
        """The first tasks of a split; `num_tasks` gives the true total."""
        return self.get_task_range(split, None, MAX_LISTED_TASKS)

    def get_task(self, split: str, index: int) -> dict[str, Any]:
        size = self.num_tasks(split)
        if not 0 <= index < size:
            raise CallerError(f"The index must be from 0 to {size - 1} in '{split}'")
        return {"split": split, "index": index, **self.task_at(split, index)}

    def get_task_range(
        self, split: str, start: int | None = None, stop: int | None = None
    ) -> list[dict[str, Any]]:
        """A slice. With no `stop` it ends at the limit; a longer one is refused."""
        indexes = range(self.num_tasks(split))[start:stop]
        if stop is not None and len(indexes) > MAX_LISTED_TASKS:
            raise CallerError(f"A range holds at most {MAX_LISTED_TASKS} tasks; ask for fewer")
        return [self.get_task(split, index) for index in indexes[:MAX_LISTED_TASKS]]
