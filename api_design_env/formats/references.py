"""Following `$ref` within one document, with a bounded amount of work."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from api_design_env.formats.submission import OverLimit, excerpt

Node = Mapping[Any, Any]
"""An object in a parsed document."""

_STEPS = 300_000
_STEPS_PER_OBJECT = 100
_MAX_EXPANSION = 200_000
_LONGEST_CHAIN = 100


def mapping(value: object) -> Node:
    return value if isinstance(value, (dict, Mapping)) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def objects_in(content: object) -> Iterator[dict[str, Any]]:
    """Each once, although YAML's aliases put one object in several places."""
    seen, stack = set(), [content]
    while stack:
        node = stack.pop()
        if isinstance(node, dict | list) and id(node) not in seen:
            seen.add(id(node))
            stack += node.values() if isinstance(node, dict) else node
            if isinstance(node, dict):
                yield node


class FileReference(str):
    """A `$ref` of a user's file, once the files that it may refer to are in the document."""

    written: str
    refusal: str

    @classmethod
    def of(cls, pointer: str, written: str, refusal: str = "") -> "FileReference":
        reference = cls(pointer)
        reference.written, reference.refusal = written, refusal
        return reference


class References:
    """A model's answer has fixed limits. The work on a user's file may grow with its size."""

    def __init__(self, document: Node, notes: list[str], *, is_answer: bool) -> None:
        self.is_answer = is_answer
        objects = 0 if is_answer else sum(1 for _ in objects_in(document))
        self.most_steps = _STEPS + _STEPS_PER_OBJECT * objects
        self.document = document
        self.notes = notes
        self.steps = 0
        self.targets: dict[str, Node | None] = {}
        self.sizes: dict[int, int | None] = {}

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self.most_steps:
            raise OverLimit("The document", self.most_steps, "values, with its references expanded")

    def resolve(self, node: object) -> Node:
        """What a node refers to. One that leads nowhere keeps its `$ref`."""
        found = mapping(node)
        for _ in range(_LONGEST_CHAIN):
            self.spend(1)
            if (target := self.target(found)) is None:
                break
            found = target
        return found

    def target(self, node: Node) -> Node | None:
        reference = node.get("$ref")
        if not isinstance(reference, str):
            return None
        if reference not in self.targets:
            self.targets[reference] = self._look_up(reference)
        return self.targets[reference]

    def refuse_bomb(self, schema: object, depth: int = 0) -> int | None:
        """The size of a schema written out in full; None where it is on the way to a cycle.

        Real schemas that grow without end do so through cycles, and those are cut instead.
        """
        node = mapping(schema)
        if not node or id(node) in self.sizes or depth > _LONGEST_CHAIN:
            return self.sizes.get(id(node), 1)
        self.sizes[id(node)] = None
        parts = [self.target(node), node.get("items"), *mapping(node.get("properties")).values()]
        parts += [part for key in ("allOf", "oneOf", "anyOf") for part in sequence(node.get(key))]
        self.spend(len(parts) // 2)
        sizes = [self.refuse_bomb(part, depth + 1) for part in parts if part is not None]
        size = 1 + sum(size or 0 for size in sizes)
        if size > _MAX_EXPANSION:
            raise OverLimit("A schema", _MAX_EXPANSION, "values, with its references expanded")
        self.sizes[id(node)] = None if None in sizes else size
        return self.sizes[id(node)]

    def _look_up(self, reference: str) -> Node | None:
        written, refusal = reference, ""
        if isinstance(reference, FileReference):
            written, refusal = reference.written, f" {reference.refusal}"
        if not reference.startswith("#"):
            self.notes.append(f"Did not follow the external $ref {excerpt(written)}.{refusal}")
            return None
        found = self._at(reference)
        if not isinstance(found, Mapping) or found is self.document:
            self.notes.append(f"The $ref {excerpt(written)} points at nothing.")
            return None
        return found

    def _at(self, pointer: str) -> object:
        """A pointer may pass through a reference, as where all the schemas are in another file."""
        found: object = self.document
        steps, detours = _steps(pointer), 0
        while steps:
            if isinstance(found, list):
                index = steps.pop()
                is_index = index.isdecimal() and len(index) < 10 and int(index) < len(found)
                found = found[int(index)] if is_index else None
                continue
            node = mapping(found)
            detour = None if steps[-1] in node else node.get("$ref")
            if isinstance(detour, str) and detour.startswith("#") and detours < _LONGEST_CHAIN:
                found, detours = self.document, detours + 1
                steps += _steps(detour)
                self.spend(len(detour) // 10)
            else:
                found = node.get(steps.pop())
        return found


def _steps(pointer: str) -> list[str]:
    """The steps of a JSON pointer, the last one first."""
    steps = unquote(pointer).split("/")[:0:-1]
    return [step.replace("~1", "/").replace("~0", "~") for step in steps]
