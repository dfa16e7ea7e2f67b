"""Reads OpenAPI's bodies for grading: each schema flattened into a finite tree of fields."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from api_design_env.core.design import MAX_ENDPOINTS, MAX_FIELDS, MAX_NESTING, NO_BODY
from api_design_env.core.shapes import EMPTY, Shape, read_shape
from api_design_env.core.shapes.bodies import shape_of_keywords
from api_design_env.formats.endpoint import read_body
from api_design_env.formats.references import Node, References, mapping, sequence
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import MAX_NAMES, plain_body, plain_text

_FORMATS = {"date-time": "datetime"} | {
    name: name for name in ("date", "time", "duration", "uuid", "email", "uri", "binary")
}
_EXPANDED_FIELDS = 30_000
"""Shared by all the bodies of a document, or of each 1,000 operations in a larger one."""
_DEEPEST_REFERENCE = 12
_MOST_CHOICES = 100
_MOST_PLAIN_CHOICES = 20
_LONGEST_NAME = 100


class ReadBody(NamedTuple):
    plain: Any = NO_BODY
    """From each field to the name of its type, as a prompt shows it."""
    shape: Shape = EMPTY
    is_resolved: bool = True


class _MergedSchema(NamedTuple):
    """A schema with its `$ref`, `allOf`, `oneOf` and `anyOf` folded in."""

    keywords: dict[str, Any]
    properties: dict[Any, Any]
    references: frozenset[int]
    name: str


@dataclass(slots=True)
class _SchemaTree:
    merged: _MergedSchema
    fields: dict[str, "_SchemaTree"] = field(default_factory=dict)
    item: "_SchemaTree | None" = None

    def shape(self) -> Shape:
        keywords, properties, _, name = self.merged
        if not (self.fields or self.item) and (properties or "items" in keywords):
            keywords = keywords | {"type": "object" if properties else "array"}
        fields = {written: inner.shape() for written, inner in self.fields.items()}
        shape = shape_of_keywords(keywords, fields, self.item.shape() if self.item else None)
        return shape._replace(name=name) if name else shape

    def plain(self, hidden: str) -> Any:
        if self.item:
            return [self.item.plain(hidden)]
        if self.fields:
            shown = {
                name: inner.plain(hidden)
                for name, inner in self.fields.items()
                if not inner.merged.keywords.get(hidden)
            }
            return _unambiguous(shown)
        if self.merged.properties or "items" in self.merged.keywords:
            return "object" if self.merged.properties else "array"
        return _type_name(self.merged.keywords)


class BodyReader:
    """Operations share schemas, so each is merged and expanded once for a document."""

    def __init__(self, references: References, operations: int) -> None:
        self.references = references
        bodies = 2 * min(max(1, operations), MAX_ENDPOINTS)
        self.allowance = min(MAX_FIELDS // 2, _EXPANDED_FIELDS // bodies)
        """How many fields a body may reach by expanding references below its top level."""
        self.names = 0
        # These hold on to each object, so that no other can take its id.
        self.errors: dict[int, tuple[Node, ReadBody]] = {}
        self.merged: dict[int, tuple[object, _MergedSchema]] = {}
        self.bodies: dict[tuple[int | str, str], tuple[object, ReadBody, int]] = {}

    def of_message(self, message: Node, hidden: str) -> ReadBody:
        """The plain body leaves out what is `hidden`: `readOnly` or `writeOnly`."""
        if "schema" in message:
            return self._of_schema(message["schema"], hidden)
        content = mapping(message.get("content"))
        if not content:
            return self._of_example("object") if "$ref" in message else ReadBody()
        self.references.spend(len(content))
        json_type = next((name for name in content if "json" in plain_text(name)), None)
        media = self.references.resolve(content[json_type or next(iter(content))])
        if "itemSchema" in media:
            return self._of_schema({"items": media["itemSchema"]}, hidden)
        if _allows_no_field(self.references.resolve(media.get("schema"))):
            return ReadBody()
        if media.get("schema"):
            return self._of_schema(media["schema"], hidden)
        return self._of_example(media.get("example") or ("object" if json_type else "binary"))

    def of_error(self, message: Node) -> ReadBody:
        """Many operations share an error, so it counts against the limits only once."""
        if message and id(message) not in self.errors:
            self.errors[id(message)] = message, self.of_message(message, hidden="writeOnly")
        return self.errors[id(message)][1] if message else ReadBody()

    def of_parameter(self, parameter: Node) -> Shape:
        """In Swagger, a parameter is its own schema."""
        is_schema = "type" in parameter and parameter.keys().isdisjoint(("schema", "content"))
        return self.of_message({"schema": parameter} if is_schema else parameter, "").shape

    def in_each_media_type(self, message: Node) -> Iterator[Shape]:
        content = mapping(message.get("content"))
        self.references.spend(len(content))
        for media in (message, *map(mapping, content.values())):
            schema = self.references.resolve(media.get("schema"))
            if schema and not _allows_no_field(schema):
                yield self._of_schema(schema, hidden="").shape

    def count_names(self, *lengths: int) -> None:
        """Hold an answer to the limits on its lists of parameters and headers."""
        self.references.spend(sum(lengths))
        self.names += sum(lengths)
        if self.references.is_answer and max(lengths) > MAX_FIELDS:
            raise OverLimit("An endpoint", MAX_FIELDS, "parameters or headers")
        if self.references.is_answer and self.names > MAX_NAMES:
            raise OverLimit("The design", MAX_NAMES, "parameters, headers and status codes")

    def _of_example(self, example: object) -> ReadBody:
        try:
            return ReadBody(read_body(example), read_shape(plain_body(example)))
        except OverLimit:
            if self.references.is_answer:
                raise
            return self._of_example("object")

    def _of_schema(self, schema: object, hidden: str) -> ReadBody:
        """With nothing `hidden`, only the shape is wanted."""
        reference = mapping(schema).get("$ref") if len(mapping(schema)) == 1 else None
        key = reference if isinstance(reference, str) else id(schema), hidden
        if key not in self.bodies:
            tree, size, is_resolved = self._expand(schema)
            plain = tree.plain(hidden) if hidden else None
            try:
                plain = read_body(plain)
            except OverLimit:
                if self.references.is_answer:
                    raise
            self.bodies[key] = schema, ReadBody(plain, tree.shape(), is_resolved), size
        elif hidden and self.references.is_answer:
            # Each use of a schema is graded, so each counts against the limit.
            self.references.spend(2 * self.bodies[key][2])
        return self.bodies[key][1]

    def _expand(self, schema: object) -> tuple[_SchemaTree, int, bool]:
        """Returns the tree, its number of fields, and whether every reference was followed."""
        if self.references.is_answer:
            self.references.refuse_bomb(schema)
        root = _SchemaTree(self._merge(schema))
        # Breadth first, so that what is cut is the deepest.
        queue = deque([(root, frozenset[int](), 0)])
        size, has_fields, is_resolved = 0, False, True
        while queue:
            node, above, depth = queue.popleft()
            keywords, properties, references, _ = node.merged
            self.references.spend(1)
            is_resolved = is_resolved and "$ref" not in keywords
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
                node.fields[plain_text(name)] = _SchemaTree(self._merge(inner))
            if not properties:
                node.item = _SchemaTree(self._merge(keywords["items"]))
            below = [node.item] if node.item else node.fields.values()
            queue.extend((inner, seen, depth + 1) for inner in below)
            size, has_fields = size + len(below), has_fields or bool(properties)
        return root, size, is_resolved

    def _merge(self, schema: object) -> _MergedSchema:
        if id(schema) in self.merged:
            return self.merged[id(schema)][1]
        keywords: dict[str, Any] = {}
        properties: dict[Any, Any] = {}
        followed: set[int] = set()
        required: list[Any] = []
        choices: list[Any] = []
        name, is_open = "", False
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
                choices += [choice for choice in listed if isinstance(choice, str)]
            if node.get("type") == "null":
                keywords["nullable"] = True
                continue
            is_open = is_open or (not always_holds and listed == [None] and not parts)
            for key, inner in node.items():
                if key in ("readOnly", "writeOnly"):
                    keywords[key] = keywords.get(key) or inner is True
                elif key != "$ref" or target is None:
                    keywords.setdefault(key, inner)
        # One value beside an open type, as in Stripe's `anyOf: [object, ""]`, restricts nothing.
        keywords |= {"required": required, "enum": [] if is_open and len(choices) == 1 else choices}
        keywords = {key: value for key, value in keywords.items() if value != [] or key == "items"}
        merged = _MergedSchema(keywords, properties, frozenset(followed), name)
        self.merged[id(schema)] = schema, merged
        return merged


def _unambiguous(fields: dict[str, Any]) -> dict[str, Any]:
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
        return _FORMATS.get(plain_text(keywords.get("format")), "string")
    if isinstance(declared, str):
        return declared
    return "object" if keywords.keys() & {"$ref", "properties", "additionalProperties"} else "any"


def _allows_no_field(schema: Node) -> bool:
    """Some generators write a closed, empty object where there is no body."""
    has_content = any(
        map(schema.get, ("properties", "patternProperties", "allOf", "oneOf", "anyOf"))
    )
    return schema.get("additionalProperties") is False and not has_content
