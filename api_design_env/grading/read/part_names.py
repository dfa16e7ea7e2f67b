"""What one name can mean in a call, wherever it stands."""

from collections.abc import Iterable, Iterator

from api_design_env.core.model import Entity, Path, Value
from api_design_env.core.shapes import Shape
from api_design_env.grading.read.conventions import (
    BY_NAME,
    COUNTS,
    KINDS,
    TOLD_APART,
    Convention,
    Service,
    key_of,
)
from api_design_env.grading.read.envelopes import pointer_to
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.parts import Part
from api_design_env.grading.read.recipes import composed
from api_design_env.grading.read.resolver import Resolver, Use
from api_design_env.grading.read.types import model_named

_PLAIN = (*COUNTS, "reason", "guard", "command", "search")
"""These hold a count or words, and so no date, id or other format."""


class PartNames:
    """With no entity, the call is a service such as a login."""

    def __init__(
        self,
        resolver: Resolver,
        entity: str | None,
        service: Service | None,
        method: str,
        reads: bool,
    ) -> None:
        self.resolver, self.model, self.subject = resolver, resolver.model, entity
        self.service, self.method, self.reads = service, method, reads

    def convention(self, part: Part) -> Convention | None:
        name = part.name.partition("[")[0] if part.name.startswith("fields[") else part.name
        # A search that is a POST has in its body the lists that a GET has in its query.
        is_a_list_of_names = part.shape and part.shape.item and part.shape.item.kind == "string"
        as_a_query = self.reads and part.place == "body" and is_a_list_of_names
        convention = (
            (BY_NAME.get(("query", key_of(name))) if as_a_query else None)
            or BY_NAME.get((part.place, key_of(name)))
            or self._composed(part)
        )
        if convention and (shape := part.declared) and not self._can_hold(shape, convention, part):
            return None
        if convention is None or part.place not in ("query", "header", "body"):
            return convention
        fits = {"any call": True, "reads": self.reads, "writes": self.method != "GET"}
        return convention if fits[convention.fits] else None

    def _composed(self, part: Part) -> Convention | None:
        """The task's names, and those made from them, come before any recipe."""
        convention = composed(part.place, part.name)
        if convention is None or self.subject is None or not self.resolver.is_exact:
            return convention
        entity = self.model.entity_at(self.subject, part.record)
        is_the_tasks = self.resolver.meaning(entity.name, part.name).value
        return None if is_the_tasks or self.derived(entity, part, part).value else convention

    def _can_hold(self, shape: Shape, convention: Convention, part: Part) -> bool:
        """A convention's name says nothing where its type is a record, or can't do its job."""
        held = shape.element
        if held.kind == "unknown":
            is_for_records = convention.purpose in ("envelope", "group", "outcome", "operation")
            return is_for_records or not self.named_type(shape)
        purpose = convention.purpose
        if purpose == "bookkeeping" and held.format == "email":
            return False
        if purpose not in KINDS or held.fields or held.kind == "any":
            return True
        if purpose == "total" and part.place == "query":
            return True  # It asks for the total, and is none.
        if purpose in TOLD_APART and len(held.enum) > 1:
            return False
        if purpose in COUNTS and not all(map(str.isdigit, held.enum)):
            return False
        is_plain = held.format in ("", "int64", "decimal") or purpose not in _PLAIN
        return held.kind in KINDS[purpose] and is_plain

    def named_type(self, shape: Shape) -> Entity | None:
        """The entity that a type such as `Order[]` names."""
        held = shape.element
        return model_named(self.resolver, held.text)[0] if held.kind == "unknown" else None

    def whole_record(self, path: Path, part: Part) -> Iterator[Part]:
        """A record that is only named holds what the data model gives it."""
        assert self.subject is not None
        entity = self.model.entity_at(self.subject, path)
        for name in entity.fields:
            value = self.from_subject(path, entity.value_of(name))
            pointer = pointer_to(part.pointer, name)
            yield part._replace(name=name, value=value, shape=None, pointer=pointer, record=path)

    def every_value(self, path: Path) -> tuple[Value, ...]:
        assert self.subject is not None
        fields = self.model.entity_at(self.subject, path).fields.values()
        return tuple(
            Value(path, field.name) for field in fields if not (field.link or field.secret)
        )

    def derived(self, entity: Entity, named: Part, part: Part) -> Part:
        """A name that is made from one of the model's: `min_price`, `photo_url`, `line_count`."""
        is_sent = part.place in ("query", "header", "body")
        use: Use = ("filter" if self.reads else "write") if is_sent else "output"
        derived = self.resolver.derived(entity.name, read_name(named.name), use)
        if derived is None or part.place == "header":
            names = (named.name, *part.choices)
            return part._replace(touches=self.mentions(part.record, entity, names))
        value = derived.value and self.from_subject(part.record, derived.value)
        if derived.purpose:
            return part._replace(purpose=derived.purpose, touches=(value,) if value else ())
        field = derived.value and self.model.field_at(entity.name, derived.value)
        is_the_value = use == "write" and field and not (field.bulky or field.type == "binary")
        shape = part.shape if is_the_value else None
        return part._replace(value=value, shape=shape, is_light=not is_sent)

    def mentions(self, path: Path, entity: Entity, names: Iterable[str]) -> tuple[Value, ...]:
        values = (self.resolver.mentioned(entity.name, name) for name in names)
        return tuple(self.from_subject(path, value) for value in values if value)

    def from_subject(self, path: Path, value: Value) -> Value:
        if not path:
            return value
        assert self.subject is not None
        return Value(self.model.extend(self.subject, path, value.record), value.field)
