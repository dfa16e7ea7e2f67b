"""Chat messages, as trainers and endpoints pass them."""

from collections.abc import Mapping, Sequence
from typing import Any

from env_common.reasoning import opens_reasoning, with_opening

Message = dict[str, str]
Completion = str | Sequence[Mapping[str, Any]]

_REASONING_KEYS = ("reasoning_content", "reasoning", "thinking")


def system(text: str) -> Message:
    return {"role": "system", "content": text}


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def completion_text(
    completion: Completion, starts_in_reasoning: bool = False, prompt: object = None
) -> str:
    """The text itself, or a conversation's last reply, in a form that shows where it reasons.

    A trainer's `prompt` may show that the reply starts in reasoning.
    """
    opened = starts_in_reasoning or opens_reasoning(_continued_text(prompt))
    if isinstance(completion, str):
        return with_opening(completion) if opened else completion
    replies = [message for message in completion if message.get("role") == "assistant"]
    return message_text(replies[-1], opened) if replies else ""


def message_text(message: Mapping[str, Any], starts_in_reasoning: bool = False) -> str:
    """Where a parser has taken the reasoning out, what is left is the answer."""
    text = content_text(message.get("content"))
    is_open = starts_in_reasoning and reasoning_apart(message) is None
    return with_opening(text) if is_open else text


def reasoning_apart(message: Mapping[str, Any]) -> str | None:
    """The reasoning that a server or a trainer has parsed out of a message. It may be empty."""
    texts = [message.get(key) for key in _REASONING_KEYS]
    if isinstance(content := message.get("content"), list):
        parts = [it.get(it["type"]) for it in content if it["type"] in _REASONING_KEYS]
        texts += ["\n".join(content_text(it) for it in parts)] if parts else []
    return max((it for it in texts if isinstance(it, str)), key=len, default=None)


def _continued_text(prompt: object) -> str:
    """A prompt with its template applied, or the start of a reply with which a chat ends."""
    match prompt:
        case str(text) | [*_, {"role": "assistant", "content": str(text)}]:
            return text
    return ""


def content_text(content: object) -> str:
    """A message's content is text, null, or parts of which some are text."""
    match content:
        case None:
            return ""
        case str():
            return content
        case list():
            return "".join(part["text"] for part in content if part["type"] == "text")
    raise TypeError(f"a message's content can't be of type {type(content).__name__}")
