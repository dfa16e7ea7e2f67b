"""Tells a model's reasoning from its answer, for both environments.

    split = split_reasoning(reply, starts_in_reasoning)
    grade(split.answer)  # If it holds nothing and `split.unfinished`, say UNFINISHED.

Many chat templates open the reasoning in the prompt, so a reply that is cut off while reasoning
holds no marker at all. A caller that can't see the prompt is told so by the option
`starts_in_reasoning`. Split a reply before doing anything else to it, such as shortening it.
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
_NEAR = 1000  # How many characters around a marker are examined.
_MAX_MENTIONS = 1000  # Checking each one takes time, and no real answer has so many.


class Split(NamedTuple):
    """A reply's answer and its reasoning."""

    answer: str
    """The reply without its reasoning and special tokens, on the same line numbers."""
    reasoning: str
    unfinished: bool
    """Whether the reply ends while reasoning. What stood before that block is still the answer."""


class _Section(NamedTuple):
    """The text between two markers."""

    text: str
    is_reasoning: bool


def split_reasoning(reply: str, starts_in_reasoning: bool = False) -> Split:
    """Split a reply, in linear time. Tags such as `<answer>` are left for the caller."""
    sections = _sections(reply, starts_in_reasoning)
    answer = "".join(
        "\n" * text.count("\n") if is_reasoning else text for text, is_reasoning in sections
    )
    thoughts = (text.strip() for text, is_reasoning in sections if is_reasoning)
    answer = answer[:-_NEAR] + _LAST_TOKENS.sub("", answer[-_NEAR:])
    return Split(
        answer=_FIRST_TOKEN.sub(r"\1", answer),
        reasoning="\n".join(filter(None, thoughts)),
        unfinished=sections[-1].is_reasoning,
    )


def opens_reasoning(prompt: str) -> bool:
    """Whether a prompt, with its chat template applied, ends by opening the reasoning."""
    ending = prompt.rstrip()[-100:]
    markers = _MARKER.finditer(ending)
    return any(_opens(marker) and marker.end() == len(ending) for marker in markers)


def with_opening(reply: str) -> str:
    """Put an opening marker before a reply, so that any reader sees that it starts in reasoning."""
    return f"<think>{reply}"


def as_cut_off(reply: str) -> str:
    """Mark a reply that hit the token limit as unfinished reasoning, unless it shows otherwise.

    Its markers may be missing or unknown to us, so any prose at its start may be reasoning.
    """
    has_markers = len(_sections(reply, in_reasoning=False)) > 1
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


def _sections(reply: str, in_reasoning: bool) -> list[_Section]:
    """Cut a reply at the markers that open and close its reasoning."""
    sections: list[_Section] = []
    nested_tags: set[str] = set()
    position = mentions = 0
    opened_by_template = 0  # The number of sections before a closing marker that had no opening.
    for marker in _markers(reply):
        opens, tag = _opens(marker), (marker["word"] or "").lower()
        if not in_reasoning:
            if mentions < _MAX_MENTIONS and _is_mentioned(marker):
                mentions += 1
                continue
        elif opens:
            # This is a part of the reasoning, whose end is not the end of the reasoning.
            if tag and reply[position : min(marker.start(), position + _NEAR)].strip():
                nested_tags.add(tag)
            continue
        elif tag in nested_tags:
            nested_tags.remove(tag)
            continue
        sections.append(_Section(reply[position : marker.start()], in_reasoning))
        if not (opens or in_reasoning):
            opened_by_template = len(sections)
        position, in_reasoning = marker.end(), opens
        nested_tags.clear()
    sections.append(_Section(reply[position:], in_reasoning))
    return [
        _Section(text, is_reasoning or index < opened_by_template)
        for index, (text, is_reasoning) in enumerate(sections)
    ]


def _markers(reply: str) -> Iterator[re.Match[str]]:
    """Find the same matches as `_MARKER.finditer`, several times faster."""
    end = 0
    candidates = (match.start() for match in _MAY_START_MARKER.finditer(reply))
    for start in chain([0], candidates):
        if start >= end and (marker := _MARKER.match(reply, start)):
            end = marker.end()
            yield marker


def _opens(marker: re.Match[str]) -> bool:
    return bool(marker["opens"] or (marker["word"] and not marker["slash"]))


def _is_mentioned(marker: re.Match[str]) -> bool:
    """Whether the marker is ordinary text, as in `Page<Analysis>` or `LIKE '%</think>%'`."""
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
    """Whether the text around a pair of quotes looks like JSON.

    A line of compact JSON is too long for its quotes to be counted.
    """
    return before.rstrip().endswith((":", "[", ",")) and after.lstrip().startswith((",", "]", "}"))
