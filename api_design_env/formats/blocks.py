"""Finds the blocks of JSON and YAML in a reply."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from api_design_env.formats.submission import OverLimit

MAX_DATA_NESTING = 128
"""The deepest JSON or YAML that is read. OpenAPI uses two levels for each level of a body."""
_MAX_BLOCKS = 5_000
_MAX_TOKENS = 400_000
# A failed decode is slow, because its error message counts the lines of the whole text.
_MAX_FAILED_DECODES = 50
_DECODER = json.JSONDecoder()

_ROUTE = r"[A-Z]{3,7} +/"
_KEY = rf"""(?:["']?(?:[A-Za-z_$][\w.-]{{0,60}}|(?:{_ROUTE}|/)[^\s"']{{0,300}})["']?):(?=\s|$)"""
_START = re.compile(
    rf"^(?P<indent> {{0,40}})(?:(?:- +)?{_KEY}(?! *[\[{{])|- +(?:{_ROUTE}|\{{))"
    r"""|\[\s{0,200}(?:[{"'\u201c]|//|/\*|#)|\{\s{0,200}(?:["'\u201c]|//|/\*|#|\w{1,60} ?:)""",
    re.M,
)
_YAML_LINE = re.compile(rf"#|(?![A-Z][a-z]+: +\S){_KEY}|- +(?:{_KEY}|{_ROUTE}|[{{&*])|-$")
_LINE = re.compile(r"( *)(.*)\n?")
_FENCE = re.compile(r"\n *(?:```|~~~)")
STRING = r""""(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""
COMMENT = r"(?<![:\w/])//.*|/\*(?:[^*]|\*(?!/))*(?:\*/)?"
_TOKEN = re.compile(
    rf"""(?<!\w)(?:{STRING})|{COMMENT}|(?<=\s)# .*|([\[\]{{}},])"""
    r"|(\n *```|```$|\n\n(?=[A-Z#*<])|\n</)",
    re.M,
)


class Block(NamedTuple):
    """A part of the reply that looks like JSON or YAML."""

    start: int
    end: int
    is_yaml: bool
    text: str
    open_levels: int = 0
    """How many containers were open where the reply was cut off."""
    value: Any = None
    """The parsed value, if the block is valid JSON."""


class Scanner:
    """Yields blocks from left to right. The caller skips those that it has used."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0
        self.tokens = 0
        self.failed_decodes = 0

    def __iter__(self) -> Iterator[Block]:
        yaml_end = 0
        for _ in range(_MAX_BLOCKS):
            match = _START.search(self.text, self.position)
            if not match:
                return
            if match["indent"] is None:
                block = self._valid_json(match.start()) or self._json(match.start())
                self.position = block.end
                yield block
                continue
            # What looks like YAML may be prose with JSON in it, so the search goes on inside.
            self.position = match.end()
            if match.start() >= yaml_end:
                block = self._yaml(match.start(), len(match["indent"]))
                yaml_end = block.end
                yield block
        raise OverLimit("The text", _MAX_BLOCKS, "separate pieces of JSON or YAML")

    def skip(self, block: Block) -> None:
        self.position = block.end

    def _valid_json(self, start: int) -> Block | None:
        """Try the standard decoder, which finds a block's end many times faster than `_json`."""
        if self.failed_decodes == _MAX_FAILED_DECODES:
            return None
        try:
            value, end = _DECODER.raw_decode(self.text, start)
        except (ValueError, RecursionError):
            self.failed_decodes += 1
            return None
        text = self.text[start:end]
        self._count_tokens(text.count(",") + 2 * (text.count("{") + text.count("[")))
        return Block(start, end, False, text, value=value)

    def _json(self, start: int) -> Block:
        """Find the end of invalid JSON by its brackets. If it is cut off, close them."""
        closers: list[str] = []
        whole_until = start
        for token in _TOKEN.finditer(self.text, start):
            self._count_tokens()
            mark = token[1]
            if token[2]:
                return Block(start, token.start(), False, self.text[start : token.start()])
            if not mark:
                continue
            whole_until = token.start() if mark == "," else token.end()
            if mark in "[{":
                closers.append("]" if mark == "[" else "}")
                if len(closers) > MAX_DATA_NESTING:
                    raise OverLimit("The text", MAX_DATA_NESTING, "levels of nesting")
            elif mark in closers:
                while closers.pop() != mark:
                    pass
                if not closers:
                    return Block(start, token.end(), False, self.text[start : token.end()])
        closed = self.text[start:whole_until] + "".join(reversed(closers))
        return Block(start, len(self.text), False, closed, len(closers))

    def _yaml(self, start: int, indent: int) -> Block:
        """Find the end of a YAML block by its indentation."""
        end = start
        after_gap = awaits_value = False
        for line in _LINE.finditer(self.text, start):
            self._count_tokens()
            content, depth = line[2].strip(), len(line[1])
            goes_on = (
                not content
                or line.start() == start
                or depth > indent
                or (depth == indent and _YAML_LINE.match(line[2].rstrip()))
                or (depth == indent and content.startswith(("- ", "]", "}")) and not after_gap)
                or line[2].startswith("\t")
            )
            if not goes_on or (content.startswith("```") and depth <= indent + 1):
                return Block(start, end, True, self.text[start:end])
            after_gap = not content and not awaits_value
            if content and not content.startswith("#"):
                end, awaits_value = line.end(), content.endswith(":")
        # YAML has no closing bracket: only a fence that never closes shows a cut.
        is_cut = len(_FENCE.findall(f"\n{self.text[:start]}")) % 2 == 1
        return Block(start, end, True, self.text[start:end], MAX_DATA_NESTING if is_cut else 0)

    def _count_tokens(self, count: int = 1) -> None:
        self.tokens += count
        if self.tokens > _MAX_TOKENS:
            raise OverLimit("The text", _MAX_TOKENS, "tokens of JSON or YAML")
