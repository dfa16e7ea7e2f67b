"""Many episodes at once, with resume, and a stop when nothing gets through."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from tqdm import tqdm

from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.endpoint import Endpoint, Model
from env_common.evaluation.environments import Environment, RemoteEnvironment, Task, listed_tasks
from env_common.evaluation.failures import Outage, Refusal
from env_common.evaluation.player import Player
from env_common.evaluation.records import Record, Results, Run
from env_common.evaluation.referee import Referee, grader_version, start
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
    samples: int = 1
    system_prompt: str | None = None
    starts_in_reasoning: bool = False
    concurrency: int = 8
    transcript: Path | None = None
    on_episode: Callable[[Record], None] | None = None
    """Called as each one ends, in place of the progress bar."""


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
        first = await start(adapter, environment, next(iter(tasks)))
        style = first["metadata"].get("style")
        if adapter.style not in (None, style):
            raise CallerError(
                "The server doesn't have that house style; start it with the same one"
            )
        run = Run(
            environment=adapter.name,
            grader_version=grader_version(first),
            style=style,
            model=plan.endpoint.model,
            sampling=dict(plan.endpoint.sampling),
            options=dict(adapter.options),
            system_prompt=plan.system_prompt,
            starts_in_reasoning=plan.starts_in_reasoning,
        )
        player = Player(Referee(adapter, environment, run, secrets), model)
        return await _Evaluation(plan, player, tasks).go()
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
        self._due = list(product(tasks, range(plan.samples)))
        self._transcript = plan.transcript and Transcript(plan.transcript, player.referee.run)
        self._records: dict[tuple[str, int], Record] = {}
        self._failing: set[str] = set()
        self._stopped: str | None = None

    async def go(self) -> Results:
        if self._transcript:
            await self._resume(self._transcript)
        fresh = [it for it in self._due if it not in self._records]
        # Last, or a few tasks that always fail would stop every run before the others.
        failed = [it for it, record in self._records.items() if record.error is not None]
        await self._play_all([*fresh, *failed])
        records = [self._records[it] for it in self._due if it in self._records]
        return Results(self._player.referee.run, len(self._due), records, self._stopped)

    async def _resume(self, transcript: Transcript) -> None:
        stored, referee = transcript.records, self._player.referee
        self._records = {it: stored[it] for it in self._due if it in stored}
        prompts = {it.id: it.prompt for it in self._records.values() if it.error is None}
        for task_id, prompt in prompts.items():
            if prompt != referee.adapter.prompt(await referee.start(task_id)):
                raise transcript.refusal(f"the prompt of {task_id} has changed")
        transcript.prepare()

    async def _play_all(self, episodes: Sequence[tuple[str, int]]) -> None:
        waiting = iter(episodes)
        total, quiet = len(self._due), self._plan.on_episode is not None
        bar = tqdm(total=total, initial=total - len(episodes), unit="episode", disable=quiet)

        async def work() -> None:
            for task_id, sample in waiting:
                self._keep(*await self._player.play(self._tasks[task_id], sample))
                bar.update()
                if self._stopped:
                    return

        with bar:
            workers = range(min(self._plan.concurrency, len(episodes)))
            await asyncio.gather(*(work() for _ in workers))

    def _keep(self, record: Record, failure: Exception | None) -> None:
        self._records[record.key] = record
        if self._transcript:
            self._transcript.append(record)
        if self._plan.on_episode:
            self._plan.on_episode(record)
        self._failing = set() if failure is None else self._failing | {record.id}
        if isinstance(failure, Refusal):
            self._stopped = record.error
        elif len(self._failing) == MAX_ERRORS_IN_A_ROW and not self._stopped:
            self._stopped = f"{MAX_ERRORS_IN_A_ROW} tasks in a row failed. {record.error}"
