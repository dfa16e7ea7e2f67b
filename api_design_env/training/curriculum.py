"""A dataset for TRL's `GRPOTrainer` whose level rises with the reward. It needs the `trl` extra.

curriculum = Curriculum()
GRPOTrainer(model, design_reward, config, curriculum.dataset, callbacks=[curriculum])
"""

import sys
from collections.abc import Callable, Iterable, Mapping
from statistics import fmean
from typing import Any

from datasets import Dataset
from transformers import TrainerCallback

from api_design_env.core.problem import LEVELS, Task
from api_design_env.problems import StylePath
from api_design_env.training.dataset import DEFAULT_COUNT, example
from api_design_env.training.selection import select
from env_common.errors import CallerError
from env_common.training.selection import Mix, weights


class Curriculum(TrainerCallback):
    """Moves up a level when the mean of the level's last `window` rewards reaches `threshold`.

    The level follows from the trainer's log alone. So all processes agree on it, and a run that is
    resumed from a checkpoint goes on where it was.
    """

    def __init__(
        self,
        levels: Mix[int] = LEVELS,
        *,
        threshold: float = 0.7,
        window: int = 3,
        count: int = DEFAULT_COUNT,
        task: Mix[Task] | None = None,
        seed: int = 0,
        style: StylePath = None,
        edit_row: Callable[[dict[str, Any]], dict[str, Any]] = dict,
    ) -> None:
        if min(window, count) < 1:
            raise CallerError("window and count must be 1 or more")
        self._ids = {
            level: select("train", count, task=task, level=level, seed=seed)
            for level in sorted(filter(None, weights(levels, LEVELS, "level")))
        }
        self._threshold = threshold
        self._window = window
        self._style = style
        self._edit_row = edit_row
        self.level = min(self._ids)
        self.dataset = Dataset.from_dict({"slot": range(count)}).with_transform(self._rows)
        """Each row is made when the trainer reads it, at the level of that moment."""

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: object) -> None:
        if args.dataloader_num_workers:
            raise CallerError("A curriculum needs dataloader_num_workers=0, or its level is stale")
        self.level = self._level_after(state.log_history)

    def on_log(self, args: Any, state: Any, control: Any, **_: object) -> None:
        before, self.level = self.level, self._level_after(state.log_history)
        if self.level != before and state.is_world_process_zero:
            print(f"Step {state.global_step}: on to level {self.level}.", file=sys.stderr)

    def _level_after(self, history: Iterable[Mapping[str, Any]]) -> int:
        levels = iter(self._ids)
        level = next(levels)
        rewards: list[float] = []
        for logged in (entry for entry in history if "reward" in entry):
            rewards = [*rewards, logged["reward"]][-self._window :]
            if len(rewards) == self._window and fmean(rewards) >= self._threshold:
                level, rewards = next(levels, level), []
        return level

    def _rows(self, batch: Mapping[str, list[int]]) -> dict[str, list[Any]]:
        ids = (self._ids[self.level][slot] for slot in batch["slot"])
        rows = [
            self._edit_row(example(problem_id, style=self._style).as_row()) for problem_id in ids
        ]
        return {column: [row[column] for row in rows] for column in rows[0]}
