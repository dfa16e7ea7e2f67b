"""Grades a model's reply and makes it a transcript's turn. `eval` and `regrade` both use this."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter, Outcome
from env_common.evaluation.environments import Environment, Observation
from env_common.evaluation.failures import FatalOutage
from env_common.evaluation.finish_reasons import is_cut_off
from env_common.evaluation.records import Attempt, Probe, Run, ToolCall
from env_common.evaluation.responses import Reply, without_surrogates
from env_common.evaluation.secrets import Secrets
from env_common.messages import MAX_MESSAGE_BYTES, TOO_LARGE, read_object
from env_common.reasoning import split_reasoning
from env_common.training.chat import completion_text

_MAX_REPLY_BYTES = MAX_MESSAGE_BYTES - 4096  # Leaves room for the episode's token.
_TOO_LONG = "The reply was over the limit of 1 MB, so it was graded as an empty one."
_ONLY_REASONING = "The reply held only reasoning, which is not graded. Give the answer after it."
_NO_CALL = "The reply called no tool, which ends the episode."


class GradedReply(NamedTuple):
    turn: Attempt | Probe
    answer: str
    """The reply without its reasoning, which is how chat templates show it in later turns."""
    observation: Observation


class _Step(NamedTuple):
    action: Mapping[str, Any]
    observation: Observation
    outcome: Outcome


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

    async def prompt(self, first: Observation) -> str:
        if not self.run.tools:
            return self.adapter.prompt(first)
        read = await self.environment.step(first["metadata"]["episode"], {"tool_name": "read_task"})
        return str(read["result"])

    async def grade(
        self,
        reply: Reply,
        first: Observation,
        before: Observation,
        earlier: Sequence[Attempt | Probe],
    ) -> GradedReply:
        """Steps the episode from the observation `before`, which the `earlier` turns led to.

        With tools, `reply` holds at most one call.
        """
        text, reasoning_apart = without_surrogates(reply.text), reply.reasoning is not None
        submitted = text
        if not reasoning_apart:
            cut_off = is_cut_off(reply.finish_reason)
            submitted = completion_text(text, self.run.starts_in_reasoning, cut_off=cut_off)
        answer, inline, unfinished = split_reasoning(submitted)
        reasoning = "\n".join(filter(None, (without_surrogates(reply.reasoning or ""), inline)))
        has_reasoning = bool(reasoning or unfinished or reply.reasoning_tokens)
        only_reasoning = has_reasoning and not answer.strip()
        call = reply.tool_calls[0] if self.run.tools and reply.tool_calls else None
        if self.run.tools:
            step, notes = await self._call_tool(call, before), []
        else:
            fits = _fits(submitted)
            step = await self._act(self.adapter.action(submitted if fits else ""), before)
            answer = answer if fits else ""
            notes = [] if fits else [_TOO_LONG]
            if only_reasoning and not unfinished:
                notes.append(_ONLY_REASONING)
        action, observation, outcome = step
        fields: dict[str, Any] = {
            "reply": self.secrets.hide(text),
            "tool_call": call
            and call.model_copy(update={"arguments": self.secrets.hide(call.arguments)}),
            "reasoning": self.secrets.hide(reasoning),
            "reasoning_apart": reasoning_apart,
            "only_reasoning": only_reasoning and call is None,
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
                findings=await self._all_findings(first, action) or outcome.findings,
                execution_match=dict(outcome.execution_match),
            )
        else:
            turn = Probe(**fields, after=sum(isinstance(turn, Attempt) for turn in earlier))
        return GradedReply(turn, answer.strip(), observation)

    async def _act(self, action: Mapping[str, Any], before: Observation) -> _Step:
        observation = await self.environment.step(before["metadata"]["episode"], action)
        return _Step(action, observation, self._outcome(observation))

    async def _call_tool(self, call: ToolCall | None, before: Observation) -> _Step:
        if call is None:
            return _Step({}, {**before, "done": True}, _ungraded(_NO_CALL))
        metadata = self.adapter.action("").get("metadata", {})
        try:
            arguments = read_object(call.arguments.encode())
            action = {"tool_name": call.name, "arguments": arguments, "metadata": metadata}
            # As it will be sent: one level deeper, and with 1e999 as infinity.
            read_object(json.dumps({"action": action}).encode())
        except CallerError as error:
            return _Step({}, before, _ungraded(f"Invalid arguments. {error}"))
        if not _fits(action):
            return _Step({}, before, _ungraded(TOO_LARGE))
        observation = await self.environment.step(before["metadata"]["episode"], action)
        if observation["attempt"] is None:
            return _Step(action, observation, _ungraded(observation["result"]))
        outcome = self._outcome(observation["attempt"])
        return _Step(action, observation, outcome._replace(feedback=observation["result"]))

    def _outcome(self, observation: Observation) -> Outcome:
        if grader_version(observation) != self.run.grader_version:
            raise FatalOutage("The server's grader changed during the run.")
        return self.adapter.outcome(observation)

    async def _all_findings(self, first: Observation, action: Mapping[str, Any]) -> list[str]:
        """Takes the same action in a second episode, whose feedback only the report sees."""
        if self.adapter.findings_options is None:
            return []
        adapter = replace(self.adapter, options=self.adapter.findings_options)
        second = await start_episode(adapter, self.environment, first[adapter.id_key])
        observation = await self.environment.step(second["metadata"]["episode"], action)
        return adapter.outcome(observation["attempt"] if self.run.tools else observation).findings


def _fits(sent: object) -> bool:
    """The limit applies in process too, so that a reply scores as it would on a server."""
    return len(json.dumps(sent, ensure_ascii=False).encode()) <= _MAX_REPLY_BYTES


def _ungraded(feedback: str) -> Outcome:
    return Outcome(0.0, False, {}, [], feedback, is_attempt=False)
