"""Plays one episode, as a conversation between a model and an environment."""

from env_common.errors import CallerError
from env_common.evaluation.clipping import check_not_clipped
from env_common.evaluation.endpoint import ModelClient
from env_common.evaluation.environments import Observation, Task
from env_common.evaluation.failures import ContextFull, Outage
from env_common.evaluation.records import Attempt, Probe, Record, ToolCall, turn_fields
from env_common.evaluation.responses import Reply
from env_common.evaluation.turns import GradedReply, TurnGrader, fingerprint
from env_common.messages import read_object
from env_common.tools import describe_tools
from env_common.training.chat import Message, assistant, system, user

MAX_TOOL_CALLS = 200
"""In an episode. Reading is free, so nothing else stops a model that never submits."""


async def play_episode(
    model: ModelClient, grader: TurnGrader, task: Task, sample: int
) -> tuple[Record, Exception | None]:
    """Returns the episode's record, and the failure that left it without a score, if any."""
    adapter, run = grader.adapter, grader.run
    first: Observation | None = None
    prompt: str | None = None
    turns: list[Attempt | Probe] = []
    failure: Exception | None = None
    try:
        first = observation = await grader.start(task[adapter.id_key])
        messages = [system(run.system_prompt)] if run.system_prompt else []
        prompt = await grader.prompt(first)
        messages.append(user(prompt))
        tools = describe_tools(adapter.tools_cls) if run.tools else []
        tokens_before, sent = None, 0

        def is_over() -> bool:
            return observation["done"] or (run.tools and len(turns) >= MAX_TOOL_CALLS)

        while not is_over():
            reply = await model.reply(messages, sample, tools)
            check_not_clipped(messages, reply.prompt_tokens, tokens_before, sent)
            tokens_before, sent = reply.prompt_tokens, len(messages)
            graded: list[GradedReply] = []
            for part in _one_for_each_call(reply) if run.tools else [reply]:
                graded.append(await grader.grade(part, first, observation, turns))
                turns.append(graded[-1].turn)
                observation = graded[-1].observation
                if is_over():
                    break
            messages += _exchange(graded)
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
        prompt=prompt,
        **turn_fields(turns),
        context_full=context_full,
        error=None if failure is None else grader.secrets.describe(failure),
    )
    return record, failure


def _one_for_each_call(reply: Reply) -> list[Reply]:
    """The first keeps the text and the token counts, so that they are stored once."""
    later = (Reply("", None, "tool_calls", 0, 0, None, (call,)) for call in reply.tool_calls[1:])
    return [reply._replace(tool_calls=reply.tool_calls[:1]), *later]


def _exchange(graded: list[GradedReply]) -> list[Message]:
    """The messages that one reply adds to the conversation."""
    calls = [(turn.tool_call, turn.feedback) for turn, _, _ in graded if turn.tool_call]
    if not calls:
        # Some endpoints refuse a blank message.
        return [assistant(graded[0].answer or "(no answer)"), user(graded[0].turn.feedback)]
    return [
        assistant(graded[0].answer) | {"tool_calls": [_as_sent(call) for call, _ in calls]},
        *({"role": "tool", "tool_call_id": call.id, "content": result} for call, result in calls),
    ]


def _as_sent(call: ToolCall) -> Message:
    """Servers parse the arguments for their chat template, and refuse broken ones."""
    try:
        read_object(call.arguments.encode())
        arguments = call.arguments
    except CallerError:
        arguments = "{}"
    return {
        "id": call.id,
        "type": "function",
        "function": {"name": call.name, "arguments": arguments},
    }
