"""For verifiers: the taskset `api-design-taskset`, with one attempt at each problem."""

from collections.abc import Iterator

import verifiers.v1 as vf

from api_design_env.core.problem import Difficulty
from api_design_env.training.dataset import DEFAULT_COUNT, example
from api_design_env.training.reward import check_row, score_completion
from api_design_env.training.selection import select

__all__ = ["DesignTaskset"]


class DesignData(vf.TaskData):
    problem_id: str
    columns: dict[str, str] | None = None
    pack: str | None
    style: str | None
    starts_in_reasoning: bool


class DesignTask(vf.Task[DesignData]):
    @vf.reward
    async def design(self, trace: vf.Trace) -> float:
        check_row(self.data.problem_id, self.data.columns or {}, self.data.pack, self.data.style)
        figures = score_completion(
            [message.model_dump() for message in trace.assistant_messages],
            self.data.problem_id,
            self.data.pack,
            style=self.data.style,
            starts_in_reasoning=self.data.starts_in_reasoning,
            cut_off=any(call.finish_reason == "length" for call in trace.calls[-1:]),
        )
        score = figures.pop("score")
        trace.record_metrics(figures)
        return score


class DesignConfig(vf.TasksetConfig):
    split: str = "train"
    count: int = DEFAULT_COUNT
    difficulty: Difficulty | None = None
    level: int | str | None = None
    """A mix, such as 4, "1-3" or "2:3,5:1"."""
    kind: str | None = None
    """A mix of design, repair and extend. verifiers has its own use for the name `task`."""
    seed: int | None = None
    pack: str | None = None
    style: str | None = None
    starts_in_reasoning: bool = False


class DesignTaskset(vf.Taskset[DesignTask, DesignConfig]):
    def load(self) -> Iterator[DesignTask]:
        config = self.config
        chosen = config.model_dump(
            include={"split", "count", "difficulty", "level", "seed", "pack"}
        )
        for problem_id in select(task=config.kind, **chosen):
            row = example(problem_id, pack=config.pack, style=config.style)
            data = DesignData(
                id=problem_id,
                prompt=row.prompt,
                columns=dict(row.columns),
                problem_id=problem_id,
                pack=config.pack,
                style=config.style,
                starts_in_reasoning=config.starts_in_reasoning,
            )
            yield DesignTask(data, config.task)
