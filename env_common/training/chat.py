"""Builds and reads chat messages, in the form that trainers and model endpoints use."""

from collections.abc import Mapping, Sequence
from typing import Any

from env_common.reasoning import as_cut_off, with_opening

Message = dict[str, Any]
Completion = str | Sequence[Mapping[str, Any]]

_REASONING_KEYS = ("reasoning_content", "reasoning", "thinking")


def system(text: str) -> Message:
    return {"role": "system", "content": text}


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def completion_text(
    completion: Completion, starts_in_reasoning: bool = False, *, cut_off: bool = False
) -> str:
    """Return the text, or a chat's last reply, so that a grader can see where it reasons.

    `cut_off` says that the reply hit the token limit.
    """
    messages = [assistant(completion)] if isinstance(completion, str) else completion
    replies = [message for message in messages if message.get("role") == "assistant"]
    if not replies:
        return ""
    text = content_text(replies[-1].get("content"))
    if reasoning_apart(replies[-1]) is not None:
        return text
    if starts_in_reasoning:
        return with_opening(text)
    return as_cut_off(text) if cut_off else text


def reasoning_apart(message: Mapping[str, Any]) -> str | None:
    """Return the reasoning that a server or a trainer has parsed out of a message, if any."""
    texts = [message.get(key) for key in _REASONING_KEYS]
    if isinstance(content := message.get("content"), list):
        parts = [part.get(part["type"]) for part in content if part["type"] in _REASONING_KEYS]
        texts += ["\n".join(map(content_text, parts))] if parts else []
    return max((text for text in texts if isinstance(text, str)), key=len, default=None)


def continued_text(prompt: object) -> str:
    """Return the text that the model continues: a plain prompt, or a reply that was begun."""
    match prompt:
        case str(text) | [*_, {"role": "assistant", "content": str(text)}]:
            return text
    return ""


def content_text(content: object) -> str:
    """Return the text of a message's content, which is a string, null or a list of parts."""
    match content:
        case None:
            return ""
        case str():
            return content
        case list():
            return "".join(part["text"] for part in content if part["type"] == "text")
    raise TypeError(f"a message's content can't be of type {type(content).__name__}")
