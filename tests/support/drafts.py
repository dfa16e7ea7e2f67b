"""Replies whose reasoning markers are special tokens, and what a trainer must pay for each."""

SPECIAL_TOKENS = ["<think>", "</think>", "[THINK]", "[/THINK]", "<|muse|>", "<|speak|>"]
CUT = "<the token limit>"


def cases(answer):
    """Yield the end of the chat template, a reply and its reward. `answer` scores 1."""
    answer = answer if answer.startswith("```") else f"```json\n{answer}\n```"
    half = answer[: len(answer) // 2]
    yield "", f"Here it is:\n{answer}", 1
    yield "", f"{answer}\n{half}{CUT}", 1
    yield "", f"[THINK]Easy.[/THINK]Here it is:\n{answer}", 1
    yield "", f"[THINK]Easy.[/THINK]Here it is:\n{answer}\nIt is{CUT}", 1
    yield "", f"[THINK]{answer}\nBut{CUT}", 0
    yield "", f"[THINK]{answer}[/THINK]I give up.", 0
    yield "", f"<think>{answer}", 0
    yield "<think>", f"{answer}\nBut{CUT}", 0
    yield "<think>", f"Easy.</think>{answer}", 1
    # Markers that we don't know, or none at all.
    yield "", f"<|muse|>{answer}\nBut{CUT}", 0
    yield "", f"<|muse|>Easy.<|speak|>{answer}", 1
    yield "<|muse|>", f"A draft:\n{answer}\nBut{CUT}", 0
