"""Parsing YAML into JSON values, within bounds.

`yaml.safe_load` recurses in C without a limit, can't see an alias bomb, and reads the field
names `on` and `no` as booleans. So the values are built here, from libyaml's events.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

import yaml

from api_design_env.formats.blocks import MAX_DATA_NESTING
from api_design_env.formats.submission import OverLimit, Unreadable

_MAX_VALUES = 200_000
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,30})(?:\.\d{1,30})?", re.A)
# A value that YAML refuses unless it is quoted: `description: Todos: a list`, `id: @uuid`.
_NEEDS_QUOTES = re.compile(
    r"""^( *(?:- +)?[\w-]+: +)([@`%].*|[^\s"'\[{|>&*#](?=.*:(?: |$)).*)$""", re.M
)


@dataclass(slots=True)
class _Open:
    items: list[Any]
    is_mapping: bool
    anchor: str | None
    values_before: int


class YamlParser:
    """One for each reply, so that all its blocks share one allowance of values."""

    def __init__(self) -> None:
        self.values = 0

    def parse(self, text: str, first_line: int, notes: list[str]) -> Any:
        try:
            return self._load(text)
        except yaml.MarkedYAMLError as problem:
            line = problem.problem_mark.line if problem.problem_mark else 0
            fault = f"{problem.problem} at line {first_line + line}"
        except yaml.YAMLError:
            fault = "it holds a control character"
        notes.append(f"Repaired invalid YAML ({fault}).")
        try:
            return self._load(_NEEDS_QUOTES.sub(_quoted, text.expandtabs(2)))
        except yaml.YAMLError:
            raise Unreadable(f"The YAML is invalid ({fault}).") from None

    def _load(self, text: str) -> Any:
        anchors: dict[str | None, tuple[Any, int]] = {}
        stack = [_Open([], False, None, 0)]
        value: Any
        for event in yaml.parse(text, Loader=yaml.CSafeLoader):
            if isinstance(event, yaml.ScalarEvent):
                is_key = stack[-1].is_mapping and len(stack[-1].items) % 2 == 0
                value = _scalar(event.value) if event.implicit[0] and not is_key else event.value
                size = 1 + len(event.value) // 100
                anchors[event.anchor] = value, size
            elif isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append(_Open([], is_mapping, event.anchor, self.values))
                if len(stack) > MAX_DATA_NESTING:
                    raise OverLimit("The text", MAX_DATA_NESTING, "levels of nesting")
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                closed = stack.pop()
                value, size = _mapping(closed.items) if closed.is_mapping else closed.items, 1
                anchors[closed.anchor] = value, self.values - closed.values_before + 1
            elif isinstance(event, yaml.AliasEvent):
                # An alias inside its own anchor is a cycle, and is cut here.
                value, size = anchors.get(event.anchor, ({}, 1))
            else:
                continue
            stack[-1].items.append(value)
            self.values += size
            if self.values > _MAX_VALUES:
                raise OverLimit("The YAML", _MAX_VALUES, "values, with its aliases expanded")
        return stack[0].items[-1] if stack[0].items else None


def _scalar(text: str) -> Any:
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    return json.loads(text) if _NUMBER.fullmatch(text) else text


def _mapping(items: list[Any]) -> dict[str, Any]:
    pairs = zip(items[::2], items[1::2], strict=True)
    own = {key: value for key, value in pairs if isinstance(key, str)}
    bases = own.pop("<<", [])
    merged: dict[str, Any] = {}
    for base in reversed(bases) if isinstance(bases, list) else [bases]:
        if isinstance(base, dict):
            merged |= base
    return merged | own


def _quoted(line: re.Match[str]) -> str:
    return line[1] + json.dumps(line[2], ensure_ascii=False)
