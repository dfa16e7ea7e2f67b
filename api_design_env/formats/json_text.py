"""Parses JSON, and repairs it with a bounded amount of work."""

import json
import re
from typing import Any, SupportsIndex

from api_design_env.formats.blocks import COMMENT, STRING
from api_design_env.formats.submission import Unreadable

_COMMENT_OR_LAST_COMMA = re.compile(rf"((?<!\w)(?:{STRING}))|{COMMENT}|,(?=\s*[\]}}])")
_MAX_REPAIR_STEPS = 600_000
_STEPS_TO_START = 100
_LONGEST_REPAIR = 200_000


class JsonParser:
    """Parses the blocks of one reply, which share one budget of repair steps."""

    def __init__(self) -> None:
        self.steps = 0

    def parse(self, text: str, first_line: int, notes: list[str]) -> Any:
        try:
            return json.loads(text)
        except ValueError as problem:
            fault = "a number is too long"
            if isinstance(problem, json.JSONDecodeError):
                fault = (
                    f"{problem.msg.removesuffix(' at')} at line {first_line + problem.lineno - 1}"
                )
        notes.append(f"Repaired invalid JSON ({fault}).")
        try:
            return self._repair(text)
        except (ValueError, _PastRepair):
            raise Unreadable(f"The JSON is invalid and past repair ({fault}).") from None

    def _repair(self, text: str) -> Any:
        # The two commonest faults are cheap to remove, so they are repaired at any size.
        text = _COMMENT_OR_LAST_COMMA.sub(lambda match: match[1] or "", text)
        try:
            return json.loads(text, strict=False)
        except ValueError:
            if len(text) > _LONGEST_REPAIR:
                raise
            import json_repair

            self.spend(_STEPS_TO_START + 2 * len(text))
            try:
                return json_repair.loads(_MeteredText(text, self), skip_json_loads=True)
            except AssertionError:  # On some garbage, json_repair fails its own assertions.
                raise _PastRepair from None

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MAX_REPAIR_STEPS:
            raise _PastRepair


class _PastRepair(Exception):
    pass


class _MeteredText(str):
    """A string that counts how much of it is read.

    json_repair takes quadratic time on some text. Counting its reads stops it at the same point on
    every machine, which a time-out would not.
    """

    parser: JsonParser

    def __new__(cls, text: str, parser: JsonParser) -> "_MeteredText":
        metered = super().__new__(cls, text)
        metered.parser = parser
        return metered

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        piece = str.__getitem__(self, key)
        self.parser.spend(1 + len(piece) // 8)
        return piece
