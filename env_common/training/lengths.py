"""Measures a dataset's prompts in tokens, and leaves out those over a limit."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator

from env_common.cli import positive_integer
from env_common.errors import CallerError
from env_common.training.chat import user
from env_common.training.rows import Example

# The estimate errs high: the built-in prompts take over 3.2 bytes a token with SmolLM2's tokenizer.
_BYTES_PER_TOKEN = 3
_TEMPLATE_TOKENS = 100


def add_length_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--max-prompt-tokens",
        type=positive_integer,
        metavar="N",
        help="leave out the rows whose prompt is longer",
    )
    parser.add_argument(
        "--tokenizer",
        metavar="MODEL",
        help="count tokens with this model's tokenizer and chat template (default: estimate them)",
    )


class PromptLengths:
    """Filters examples by the length of their prompts, and remembers what it has seen."""

    def __init__(self, limit: int | None = None, tokenizer: str | None = None) -> None:
        self._limit = limit
        self._is_estimate = tokenizer is None
        self._count_tokens = _estimate if tokenizer is None else _token_counter(tokenizer)
        self._kept: list[tuple[int, str]] = []
        self._left_out: list[int] = []

    def within_limit(self, examples: Iterable[Example]) -> Iterator[Example]:
        for example in examples:
            tokens = self._count_tokens(example.prompt)
            if self._limit is not None and tokens > self._limit:
                self._left_out.append(tokens)
            else:
                self._kept.append((tokens, example.id))
                yield example
        if self._left_out and not self._kept:
            raise CallerError(
                f"No prompt fits in {self._limit} tokens; "
                f"the shortest has {self._in_words(min(self._left_out))}"
            )

    def report(self) -> None:
        if self._left_out:
            count = len(self._left_out)
            print(f"Left out {count} rows with prompts over {self._limit} tokens.", file=sys.stderr)
        tokens, example_id = max(self._kept)
        print(f"The longest prompt ({example_id}) has {self._in_words(tokens)}.", file=sys.stderr)

    def _in_words(self, tokens: int) -> str:
        return f"an estimated {tokens} tokens" if self._is_estimate else f"{tokens} tokens"


def _estimate(prompt: str) -> int:
    return len(prompt.encode(errors="replace")) // _BYTES_PER_TOKEN + _TEMPLATE_TOKENS


def _token_counter(model: str) -> Callable[[str], int]:
    try:
        from transformers import AutoTokenizer
    except ModuleNotFoundError:
        raise CallerError("To count with a tokenizer: pip install transformers jinja2") from None
    try:
        tokenizer = AutoTokenizer.from_pretrained(model)
    except (OSError, ValueError) as error:
        raise CallerError(f"The tokenizer of {model} can't be loaded: {error}") from None
    if not tokenizer.chat_template:
        raise CallerError(f"The tokenizer of {model} has no chat template")

    def count(prompt: str) -> int:
        options = {"add_generation_prompt": True, "return_dict": True}
        return len(tokenizer.apply_chat_template([user(prompt)], **options)["input_ids"])

    return count
