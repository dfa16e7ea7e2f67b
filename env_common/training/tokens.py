"""Reads a reply from its token ids.

Trainers decode replies without their special tokens, which may be the markers around the
reasoning. The ids still hold those, and they show whether the reply hit the token limit.
"""

from collections.abc import Sequence
from typing import Protocol

from env_common.reasoning import as_cut_off, with_opening, without_tokens


class Tokenizer(Protocol):
    """The part of a Hugging Face tokenizer that is used here."""

    def decode(self, token_ids: list[int], /, *, skip_special_tokens: bool) -> str: ...


def decode_reply(
    tokenizer: Tokenizer, token_ids: Sequence[int], *, starts_in_reasoning: bool, cut_off: bool
) -> str:
    """Return the reply as a text in which a grader can tell the reasoning from the answer."""
    text = tokenizer.decode(list(token_ids), skip_special_tokens=False)
    if starts_in_reasoning:
        text = with_opening(text)
    elif cut_off:
        text = as_cut_off(text)
    special = [
        tokenizer.decode([token_id], skip_special_tokens=False)
        for token_id in set(token_ids)
        if not tokenizer.decode([token_id], skip_special_tokens=True)
    ]
    return without_tokens(text, special)
