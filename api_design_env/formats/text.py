"""Reads a design from a model's reply or from a file's content."""

import json
import re
from collections.abc import Iterator
from typing import Any

from api_design_env.core.design import Design
from api_design_env.formats.blocks import Block, Scanner
from api_design_env.formats.canonical import read_canonical
from api_design_env.formats.final import Piece, final_design
from api_design_env.formats.json_text import JsonParser
from api_design_env.formats.structure import (
    NO_DESIGN,
    drop_unfinished,
    is_endpoint,
    is_openapi,
    read_structure,
)
from api_design_env.formats.submission import OverLimit, Submission, Unreadable
from env_common.reasoning import UNFINISHED, split_reasoning

_MAY_HOLD_DESIGN = re.compile(
    r"(?i:method|verb|endpoints|openapi|swagger)|\b(?i:get|post|put|patch|delete)['\"]?(?::| +/)"
)
_NAMES_A_ROUTE = re.compile(r"""(?:method|openapi|swagger|paths|/[\w{}]+)["']?:""")
# YAML is found by its lines, so a tag around the answer must not share them.
_OPENING_TAG = re.compile(r"<(?<![^\n]<)(?:answer|solution)>")
_CLOSING_TAG = re.compile(r"<(?<!\n<)/(?:answer|solution)>$", re.M)
_EMPTY_LIST = re.compile(r"^ *\[ *\] *$", re.M)


def read_text(text: str) -> Submission:
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise Unreadable(f"The text is empty. {NO_DESIGN}")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return _read_reply(_tidy(text))
    if isinstance(document, dict) and isinstance(document.get("endpoints"), str):
        document = document["endpoints"]
    if isinstance(document, str):
        return _read_reply(_tidy(document))
    notes: list[str] = []
    return Submission(_design(document, notes), tuple(notes))


def _design(value: object, notes: list[str]) -> Design:
    items = value.get("endpoints") if isinstance(value, dict) and len(value) == 1 else value
    design = read_canonical(items) if isinstance(items, list) else None
    return read_structure(value, notes) if design is None else design


def _tidy(text: str) -> str:
    text = text.encode(errors="replace").decode()
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _read_reply(text: str) -> Submission:
    answer, _, unfinished = split_reasoning(text)
    answer = _CLOSING_TAG.sub(r"\n\g<0>", _OPENING_TAG.sub("", answer))
    if submission := final_design(_Pieces(answer)):
        return submission
    if unfinished:
        return Submission(truncated=True, error=UNFINISHED)
    return Submission(error=None if _EMPTY_LIST.search(answer) else NO_DESIGN)


class _Pieces:
    """Iterates over the blocks of a text that hold a design, or that tried to."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.json_parser = JsonParser()
        self.yaml_parser: Any = None

    def __iter__(self) -> Iterator[Piece]:
        scanner = Scanner(self.text)
        line, counted, last_end = 1, 0, 0
        for block in scanner:
            if not _MAY_HOLD_DESIGN.search(block.text):
                continue
            line += self.text.count("\n", counted, block.start)
            counted = block.start
            if read := self._read(block, line):
                yield Piece(*read, lead_in=self.text[last_end : block.start])
                scanner.skip(block)
                last_end = block.end

    def _read(self, block: Block, line: int) -> tuple[Submission, bool] | None:
        """Return what the block holds, and whether that is one bare endpoint."""
        notes: list[str] = []
        is_cut = block.open_levels > 0
        try:
            value = self._parse(block, line, notes)
        except OverLimit as problem:
            return Submission(truncated=is_cut, error=str(problem)), False
        except Unreadable as problem:
            if block.is_yaml and not _is_block_yaml_design(block.text):
                return None
            return Submission(truncated=is_cut, error=str(problem)), False
        is_bare = is_endpoint(value)
        if is_cut:
            value = drop_unfinished(value, block.open_levels)
        try:
            design = _design(value, notes)
        except Unreadable as problem:
            if str(problem) != NO_DESIGN:
                return Submission(truncated=is_cut, error=str(problem)), is_bare
            design = ()
        if is_cut:
            design = tuple(endpoint for endpoint in design if endpoint.method and endpoint.path)
            if not design:
                error = "The text was cut off before its first whole endpoint."
                return Submission(truncated=True, error=error), is_bare
        if design or is_openapi(value) or value == {"endpoints": []}:
            return Submission(design, tuple(notes), is_cut), is_bare
        return None

    def _parse(self, block: Block, line: int, notes: list[str]) -> Any:
        if block.value is not None:
            return block.value
        if not block.is_yaml:
            return self.json_parser.parse(block.text, line, notes)
        from api_design_env.formats.yaml_text import YamlParser

        self.yaml_parser = self.yaml_parser or YamlParser()
        # The last line of a cut-off text may stop anywhere, even inside a quoted string.
        text = block.text.rpartition("\n")[0] if block.open_levels else block.text
        return self.yaml_parser.parse(text, line, notes)


def _is_block_yaml_design(text: str) -> bool:
    """Tell a YAML design from prose that has a colon in it, and from a label before JSON."""
    lines = (line.lstrip(" \t-") for line in text.splitlines())
    return any(_NAMES_A_ROUTE.match(line) for line in lines) and "{\n" not in text
