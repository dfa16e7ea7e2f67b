"""Reads the arguments that TRL passes to a reward function, and builds its result."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from env_common.reasoning import opens_reasoning
from env_common.training.chat import Completion, completion_text, continued_text, reasoning_apart
from env_common.training.tokens import decode_reply

LogMetric = Callable[[str, float], None]

# Users stop generation at these, and such a reply is whole although it has no end token.
_STOP_STRINGS = ("</answer>", "</solution>")


class _Generator(NamedTuple):
    """The tokenizer and the settings with which the completions were generated."""

    tokenizer: Any
    end_tokens: Sequence[int]
    template_options: Mapping[str, Any]

    def read(
        self, completion: Completion, token_ids: Sequence[int], prompt: object, opened: bool
    ) -> str:
        ending = self.tokenizer.decode(list(token_ids[-16:]), skip_special_tokens=True)
        has_end_token = bool(token_ids) and token_ids[-1] in self.end_tokens
        cut_off = not (has_end_token or ending.rstrip().endswith(_STOP_STRINGS))
        opened = opened or opens_reasoning(self._rendered(prompt))
        if _was_parsed(completion):
            return completion_text(completion, opened, cut_off=cut_off)
        return decode_reply(self.tokenizer, token_ids, starts_in_reasoning=opened, cut_off=cut_off)

    def _rendered(self, prompt: object) -> str:
        if not isinstance(prompt, list):
            return continued_text(prompt)
        options = {"add_generation_prompt": True, "tokenize": False, **self.template_options}
        return str(self.tokenizer.apply_chat_template(prompt, **options))


def batch_texts(
    completions: Sequence[Completion],
    prompts: Sequence[object] | None,
    completion_ids: Sequence[Sequence[int]] | None,
    *,
    tokenizer: Any,
    log_metric: LogMetric | None,
    starts_in_reasoning: bool,
) -> list[str]:
    """Return each completion as a text in which a grader can tell the reasoning from the answer."""
    prompts = prompts or [None] * len(completions)
    generator = _generator(tokenizer, log_metric)
    if generator is None or completion_ids is None:
        return [
            completion_text(text, starts_in_reasoning or opens_reasoning(continued_text(prompt)))
            for text, prompt in zip(completions, prompts, strict=True)
        ]
    return [
        generator.read(completion, token_ids, prompt, starts_in_reasoning)
        for completion, token_ids, prompt in zip(completions, completion_ids, prompts, strict=True)
    ]


def batch_rewards(
    group: str,
    figures_of: Callable[[str, str], Mapping[str, float]],
    completions: Sequence[Completion],
    row_ids: Sequence[str],
    /,
    *,
    prompts: Sequence[object] | None = None,
    completion_ids: Sequence[Sequence[int]] | None = None,
    starts_in_reasoning: bool = False,
    tokenizer: object = None,
    log_metric: LogMetric | None = None,
    **_columns: object,
) -> list[float]:
    """Return each completion's `score`, and log its other figures under `group`."""
    texts = batch_texts(
        completions,
        prompts,
        completion_ids,
        tokenizer=tokenizer,
        log_metric=log_metric,
        starts_in_reasoning=starts_in_reasoning,
    )
    rewards = []
    for text, row_id in zip(texts, row_ids, strict=True):
        figures = figures_of(text, row_id)
        rewards.append(figures["score"])
        for name, value in figures.items():
            if log_metric and name != "score":
                log_metric(f"{group}/{name}", value)
    return rewards


def _generator(tokenizer: Any, log_metric: LogMetric | None) -> _Generator | None:
    """Find the tokenizer. TRL doesn't pass it, but `log_metric` is a method of the trainer."""
    trainer: Any = getattr(log_metric, "__self__", None)
    if hasattr(trainer, "processing_class"):
        # For a model that also reads images, it is a processor that holds the tokenizer.
        tokenizer = getattr(trainer.processing_class, "tokenizer", trainer.processing_class)
        end_tokens = [*trainer.eos_token_ids, tokenizer.pad_token_id]
        return _Generator(tokenizer, end_tokens, trainer.chat_template_kwargs)
    return None if tokenizer is None else _Generator(tokenizer, tokenizer.all_special_ids, {})


def _was_parsed(completion: Completion) -> bool:
    """Whether TRL has split the tokens into several turns, or into reasoning and answer."""
    if isinstance(completion, str):
        return False
    return len(completion) != 1 or bool(reasoning_apart(completion[0]))
