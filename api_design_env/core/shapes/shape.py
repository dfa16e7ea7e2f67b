"""What a body or a field holds: the same value in every notation."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

ShapeKind = Literal["string", "integer", "number", "boolean", "array", "object", "any", "unknown"]


class Fields(dict[str, "Shape"]):
    """An object's fields in order. It is never changed, so it can be hashed."""

    __slots__ = ("_hash", "is_flat", "pairs", "size")

    def __init__(self, fields: Mapping[str, "Shape"] | Iterable[tuple[str, "Shape"]] = ()) -> None:
        super().__init__(fields)
        self.pairs = tuple(self.items())
        self._hash = hash(self.pairs)
        self.size, self.is_flat = 0, True
        for name, shape in self.pairs:
            self.size += len(name) + shape.size
            self.is_flat = self.is_flat and not (shape.item or shape.fields)

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fields) and self.pairs == other.pairs

    def __ne__(self, other: object) -> bool:
        return not self == other


class Shape(NamedTuple):
    kind: ShapeKind
    """`unknown` is text that names no built-in type: a model's name, a value or nonsense."""
    text: str = ""
    """The type as it was written, where it was written as text."""
    fields: Fields = Fields()
    item: "Shape | None" = None
    example: bool = False
    access: str = ""
    """`readOnly`, `writeOnly` or nothing."""
    name: str = ""
    """The name of the schema that it refers to."""
    format: str = ""
    """As JSON Schema names it: `date-time`, `uuid`, `binary`."""
    enum: tuple[str, ...] = ()
    required: bool = False
    """Whether the design says that the field must be there. Most notations leave that open."""
    nullable: bool = False
    limits: tuple[tuple[str, float | str], ...] = ()
    """Keywords that narrow its values, such as `maxLength`."""

    @property
    def element(self) -> "Shape":
        """What an array holds; any other shape itself."""
        return self.item.element if self.item else self

    @property
    def size(self) -> int:
        """About as many characters as it takes to write down."""
        rare = len(repr((self.enum, self.limits))) if self.enum or self.limits else 0
        own = 4 + len(self.text) + len(self.name) + len(self.format) + rare
        return own + self.fields.size + (self.item.size if self.item else 0)

    def walk(self) -> Iterator[tuple[str, "Shape"]]:
        """Every field, at any depth."""
        fields = self.element.fields
        return iter(fields.pairs) if fields.is_flat else _walk(fields)

    def without(self, access: str) -> "Shape":
        """A request holds no `readOnly` field, and a response no `writeOnly` one."""
        if self.item:
            return self._replace(item=self.item.without(access))
        if self.fields.is_flat and not any(field.access for field in self.fields.values()):
            return self
        pairs = self.fields.pairs
        kept = ((name, field.without(access)) for name, field in pairs if field.access != access)
        return self._replace(fields=Fields(kept))


def _walk(fields: Fields) -> Iterator[tuple[str, Shape]]:
    for name, shape in fields.pairs:
        yield name, shape
        if shape.fields or shape.item:
            yield from shape.walk()


EMPTY = Shape("object")
