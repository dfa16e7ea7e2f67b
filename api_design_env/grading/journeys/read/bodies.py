"""The values of the data model that a body holds, however it is wrapped, nested or flattened."""

from dataclasses import dataclass, field
from typing import NamedTuple

from api_design_env.core.scenario import ID, STATUS, Entity, Path, Value
from api_design_env.core.shapes import Fields, Shape
from api_design_env.grading.journeys.read.vocabulary import Stems, Vocabulary, runs, stems_of
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import read_name

VERSION = "#version"
"""Stands for whatever tells one state of a record from the next."""
AS_IN_THE_MODEL = Shape("any", example=True)

_LONGEST_PATH = 4
_NO_RECORD = frozenset({"error", "problem", "failure", "pagination", "paging", "pageinfo"})
_WHOLES = thesaurus.WRAPPERS | {"raw", "original", "full", "dump"}
_COUNTS_OF_A_CALL = ("status", "code", "number", "size")
_VERSIONS = frozenset({"updatedat", "modifiedat", "lastmodifiedat", "lastupdatedat"})


class Seen(NamedTuple):
    name: str
    pointer: str
    """A JSON pointer, to the first row where there are several."""
    shape: Shape
    in_rows: bool
    """Whether the body has one for each of several records."""
    is_light: bool = False
    """It comes only when asked for, or as a link."""


@dataclass
class Contents:
    values: dict[Value, Seen] = field(default_factory=dict)
    revealed: set[Value] = field(default_factory=set)
    """What it may hold besides, which a client can't count on."""
    others: list[Seen] = field(default_factory=list)

    @property
    def has_rows(self) -> bool:
        return any(it.in_rows for value, it in self.values.items() if not value.record)


def read_body(vocabulary: Vocabulary, entity: str, body: Shape) -> Contents:
    reader = _Reader(vocabulary, entity)
    if body.element.fields or body.item or body.text:
        reader.record((), Seen("", "", body, False))
    return reader.contents


def as_fields(request: Shape) -> Shape:
    """A JSON Patch that lists its paths says what a plain edit of those fields says."""
    parts = request.element.fields
    if not (request.item and "op" in parts and "path" in parts and parts["path"].enum):
        return request
    paths = parts["path"].enum
    value = parts.get("value", AS_IN_THE_MODEL)._replace(required=False)
    shape = value if len(paths) == 1 or value.enum else AS_IN_THE_MODEL
    return Shape("object", fields=Fields((it.strip("/"), shape) for it in paths))


def add_whole_record(
    contents: Contents, vocabulary: Vocabulary, entity: str, path: Path, seen: Seen
) -> None:
    """For a record that is only named: the data model says what it holds."""
    whole = vocabulary.model.entity_at(entity, path)
    for name in whole.attributes:
        onward, attribute = whole.value_of(name)
        part = seen._replace(pointer=f"{seen.pointer}/{name}", shape=AS_IN_THE_MODEL)
        value = Value(vocabulary.model.follow(entity, path, onward), attribute)
        contents.values.setdefault(value, part)


def _holds_many(shape: Shape) -> bool:
    return shape.kind == "array" and ("maxItems", 1) not in shape.limits


def _is_about_the_call(seen: Seen, entity: Entity) -> bool:
    """As JSend's `status` and Spring's page `number` are."""
    name = read_name(seen.name).flat
    if name == STATUS and STATUS in entity.attributes and seen.shape.enum:
        states = map(stems_of, entity.attributes[STATUS].choices)
        return set(states).isdisjoint(map(stems_of, seen.shape.enum))
    is_the_models = name in entity.attributes and entity.attributes[name].type == "integer"
    return name in _COUNTS_OF_A_CALL and seen.shape.kind == "integer" and not is_the_models


