"""An OpenAPI document's schemas as one graph, with nothing cut or folded away."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from api_design_env.core.design import MAX_NESTING
from api_design_env.core.shapes.schema import Lifetime, Schema, as_json, limits_of
from api_design_env.formats.references import References, mapping, sequence
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import plain_text

Node = Mapping[Any, Any]

_REMARKS = frozenset({"$ref", "description", "summary", "title", "example", "examples"})
_KINDS = {
    bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object",
}  # fmt: skip
_IMPLIED_KINDS = {
    "properties": "object", "additionalProperties": "object", "required": "object",
    "items": "array", "prefixItems": "array",
}  # fmt: skip


class _Sum(NamedTuple):
    """Schemas that all hold at once."""

    parts: tuple[Node, ...]
    chosen: frozenset[int] = frozenset()
    """The lists of branches of which one is already among the parts."""
    kind: str = ""
    """The one that is chosen from a list of types."""


class SchemaGraph:
    def __init__(self, references: References) -> None:
        self.references = references
        self.schemas: dict[object, tuple[Schema, _Sum]] = {}
        self.unfilled: deque[tuple[Schema, _Sum]] = deque()

    def read(self, written: object) -> Schema:
        schema = self._schema([written])
        while self.unfilled:
            self._fill(*self.unfilled.popleft())
        return schema

    def _schema(self, written: Sequence[object], within: _Sum = _Sum(())) -> Schema:  # noqa: B008
        parts = {id(it): it for it in self._closure([*written, *within.parts])}
        key = frozenset(parts), within.chosen, within.kind, _name(written)
        if key not in self.schemas:
            whole = within._replace(parts=tuple(parts.values()))
            self.schemas[key] = entry = Schema(name=_name(written)), whole
            self.unfilled.append(entry)
        return self.schemas[key][0]

    def _closure(self, written: Iterable[object]) -> Iterator[Node]:
        seen, queue = set(), deque(map(mapping, written))
        while queue:
            node = queue.popleft()
            self.references.spend(1)
            if id(node) in seen or not node:
                continue
            seen.add(id(node))
            target = self.references.target(node)
            queue += map(mapping, (target, *sequence(node.get("allOf"))))
            if not _REMARKS.issuperset(node) or (target is None and "$ref" in node):
                yield node

    def _fill(self, schema: Schema, whole: _Sum) -> None:
        parts = whole.parts
        if any("$ref" in it and self.references.target(it) is None for it in parts):
            schema.kind = "unknown"
            return
        values = _listed_values(parts)
        kinds = _kinds(parts, values)
        schema.nullable = "null" in kinds or _says(parts, "nullable", "x-nullable")
        schema.access = next((it for it in ("readOnly", "writeOnly") if _says(parts, it)), "")
        schema.default = next((as_json(it["default"]) for it in parts if "default" in it), None)
        schema.lifetime = lifetime_of(*parts)
        kinds = [whole.kind] if whole.kind else [it for it in kinds if it != "null"] or kinds
        schema.variants = self._variants(whole, kinds)
        if schema.variants:
            return
        schema.kind = "string" if kinds == ["file"] else next(iter(kinds), "any")
        schema.format = "binary" if kinds == ["file"] else _format(parts)
        schema.limits = limits_of(parts, schema.kind)
        if values is not None:
            schema.choices = frozenset(values) - {"null"}
            schema.may_grow = not any("enum" in it or "const" in it for it in parts)
        self._fill_contents(schema, parts)

    def _variants(self, whole: _Sum, kinds: list[str]) -> list[Schema]:
        held = set(map(id, whole.parts))
        for branches in (sequence(it.get(key)) for it in whole.parts for key in ("oneOf", "anyOf")):
            if not branches or id(branches) in whole.chosen:
                continue
            # A child that inherits from the parent that lists it has made the choice.
            if any(id(self.references.target(mapping(it))) in held for it in branches):
                continue
            if len(whole.chosen) >= MAX_NESTING:
                raise OverLimit("A schema", MAX_NESTING, "levels of oneOf and anyOf")
            within = whole._replace(chosen=whole.chosen | {id(branches)})
            return [self._schema([it], within) for it in branches]
        return [self._schema([], whole._replace(kind=it)) for it in kinds if len(kinds) > 1]

    def _fill_contents(self, schema: Schema, parts: Sequence[Node]) -> None:
        fields: dict[str, list[object]] = {}
        for name, inner in (pair for it in parts for pair in _named_parts(it)):
            fields.setdefault(name, []).append(inner)
        schema.fields = {name: self._schema(it) for name, it in fields.items()}
        required = {plain_text(name) for it in parts for name in sequence(it.get("required"))}
        schema.required = frozenset(required & fields.keys() if fields else required)
        others = [it.get("additionalProperties", it.get("unevaluatedProperties")) for it in parts]
        schema.is_closed = any(it is False for it in others)
        if any(map(mapping, others)):
            schema.others = self._schema(others)
        if schema.kind == "array":
            schema.item = self._schema([it.get("items") for it in parts])


def lifetime_of(*owners: Node) -> Lifetime:
    sunset, stability = (
        next((plain_text(it[key]) for it in owners if key in it), "")
        for key in ("x-sunset", "x-stability-level")
    )
    return Lifetime(_says(owners, "deprecated"), sunset, stability)


def _says(parts: Iterable[Node], *keys: str) -> bool:
    return any(it.get(key) is True for it in parts for key in keys)


def _name(written: Sequence[object]) -> str:
    reference = mapping(written[0]).get("$ref") if written else None
    return reference.rpartition("/")[2] if isinstance(reference, str) else ""


def _format(parts: Sequence[Node]) -> str:
    """`password` only tells a form to hide what is typed."""
    written = next((plain_text(it["format"]) for it in parts if "format" in it), "")
    if any("contentEncoding" in it for it in parts):
        return written or "byte"
    if any("contentMediaType" in it for it in parts):
        return written or "binary"
    return "" if written == "password" else written


def _listed_values(parts: Sequence[Node]) -> dict[str, object] | None:
    """By their JSON, the values that every part allows."""
    lists = [
        {as_json(value): value for value in values}
        for it in parts
        if (values := [it["const"]] if "const" in it else _enum(it))
    ]
    if not lists:
        return None
    return {text: value for text, value in lists[0].items() if all(text in it for it in lists)}


def _enum(node: Node) -> list[Any]:
    extensible = (mapping(it).get("value", it) for it in sequence(node.get("x-extensible-enum")))
    return sequence(node.get("enum")) or list(extensible)


def _kinds(parts: Sequence[Node], values: Mapping[str, object] | None) -> list[str]:
    """The types that every part allows or, where none is written, that the keywords imply."""
    written = (sequence(it["type"]) or [it["type"]] for it in parts if "type" in it)
    named = ({"null" if it is None else plain_text(it) for it in names} - {""} for names in written)
    if lists := list(filter(None, named)):
        shared = set.intersection(*(it | {"integer"} if "number" in it else it for it in lists))
        kinds = shared or lists[0]
    elif values:
        kinds = {_KINDS.get(type(it), "null") for it in values.values()}
    else:
        kinds = {kind for key, kind in _IMPLIED_KINDS.items() if any(it.get(key) for it in parts)}
    return sorted(kinds - {"integer"} if "number" in kinds else kinds)


def _named_parts(node: Node) -> Iterator[tuple[str, object]]:
    yield from ((plain_text(name), it) for name, it in mapping(node.get("properties")).items())
    yield from ((f"/{name}/", it) for name, it in mapping(node.get("patternProperties")).items())
    yield from ((f"[{at}]", it) for at, it in enumerate(sequence(node.get("prefixItems"))))
