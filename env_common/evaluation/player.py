"""One episode: the conversation between a model and an environment."""

import json
from dataclasses import dataclass

from env_common.errors import CallerError
from env_common.evaluation.adapter import Adapter
from env_common.evaluation.endpoint import Model, Reply
from env_common.evaluation.environments import Environment, Observation, Task
from env_common.evaluation.failures import ContextFull, Outage, Refusal
from env_common.evaluation.records import Attempt, Record, Run
from env_common.evaluation.secrets import Secrets
from env_common.messages import MAX_MESSAGE_BYTES
from env_common.training.chat import assistant, user

_MAX_REPLY_BYTES = MAX_MESSAGE_BYTES - 4096  # Leaves room for the episode's token.
_TOO_LONG = "The reply was over the limit of 1 MB, so it was graded as an empty one."


def grader_version(observation: Observation) -> str:
    return str(observation["metadata"]["grader_version"])


@dataclass(frozen=True)
class Player:
    adapter: Adapter
    environment: Environment
    model: Model
    run: Run
    secrets: Secrets

    async def play(self, task: Task) -> tuple[Record, Exception | None]:
        """The episode, and the failure that left it without a score."""
        task_id = task[self.adapter.id_key]
        prompt: str | None = None
        attempts: list[Attempt] = []
        failure: Exception | None = None
        try:
            observation = await self.start(task_id)
            prompt = self.adapter.prompt(observation)
            messages = [user(prompt)]
            while not observation["done"]:
                reply = await self.model.reply(messages)
                text = _sendable(reply.text)
                action = {self.adapter.action_key: text or ""}
                observation = await self.environment.step(
                    observation["metadata"]["episode"], action
                )
                attempt = self._attempt(reply, observation, too_long=text is None)
                if self.adapter.outcome(observation).is_attempt:
                    attempts.append(attempt)
                # Some endpoints refuse a blank message.
                said = text if text and text.strip() else "(no answer)"
                messages += [assistant(said), user(attempt.feedback)]
        except (Outage, CallerError) as error:
            failure = error
        # That is the model's limit, not an outage. To drop such episodes would flatter it.
        context_full = isinstance(failure, ContextFull) and bool(attempts)
        failure = None if context_full else failure
        record = Record(
            run=self.run,
            id=task_id,
            labels={it: str(task[it]) for it in self.adapter.labels if it in task},
            prompt=prompt,
            attempts=attempts,
            context_full=context_full,
            error=None if failure is None else self.secrets.describe(failure),
        )
        return record, failure

    async def start(self, task_id: str) -> Observation:
        return await self.environment.reset({self.adapter.id_key: task_id, **self.adapter.options})

    def _attempt(self, reply: Reply, observation: Observation, too_long: bool) -> Attempt:
        if grader_version(observation) != self.run.grader_version:
            raise Refusal("The server's grader changed during the run.")
        outcome = self.adapter.outcome(observation)
        feedback = f"{_TOO_LONG}\n{outcome.feedback}" if too_long else outcome.feedback
        return Attempt(
            reply=self.secrets.hide(_encodable(reply.text)),
            finish_reason=reply.finish_reason,
            prompt_tokens=reply.prompt_tokens,
            completion_tokens=reply.completion_tokens,
            score=outcome.score,
            reward=observation["reward"],
            solved=outcome.solved,
            dimensions=outcome.dimensions,
            findings=outcome.findings,
            feedback=self.secrets.hide(feedback),
        )


def _sendable(text: str) -> str | None:
    """The text as a server accepts it, or None. In process too, so that both score the same."""
    text = _encodable(text)
    fits = len(json.dumps(text, ensure_ascii=False).encode()) <= _MAX_REPLY_BYTES
    return text if fits else None


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
