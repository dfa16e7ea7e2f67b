"""Chat messages, as trainers and endpoints pass them."""

from collections.abc import Mapping, Sequence
from typing import Any

Message = dict[str, str]
Completion = str | Sequence[Mapping[str, Any]]


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def completion_text(completion: Completion) -> str:
    """The text itself, or that of a conversation's last assistant message."""
    if isinstance(completion, str):
        return completion
    replies = [message for message in completion if message.get("role") == "assistant"]
    return content_text(replies[-1].get("content")) if replies else ""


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