class _Reader:
    def __init__(self, vocabulary: Vocabulary, subject: str) -> None:
        self.vocabulary, self.model, self.subject = vocabulary, vocabulary.model, subject
        self.contents = Contents()

    def record(self, path: Path, seen: Seen) -> None:
        """A field that stands for the record at `path`, or for several."""
        held = seen.shape.element
        if _holds_many(seen.shape):
            seen = seen._replace(pointer=f"{seen.pointer}/0", in_rows=True)
        entity = self.model.entity_at(self.subject, path)
        if held.fields:
            has_rows = not seen.in_rows and any(
                it.kind == "array" and it.element.fields for it in held.fields.values()
            )
            is_an_envelope = not (seen.in_rows or ID in held.fields) and any(
                it.element.fields and read_name(name).flat in thesaurus.WRAPPERS
                for name, it in held.fields.pairs
            )
            for name, shape in held.fields.pairs:
                pointer = f"{seen.pointer}/{name.replace('~', '~0').replace('/', '~1')}"
                inner = Seen(name, pointer, shape, seen.in_rows)
                if is_an_envelope and _is_about_the_call(inner, entity):
                    self.contents.others.append(inner)
                else:
                    self._field(path, entity.name, inner, has_rows)
        elif (named := self._model_named(entity.name, held)) is not None:
            whole = self.model.follow(self.subject, path, named)
            add_whole_record(self.contents, self.vocabulary, self.subject, whole, seen)
        elif held.kind in ("string", "integer"):
            if seen.name:
                self.contents.values.setdefault(Value(path, ID), seen)
        else:
            plain = (it for it in entity.attributes.values() if not (it.link or it.secret))
            self.contents.revealed.update(Value(path, it.name) for it in plain)

    def _field(self, path: Path, entity: str, seen: Seen, beside_rows: bool) -> None:
        stems, name, held = stems_of(seen.name), read_name(seen.name), seen.shape.element
        is_envelope = beside_rows and name.conventional and name.flat not in thesaurus.ID_WORDS
        found = None if is_envelope else self.vocabulary.place(entity, stems)
        if found is None and not held.fields and (found := self._linked(entity, stems)):
            seen = seen._replace(is_light=True)
        if found is None or len(path) + len(found.record) > _LONGEST_PATH:
            self._unplaced(path, entity, seen)
            return
        record = self.model.follow(self.subject, path, found.record)
        if not found.attribute:
            self.record(record, seen)
            return
        attribute = self.model.attribute_at(entity, found)
        choices = [it for it in held.fields.pairs if it[1].enum and attribute.choices]
        for inner, shape in choices[:1]:
            chosen = Seen(inner, f"{seen.pointer}/{inner}", shape, seen.in_rows)
            self.contents.values.setdefault(Value(record, attribute.name), chosen)
        is_a_group = choices or name.flat in thesaurus.WRAPPERS
        if held.fields and is_a_group and attribute.type != "object":
            self.record(path, seen)
            return
        if _holds_many(seen.shape) and attribute.unique:
            seen = seen._replace(pointer=f"{seen.pointer}/0", in_rows=True)
        self.contents.values.setdefault(Value(record, attribute.name), seen)
        self._reveal_inside(path, entity, held)

    def _unplaced(self, path: Path, entity: str, seen: Seen) -> None:
        stems, name, held = stems_of(seen.name), read_name(seen.name), seen.shape.element
        self.contents.others.append(seen)
        is_whole = name.flat in _WHOLES or ("raw" in stems and stems[-1] in ("row", "record"))
        is_opaque = held.kind != "string" and is_whole and not held.example
        is_about_the_page = name.flat == "page" and not any(it.item for _, it in held.walk())
        if "".join(stems) in _NO_RECORD or is_about_the_page:
            self.contents.others += [Seen(n, "", it, seen.in_rows) for n, it in held.walk()]
            self._reveal_inside(path, entity, held)
        elif name.flat == "included" and (kinds := self._kinds_named(entity, held)):
            for kind in kinds:
                is_many = any(it.many for it in self.model.along(entity, kind))
                beside = Seen("", f"{seen.pointer}/0", held, is_many or self.contents.has_rows)
                self.record(self.model.follow(self.subject, path, kind), beside)
        elif held.fields or is_opaque or self._model_named(entity, held) is not None:
            self.record(path, seen._replace(name=""))
        elif "version" in name.signals or name.flat in _VERSIONS:
            owner = self.vocabulary.place(entity, stems[:-1]) if len(stems) > 1 else None
            record = self.model.follow(self.subject, path, owner.record) if owner else path
            self.contents.values.setdefault(Value(record, VERSION), seen)
        elif held.kind in ("object", "any") and (whole := self._record_in(entity, stems)):
            self.record(self.model.follow(self.subject, path, whole.record), seen)
        elif not name.conventional:
            self._reveal(path, self.vocabulary.mentioned(entity, stems))

    def _kinds_named(self, entity: str, held: Shape) -> list[Path]:
        """Records that come beside the main ones say what they are, as in JSON:API."""
        kind = held.fields.get("type", AS_IN_THE_MODEL)
        found = (self.vocabulary.place(entity, stems_of(it)) for it in kind.enum or [kind.text])
        return [it.record for it in found if it and not it.attribute]

    def _record_in(self, entity: str, stems: Stems) -> Value | None:
        found = (self.vocabulary.place(entity, it) for it in runs(stems[: _LONGEST_PATH * 2]))
        return next((it for it in found if it and not it.attribute), None)

    def _reveal_inside(self, path: Path, entity: str, shape: Shape) -> None:
        for name, _ in shape.walk():
            self._reveal(path, self.vocabulary.mentioned(entity, stems_of(name)))

    def _reveal(self, path: Path, found: Value | None) -> None:
        if found:
            record = self.model.follow(self.subject, path, found.record)
            self.contents.revealed.add(Value(record, found.attribute))

    def _linked(self, entity: str, stems: Stems) -> Value | None:
        """A link serves for a record or a file, and for no other field."""
        found = self.vocabulary.linked_by(entity, stems)
        if found is None or not found.attribute:
            return found and Value(found.record, ID)
        return found if self.model.attribute_at(entity, found).bulky else None

    def _model_named(self, entity: str, shape: Shape) -> Path | None:
        if shape.kind != "unknown":
            return None
        found = self.vocabulary.place(entity, stems_of(shape.text))
        return found.record if found and not found.attribute else None
