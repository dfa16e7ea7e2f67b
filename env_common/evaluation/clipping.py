"""Notices a server that drops part of a long prompt in silence, by the token count it reports."""

import re
from collections.abc import Sequence

from env_common.evaluation.failures import Outage
from env_common.training.chat import Message

# A shorter conversation fits even a window of 2,048 tokens, so a low count there is a placeholder.
_MIN_CHARACTERS = 8000
_WORD = re.compile(r"[A-Za-z0-9]{1,16}")
_MIN_TOKENS_PER_WORD = 0.75  # Tokenizers give 1.3 or more.
_TEMPLATE_TOKENS = 100  # A gateway may send each turn to a provider with another chat template.


def check_not_clipped(
    messages: Sequence[Message], tokens: int | None, before: int | None, sent: int
) -> None:
    """Raises Outage if the server counted fewer `tokens` than the messages can have.

    `before` is its count for the previous turn, which had the first `sent` messages.
    """
    characters = sum(len(message["content"]) for message in messages)
    if not tokens or characters < _MIN_CHARACTERS:
        return
    fewest = _fewest_tokens(messages)
    if before:
        fewest = max(fewest, before + _fewest_tokens(messages[sent:]) - _TEMPLATE_TOKENS)
    if tokens < fewest:
        raise Outage(
            f"The model's server clipped the prompt: it counted {tokens:,} tokens in "
            f"{characters:,} characters. Raise its context length."
        )


def _fewest_tokens(messages: Sequence[Message]) -> float:
    words = sum(len(_WORD.findall(message["content"])) for message in messages)
    return _MIN_TOKENS_PER_WORD * words
