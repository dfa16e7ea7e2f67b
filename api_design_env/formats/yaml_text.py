"""Parses YAML 1.2 into JSON values, within bounds.

A YAML library's own loader recurses without a limit and can't see an alias bomb. So the values
are built here from the parser's events, and yamlcore types the scalars.
"""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

import yaml
from yamlcore import CCoreLoader, CoreLoader

from api_design_env.formats.blocks import MAX_DATA_NESTING
from api_design_env.formats.submission import OverLimit, Unreadable

_MAX_VALUES = 200_000
_LONGEST_NUMBER = 64
_CORE_SCHEMA = CoreLoader("")
# A value that YAML refuses unless it is quoted: `description: Todos: a list`, `id: @uuid`.
_NEEDS_QUOTES = re.compile(
    r"""^( *(?:- +)?[\w-]+: +)([@`%].*|[^\s"'\[{|>&*#](?=.*:(?: |$)).*)$""", re.M
)


@dataclass(slots=True)
class _OpenCollection:
    items: list[Any]
    is_mapping: bool
    anchor: str | None
    values_before: int


class YamlParser:
    """One for each reply or file, so that all its blocks share one allowance of values."""

    def __init__(self, file_size: int = 0) -> None:
        self.values = 0
        self.is_file = file_size > 0
        self.most_values = _MAX_VALUES + file_size

    def parse(self, text: str, first_line: int, notes: list[str]) -> Any:
        try:
            return self._load_valid(text)
        except yaml.MarkedYAMLError as problem:
            line = problem.problem_mark.line if problem.problem_mark else 0
            fault = f"{problem.problem} at line {first_line + line}"
        except yaml.YAMLError:
            fault = "it holds a control character"
        notes.append(f"Repaired invalid YAML ({fault}).")
        try:
            return self._load(_NEEDS_QUOTES.sub(_quoted, text.expandtabs(2)), CCoreLoader)
        except yaml.YAMLError:
            raise Unreadable(f"The YAML is invalid ({fault}).") from None

    def _load_valid(self, text: str) -> Any:
        """libyaml refuses some valid YAML, such as a text block that starts with a tab.

        The parser written in Python takes that, but is too slow to run on a model's answer.
        """
        try:
            return self._load(text, CCoreLoader)
        except yaml.MarkedYAMLError as problem:
            if not (self.is_file and "tab" in str(problem.problem)):
                raise
        self.values = 0
        return self._load(text, CoreLoader)

    def _load(self, text: str, loader: Any) -> Any:
        anchors: dict[str | None, tuple[Any, int]] = {}
        stack = [_OpenCollection([], False, None, 0)]
        value: Any
        for event in yaml.parse(text, Loader=loader):
            if isinstance(event, yaml.ScalarEvent):
                is_key = stack[-1].is_mapping and len(stack[-1].items) % 2 == 0
                value = _scalar(event.value) if event.implicit[0] and not is_key else event.value
                size = 1 + len(event.value) // 100
                anchors[event.anchor] = value, size
            elif isinstance(event, yaml.CollectionStartEvent):
                is_mapping = isinstance(event, yaml.MappingStartEvent)
                stack.append(_OpenCollection([], is_mapping, event.anchor, self.values))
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
            if self.values > self.most_values:
                raise OverLimit("The YAML", self.most_values, "values, with its aliases expanded")
        return stack[0].items[-1] if stack[0].items else None


def _scalar(text: str) -> Any:
    """A number that JSON can't hold stays text."""
    if len(text) > _LONGEST_NUMBER or text[:1] not in _CORE_SCHEMA.yaml_implicit_resolvers:
        return text
    tag = _CORE_SCHEMA.resolve(yaml.ScalarNode, text, (True, False))
    if tag.endswith((":str", ":merge")):
        return text
    value = _CORE_SCHEMA.yaml_constructors[tag](_CORE_SCHEMA, yaml.ScalarNode(tag, text))
    return text if isinstance(value, float) and not math.isfinite(value) else value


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
