"""Plays many episodes at once, and stops early when none of them gets through."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from tqdm import tqdm

from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.conversation import play_episode
from env_common.evaluation.endpoint import Endpoint, ModelClient
from env_common.evaluation.environments import Environment, RemoteEnvironment, Task, listed_tasks
from env_common.evaluation.failures import FatalOutage, Outage
from env_common.evaluation.records import EpisodeKey, Record, Results, Run
from env_common.evaluation.resuming import locked, resume
from env_common.evaluation.secrets import Secrets
from env_common.evaluation.transcript import Transcript
from env_common.evaluation.turns import TurnGrader, grader_version, start_episode

MAX_ERRORS_IN_A_ROW = 5


@dataclass(frozen=True)
class Plan:
    """Which model plays which tasks, and where the episodes go."""

    adapters: Sequence[Adapter]
    """The first one is played in process; a server may hold any of them."""
    endpoint: Endpoint
    env_url: str | None = field(default=None, repr=False)
    split: str | None = None
    filters: Mapping[str, str | int | None] = field(default_factory=dict)
    count: int | None = None
    samples: int = 1
    system_prompt: str | None = None
    starts_in_reasoning: bool = False
    tools: bool = False
    concurrency: int = 8
    transcript: Path | None = None
    on_episode: Callable[[Record], None] | None = None
    """Called as each episode ends, in place of the progress bar."""


def evaluate(plan: Plan) -> Results:
    """A failure before the first episode raises CallerError; later ones are in the results."""
    secrets = Secrets(plan.endpoint.key, plan.endpoint.url, plan.env_url)
    try:
        return asyncio.run(_evaluate(plan, secrets))
    except Outage as error:
        raise CallerError(secrets.describe(error)) from None
    except CallerError as error:
        raise CallerError(secrets.hide(str(error))) from None


async def _evaluate(plan: Plan, secrets: Secrets) -> Results:
    environment: Environment = (
        RemoteEnvironment(plan.env_url, plan.endpoint.retries)
        if plan.env_url
        else plan.adapters[0].in_process()
    )
    model = ModelClient(plan.endpoint)
    try:
        adapter = _adapter_for(await environment.name(), plan.adapters)
        tasks = await _select_tasks(plan, adapter, environment)
        run = await _describe_run(plan, adapter, environment, next(iter(tasks)))
        with locked(plan.transcript):
            transcript = None
            if plan.transcript:
                transcript = Transcript(plan.transcript, run, adapter.renamed_splits)
                run = transcript.run or run
            grader = TurnGrader(adapter, environment, run, secrets)
            return await _Evaluation(plan, model, grader, tasks, transcript).play()
    finally:
        await model.close()
        await environment.close()


def _adapter_for(name: str, adapters: Sequence[Adapter]) -> Adapter:
    by_name = {adapter.name: adapter for adapter in adapters}
    if name not in by_name:
        raise CallerError(f"The environment server holds {name!r}, not {' or '.join(by_name)}")
    return by_name[name]


async def _select_tasks(plan: Plan, adapter: Adapter, environment: Environment) -> dict[str, Task]:
    split = plan.split or adapter.default_split
    wanted = {label: value for label, value in plan.filters.items() if value is not None}
    tasks: dict[str, Task] = {}
    async with aclosing(listed_tasks(environment, split)) as listed:
        async for task in listed:
            if wanted.items() <= task.items():
                tasks[task[adapter.id_key]] = task
            if len(tasks) == plan.count:
                break
    if not tasks:
        kind = " and ".join(
            value if isinstance(value, str) else f"{label} {value}"
            for label, value in wanted.items()
        )
        raise CallerError(f"No task in {split or 'any split'} is {kind}")
    return tasks


async def _describe_run(
    plan: Plan, adapter: Adapter, environment: Environment, task_id: str
) -> Run:
    """Starts one episode, since only an observation shows the grader's version and the style."""
    first = await start_episode(adapter, environment, task_id)
    style = first["metadata"].get("style")
    if adapter.style not in (None, style):
        raise CallerError("The server doesn't have that house style; start it with the same one")
    return Run(
        environment=adapter.name,
        grader_version=grader_version(first),
        style=style,
        model=plan.endpoint.model,
        sampling=dict(plan.endpoint.sampling),
        options=dict(adapter.options),
        system_prompt=plan.system_prompt,
        starts_in_reasoning=plan.starts_in_reasoning,
        tools=plan.tools,
    )


@dataclass
class _Evaluation:
    """The state of a run in progress."""

    plan: Plan
    model: ModelClient
    grader: TurnGrader
    tasks: Mapping[str, Task]
    transcript: Transcript | None
    records: dict[EpisodeKey, Record] = field(default_factory=dict)
    failed_in_a_row: set[str] = field(default_factory=set)
    stop_reason: str | None = None

    async def play(self) -> Results:
        planned = list(product(self.tasks, range(self.plan.samples)))
        if self.transcript:
            self.records = await resume(self.transcript, self.grader, planned)
        unplayed = [key for key in planned if key not in self.records]
        # These go last, or a few tasks that always fail would stop every run before the others.
        failed = [key for key, record in self.records.items() if record.error is not None]
        await self._play_all([*unplayed, *failed], total=len(planned))
        records = [self.records[key] for key in planned if key in self.records]
        return Results(self.grader.run, len(planned), records, self.stop_reason)

    async def _play_all(self, episodes: Sequence[EpisodeKey], total: int) -> None:
        waiting = iter(episodes)
        quiet = self.plan.on_episode is not None or not episodes
        bar = tqdm(total=total, initial=total - len(episodes), unit="episode", disable=quiet)

        async def work() -> None:
            for task_id, sample in waiting:
                task = self.tasks[task_id]
                self._store(*await play_episode(self.model, self.grader, task, sample))
                bar.update()
                if self.stop_reason:
                    return

        with bar:
            workers = range(min(self.plan.concurrency, len(episodes)))
            await asyncio.gather(*(work() for _ in workers))

    def _store(self, record: Record, failure: Exception | None) -> None:
        self.records[record.key] = record
        if self.transcript:
            self.transcript.append(record)
        if self.plan.on_episode:
            self.plan.on_episode(record)
        self.failed_in_a_row = set() if failure is None else self.failed_in_a_row | {record.id}
        if isinstance(failure, FatalOutage):
            self.stop_reason = record.error
        elif len(self.failed_in_a_row) == MAX_ERRORS_IN_A_ROW and not self.stop_reason:
            self.stop_reason = f"{MAX_ERRORS_IN_A_ROW} tasks in a row failed. {record.error}"
