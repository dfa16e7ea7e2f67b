"""An OpenAPI schema as a plain body: field to type, with its references resolved."""

from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from api_design_env.design import MAX_NESTING
from api_design_env.formats.references import References, mapping, sequence
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import plain_text
from api_design_env.shapes import read_shape

FORMATS = {"date-time": "datetime"} | {
    name: name for name in ("date", "time", "duration", "uuid", "email", "uri", "binary")
}
_DEEPEST_REFERENCE = 12
_MOST_CHOICES = 20


class _Merged(NamedTuple):
    """A schema with its `$ref`, `allOf`, `oneOf` and `anyOf` folded in."""

    keywords: dict[str, Any]
    properties: dict[Any, Any]
    references: frozenset[int]


class Bodies:
    def __init__(self, references: References, allowance: int) -> None:
        self.references = references
        self.allowance = allowance
        """How many fields a body may reach by expanding references below its top level."""
        self.merged: dict[int, tuple[object, _Merged]] = {}

    def read(self, schema: object, hidden: str) -> Any:
        """`hidden` is `readOnly` for a request and `writeOnly` for a response."""
        self.references.refuse_bomb(schema)
        root: list[Any] = [None]
        # Breadth first, so that what is cut is the deepest.
        queue: deque[tuple[Any, Any, object, frozenset[int], int]] = deque()
        queue.append((root, 0, schema, frozenset(), 0))
        size, has_fields = 0, False
        while queue:
            parent, key, node, above, depth = queue.popleft()
            keywords, properties, references = self._merge(node)
            self.references.spend(1)
            is_array = "items" in keywords and not properties
            if not properties and not is_array:
                parent[key] = _type_name(keywords)
                continue
            seen = above | references
            is_far = depth > _DEEPEST_REFERENCE or (
                has_fields and size + len(properties) >= self.allowance
            )
            if not above.isdisjoint(references) or (seen and is_far):
                parent[key] = "array" if is_array else "object"
            elif depth >= MAX_NESTING:
                raise OverLimit("A body", MAX_NESTING, "levels of nesting")
            elif is_array:
                parent[key] = [None]
                queue.append((parent[key], 0, keywords["items"], seen, depth + 1))
                size += 1
            else:
                self.references.spend(len(properties))
                shown = {
                    plain_text(name): inner
                    for name, inner in properties.items()
                    if self._merge(inner).keywords.get(hidden) is not True
                }
                fields = dict.fromkeys(shown)
                queue.extend((fields, n, inner, seen, depth + 1) for n, inner in shown.items())
                parent[key] = unmistakable(fields)
                size, has_fields = size + len(fields), True
        return root[0]

    def _merge(self, schema: object) -> _Merged:
        if id(schema) in self.merged:
            return self.merged[id(schema)][1]
        keywords: dict[str, Any] = {}
        properties: dict[Any, Any] = {}
        followed: set[int] = set()
        queue = deque([schema])
        while queue:
            # A type in place of a schema is not OpenAPI, but models write it.
            node = queue.popleft()
            node = {"x-type": node} if isinstance(node, str) else mapping(node)
            own = mapping(node.get("properties"))
            branches = [b for key in ("allOf", "oneOf", "anyOf") for b in sequence(node.get(key))]
            self.references.spend(1 + (len(node) + len(own) + len(branches)) // 4)
            target = self.references.target(node)
            if target is not None and id(target) not in followed:
                followed.add(id(target))
                queue.append(target)
            queue.extend(branches)
            for name, inner in own.items():
                properties.setdefault(name, inner)
            if node.get("type") != "null":
                for name, inner in node.items():
                    if name != "$ref" or target is None:
                        keywords.setdefault(name, inner)
        merged = _Merged(keywords, properties, frozenset(followed))
        self.merged[id(schema)] = schema, merged  # Holding the schema keeps its id its own.
        return merged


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
    choices = sequence(keywords.get("enum"))[:_MOST_CHOICES]
    if declared in (None, "string") and choices and isinstance(choices[0], str):
        return f"enum({', '.join(c[:80] for c in choices if isinstance(c, str))})"
    if declared == "string":
        if "contentMediaType" in keywords:
            return "binary"
        return FORMATS.get(plain_text(keywords.get("format")), "string")
    if isinstance(declared, str):
        return declared
    if keywords.keys() & {"$ref", "properties", "additionalProperties"}:
        return "object"
    return "string" if isinstance(keywords.get("const"), str) else "any"
