"""One episode: the conversation between a model and an environment."""

from dataclasses import dataclass

from env_common.errors import CallerError
from env_common.evaluation.endpoint import Model
from env_common.evaluation.environments import Observation, Task
from env_common.evaluation.failures import ContextFull, Outage
from env_common.evaluation.records import Attempt, Probe, Record, by_kind
from env_common.evaluation.referee import Referee
from env_common.training.chat import assistant, system, user


@dataclass(frozen=True)
class Player:
    referee: Referee
    model: Model

    async def play(self, task: Task, sample: int) -> tuple[Record, Exception | None]:
        """The episode, and the failure that left it without a score."""
        adapter, run = self.referee.adapter, self.referee.run
        first: Observation | None = None
        turns: list[Attempt | Probe] = []
        failure: Exception | None = None
        try:
            first = observation = await self.referee.start(task[adapter.id_key])
            messages = [system(run.system_prompt)] if run.system_prompt else []
            messages.append(user(adapter.prompt(first)))
            while not observation["done"]:
                reply = await self.model.reply(messages, sample)
                turn, answer, observation = await self.referee.judge(reply, observation, turns)
                turns.append(turn)
                # Some endpoints refuse a blank message.
                messages += [assistant(answer or "(no answer)"), user(turn.feedback)]
        except (Outage, CallerError) as error:
            failure = error
        # That is the model's limit, not an outage. To drop such episodes would flatter it.
        context_full = isinstance(failure, ContextFull) and bool(turns)
        failure = None if context_full else failure
        record = Record(
            run=run,
            id=task[adapter.id_key],
            sample=sample,
            labels={it: str(task[it]) for it in adapter.labels if it in task},
            domain=adapter.domain(first) if first else None,
            prompt=adapter.prompt(first) if first else None,
            **by_kind(turns),
            context_full=context_full,
            error=None if failure is None else self.referee.secrets.describe(failure),
        )
        return record, failure
