"""A schema in full, for comparing versions. Unlike a `Shape`, it keeps variants and cycles."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from api_design_env.core.shapes.shape import Shape

_BOUNDS = {
    "maximum": 1, "maxLength": 1, "maxItems": 1, "maxProperties": 1,
    "minimum": -1, "minLength": -1, "minItems": -1, "minProperties": -1,
}  # fmt: skip
_CONDITIONS = (
    "pattern", "uniqueItems", "not", "if", "then", "else", "contains", "minContains",
    "maxContains", "propertyNames", "dependentRequired", "dependentSchemas",
)  # fmt: skip
_ANY_TEXT = (".*", "^.*$", "^.*", ".*$")


class Lifetime(NamedTuple):
    deprecated: bool = False
    sunset: str = ""
    """As `x-sunset` writes it."""
    stability: str = ""
    """As `x-stability-level` writes it."""


class Threshold(NamedTuple):
    """Of two bounds of one name, the smaller lets fewer values pass."""

    reach: float
    is_inclusive: bool = True


class Constraints(NamedTuple):
    bounds: Mapping[str, Threshold] = {}
    multiples: frozenset[float] = frozenset()
    conditions: frozenset[tuple[str, str]] = frozenset()
    """Keywords such as `pattern`, of which one can tell only whether they are the same."""


@dataclass(eq=False, slots=True, repr=False)
class Schema:
    kind: str = "any"
    """A JSON type, `any`, `never`, or `unknown` for what names no type or could not be read."""
    name: str = ""
    text: str = ""
    format: str = ""
    nullable: bool = False
    access: str = ""
    choices: frozenset[str] | None = None
    """Each as JSON."""
    may_grow: bool = False
    """Whether clients were told to expect more choices, by `x-extensible-enum`."""
    default: str | None = None
    limits: Constraints = field(default_factory=Constraints)
    lifetime: Lifetime = field(default_factory=Lifetime)
    fields: dict[str, "Schema"] = field(default_factory=dict)
    required: frozenset[str] = frozenset()
    is_closed: bool = False
    others: "Schema | None" = None
    """What the fields that it doesn't name hold."""
    item: "Schema | None" = None
    variants: list["Schema"] = field(default_factory=list)
    """One for each branch of a `oneOf`, an `anyOf` or a list of types, with all that they share."""
    discriminator: str = ""
    """The field whose value chooses among `subtypes`."""
    subtypes: dict[str, "Schema"] = field(default_factory=dict)

    @classmethod
    def of(cls, shape: Shape) -> "Schema":
        return cls(
            kind=shape.kind,
            text=shape.text,
            format=shape.format,
            access=shape.access,
            choices=frozenset(map(as_json, shape.enum)) or None,
            limits=limits_of([dict(shape.limits)], shape.kind),
            fields={name: cls.of(inner) for name, inner in shape.fields.pairs},
            required=frozenset(name for name, inner in shape.fields.pairs if inner.required),
            item=cls.of(shape.item) if shape.item else None,
        )

    def forms(self) -> list["Schema"]:
        """Its variants and theirs, down to those that have none."""
        forms = [self]
        while any(form.variants for form in forms):
            forms = list(dict.fromkeys(leaf for form in forms for leaf in form.variants or [form]))
        return forms


def as_json(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return json.dumps(value, sort_keys=True, ensure_ascii=False)


def limits_of(parts: Iterable[Mapping[str, Any]], kind: str) -> Constraints:
    """What several schemas demand together, in one spelling."""
    bounds: dict[str, Threshold] = {}
    multiples, conditions = set(), set()
    for keywords in parts:
        for name, bound in _bounds(keywords, kind):
            bounds[name] = min(bound, bounds.get(name, bound))
        step = _number(keywords.get("multipleOf"))
        if step and (step, kind) != (1, "integer"):
            multiples.add(step)
        for name in keywords.keys() & _CONDITIONS:
            if keywords[name] and keywords[name] not in _ANY_TEXT:
                conditions.add((name, as_json(keywords[name])))
    return Constraints(bounds, frozenset(multiples), frozenset(conditions))


def _bounds(keywords: Mapping[str, Any], kind: str) -> Iterator[tuple[str, Threshold]]:
    for name, sign in _BOUNDS.items():
        # OpenAPI 3.0 has a flag beside the bound, and 3.1 a bound of its own.
        exclusive = keywords.get(f"exclusive{name.title()}")
        for written, is_inclusive in (
            (keywords.get(name), exclusive is not True),
            (exclusive, False),
        ):
            value = _number(written)
            if value is None or (value == 0 and sign < 0 and name != "minimum"):
                continue
            reach = sign * value
            if kind == "integer":
                yield name, Threshold(math.floor(reach) if is_inclusive else math.ceil(reach) - 1)
            else:
                yield name, Threshold(reach, is_inclusive)


def _number(written: object) -> float | None:
    """Some generators write their numbers as text."""
    if isinstance(written, int):
        return None if isinstance(written, bool) else written
    try:
        value = float(written) if isinstance(written, float | str) else math.nan
    except ValueError:
        return None
    return value if math.isfinite(value) else None
