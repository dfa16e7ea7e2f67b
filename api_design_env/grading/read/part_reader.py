"""Accounts for every input and output of a call, as a `Part`."""

from collections.abc import Iterator

from api_design_env.contract import Parameter
from api_design_env.core import words
from api_design_env.core.model import ID, STATUS, Entity, Path, Value
from api_design_env.core.shapes import EMPTY, Fields, Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.conventions import BY_NAME, KINDS, Convention, PartPlace, key_of
from api_design_env.grading.read.envelopes import holds_many, unwrap
from api_design_env.grading.read.error_parts import error_parts
from api_design_env.grading.read.exact.derived import OPERATORS
from api_design_env.grading.read.files import is_the_content, only_describes_the_file
from api_design_env.grading.read.names import Likeness, read_name
from api_design_env.grading.read.part_names import PartNames
from api_design_env.grading.read.parts import FLAG, Part, child_of, children_of, only_touching
from api_design_env.grading.read.service_parts import service_part, service_parts

_LONGEST_PATH = 4
_ABOUT_A_REPLY = ("cursor", "total", "paging", "error")
"""These describe a reply, so they don't stand among the fields of its rows."""
ERROR_NAMES = ("error", "message", "errormessage", "warning")
_THE_FILE = ("file", "downloadurl")
_ROWS_OF_A_BATCH_OR_FEED = words.stems("inputs updates updated changes events")
_AMOUNTS = frozenset(words.stems("amount value units nanos micros cents minor"))
_MONEY_WORDS = _AMOUNTS.union(
    words.stems("currency code iso in scale exponent precision fraction digits formatted")
)
_MEASURE_PARTS = ("amount", "value", "unit", "currency", "currencycode")
_NAMES_A_FIELD = frozenset(words.stems("field fieldname property propertyname attribute column"))
_IN_A_CLAUSE = _NAMES_A_FIELD.union(
    words.stems("filters and or operator op value highvalue direction order")
)


