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

    A trainer's `prompt` shows that the reply starts in reasoning if its template is applied.
    """
    opened = starts_in_reasoning or (isinstance(prompt, str) and opens_reasoning(prompt))
    if isinstance(completion, str):
        return with_opening(completion) if opened else completion
    replies = [message for message in completion if message.get("role") == "assistant"]
    return message_text(replies[-1], opened) if replies else ""


def message_text(message: Mapping[str, Any], starts_in_reasoning: bool = False) -> str:
    """Where a parser has taken the reasoning out, what is left is the answer."""
    text = content_text(message.get("content"))
    return with_opening(text) if starts_in_reasoning and not reasoning_apart(message) else text


def reasoning_apart(message: Mapping[str, Any]) -> str:
    """The reasoning that a server or a trainer has parsed out of a message."""
    texts = (message.get(key) for key in _REASONING_KEYS)
    return next((it for it in texts if isinstance(it, str) and it), "")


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
