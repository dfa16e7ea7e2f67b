"""Reads an OpenAPI document's schemas for a comparison: one graph, with nothing cut or folded."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from api_design_env.core.design import MAX_NESTING
from api_design_env.core.shapes.schema import Lifetime, Schema, as_json, limits_of
from api_design_env.formats.references import Node, References, mapping, sequence
from api_design_env.formats.submission import OverLimit
from api_design_env.formats.values import plain_text

_REMARKS = frozenset({"$ref", "description", "summary", "title", "example", "examples"})
_KINDS = {
    bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object",
}  # fmt: skip
_IMPLIED_KINDS = {
    "properties": "object", "additionalProperties": "object", "required": "object",
    "items": "array", "prefixItems": "array",
}  # fmt: skip
_CHOICE_KEYS = ("oneOf", "anyOf")
_NOTHING_FITS: Node = {"not": {}}
"""The long form of the schema `false`."""


class _AllOf(NamedTuple):
    """Schemas that all hold at once."""

    parts: tuple[Node, ...] = ()
    chosen: frozenset[int] = frozenset()
    """The ids of the lists of branches and the discriminators that are already decided."""
    kind: str = ""
    """The type that is chosen from a list of types."""


class SchemaGraph:
    def __init__(self, references: References) -> None:
        self.references = references
        self.schemas: dict[object, tuple[Schema, _AllOf]] = {}
        self.unfilled: deque[tuple[Schema, _AllOf]] = deque()

    def read(self, written: object) -> Schema:
        schema = self._schema([written])
        while self.unfilled:
            self._fill(*self.unfilled.popleft())
        return schema

    def _schema(self, written: Sequence[object], within: _AllOf = _AllOf()) -> Schema:  # noqa: B008
        """A new schema is filled later, so that a cycle needs no recursion."""
        parts = {id(part): part for part in self._parts([*written, *within.parts])}
        name = _name(written[0]) if written else ""
        key = frozenset(parts), within.chosen, within.kind, name
        if key not in self.schemas:
            whole = within._replace(parts=tuple(parts.values()))
            self.schemas[key] = entry = Schema(name=name), whole
            self.unfilled.append(entry)
        return self.schemas[key][0]

    def _parts(self, written: Iterable[object]) -> Iterator[Node]:
        """The schemas themselves, and all that they include by `$ref` and `allOf`."""
        seen, queue = set(), deque(written)
        while queue:
            part = queue.popleft()
            node = _NOTHING_FITS if part is False else mapping(part)
            self.references.spend(1)
            if id(node) in seen or not node:
                continue
            seen.add(id(node))
            target = self.references.target(node)
            queue += (target, *sequence(node.get("allOf")))
            if not _REMARKS.issuperset(node) or (target is None and "$ref" in node):
                yield node

    def _fill(self, schema: Schema, whole: _AllOf) -> None:
        parts = whole.parts
        if any("$ref" in part and self.references.target(part) is None for part in parts):
            schema.kind = "unknown"
            return
        if any(negated == {} or negated is True for negated in _values_of(parts, "not")):
            schema.kind = "never"
            return
        values = _listed_values(parts)
        kinds = _kinds(parts, values)
        schema.nullable = "null" in kinds or _says(parts, "nullable", "x-nullable")
        schema.access = next((key for key in ("readOnly", "writeOnly") if _says(parts, key)), "")
        schema.default = next(map(as_json, _values_of(parts, "default")), None)
        schema.lifetime = lifetime_of(*parts)
        kinds = [whole.kind] if whole.kind else [kind for kind in kinds if kind != "null"] or kinds
        schema.discriminator, schema.subtypes = self._subtypes(whole)
        schema.variants = self._variants(whole, kinds)
        if schema.variants:
            return
        schema.kind = "string" if kinds == ["file"] else next(iter(kinds), "any")
        schema.format = "binary" if kinds == ["file"] else _format(parts)
        schema.limits = limits_of(parts, schema.kind)
        if values is not None:
            schema.choices = frozenset(values) - {"null"}
            schema.may_grow = not any("enum" in part or "const" in part for part in parts)
        self._fill_contents(schema, parts)

    def _variants(self, whole: _AllOf, kinds: list[str]) -> list[Schema]:
        for branches in (sequence(part.get(key)) for part in whole.parts for key in _CHOICE_KEYS):
            if not branches or id(branches) in whole.chosen or self._includes(whole, branches):
                continue
            if len(whole.chosen) >= MAX_NESTING:
                raise OverLimit("A schema", MAX_NESTING, "levels of oneOf and anyOf")
            within = whole._replace(chosen=whole.chosen | {id(branches)})
            return [self._schema([branch], within) for branch in branches]
        return [self._schema([], whole._replace(kind=kind)) for kind in kinds if len(kinds) > 1]

    def _includes(self, whole: _AllOf, branches: Iterable[object]) -> bool:
        """A child that inherits from the parent that lists it has made the choice already."""
        included = set(map(id, whole.parts))
        return any(id(self.references.target(mapping(branch))) in included for branch in branches)

    def _subtypes(self, whole: _AllOf) -> tuple[str, dict[str, Schema]]:
        """The discriminating field, and the schema that each of its values selects."""
        for owner in (part for part in whole.parts if "discriminator" in part):
            lists = [branches for key in _CHOICE_KEYS if (branches := sequence(owner.get(key)))]
            decided = frozenset(map(id, (owner, *lists)))
            branches = lists[0] if lists else self._children.get(id(owner), [])
            self.references.spend(len(branches) // 10)
            if whole.chosen.isdisjoint(decided) and not self._includes(whole, branches):
                field, targets = self._targets(owner["discriminator"], branches)
                within = whole._replace(chosen=whole.chosen | decided)
                return field, {value: self._schema([to], within) for value, to in targets.items()}
        return "", {}

    def _targets(self, discriminator: object, branches: list[Any]) -> tuple[str, dict[str, object]]:
        """A branch that the mapping leaves out goes by its constant, or else by its name."""
        field = plain_text(mapping(discriminator).get("propertyName", discriminator))
        targets: dict[str, object] = {
            plain_text(value): {"$ref": to if to.startswith("#") else self._pointer_to(to)}
            for value, to in mapping(mapping(discriminator).get("mapping")).items()
            if isinstance(to, str)
        }
        mapped = {id(self.references.resolve(target)) for target in targets.values()}
        for branch in branches:
            if id(self.references.resolve(branch)) not in mapped:
                declared = _values_of(self._parts([branch]), "properties")
                rules = list(self._parts([mapping(fields).get(field) for fields in declared]))
                values = list((_listed_values(rules) or {}).values())
                value = plain_text(values[0]) if len(values) == 1 else _name(branch)
                if not value and mapping(branch).get("type") != "null":
                    return field, {}
                targets |= {value: branch} if value and value not in targets else {}
        return field, targets

    def _pointer_to(self, name: str) -> str:
        """A mapping may name a schema, or refer to a file."""
        section = "definitions" if "swagger" in self.references.document else "components/schemas"
        return name if "/" in name else f"#/{section}/{quote(name)}"

    @cached_property
    def _children(self) -> dict[int, list[Node]]:
        """By the id of each schema with a discriminator, the named schemas that inherit from it."""
        document, resolve = self.references.document, self.references.resolve
        named = resolve(document.get("components")).get("schemas", document.get("definitions"))
        children: dict[int, list[Node]] = {}
        for name, written in resolve(named).items():
            for ancestor in self._parts(sequence(resolve(written).get("allOf"))):
                if "discriminator" in ancestor:
                    child = {"$ref": self._pointer_to(plain_text(name).replace("/", "~1"))}
                    children.setdefault(id(ancestor), []).append(child)
        return children

    def _fill_contents(self, schema: Schema, parts: Sequence[Node]) -> None:
        fields: dict[str, list[object]] = {}
        for name, inner in (pair for part in parts for pair in _named_parts(part)):
            fields.setdefault(name, []).append(inner)
        schema.fields = {name: self._schema(written) for name, written in fields.items()}
        lists = map(sequence, _values_of(parts, "required"))
        required = {plain_text(name) for names in lists for name in names}
        schema.required = frozenset(required & fields.keys() if fields else required)
        others = [
            part.get("additionalProperties", part.get("unevaluatedProperties")) for part in parts
        ]
        schema.is_closed = any(other is False for other in others)
        if any(map(mapping, others)):
            schema.others = self._schema(others)
        if schema.kind == "array":
            schema.item = self._schema(list(_values_of(parts, "items")))


def lifetime_of(*owners: Node) -> Lifetime:
    sunset, stability = (
        plain_text(next(_values_of(owners, key), "")) for key in ("x-sunset", "x-stability-level")
    )
    return Lifetime(_says(owners, "deprecated"), sunset, stability)


def _values_of(parts: Iterable[Node], key: str) -> Iterator[Any]:
    return (part[key] for part in parts if key in part)


def _says(parts: Iterable[Node], *keys: str) -> bool:
    return any(part.get(key) is True for part in parts for key in keys)


def _name(written: object) -> str:
    reference = mapping(written).get("$ref")
    return reference.rpartition("/")[2] if isinstance(reference, str) else ""


def _format(parts: Sequence[Node]) -> str:
    """`password` only tells a form to hide what is typed."""
    written = plain_text(next(_values_of(parts, "format"), ""))
    if any("contentEncoding" in part for part in parts):
        return written or "byte"
    if any("contentMediaType" in part for part in parts):
        return written or "binary"
    return "" if written == "password" else written


def _listed_values(parts: Sequence[Node]) -> dict[str, object] | None:
    """By their JSON, the values that every part allows."""
    lists = [
        {as_json(value): value for value in values}
        for part in parts
        if (values := [part["const"]] if "const" in part else _enum(part))
    ]
    if not lists:
        return None
    first, *others = lists
    return {text: first[text] for text in first if all(text in other for other in others)}


def _enum(node: Node) -> list[Any]:
    extensible = sequence(node.get("x-extensible-enum"))
    return sequence(node.get("enum")) or [
        mapping(entry).get("value", entry) for entry in extensible
    ]


def _kinds(parts: Sequence[Node], values: Mapping[str, object] | None) -> list[str]:
    """The types that every part allows or, where none is written, that the keywords imply."""
    written = (sequence(declared) or [declared] for declared in _values_of(parts, "type"))
    named = ({"null" if name is None else plain_text(name) for name in names} for names in written)
    if lists := [names - {""} for names in named if names != {""}]:
        widened = (names | {"integer"} if "number" in names else names for names in lists)
        kinds = set.intersection(*widened) or lists[0]
    elif values:
        kinds = {_KINDS.get(type(value), "null") for value in values.values()}
    else:
        kinds = {kind for key, kind in _IMPLIED_KINDS.items() if any(_values_of(parts, key))}
    return sorted(kinds - {"integer"} if "number" in kinds else kinds)


def _named_parts(node: Node) -> Iterator[tuple[str, object]]:
    for name, inner in mapping(node.get("properties")).items():
        yield plain_text(name), inner
    for pattern, inner in mapping(node.get("patternProperties")).items():
        yield f"/{pattern}/", inner
    for position, inner in enumerate(sequence(node.get("prefixItems"))):
        yield f"[{position}]", inner
