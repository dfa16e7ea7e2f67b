"""A model behind an OpenAI-compatible endpoint."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import httpx

from env_common.errors import CallerError
from env_common.evaluation.failures import ContextFull, Outage, Refusal
from env_common.training.chat import Message, content_text

OPENAI_URL = "https://api.openai.com/v1"

# There is no common error code for this, only each server's words.
_CONTEXT_FULL = re.compile(
    r"context[ _](length|window|size|limit)|(prompt|input) is too long|maximum model length"
    r"|max.model.len|input (token count|length).{0,40}(exceeds|longer)",
    re.IGNORECASE,
)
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
    finish_reason: str | None
    prompt_tokens: int | None
    completion_tokens: int | None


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
        self._client = AsyncOpenAI(
            base_url=str(address.copy_with(query=None)),
            default_query=dict(address.params),
            api_key=endpoint.key or "none",
            timeout=endpoint.timeout,
            max_retries=endpoint.retries,
        )

    async def reply(self, messages: Sequence[Message]) -> Reply:
        from openai import APIConnectionError, APIStatusError

        try:
            response = await self._client.chat.completions.with_raw_response.create(
                model=self._endpoint.model,
                messages=messages,  # type: ignore[arg-type]
                extra_body=self._endpoint.sampling,
            )
        except APIStatusError as error:
            raise self._failure(error.status_code, error.response.text) from None
        except APIConnectionError as error:
            cause = f"{error} {error.__cause__ or ''}"
            raise Outage(f"The model's endpoint gave no answer: {cause}") from None
        return _read_reply(response.text)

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


def _read_reply(body: str) -> Reply:
    """Gateways report failures with a 200 too, and the SDK passes any body on."""
    try:
        completion = json.loads(body)
        choice = completion["choices"][0]
        finish = choice.get("finish_reason")
        if not (completion.get("error") or choice.get("error") or finish in _FAILED_FINISHES):
            usage = completion.get("usage") or {}
            counts = (usage.get("prompt_tokens"), usage.get("completion_tokens"))
            return Reply(
                content_text(choice["message"].get("content")),
                finish if isinstance(finish, str) else None,
                *(count if isinstance(count, int) else None for count in counts),
            )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise Outage(f"The model's endpoint answered 200 with no completion: {body}")