class PartReader(PartNames):
    def parameter(self, parameter: Parameter) -> Part:
        last = read_name(parameter.name).words[-1:]
        part = Part(
            parameter.name,
            parameter.place,
            required=parameter.required,
            many=parameter.is_list or any(word.endswith("s") and word != STATUS for word in last),
            choices=FLAG if parameter.is_flag else parameter.values,
            description=parameter.description,
        )
        part = self.name(part)
        if part.purpose in KINDS and (parameter.is_flag or parameter.values == ("*",)):
            return part._replace(purpose="option" if part.purpose == "total" else None)
        is_a_key_header = part.value is not None and part.place == "header"
        return part._replace(required=not parameter.optional) if is_a_key_header else part

    def name(self, part: Part) -> Part:
        """A part that has no fields of its own: a parameter or a header."""
        convention = self.convention(part)
        if self.subject is None:
            return service_part(self, part, convention)
        written = part.name
        if part.place != "query":
            written = written[2:] if written[:2].lower() == "x-" else written
        meaning = self.resolver.meaning(self.subject, written)
        is_its_field = (
            part.place == "query" and meaning.field(Likeness.SAME) and not meaning.referred
        )
        if convention and not is_its_field:
            return part._replace(purpose=convention.purpose)
        if value := meaning.value:
            value = Value(value.record, value.field or ID)
            if part.place == "query" or self.model.field_at(self.subject, value).unique:
                return part._replace(value=value)
        if meaning.referred and not self.resolver.is_exact:
            return part._replace(purpose="reference")
        return self.derived(self.model.entities[self.subject], part._replace(name=written), part)

    def body(self, shape: Shape, place: PartPlace, expects_many: bool = False) -> tuple[Part, ...]:
        if shape == EMPTY:
            return ()
        whole = Part("", place, shape=_patched_fields(shape) if place == "body" else shape)
        if self.subject is None:
            return tuple(service_parts(self, whole))
        if place == "error":
            return tuple(error_parts(self, whole))
        return tuple(self._record((), whole, expects_many))

    def _record(self, path: Path, part: Part, expects_many: bool = False) -> Iterator[Part]:
        """A part that stands for the record at `path`, or for several."""
        assert self.subject is not None and part.shape is not None
        entity = self.model.entity_at(self.subject, path)
        inside = unwrap(self.resolver, entity.name, part.shape, expects_many)
        rows = part.many or inside.has_rows
        for layer in inside.layers:
            outer = part._replace(
                shape=None, pointer=part.pointer + layer.pointer, many=part.many or layer.many
            )
            if not self._is_an_envelope(entity, layer.holder):
                yield child_of(outer, layer.holder, Shape("string"))
            for child in children_of(outer, layer.fields):
                for found in self._field(path, entity, child, about_the_reply=True):
                    # A link to the page is no id of its rows.
                    is_astray = rows and not found.many and found.place == "response"
                    yield only_touching(found) if is_astray and found.record == path else found
        content = part._replace(
            pointer=part.pointer + inside.pointer, shape=inside.content, many=rows
        )
        if inside.content.fields:
            yield from self._fields(path, entity, content)
        elif inside.named is entity and (
            inside.content.kind != "string" or inside.content.text[:1].isupper()
        ):
            yield from self.whole_record(path, content)
        elif content.is_open or (inside.content.kind == "unknown" and not inside.content.example):
            yield content._replace(touches=self.every_value(path), record=path)
        elif path or rows:
            yield content._replace(value=Value(path, ID), record=path)
        else:
            yield content._replace(purpose="envelope")

    def _is_an_envelope(self, entity: Entity, written: str) -> bool:
        meaning = self.resolver.meaning(entity.name, written)
        if meaning.name.flat in thesaurus.WRAPPERS or meaning.referred or meaning.value:
            return True
        is_usual = key_of(written) in _ROWS_OF_A_BATCH_OR_FEED
        return is_usual or all(map(self.resolver.says, meaning.name.words))

    def _fields(self, path: Path, entity: Entity, record: Part) -> Iterator[Part]:
        assert record.shape is not None
        fields, meaning = record.shape.fields, self.resolver.meaning
        names = self._renamed(entity, fields) if "name" in fields and ID not in fields else {}
        for name, shape in fields.pairs:
            value = meaning(entity.name, name).value
            is_plain = value and value.field and not (shape.fields or shape.item)
            if name in names:
                yield child_of(record, name, shape, Value(path, names[name]), path)
            elif name == "source" and not value and shape.fields and "event_type" in fields:
                yield from self._record(path, child_of(record, name, shape))  # As Box sends it.
            elif name == "type" and self._is_a_type_tag(entity, fields):
                yield child_of(record, name, shape)._replace(purpose="type tag")
            elif (
                value
                and is_plain
                and (value.field == ID or (record.place, key_of(name)) not in BY_NAME)
            ):
                yield child_of(record, name, shape, self.from_subject(path, value), path)
            else:
                yield from self._field(
                    path, entity, child_of(record, name, shape), about_the_reply=False
                )

    def _renamed(self, entity: Entity, fields: Fields) -> dict[str, str]:
        """Google's `name` is a record's id, and its `display_name` the name that people read."""
        shown = next((name for name in fields if read_name(name).flat == "displayname"), None)
        own = self.resolver.meaning(entity.name, "name").field(Likeness.ALIAS)
        if own and shown:
            return {"name": ID, shown: own.name}
        others = (self.resolver.meaning(entity.name, name) for name in fields if name != "name")
        is_taken = own is None or any(other.field(Likeness.SAME) is own for other in others)
        return {"name": ID} if is_taken else {}

    def _is_a_type_tag(self, entity: Entity, fields: Fields) -> bool:
        is_an_identifier = fields.keys() <= {"type", ID} and "type" not in entity.fields
        return is_an_identifier or "attributes" in fields

    def _field(
        self, path: Path, entity: Entity, part: Part, about_the_reply: bool
    ) -> Iterator[Part]:
        part = part._replace(record=path)
        assert part.shape is not None
        meaning = self.resolver.meaning(entity.name, part.name)
        value, convention = meaning.value, self.convention(part)
        if value and len(path) + len(value.record) > _LONGEST_PATH:
            value = None
        if convention and value and self._gives_way(entity, part, value, about_the_reply):
            value = None
        if convention and not about_the_reply and part.place == "response":
            is_in_a_row = bool(path) or part.many or convention.purpose == "error"
            is_misplaced = convention.purpose in _ABOUT_A_REPLY and is_in_a_row
            convention = (
                None if is_misplaced and key_of(part.name) not in ERROR_NAMES else convention
            )
        if value and not value.field:
            yield from self._record(self.from_subject(path, value).record, part)
        elif value:
            yield from self._value(path, entity, part, value)
        elif convention:
            yield from self._conventional(path, entity, part, convention)
        elif meaning.referred and not self.resolver.is_exact:
            yield part._replace(purpose="reference")
        elif part.shape and part.shape.element.fields:
            yield from self._group(path, entity, part)
        elif part.is_open:
            yield part._replace(touches=self._open_touches(path, entity, part))
        elif part.shape and self.named_type(part.shape):
            yield part._replace(touches=self.mentions(path, entity, [part.shape.element.text]))
        else:
            yield self.derived(entity, part, part)

    def _gives_way(self, entity: Entity, part: Part, value: Value, about_the_reply: bool) -> bool:
        """Whether a name that is both the model's and a convention's is meant as the convention."""
        assert part.shape is not None
        if value.field == ID:
            return False
        if value.record and value.field:
            return True
        if about_the_reply and part.place == "response":
            return bool(value.field)
        if value.field == STATUS and part.place == "response" and part.many:
            return part.shape.kind == "integer" or (
                "failed" in part.shape.enum and "failed" not in entity.fields[STATUS].choices
            )
        is_shortened = not self.resolver.meaning(entity.name, part.name).field(Likeness.SAME)
        return self.reads and part.place == "body" and is_shortened

    def _value(self, path: Path, entity: Entity, part: Part, value: Value) -> Iterator[Part]:
        assert part.shape is not None
        field, inner = self.model.field_at(entity.name, value), part.shape.element.fields
        found = part._replace(value=self.from_subject(path, value))
        if field.unique and holds_many(part.shape):
            found = found._replace(many=True, pointer=f"{part.pointer}/0")
        state = next(
            (child for child in children_of(part, inner) if child.shape and child.shape.enum), None
        )
        if state and field.name == STATUS and not field.parts:
            # Kubernetes' `status` is a group, in which the state is one field.
            yield state._replace(value=found.value, record=path)
            rest = Fields(pair for pair in inner.pairs if pair[0] != state.name)
            yield from self._fields(path, entity, part._replace(shape=Shape("object", fields=rest)))
            return
        known = set(map(key_of, field.parts))
        strange = Fields(pair for pair in inner.pairs if key_of(pair[0]) not in known)
        children = list(children_of(part, strange)) if field.type != "object" or known else []
        if self.reads and part.place == "body" and children:
            # `{"after": ..., "before": ...}` under a field's name is a filter for each.
            yield from (self._operator(found, child) for child in children)
            return
        is_money = field.type == "money"
        if is_money and inner and all(map(_lacks_an_amount, inner)):
            yield part
            return
        is_a_returned_file = field.type == "binary" and part.place == "response"
        if is_a_returned_file and only_describes_the_file(part.shape):
            found = only_touching(found)
        yield found._replace(required=found.required or any(child.required for child in children))
        for child in children:
            convention = BY_NAME.get(("response", key_of(child.name)))
            is_of_a_file = (convention and convention.purpose in ("upload", "links", "paging")) or (
                child.shape and is_the_content(child.name, child.shape)
            )
            is_of_money = _is_of_money(child.name) and (
                is_money or not _AMOUNTS.isdisjoint(words.stems(child.name))
            )
            is_of_a_measure = is_of_money or key_of(child.name) in _MEASURE_PARTS
            if not (is_of_a_measure or (field.type == "binary" and is_of_a_file)):
                yield child._replace(touches=self.mentions(path, entity, [child.name]))

    def _operator(self, filtered: Part, child: Part) -> Part:
        said = [word for word in read_name(child.name).words if word not in ("at", "on", "or")]
        if not OPERATORS.issuperset(said):
            return child
        name = "_".join((filtered.name, *said))
        return child._replace(name=name, value=filtered.value, purpose=filtered.purpose, shape=None)

    def _conventional(
        self, path: Path, entity: Entity, part: Part, convention: Convention
    ) -> Iterator[Part]:
        assert part.shape is not None
        purpose, inner = convention.purpose, part.shape.element.fields
        holds_the_record = purpose in ("envelope", "group") and not convention.may_be_open
        if key_of(part.name) == "included" and inner:
            yield from self._side_loaded(path, entity, part)
        elif self.named_type(part.shape) or (
            holds_the_record and part.shape.kind in ("object", "array", "unknown", "any")
        ):
            yield from self._record(path, part)
        elif purpose == "links" and key_of(part.name) in thesaurus.SELF_LINKS | {"url", "uri"}:
            yield part._replace(value=Value(path, ID), shape=None, is_light=True)
        elif part.is_open and not (convention.may_be_open and _may_be_open(part, convention)):
            yield part._replace(touches=self.every_value(path))
        elif (
            purpose in ("expression", "order")
            and (listed := _fields_in_clauses(part.shape)) is not None
        ):
            yield part._replace(purpose=purpose, shape=None, choices=listed)
        elif purpose == "version" and "number" in inner:
            yield part._replace(purpose=purpose, required=part.required or inner["number"].required)
            yield from (child for child in children_of(part, inner) if child.name != "number")
        elif purpose == "timestamp" and inner and part.shape.item and self._ends_a_batch(part):
            yield from self._record(path, part)
        elif key_of(part.name) in _THE_FILE and part.place == "response" and not inner:
            files = [Value(path, f.name) for f in entity.declared if f.type == "binary"]
            yield part._replace(purpose=purpose, touches=tuple(files) if len(files) == 1 else ())
        elif purpose == "upload" and _is_a_hash(part.name) and not inner:
            hashes = (Value(path, f.name) for f in entity.declared if _is_a_hash(f.name))
            yield part._replace(purpose=purpose, touches=tuple(hashes))
        elif purpose in ("timestamp", "period") and inner:
            filtered = part._replace(purpose=purpose)
            yield from (self._operator(filtered, child) for child in children_of(part, inner))
        else:
            yield part._replace(purpose=purpose)
            about_the_reply = purpose not in ("free data", "expression")
            for child in children_of(part, inner):
                if purpose == "error" and _lists_fields_at_fault(child):
                    yield child._replace(purpose=purpose)
                    continue
                # A list of links is about one record.
                child = child._replace(many=part.many) if purpose == "links" else child
                for found in self._field(path, entity, child, about_the_reply):
                    is_a_link = purpose == "links" and not found.is_accounted_for
                    is_a_link = is_a_link and all(
                        map(self.resolver.says, read_name(found.name).words)
                    )
                    yield found._replace(purpose=purpose, touches=()) if is_a_link else found

    def _ends_a_batch(self, part: Part) -> bool:
        """A batch may answer with the records that it `created` or `updated`."""
        is_at_the_top = part.place == "response" and part.pointer.count("/") == 1
        return is_at_the_top and not self.reads and len(read_name(part.name).words) == 1

    def _group(self, path: Path, entity: Entity, part: Part) -> Iterator[Part]:
        """An object of the design's own may group a record's fields, under a name from the task."""
        assert part.shape is not None
        name, element = read_name(part.name), part.shape.element
        inner = list(self._fields(path, entity, part._replace(shape=element)))
        own = {word for field in element.fields for word in read_name(field).words}
        is_named = all(word in own or self.resolver.says(word) for word in name.words)
        if is_named and not part.shape.item and any(found.value for found in inner):
            yield from inner
        else:
            told = (value for found in inner for value in (found.value, *found.touches) if value)
            yield part._replace(touches=tuple(told))

    def _side_loaded(self, path: Path, entity: Entity, part: Part) -> Iterator[Part]:
        """JSON:API's `included` says which records it holds by its `type`, or by its fields."""
        assert part.shape is not None and self.subject is not None
        held = part.shape.element
        kind = held.fields.get("type", EMPTY)
        values = (
            self.resolver.meaning(entity.name, name).value for name in kind.enum or [kind.text]
        )
        records = [value.record for value in values if value and value.record and not value.field]
        records = records or self._holders_of(entity, held.fields.get("attributes", EMPTY).fields)
        found: list[Part] = []
        for record in records:
            many = any(hop.many for hop in self.model.along(entity.name, record))
            row = part._replace(shape=held, pointer=f"{part.pointer}/0", many=many)
            found += self._record(self.model.extend(self.subject, path, record), row)
        known = {inner.pointer for inner in found if inner.is_accounted_for}
        yield from (
            inner for inner in found if inner.is_accounted_for or inner.pointer not in known
        )
        if not records:
            yield part._replace(touches=self.mentions(path, entity, (n for n, _ in held.walk())))

    def _holders_of(self, entity: Entity, fields: Fields) -> list[Path]:
        """The linked records that have any of these fields."""
        hops, meaning = self.model.hops[entity.name].values(), self.resolver.meaning
        return [
            (hop.name,)
            for hop in hops
            if any(meaning(hop.target, name).field(Likeness.SAME) for name in fields)
        ]

    def _open_touches(self, path: Path, entity: Entity, part: Part) -> tuple[Value, ...]:
        """An object that is not spelled out may hold its record, or one that its name mentions."""
        values = (
            self.resolver.meaning(entity.name, word).value for word in read_name(part.name).words
        )
        records = (value for value in values if value and not value.field)
        return self.every_value(self.from_subject(path, next(records, Value((), ""))).record)


