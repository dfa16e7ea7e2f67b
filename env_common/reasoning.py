"""Tells a model's reasoning from its answer, for both environments.

    split = split_reasoning(reply, starts_in_reasoning)
    grade(split.answer)  # If it holds nothing and `split.unfinished`, say UNFINISHED.

Many chat templates open the reasoning in the prompt, so a reply that is cut off while reasoning
holds no marker at all. Only the user knows that, and says so with one option, of one name:
`starts_in_reasoning` as a keyword, a reset option and a server setting, `--starts-in-reasoning` as
a flag. Split before anything else is done to a reply, such as shortening it or parsing it whole.
"""

import argparse
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

UNFINISHED = "The reasoning block never closes, so there is no answer. Close it, then answer."
STARTS_IN_REASONING = (
    "the chat template opens the reasoning, so a reply that never closes it has no answer"
)

_THINK = r"(?:seed:)?think(?:ing)?"
_MARKER = re.compile(
    rf"""  (?P<opens> (?i: <{_THINK}> | \[THINK\] ) | ◁think▷ | <\|START_THINKING\|>
           | <\|begin_of_thought\|> | <\|channel>thought
           | (?:<\|end\|>)? (?:<\|start\|>assistant)?
             <\|channel\|> (?:analysis|commentary) (?:<\|message\|>)?
           | \Aanalysis(?![:_ ]) | assistant(?:analysis|commentary) )
       | (?P<closes> (?i: </{_THINK}> | \[/THINK\] ) | ◁/think▷ | <\|END_THINKING\|>
           | <\|end_of_thought\|> | <channel\|>
           | (?:<\|end\|>)? (?:<\|start\|>assistant)?
             <\|channel\|> final (?:[ ]?<\|constrain\|>\w{{0,20}})? (?:<\|message\|>)?
           | \Afinal(?=[A-Z\[{{`*\#<]) | assistantfinal )
       | <(?P<slash>/)? (?P<word>(?i: thought | reasoning | scratchpad | analysis )) >""",
    re.VERBOSE,
)
_MAY_START_MARKER = re.compile(r"<(?=[/|a-zA-Z])|◁|\[/?[Tt]|assistant")
_SPECIAL_TOKEN = r"(?:<\|\w{1,30}\|>|<\uff5c[^\s<>]{1,30}\uff5c>|</s>|<end_of_turn>|<turn\|>|<eos>)"
_FIRST_TOKEN = re.compile(rf"\A(\s*){_SPECIAL_TOKEN}")
_LAST_TOKENS = re.compile(rf"(?:{_SPECIAL_TOKEN}\s*)+\Z")
_SETS_APART = re.compile(r"(?:^|[.!?>`]) *\Z", re.MULTILINE)
_QUOTES = tuple(map(re.compile, ('"', r"(?<!\w)'|'(?!\w)", r"(?<!`)`(?!`)")))
_STARTS_WITH_ANSWER = re.compile(r"\s*(?:```|~~~|\[\s*\{|\{|<(?:answer|solution|sql)>|SELECT|WITH)")
_NEAR = 1000
_MOST_MENTIONS = 1000  # Each costs a look around it, and no real answer has so many.


class Split(NamedTuple):
    answer: str
    """The reply without its reasoning and special tokens, on the same line numbers."""
    reasoning: str
    unfinished: bool
    """Whether the reply ends while reasoning. What stood before that block is still the answer."""


def split_reasoning(reply: str, starts_in_reasoning: bool = False) -> Split:
    """In time that is linear in the reply. Tags such as `<answer>` are left for the caller."""
    stretches, unfinished = _stretches(reply, starts_in_reasoning)
    answer = "".join("\n" * text.count("\n") if is_r else text for text, is_r in stretches)
    reasoning = "\n".join(text.strip() for text, is_r in stretches if is_r and text.strip())
    answer = answer[:-_NEAR] + _LAST_TOKENS.sub("", answer[-_NEAR:])
    return Split(_FIRST_TOKEN.sub(r"\1", answer), reasoning, unfinished)


