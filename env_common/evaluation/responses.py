"""Reads an endpoint's HTTP response as the model's reply, or as the failure that it reports."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from env_common.evaluation.failures import ContextFull, FatalOutage, Outage, TransientOutage
from env_common.evaluation.finish_reasons import is_scored
from env_common.evaluation.records import ToolCall
from env_common.training.chat import content_text, reasoning_apart

# Servers share no error codes for these failures, so their messages have to be read.
_RATE_LIMIT = re.compile(r"(?i)rate[ _-]?limit|quota|per (second|minute|hour|day)")
_OVERFLOW = re.compile(
    r"""context[ _](length|window|size|limit) | (prompt|input)[ ]is[ ]too[ ]long
      | maximum[ ]model[ ]length | max.model.len
      | input[ ](token[ ]count|length).{0,40}(exceeds|longer) | `inputs`.{0,40}must""",
    re.IGNORECASE | re.VERBOSE,
)
_WINDOW_TOKENS = re.compile(
    r"(?:(?:context|model) (?:length|window|size|limit)(?: is| of)?(?: only)? \(?|> |<= )(\d{1,9})"
)
_PROMPT_TOKENS = re.compile(
    r"""\b(\d{1,9})[ ](?:tokens[ ])?
        (?: (?:in|from)[ ](?:the|your)[ ](?:messages|prompt|input)
          | of[ ]text[ ]input | `?inputs?`?[ ]tokens | \+[ ]\d )""",
    re.VERBOSE,
)
_NAMES_REPLY_LIMIT = re.compile(r"max_(new_|completion_|output_)?tokens|\d output tokens")


class Reply(NamedTuple):
    text: str
    reasoning: str | None
    """Reasoning that the endpoint sent in a field of its own."""
    finish_reason: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    reasoning_tokens: int | None
    tool_calls: tuple[ToolCall, ...] = ()


def read_reply(body: str) -> Reply:
    """Reads the body of a 200, in which gateways also report failures. Those raise Outage."""
    try:
        completion = json.loads(body)
        if error := completion.get("error") or completion["choices"][0].get("error"):
            raise _failure_in_200(json.dumps(error))
        reply = _as_reply(completion)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise TransientOutage(
            f"The model's endpoint answered 200 with no completion: {body}"
        ) from None
    if not is_scored(reply.finish_reason):
        raise TransientOutage(
            f"The model neither finished its reply nor reached its token limit: "
            f"finish_reason is {reply.finish_reason!r}"
        )
    return reply


def read_failure(status: int, body: str, key_variable: str) -> Outage:
    """The failure that an error status stands for. The SDK has already retried 429 and 5xx."""
    message = f"The model's endpoint answered {status}: {body}"
    if status in (401, 403):
        return FatalOutage(f"Check the key in {key_variable}. {message}")
    if status in (404, 405):
        advice = "Check the model's name, and the address, which usually ends in /v1."
        return FatalOutage(f"{advice} {message}")
    if status in (400, 413, 422):
        return _limit_failure(message) or Outage(message)
    return Outage(message)


def _failure_in_200(error: str) -> Outage:
    message = f"The model's endpoint answered 200 with an error: {error}"
    return _limit_failure(message) or TransientOutage(message)


def _limit_failure(message: str) -> Outage | None:
    """Tells apart a rate limit, a full context, and a --max-tokens that leaves no room."""
    if _RATE_LIMIT.search(message):
        return TransientOutage(message)
    if not _OVERFLOW.search(message):
        return None
    if _prompt_alone_fits(message):
        advice = "The conversation fits the context, but not with the reply: lower --max-tokens."
        return Outage(f"{advice} {message}")
    return ContextFull(message)


def _prompt_alone_fits(message: str) -> bool:
    """Goes by the message's token counts, or without them by whether it blames the reply."""
    message = message.replace("\\u003e", ">").replace("\\u003c", "<")  # As Go's JSON has them.
    window, prompt = _WINDOW_TOKENS.search(message), _PROMPT_TOKENS.findall(message)
    if window and prompt:
        return max(map(int, prompt)) < int(window[1])
    return bool(_NAMES_REPLY_LIMIT.search(message))


def _as_reply(completion: Mapping[str, Any]) -> Reply:
    choice = completion["choices"][0]
    finish_reason = choice.get("finish_reason")
    usage = completion.get("usage") or {}
    details = usage.get("completion_tokens_details") or {}
    return Reply(
        text=content_text(choice["message"].get("content")),
        reasoning=reasoning_apart(choice["message"]),
        finish_reason=finish_reason if isinstance(finish_reason, str) else None,
        prompt_tokens=_prompt_tokens(usage),
        completion_tokens=_count(usage.get("completion_tokens")),
        reasoning_tokens=_count(details.get("reasoning_tokens", usage.get("reasoning_tokens"))),
        tool_calls=tuple(
            _as_tool_call(call, position)
            for position, call in enumerate(choice["message"].get("tool_calls") or ())
        ),
    )


def _as_tool_call(call: Mapping[str, Any], position: int) -> ToolCall:
    """Some servers give a call no id, and some parse its arguments."""
    name, arguments = call["function"]["name"], call["function"].get("arguments") or "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(
        id=without_surrogates(str(call.get("id") or f"call_{position}")),
        name=without_surrogates(name),
        arguments=without_surrogates(text),
    )


def without_surrogates(text: str) -> str:
    return text.encode(errors="replace").decode()


def _prompt_tokens(usage: Mapping[str, Any]) -> int | None:
    """Includes cached tokens, which some gateways leave out of `prompt_tokens`."""
    counted = _count(usage.get("prompt_tokens"))
    cached = max(
        _count((usage.get("prompt_tokens_details") or {}).get("cached_tokens")) or 0,
        sum(_count(usage.get(f"cache_{use}_input_tokens")) or 0 for use in ("read", "creation")),
    )
    return counted + cached if counted is not None and cached > counted else counted


def _count(value: object) -> int | None:
    return value if type(value) is int else None
