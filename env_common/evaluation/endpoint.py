"""A model behind an OpenAI-compatible endpoint."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import httpx

from env_common.errors import CallerError
from env_common.evaluation.failures import ContextFull, Outage, Refusal, pause
from env_common.training.chat import Message, content_text, reasoning_apart

OPENAI_URL = "https://api.openai.com/v1"

# There is no common error code for this, only each server's words.
_CONTEXT_FULL = re.compile(
    r"context[ _](length|window|size|limit)|(prompt|input) is too long|maximum model length"
    r"|max.model.len|input (token count|length).{0,40}(exceeds|longer)",
    re.IGNORECASE,
)
_WANTS_NEWER_NAME = re.compile(r"(?i)\buse\W+max_completion_tokens|max_tokens\W+is not supported")
_FAILED_FINISHES = ("error", "abort")


@dataclass(frozen=True)
class Endpoint:
    model: str
    url: str = field(repr=False)
    key: str | None = field(repr=False)
    key_variable: str
    sampling: Mapping[str, Any] = field(default_factory=dict)
    """More fields for each request's body."""
    timeout: float = 600
    retries: int = 5


class Reply(NamedTuple):
    text: str
    reasoning: str | None
    """What the endpoint sent apart from the text."""
    finish_reason: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    reasoning_tokens: int | None


def read_key(variable: str) -> str | None:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise CallerError(f"{variable} holds a character that can't be part of a key")
    return key or None


class Model:
    def __init__(self, endpoint: Endpoint) -> None:
        from openai import AsyncOpenAI  # Slow to load, and `--help` has no use for it.

        address = httpx.URL(endpoint.url)
        self._endpoint = endpoint
        # OpenAI's reasoning models refuse this name, but some servers ignore the newer one.
        self._limit_name = "max_tokens"
        self._client = AsyncOpenAI(
            base_url=str(address.copy_with(query=None)),
            default_query=dict(address.params),
            api_key=endpoint.key or "none",
            timeout=endpoint.timeout,
            max_retries=endpoint.retries,
        )

    async def reply(self, messages: Sequence[Message], sample: int = 0) -> Reply:
        """The SDK tries again after an error status, but not after a 200 with no completion."""
        for tried in range(self._endpoint.retries + 1):
            await pause(tried)
            body = await self._post(messages, sample)
            if reply := _read_reply(body):
                return reply
        raise Outage(f"The model's endpoint answered 200 with no completion: {body}")

    async def _post(self, messages: Sequence[Message], sample: int) -> str:
        from openai import APIConnectionError, APIStatusError

        fields = self._fields(sample)
        try:
            response = await self._client.chat.completions.with_raw_response.create(
                model=self._endpoint.model,
                messages=messages,  # type: ignore[arg-type]
                extra_body=fields,
            )
        except APIStatusError as error:
            status, body = error.status_code, error.response.text
            if status in (400, 422) and "max_tokens" in fields and _WANTS_NEWER_NAME.search(body):
                self._limit_name = "max_completion_tokens"
                return await self._post(messages, sample)
            raise self._failure(status, body) from None
        except APIConnectionError as error:
            cause = f"{error} {error.__cause__ or ''}"
            raise Outage(f"The model's endpoint gave no answer: {cause}") from None
        return response.text

    def _fields(self, sample: int) -> dict[str, Any]:
        fields = dict(self._endpoint.sampling)
        if "max_tokens" in fields:
            fields[self._limit_name] = fields.pop("max_tokens")
        if isinstance(fields.get("seed"), int):
            fields["seed"] += sample  # Or every sample would be the same.
        return fields

    async def close(self) -> None:
        await self._client.close()

    def _failure(self, status: int, body: str) -> Outage:
        answer = f"The model's endpoint answered {status}: {body}"
        if status in (401, 403):
            return Refusal(f"Check the key in {self._endpoint.key_variable}. {answer}")
        if status in (404, 405):
            advice = "Check the model's name, and the address, which usually ends in /v1."
            return Refusal(f"{advice} {answer}")
        if status == 413 or (status in (400, 422) and _CONTEXT_FULL.search(body)):
            return ContextFull(answer)
        return Outage(answer)


def _read_reply(body: str) -> Reply | None:
    """Gateways report failures with a 200 too, and the SDK passes any body on."""
    try:
        completion = json.loads(body)
        choice = completion["choices"][0]
        finish = choice.get("finish_reason")
        if completion.get("error") or choice.get("error") or finish in _FAILED_FINISHES:
            return None
        usage = completion.get("usage") or {}
        details = usage.get("completion_tokens_details") or {}
        counts = (
            usage.get("prompt_tokens"),
            usage.get("completion_tokens"),
            details.get("reasoning_tokens", usage.get("reasoning_tokens")),
        )
        return Reply(
            content_text(choice["message"].get("content")),
            reasoning_apart(choice["message"]),
            finish if isinstance(finish, str) else None,
            *(count if type(count) is int else None for count in counts),
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