def opens_reasoning(prompt: str) -> bool:
    """Whether a prompt, with its chat template applied, ends by opening the reasoning."""
    end = prompt.rstrip()[-100:]
    return any(_opens(it) and it.end() == len(end) for it in _MARKER.finditer(end))


def with_opening(reply: str) -> str:
    """A reply that starts in reasoning, as a text that shows it to any reader."""
    return f"<think>{reply}"


def as_cut_off(reply: str) -> str:
    """Mark a reply that hit the token limit as unfinished reasoning, unless it shows otherwise.

    Its markers may be missing or unknown to us, so any prose at its start may be reasoning.
    """
    stretches, _ = _stretches(reply, False)
    has_markers = len(stretches) > 1
    return reply if has_markers or _STARTS_WITH_ANSWER.match(reply) else with_opening(reply)


def without_tokens(reply: str, tokens: Iterable[str]) -> str:
    """Remove a tokenizer's special tokens, except where they are part of a reasoning marker."""
    longest_first = sorted(filter(None, tokens), key=len, reverse=True)
    token = re.compile("|".join(map(re.escape, longest_first)))
    parts, position = [], 0
    for marker in _markers(reply):
        parts += [token.sub("", reply[position : marker.start()]), marker[0]]
        position = marker.end()
    return "".join([*parts, token.sub("", reply[position:])])


def add_reasoning_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--starts-in-reasoning", action="store_true", help=STARTS_IN_REASONING)


def _stretches(reply: str, reasoning: bool) -> tuple[list[tuple[str, bool]], bool]:
    """The texts between markers, each with whether it is reasoning, and the state at the end."""
    texts: list[str] = []
    states: list[bool] = []
    inner: set[str] = set()
    position = reasoned_until = mentions = 0
    for marker in _markers(reply):
        opens, word = _opens(marker), (marker["word"] or "").lower()
        if not reasoning:
            if mentions < _MOST_MENTIONS and _is_mentioned(marker):
                mentions += 1
                continue
        elif opens:
            # A section inside the reasoning, whose end is not the end of the reasoning.
            if word and reply[position : min(marker.start(), position + _NEAR)].strip():
                inner.add(word)
            continue
        elif word in inner:
            inner.remove(word)
            continue
        texts.append(reply[position : marker.start()])
        states.append(reasoning)
        if not (opens or reasoning):
            reasoned_until = len(texts)  # It only closes, so the template opened it.
        position, reasoning = marker.end(), opens
        inner.clear()
    stretches = zip([*texts, reply[position:]], [*states, reasoning], strict=True)
    return [(text, it or at < reasoned_until) for at, (text, it) in enumerate(stretches)], reasoning


def _markers(reply: str) -> Iterator[re.Match[str]]:
    """What `_MARKER.finditer` gives, several times sooner."""
    end = 0
    for start in chain([0], (it.start() for it in _MAY_START_MARKER.finditer(reply))):
        if start >= end and (marker := _MARKER.match(reply, start)):
            end = marker.end()
            yield marker


def _opens(marker: re.Match[str]) -> bool:
    return bool(marker["opens"] or (marker["word"] and not marker["slash"]))


def _is_mentioned(marker: re.Match[str]) -> bool:
    """As in `Page<Analysis>`, `/thoughts/<thought>` or `LIKE '%</think>%'`."""
    text, start, end = marker.string, marker.start(), marker.end()
    before = text[max(0, start - _NEAR) : start].rpartition("\n")[2]
    if marker["word"] and _opens(marker) and not _SETS_APART.search(before[-40:]):
        return True
    after = text[end : end + _NEAR].partition("\n")[0]
    if _is_json_string(before.rpartition('"')[0], after.partition('"')[2]):
        return True
    return len(before) < _NEAR > len(after) and any(
        len(quote.findall(before)) % 2 and len(quote.findall(after)) % 2 for quote in _QUOTES
    )


def _is_json_string(before: str, after: str) -> bool:
    """By what stands outside its quotes, since compact JSON has too long a line to count them."""
    return before.rstrip().endswith((":", "[", ",")) and after.lstrip().startswith((",", "]", "}"))