def _is_a_hash(name: str) -> bool:
    return key_of(name).endswith(("checksum", "sha256", "md5", "digest", "hash", "fingerprint"))


def _is_of_money(name: str) -> bool:
    return _MONEY_WORDS.issuperset(words.stems(name))


def _lacks_an_amount(name: str) -> bool:
    is_about_the_amount = _is_of_money(name) and _AMOUNTS.isdisjoint(words.stems(name))
    return is_about_the_amount or "currency" in key_of(name)


def _fields_in_clauses(shape: Shape) -> tuple[str, ...] | None:
    """The fields that a filter or a sort offers in `{"field": ..., "operator": ...}`."""
    inner = [(key_of(name), held) for name, held in shape.walk()]
    named = [held for key, held in inner if key in _NAMES_A_FIELD]
    if not named or any(key not in _IN_A_CLAUSE for key, _ in inner):
        return None
    are_listed = all(held.enum for held in named)
    return tuple(choice for held in named for choice in held.enum) if are_listed else ()


def _lists_fields_at_fault(part: Part) -> bool:
    item = part.shape.item if part.shape else None
    return key_of(part.name) == "field" and item is not None and item.kind == "string"


def _may_be_open(part: Part, convention: Convention) -> bool:
    return convention.purpose != "error" or key_of(part.name) in ERROR_NAMES


def _patched_fields(request: Shape) -> Shape:
    """A JSON Patch that lists its paths says what a plain update of those fields says."""
    steps = request.element.fields
    if not (request.item and "op" in steps and "path" in steps and steps["path"].enum):
        return request
    paths, value = steps["path"].enum, steps.get("value", EMPTY)
    shape = value._replace(required=False) if value.enum else Shape("any", example=True)
    return Shape("object", fields=Fields((path.strip("/"), shape) for path in paths))
