"""Many episodes at once, with resume, and a stop when nothing gets through."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.endpoint import Endpoint, Model
from env_common.evaluation.environments import Environment, RemoteEnvironment, Task, listed_tasks
from env_common.evaluation.failures import Outage, Refusal
from env_common.evaluation.player import Player, grader_version
from env_common.evaluation.records import Record, Run
from env_common.evaluation.secrets import Secrets
from env_common.evaluation.transcript import Transcript

MAX_ERRORS_IN_A_ROW = 5


@dataclass(frozen=True)
class Plan:
    adapters: Sequence[Adapter]
    """The first one is played in process; a server may hold any of them."""
    endpoint: Endpoint
    env_url: str | None = field(default=None, repr=False)
    split: str | None = None
    filters: Mapping[str, str | int | None] = field(default_factory=dict)
    count: int | None = None
    concurrency: int = 8
    transcript: Path | None = None
    on_episode: Callable[[Record], None] | None = None
    """Called as each one ends, in place of the progress bar."""


class Results(NamedTuple):
    run: Run
    planned: int
    records: list[Record]
    stopped: str | None
    """Why the run gave up."""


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
    model = Model(plan.endpoint)
    try:
        adapter = _adapter_for(await environment.name(), plan.adapters)
        tasks = await _select(plan, adapter, environment)
        sample = await environment.reset({adapter.id_key: next(iter(tasks)), **adapter.options})
        run = Run(
            environment=adapter.name,
            grader_version=grader_version(sample),
            model=plan.endpoint.model,
            sampling=dict(plan.endpoint.sampling),
            options=dict(adapter.options),
        )
        return await _Evaluation(
            plan, Player(adapter, environment, model, run, secrets), tasks
        ).go()
    finally:
        await model.close()
        await environment.close()


def _adapter_for(name: str, adapters: Sequence[Adapter]) -> Adapter:
    by_name = {adapter.name: adapter for adapter in adapters}
    if name not in by_name:
        raise CallerError(f"The environment server holds {name!r}, not {' or '.join(by_name)}")
    return by_name[name]


async def _select(plan: Plan, adapter: Adapter, environment: Environment) -> dict[str, Task]:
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
        kind = " and ".join(it if isinstance(it, str) else f"{k} {it}" for k, it in wanted.items())
        raise CallerError(f"No task in {split or 'any split'} is {kind}")
    return tasks


class _Evaluation:
    def __init__(self, plan: Plan, player: Player, tasks: Mapping[str, Task]) -> None:
        self._plan = plan
        self._player = player
        self._tasks = tasks
        self._transcript = plan.transcript and Transcript(plan.transcript, player.run)
        self._records: dict[str, Record] = {}
        self._errors_in_a_row = 0
        self._stopped: str | None = None

    async def go(self) -> Results:
        if self._transcript:
            await self._resume(self._transcript)
        fresh = [it for it in self._tasks if it not in self._records]
        # Last, or a few tasks that always fail would stop every run before the others.
        failed = [it for it, record in self._records.items() if record.error is not None]
        await self._play_all([*fresh, *failed])
        records = [self._records[it] for it in self._tasks if it in self._records]
        return Results(self._player.run, len(self._tasks), records, self._stopped)

    async def _resume(self, transcript: Transcript) -> None:
        self._records = {it: rec for it, rec in transcript.records.items() if it in self._tasks}
        for task_id, record in self._records.items():
            if record.error is None:
                prompt = self._player.adapter.prompt(await self._player.start(task_id))
                if prompt != record.prompt:
                    raise transcript.refusal(f"the prompt of {task_id} has changed")
        transcript.prepare()

    async def _play_all(self, task_ids: Sequence[str]) -> None:
        waiting = iter(task_ids)
        total, quiet = len(self._tasks), self._plan.on_episode is not None
        bar = tqdm(total=total, initial=total - len(task_ids), unit="episode", disable=quiet)

        async def work() -> None:
            for task_id in waiting:
                self._keep(*await self._player.play(self._tasks[task_id]))
                bar.update()
                if self._stopped:
                    return

        with bar:
            workers = range(min(self._plan.concurrency, len(task_ids)))
            await asyncio.gather(*(work() for _ in workers))

    def _keep(self, record: Record, failure: Exception | None) -> None:
        self._records[record.id] = record
        if self._transcript:
            self._transcript.append(record)
        if self._plan.on_episode:
            self._plan.on_episode(record)
        self._errors_in_a_row = 0 if failure is None else self._errors_in_a_row + 1
        if isinstance(failure, Refusal):
            self._stopped = record.error
        elif self._errors_in_a_row == MAX_ERRORS_IN_A_ROW and not self._stopped:
            self._stopped = f"{MAX_ERRORS_IN_A_ROW} episodes in a row failed. {record.error}"
