"""Grades a model's reply and makes it a transcript's turn. `eval` and `regrade` both use this."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from env_common.evaluation.adapter import Adapter
from env_common.evaluation.environments import Environment, Observation
from env_common.evaluation.failures import FatalOutage
from env_common.evaluation.finish_reasons import is_cut_off
from env_common.evaluation.records import Attempt, Probe, Run
from env_common.evaluation.responses import Reply
from env_common.evaluation.secrets import Secrets
from env_common.messages import MAX_MESSAGE_BYTES
from env_common.reasoning import split_reasoning
from env_common.training.chat import completion_text

_MAX_REPLY_BYTES = MAX_MESSAGE_BYTES - 4096  # Leaves room for the episode's token.
_TOO_LONG = "The reply was over the limit of 1 MB, so it was graded as an empty one."
_ONLY_REASONING = "The reply held only reasoning, which is not graded. Give the answer after it."


class GradedReply(NamedTuple):
    turn: Attempt | Probe
    answer: str
    """The reply without its reasoning, which is how chat templates show it in later turns."""
    observation: Observation


async def start_episode(adapter: Adapter, environment: Environment, task_id: str) -> Observation:
    # TurnGrader marks a reply that starts in reasoning, so the server's own setting must be off.
    options = {**adapter.options, "starts_in_reasoning": False}
    return await environment.reset({adapter.id_key: task_id, **options})


def grader_version(observation: Observation) -> str:
    return str(observation["metadata"]["grader_version"])


def fingerprint(first: Observation) -> str | None:
    """The problem's hash, from an episode's first observation. Older servers send none."""
    value: str | None = first["metadata"].get("fingerprint")
    return value


@dataclass(frozen=True)
class TurnGrader:
    adapter: Adapter
    environment: Environment
    run: Run
    secrets: Secrets

    async def start(self, task_id: str) -> Observation:
        return await start_episode(self.adapter, self.environment, task_id)

    async def grade(
        self, reply: Reply, before: Observation, earlier: Sequence[Attempt | Probe]
    ) -> GradedReply:
        """Steps the episode from the observation `before`, which the `earlier` turns led to."""
        text, reasoning_apart = _without_surrogates(reply.text), reply.reasoning is not None
        submitted = text
        if not reasoning_apart:
            cut_off = is_cut_off(reply.finish_reason)
            submitted = completion_text(text, self.run.starts_in_reasoning, cut_off=cut_off)
        answer, inline, unfinished = split_reasoning(submitted)
        reasoning = "\n".join(filter(None, (_without_surrogates(reply.reasoning or ""), inline)))
        has_reasoning = bool(reasoning or unfinished or reply.reasoning_tokens)
        only_reasoning = has_reasoning and not answer.strip()
        # The limit applies in process too, so that a reply scores as it would on a server.
        fits = len(json.dumps(submitted, ensure_ascii=False).encode()) <= _MAX_REPLY_BYTES

        action = self.adapter.action(submitted if fits else "")
        observation = await self.environment.step(before["metadata"]["episode"], action)
        if grader_version(observation) != self.run.grader_version:
            raise FatalOutage("The server's grader changed during the run.")
        outcome = self.adapter.outcome(observation)
        notes = [] if fits else [_TOO_LONG]
        if only_reasoning and not unfinished:
            notes.append(_ONLY_REASONING)
        fields: dict[str, Any] = {
            "reply": self.secrets.hide(text),
            "reasoning": self.secrets.hide(reasoning),
            "reasoning_apart": reasoning_apart,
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
                findings=await self._all_findings(before, action) or outcome.findings,
                execution_match=dict(outcome.execution_match),
            )
        else:
            turn = Probe(**fields, after=sum(isinstance(turn, Attempt) for turn in earlier))
        return GradedReply(turn, answer.strip() if fits else "", observation)

    async def _all_findings(self, before: Observation, action: Mapping[str, Any]) -> list[str]:
        """Takes the same action in a second episode, whose feedback only the report sees."""
        if self.adapter.findings_options is None:
            return []
        adapter = replace(self.adapter, options=self.adapter.findings_options)
        first = await start_episode(adapter, self.environment, before[adapter.id_key])
        observation = await self.environment.step(first["metadata"]["episode"], action)
        return adapter.outcome(observation).findings


def _without_surrogates(text: str) -> str:
    return text.encode(errors="replace").decode()
