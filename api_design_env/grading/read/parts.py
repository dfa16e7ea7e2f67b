"""An input or an output of a call: a value of the data model, a convention, or neither."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core.model import Path, Value
from api_design_env.core.shapes import Fields, Shape
from api_design_env.core.shapes.type_names import is_plain_type, read_type
from api_design_env.grading.read.conventions import PartPlace, Purpose
from api_design_env.grading.read.envelopes import holds_many, pointer_to

FLAG = ("true", "false")


class Part(NamedTuple):
    name: str
    place: PartPlace
    value: Value | None = None
    """From the endpoint's entity."""
    purpose: Purpose | None = None
    """The convention that it follows, if it is no value."""
    shape: Shape | None = None
    """None for a parameter, and for a field of a record that is only named."""
    pointer: str = ""
    """Its JSON pointer in a body, to the first row where there are several."""
    required: bool = False
    many: bool = False
    """Whether it holds several values, or stands in each of several rows."""
    choices: tuple[str, ...] = ()
    description: str = ""
    record: Path = ()
    """The record on which it stands."""
    is_light: bool = False
    """It comes only when asked for, or as a link."""
    touches: tuple[Value, ...] = ()
    """The values that it may disclose or change, although a client can't count on that."""

    @property
    def is_accounted_for(self) -> bool:
        return self.value is not None or self.purpose is not None

    @property
    def is_an_enum(self) -> bool:
        """Whether it takes only its `choices`. A lone one may be just a sample."""
        is_said = self.description.startswith("enum") or self.place not in ("query", "header")
        return self.choices not in ((), FLAG) and (len(self.choices) > 1 or is_said)

    @property
    def declared(self) -> Shape | None:
        """Its type. A parameter has one only where its whole remark is a type: `page (uuid)`."""
        if self.shape or not self.description.isalpha() or not is_plain_type(self.description):
            return self.shape
        return read_type(self.description)

    @property
    def is_open(self) -> bool:
        """Whether it is an object or a list whose contents the design doesn't spell out."""
        element = self.shape.element if self.shape else None
        if element is None or element.fields or element.nullable:
            return False
        return element.kind in ("object", "array", "any") and not element.example


def children_of(parent: Part, fields: Fields) -> Iterator[Part]:
    parent = _as_a_row(parent)
    return (child_of(parent, name, shape) for name, shape in fields.pairs)


def _as_a_row(part: Part) -> Part:
    """An array's fields stand in each of its items."""
    if part.shape is None or part.shape.item is None:
        return part
    many = part.many or holds_many(part.shape)
    return part._replace(shape=part.shape.element, pointer=f"{part.pointer}/0", many=many)


def child_of(
    parent: Part, name: str, shape: Shape, value: Value | None = None, record: Path = ()
) -> Part:
    choices = FLAG if shape.kind == "boolean" else shape.element.enum
    # `ids: ["string, required"]` is the only way to write that a list must be sent.
    required = (shape.required or shape.element.required) and not shape.nullable
    pointer = pointer_to(parent.pointer, name)
    return Part(
        name, parent.place, value, None, shape, pointer, required, parent.many, choices, "", record
    )


def only_touching(part: Part) -> Part:
    if part.value is None:
        return part
    return part._replace(value=None, purpose="links", touches=(part.value, *part.touches))
