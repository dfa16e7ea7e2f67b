"""The values of `finish_reason` that get a score. Any other value is the provider's failure."""

_FINISHED = frozenset(
    {"stop", "stop_sequence", "eos", "eos_token", "end_turn", "complete"}
    | {"tool_calls", "tool_use", "function_call"}
)
_CUT_OFF = frozenset(
    {"length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"}
)


def is_scored(finish_reason: str | None) -> bool:
    """Whether the model ended the reply itself, or reached its token limit."""
    return (finish_reason or "").lower() in _FINISHED or is_cut_off(finish_reason)


def is_cut_off(finish_reason: str | None) -> bool:
    return (finish_reason or "").lower() in _CUT_OFF
