"""Calls a model behind an OpenAI-compatible endpoint."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx

from env_common.errors import CallerError
from env_common.evaluation.failures import Outage, TransientOutage, pause_before_retry
from env_common.evaluation.responses import Reply, read_failure, read_reply
from env_common.tools import ToolDescription
from env_common.training.chat import Message

OPENAI_URL = "https://api.openai.com/v1"

_WANTS_MAX_COMPLETION_TOKENS = re.compile(
    r"(?i)\buse\W+max_completion_tokens|max_tokens\W+is not supported"
)


@dataclass(frozen=True)
class Endpoint:
    """Where a model is served, and how to call it."""

    model: str
    url: str = field(repr=False)
    key: str | None = field(repr=False)
    key_variable: str
    sampling: Mapping[str, Any] = field(default_factory=dict)
    """More fields for each request's body."""
    timeout: float = 600
    retries: int = 5


def read_key(variable: str) -> str | None:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise CallerError(f"{variable} holds a character that can't be part of a key")
    return key or None


class ModelClient:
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

    async def reply(
        self, messages: Sequence[Message], sample: int = 0, tools: Sequence[ToolDescription] = ()
    ) -> Reply:
        """Returns a reply that can be scored, or raises Outage.

        The SDK retries lost connections, 429 and 5xx. This retries what it takes for final.
        """
        for failures in range(1, self._endpoint.retries + 1):
            with suppress(TransientOutage):
                return await self._request(messages, sample, tools)
            await pause_before_retry(failures)
        return await self._request(messages, sample, tools)

    async def close(self) -> None:
        await self._client.close()

    async def _request(
        self, messages: Sequence[Message], sample: int, tools: Sequence[ToolDescription]
    ) -> Reply:
        from openai import APIConnectionError, APIStatusError

        fields = self._sampling_fields(sample)
        if tools:
            keys = ("name", "description", "parameters")
            functions = (dict(zip(keys, tool, strict=True)) for tool in tools)
            fields["tools"] = [{"type": "function", "function": function} for function in functions]
        try:
            response = await self._client.chat.completions.with_raw_response.create(
                model=self._endpoint.model,
                messages=messages,  # type: ignore[arg-type]
                extra_body=fields,
            )
        except APIStatusError as error:
            status, body = error.status_code, error.response.text
            refuses_name = status in (400, 422) and _WANTS_MAX_COMPLETION_TOKENS.search(body)
            if refuses_name and "max_tokens" in fields:
                self._limit_name = "max_completion_tokens"
                return await self._request(messages, sample, tools)
            raise read_failure(status, body, self._endpoint.key_variable) from None
        except APIConnectionError as error:
            cause = f"{error} {error.__cause__ or ''}"
            raise Outage(f"The model's endpoint gave no answer: {cause}") from None
        return read_reply(response.text)

    def _sampling_fields(self, sample: int) -> dict[str, Any]:
        fields = dict(self._endpoint.sampling)
        if "max_tokens" in fields:
            fields[self._limit_name] = fields.pop("max_tokens")
        if isinstance(fields.get("seed"), int):
            fields["seed"] += sample  # Otherwise every sample would be the same.
        return fields
