"""Plays one episode, as a conversation between a model and an environment."""

from env_common.errors import CallerError
from env_common.evaluation.clipping import check_not_clipped
from env_common.evaluation.endpoint import ModelClient
from env_common.evaluation.environments import Observation, Task
from env_common.evaluation.failures import ContextFull, Outage
from env_common.evaluation.records import Attempt, Probe, Record, turn_fields
from env_common.evaluation.turns import TurnGrader, fingerprint
from env_common.training.chat import assistant, system, user


async def play_episode(
    model: ModelClient, grader: TurnGrader, task: Task, sample: int
) -> tuple[Record, Exception | None]:
    """Returns the episode's record, and the failure that left it without a score, if any."""
    adapter, run = grader.adapter, grader.run
    first: Observation | None = None
    turns: list[Attempt | Probe] = []
    failure: Exception | None = None
    try:
        first = observation = await grader.start(task[adapter.id_key])
        messages = [system(run.system_prompt)] if run.system_prompt else []
        messages.append(user(adapter.prompt(first)))
        while not observation["done"]:
            reply = await model.reply(messages, sample)
            tokens_before = turns[-1].prompt_tokens if turns else None
            check_not_clipped(messages, reply.prompt_tokens, tokens_before)
            turn, answer, observation = await grader.grade(reply, observation, turns)
            turns.append(turn)
            # Some endpoints refuse a blank message.
            messages += [assistant(answer or "(no answer)"), user(turn.feedback)]
    except (Outage, CallerError) as error:
        failure = error
    # A context that fills up is the model's own limit. Dropping such episodes would flatter it.
    context_full = isinstance(failure, ContextFull) and bool(turns)
    failure = None if context_full else failure
    record = Record(
        run=run,
        id=task[adapter.id_key],
        sample=sample,
        labels={label: str(task[label]) for label in adapter.labels if label in task},
        domain=adapter.domain(first) if first else None,
        fingerprint=fingerprint(first) if first else None,
        prompt=adapter.prompt(first) if first else None,
        **turn_fields(turns),
        context_full=context_full,
        error=None if failure is None else grader.secrets.describe(failure),
    )
    return record, failure
