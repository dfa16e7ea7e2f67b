"""From a model's reply to a stored turn, whether the reply is new or is graded again."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from env_common.evaluation.adapter import Adapter
from env_common.evaluation.endpoint import Reply
from env_common.evaluation.environments import Environment, Observation
from env_common.evaluation.failures import Refusal
from env_common.evaluation.records import Attempt, Probe, Run
from env_common.evaluation.secrets import Secrets
from env_common.messages import MAX_MESSAGE_BYTES
from env_common.reasoning import split_reasoning, with_opening

_MAX_REPLY_BYTES = MAX_MESSAGE_BYTES - 4096  # Leaves room for the episode's token.
_TOO_LONG = "The reply was over the limit of 1 MB, so it was graded as an empty one."
_ONLY_REASONING = "The reply held only reasoning, which is not graded. Give the answer after it."


class Judged(NamedTuple):
    turn: Attempt | Probe
    answer: str
    """The reply as the model sees it later: chat templates drop earlier reasoning too."""
    observation: Observation


async def start(adapter: Adapter, environment: Environment, task_id: str) -> Observation:
    # The referee marks where a reply starts in reasoning, so a server's own setting must not.
    options = {**adapter.options, "starts_in_reasoning": False}
    return await environment.reset({adapter.id_key: task_id, **options})


def grader_version(observation: Observation) -> str:
    return str(observation["metadata"]["grader_version"])


@dataclass(frozen=True)
class Referee:
    adapter: Adapter
    environment: Environment
    run: Run
    secrets: Secrets

    async def start(self, task_id: str) -> Observation:
        return await start(self.adapter, self.environment, task_id)

    async def judge(
        self, reply: Reply, before: Observation, earlier: Sequence[Attempt | Probe]
    ) -> Judged:
        text, apart = _encodable(reply.text), reply.reasoning is not None
        marked = with_opening(text) if self.run.starts_in_reasoning and not apart else text
        answer, inline, unfinished = split_reasoning(marked)
        reasoning = "\n".join(filter(None, (_encodable(reply.reasoning or ""), inline)))
        reasoned = bool(reasoning or unfinished or reply.reasoning_tokens)
        only_reasoning = reasoned and not answer.strip()
        # In process too, so that it scores as a server does.
        fits = len(json.dumps(marked, ensure_ascii=False).encode()) <= _MAX_REPLY_BYTES

        action = {self.adapter.action_key: marked if fits else ""}
        observation = await self.environment.step(before["metadata"]["episode"], action)
        if grader_version(observation) != self.run.grader_version:
            raise Refusal("The server's grader changed during the run.")
        outcome = self.adapter.outcome(observation)
        notes = [_TOO_LONG] * (not fits) + [_ONLY_REASONING] * (only_reasoning and not unfinished)
        fields: dict[str, Any] = {
            "reply": self.secrets.hide(text),
            "reasoning": self.secrets.hide(reasoning),
            "reasoning_apart": apart,
            "only_reasoning": only_reasoning,
            "finish_reason": reply.finish_reason,
            "prompt_tokens": reply.prompt_tokens,
            "completion_tokens": reply.completion_tokens,
            "reasoning_tokens": reply.reasoning_tokens,
            "feedback": self.secrets.hide("\n".join([*notes, outcome.feedback])),
        }
        turn: Attempt | Probe
        if outcome.is_attempt:
            turn = Attempt(
                **fields,
                score=outcome.score,
                reward=observation["reward"],
                solved=outcome.solved,
                dimensions=outcome.dimensions,
                findings=outcome.findings,
            )
        else:
            turn = Probe(**fields, after=sum(isinstance(it, Attempt) for it in earlier))
        return Judged(turn, answer.strip() if fits else "", observation)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
