"""For verifiers: the taskset `sql-agent-taskset`, with one attempt at each task."""

from collections.abc import Iterator

import verifiers.v1 as vf

from sql_agent_env.training.dataset import examples
from sql_agent_env.training.reward import check_row, score_completion

__all__ = ["SQLTaskset"]


class SQLData(vf.TaskData):
    task_id: str
    columns: dict[str, str] | None = None
    data: str | None
    starts_in_reasoning: bool


class SQLTask(vf.Task[SQLData]):
    @vf.reward
    async def sql(self, trace: vf.Trace) -> float:
        check_row(self.data.task_id, self.data.columns or {}, self.data.data)
        figures = score_completion(
            [message.model_dump() for message in trace.assistant_messages],
            self.data.task_id,
            self.data.data,
            starts_in_reasoning=self.data.starts_in_reasoning,
            cut_off=any(call.finish_reason == "length" for call in trace.calls[-1:]),
        )
        score = figures.pop("score")
        trace.record_metrics(figures)
        return score


class SQLConfig(vf.TasksetConfig):
    split: str | None = None
    count: int | None = None
    difficulty: str | None = None
    """A mix, such as "hard" or "easy:2,medium"."""
    seed: int | None = None
    data: str | None = None
    starts_in_reasoning: bool = False


class SQLTaskset(vf.Taskset[SQLTask, SQLConfig]):
    def load(self) -> Iterator[SQLTask]:
        config = self.config
        chosen = config.model_dump(include={"split", "count", "difficulty", "seed", "data"})
        for example in examples(**chosen):
            data = SQLData(
                id=example.id,
                prompt=example.prompt,
                columns=dict(example.columns),
                task_id=example.id,
                data=config.data,
                starts_in_reasoning=config.starts_in_reasoning,
            )
            yield SQLTask(data, config.task)
