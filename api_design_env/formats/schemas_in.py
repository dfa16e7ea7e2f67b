"""An OpenAPI schema with its references resolved: as a shape, and in the plain form."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from api_design_env.core.design import MAX_NESTING
from api_design_env.core.shapes import Shape, read_shape
from api_design_env.core.shapes.bodies import shape_of_keywords
from api_design_env.formats.references import References, mapping, sequence
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import plain_text

FORMATS = {"date-time": "datetime"} | {
    name: name for name in ("date", "time", "duration", "uuid", "email", "uri", "binary")
}
_DEEPEST_REFERENCE = 12
_MOST_CHOICES = 100
_MOST_PLAIN_CHOICES = 20
_LONGEST_NAME = 100


class _Merged(NamedTuple):
    """A schema with its `$ref`, `allOf`, `oneOf` and `anyOf` folded in."""

    keywords: dict[str, Any]
    properties: dict[Any, Any]
    references: frozenset[int]
    name: str


@dataclass(slots=True)
class Expanded:
    merged: _Merged
    fields: dict[str, "Expanded"] = field(default_factory=dict)
    item: "Expanded | None" = None

    def shape(self) -> Shape:
        keywords, properties, _, name = self.merged
        if not (self.fields or self.item) and (properties or "items" in keywords):
            keywords = keywords | {"type": "object" if properties else "array"}
        fields = {written: inner.shape() for written, inner in self.fields.items()}
        shape = shape_of_keywords(keywords, fields, self.item.shape() if self.item else None)
        return shape._replace(name=name) if name else shape

    def plain(self, hidden: str) -> Any:
        """`hidden` is `readOnly` for a request and `writeOnly` for a response."""
        if self.item:
            return [self.item.plain(hidden)]
        if self.fields:
            shown = (it for it in self.fields.items() if not it[1].merged.keywords.get(hidden))
            return unmistakable({name: inner.plain(hidden) for name, inner in shown})
        if self.merged.properties or "items" in self.merged.keywords:
            return "object" if self.merged.properties else "array"
        return _type_name(self.merged.keywords)


class Schemas:
    def __init__(self, references: References, allowance: int) -> None:
        self.references = references
        self.allowance = allowance
        """How many fields a body may reach by expanding references below its top level."""
        self.merged: dict[int, tuple[object, _Merged]] = {}

    def expand(self, schema: object) -> Expanded:
        self.references.refuse_bomb(schema)
        root = Expanded(self._merge(schema))
        # Breadth first, so that what is cut is the deepest.
        queue = deque([(root, frozenset[int](), 0)])
        size, has_fields = 0, False
        while queue:
            node, above, depth = queue.popleft()
            keywords, properties, references, _ = node.merged
            self.references.spend(1)
            if not properties and "items" not in keywords:
                continue
            seen = above | references
            is_far = depth > _DEEPEST_REFERENCE or (
                has_fields and size + len(properties) >= self.allowance
            )
            if not above.isdisjoint(references) or (seen and is_far):
                continue
            if depth >= MAX_NESTING:
                raise OverLimit("A body", MAX_NESTING, "levels of nesting")
            self.references.spend(len(properties))
            for name, inner in properties.items():
                node.fields[plain_text(name)] = Expanded(self._merge(inner))
            if not properties:
                node.item = Expanded(self._merge(keywords["items"]))
            below = [node.item] if node.item else node.fields.values()
            queue.extend((inner, seen, depth + 1) for inner in below)
            size, has_fields = size + len(below), has_fields or bool(properties)
        return root

    def _merge(self, schema: object) -> _Merged:
        if id(schema) in self.merged:
            return self.merged[id(schema)][1]
        keywords: dict[str, Any] = {}
        properties: dict[Any, Any] = {}
        followed: set[int] = set()
        required: list[Any] = []
        choices: list[Any] = []
        name = ""
        queue = deque([(schema, True)])
        while queue:
            written, always_holds = queue.popleft()
            # A type in place of a schema is not OpenAPI, but models write it.
            node = {"x-type": written} if isinstance(written, str) else mapping(written)
            own = mapping(node.get("properties"))
            alternatives = [*sequence(node.get("oneOf")), *sequence(node.get("anyOf"))]
            parts = list(sequence(node.get("allOf")))
            listed = sequence(node.get("enum"))[:_MOST_CHOICES] or [node.get("const")]
            demanded = sequence(node.get("required")) if always_holds else []
            size = len(node) + len(own) + len(parts) + len(alternatives) + len(demanded)
            self.references.spend(1 + size // 4)
            target = self.references.target(node)
            if target is not None and id(target) not in followed:
                followed.add(id(target))
                parts.insert(0, target)
                name = name or node["$ref"].rpartition("/")[2][:_LONGEST_NAME]
            queue.extend((part, always_holds) for part in parts)
            queue.extend((part, always_holds and len(alternatives) == 1) for part in alternatives)
            for key, inner in own.items():
                properties[key] = (
                    {"allOf": [properties[key], inner]} if key in properties else inner
                )
            required += demanded
            if not (always_holds and choices):
                choices += [it for it in listed if isinstance(it, str)]
            if node.get("type") == "null":
                keywords["nullable"] = True
                continue
            for key, inner in node.items():
                if key in ("readOnly", "writeOnly"):
                    keywords[key] = keywords.get(key) or inner is True
                elif key != "$ref" or target is None:
                    keywords.setdefault(key, inner)
        keywords |= {"required": required, "enum": choices}
        merged = _Merged(_without_empty_lists(keywords), properties, frozenset(followed), name)
        self.merged[id(schema)] = schema, merged  # Holding the schema keeps its id its own.
        return merged


def _without_empty_lists(keywords: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keywords.items() if value != [] or key == "items"}


def unmistakable(fields: dict[str, Any]) -> dict[str, Any]:
    """Fields such as `type` and `title` would read as a schema, so they are put inside one."""
    probe = dict.fromkeys(fields, "string")
    if "properties" in fields or (
        not probe.keys().isdisjoint(("type", "enum", "const", "$ref", "allOf", "oneOf", "anyOf"))
        and not read_shape([probe]).element.fields
    ):
        return {"type": "object", "properties": fields}
    return fields


def _type_name(keywords: Mapping[str, Any]) -> str:
    if isinstance(written := keywords.get("x-type"), str):
        return written
    declared = keywords.get("type")
    if isinstance(declared, list):
        declared = next((name for name in declared[:10] if name != "null"), None)
    choices = keywords.get("enum", [])[:_MOST_PLAIN_CHOICES]
    if declared in (None, "string") and choices:
        return f"enum({', '.join(choice[:80] for choice in choices)})"
    if declared == "string":
        if "contentMediaType" in keywords:
            return "binary"
        return FORMATS.get(plain_text(keywords.get("format")), "string")
    if isinstance(declared, str):
        return declared
    return "object" if keywords.keys() & {"$ref", "properties", "additionalProperties"} else "any"
