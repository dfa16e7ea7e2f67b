"""What a call does to the data model: which record it picks, and what it changes and discloses.

It assumes the worst caller, who leaves out what is optional and sends anything that is open.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.goals import Action, Effect
from api_design_env.core.model import ID, STATUS, DataModel, Field, Path, Value
from api_design_env.grading.read.choices import ChoiceReader, tells_the_version
from api_design_env.grading.read.conventions import Purpose, key_of, path_purpose
from api_design_env.grading.read.exact.resolver import ExactResolver
from api_design_env.grading.read.files import only_describes_the_file
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.outcomes import has_outcomes
from api_design_env.grading.read.page_schemes import told_apart
from api_design_env.grading.read.part_reader import PartReader
from api_design_env.grading.read.parts import Part
from api_design_env.grading.read.targets import PathTarget

VERSION = "#version"
"""Stands in a `Value` for whatever tells one version of a record from the next."""

_NEW_IDS = frozenset(words.stems("location operationlocation operationid jobid taskid resourceid"))


class Behavior:
    """Only a task that gives its names has one: it takes an exact reading of every part."""

    def __init__(
        self,
        resolver: ExactResolver,
        call: Call,
        target: PathTarget,
        reader: PartReader,
        parts: tuple[Sequence[Part], Sequence[Part]],
    ) -> None:
        assert target.entity is not None
        self.resolver, self.model, self.entity = resolver, resolver.model, target.entity
        self._call, self._target, self._reader = call, target, reader
        self._names = resolver.vocabulary.on[self.entity.name]
        inputs, outputs = parts
        writes = call.method not in ("GET", "DELETE", "HEAD", "OPTIONS", "QUERY")
        named = self._names.transitions(target.tail) if writes else frozenset()
        self.always_transitions = bool(named)
        """Whether its path names a transition, so that every call makes it."""
        self._choices = choices = ChoiceReader(resolver, call, reader, self.entity)
        refined = [found for part in inputs for found in choices.refined(part, bool(named))]
        self.inputs, self.outputs = told_apart(refined, outputs)
        keys = [part for part in self.inputs if part.value and self._picks(part.value)]
        self.action = self._action(keys)
        self.pickers = self._pickers(keys)
        """The inputs of which any one says which record the call is about."""
        self.writes = self._writes() if self.action in ("create", "update") else {}
        chosen, self.skips_to = self._states_chosen()
        self.transitions = named | chosen
        if self.action == "update" and not (self.writes or self.transitions or self.skips_to):
            self.action = None
        self.has_rows = any(part.many and part.value and not part.value.record for part in outputs)
        self.shown = self._shown()

    def taking(self, *purposes: Purpose) -> list[Part]:
        return [part for part in self.inputs if part.purpose in purposes]

    @cached_property
    def takes_many(self) -> bool:
        own = (part for value, part in self.writes.items() if not self.is_a_child(value))
        return any(part.many for part in (*self.pickers, *own))

    @cached_property
    def needs_a_version(self) -> bool:
        is_insisted_on = 428 in self._call.errors
        return any(part.required or is_insisted_on for part in self.taking("version"))

    @cached_property
    def leads_on(self) -> bool:
        """Whether the response gives a cursor or a link to the next page."""
        return any(part.purpose == "cursor" or _is_an_open_block(part) for part in self.outputs)

    @cached_property
    def links_on(self) -> bool:
        """Whether the response gives the whole address of the next page."""
        names = (read_name(part.name).words for part in self.outputs if part.purpose == "cursor")
        return any(name[-1] in ("link", "url", "uri", "next") for name in names)

    @cached_property
    def shown_by_record(self) -> dict[Path, list[tuple[str, Part]]]:
        """The fields that it shows of its own record, and of each that this one links to."""
        records: dict[Path, list[tuple[str, Part]]] = {}
        for value, part in self.shown.items():
            records.setdefault(value.record, []).append((value.field, part))
        return {path: fields for path, fields in records.items() if not self._hops_to_many(path)}

    @cached_property
    def embedded_rows(self) -> list[tuple[Path, Value, Part]]:
        """The values in a list inside its record, each with the path to that list."""
        inside = ((value, part) for value, part in self.shown.items() if part.many and value.record)
        return [
            (value.record[: ends[0]], value, part)
            for value, part in inside
            if len(ends := self._hops_to_many(value.record)) == 1
        ]

    def _hops_to_many(self, path: Path) -> list[int]:
        return [
            end for end, hop in enumerate(self.model.along(self.entity.name, path), 1) if hop.many
        ]

    @cached_property
    def is_an_operation(self) -> bool:
        """Whether it answers as Google's slow calls do, with an operation that may not be done."""
        return any(part.purpose == "operation" and part.name == "done" for part in self.outputs)

    @cached_property
    def has_total(self) -> bool:
        return any(part.purpose == "total" for part in self.outputs)

    @cached_property
    def counts_rows(self) -> bool:
        totals = (words.stems(part.name) for part in self.outputs if part.purpose == "total")
        return any("page" not in said for said in totals)

    @cached_property
    def has_outcomes(self) -> bool:
        """Whether the response says of each item if it failed."""
        return has_outcomes(self.outputs)

    @cached_property
    def sortable(self) -> set[Value]:
        orders = self.taking("order")
        listed = {value for part in orders for value in part.touches}
        is_open = any(not part.choices and "dir" not in key_of(part.name) for part in orders)
        return listed or (set(self.shown) if is_open else set())

    @cached_property
    def sets(self) -> dict[Effect, Part]:
        """Each field that the request sets, also on a record that it creates."""
        return {
            written(self.model, self.entity.name, value): part
            for value, part in self.writes.items()
        }

    @cached_property
    def effects(self) -> frozenset[Effect]:
        """What it can do. The fields of a new record are part of creating it."""
        name = self.entity.name
        if self.action in ("read", None):
            return frozenset()
        created = {name} if self.action == "create" else set()
        children = (value.record[:1] for value in self.writes if self.is_a_child(value))
        created.update(self.model.entity_at(name, hop).name for hop in children)
        return frozenset((
            *(Effect(entity, "create") for entity in created),
            *(effect for effect in self.sets if effect.entity not in created),
            *(Effect(name, "action", verb) for verb in self.transitions),
            *[Effect(name, "delete")] * (self.action == "delete"),
        ))  # fmt: skip

    @cached_property
    def possible_effects(self) -> frozenset[Effect]:
        """With every field that it sets, and all that an input which is unaccounted for may set."""
        if self.action == "read":
            return frozenset()
        touched = (
            value for part in self.inputs if not part.is_accounted_for for value in part.touches
        )
        settable = (v for v in touched if not self.model.field_at(self.entity.name, v).server)
        return self.effects.union(
            self.sets, (written(self.model, self.entity.name, v) for v in settable)
        )

    @cached_property
    def disclosed(self) -> dict[Value, bool]:
        """Each value that a caller can learn, and whether a response holds it outright."""
        asked = (
            self.inputs
            if self.action == "read"
            else [part for part in self.inputs if part.place == "header" or _shapes_the_reply(part)]
        )
        told = [value for part in (*asked, *self.outputs) for value in part.touches]
        filters = (part.value for part in asked if part.value and self.action == "read")
        told += (v for v in filters if not self.model.field_at(self.entity.name, v).secret)
        return dict.fromkeys(told, False) | {
            value: True for value in self.shown if value.field != VERSION
        }

    @cached_property
    def exposed(self) -> dict[tuple[str, Field], bool]:
        """The same by field, each with its entity."""
        return {
            field: is_returned
            for value, is_returned in self.disclosed.items()
            for field in self.model.fields_behind(self.entity.name, value)
        }

    def is_a_child(self, value: Value) -> bool:
        return bool(value.record) and self.model.hops[self.entity.name][value.record[0]].many

    def _picks(self, value: Value) -> bool:
        """A record's own key picks it, and so does the key of a record that points to it."""
        hops = self.model.along(self.entity.name, value.record)
        is_one_to_one = all(hop.many or hop.link.unique for hop in hops)
        return is_one_to_one and self.model.field_at(self.entity.name, value).unique

    def _action(self, keys: Sequence[Part]) -> Action | None:
        target, method = self._target, self._call.method
        tail = target.tail
        if target.kind == "other":
            return None
        if target.kind in ("list", "read", "view"):
            return "read"
        if target.kind == "delete" or path_purpose(*tail) == "deleting verb":
            return "delete"
        if self.always_transitions or (tail and (self._names.flag(tail) or method == "DELETE")):
            return "update"
        if method != "POST":
            return "create" if self._is_an_upsert(keys) else "update"
        if target.kind == "update" or any(
            part.place == "path" for part in keys if not self._is_a_link(part)
        ):
            return "update"
        sent = [
            part
            for part in self.inputs
            if part.place != "path" and (part.value or part.purpose == "command")
        ]
        is_a_view = any(segment.is_view for segment in target.segments)
        if (
            keys
            and set(sent) <= set(keys)
            and (tail or is_a_view)
            and self._call.successes[:1] != (201,)
        ):
            return "read"
        is_addressed = self.taking("command") or any(part.value == Value((), ID) for part in keys)
        is_a_change = ((tail or target.bulk) and is_addressed) or self._is_about_the_callers_own()
        return "update" if is_a_change else "create"

    def _is_about_the_callers_own(self) -> bool:
        """A POST to `/bidders/me` or `/me/team:upload-logo` is. One to `/me/team` creates."""
        segments = self._target.segments
        *_, subject = (segment for segment in segments if segment.entity)
        if subject.is_callers or segments[-1].is_callers:
            return subject.is_single or bool(subject.step.keys) or subject is not segments[-1]
        is_under_me = any(segment.is_callers for segment in segments)
        return is_under_me and subject.is_single and bool(self._target.tail)

    def _is_a_link(self, part: Part) -> bool:
        return bool(part.value and part.value.record and not self.is_a_child(part.value))

    def _is_an_upsert(self, keys: Sequence[Part]) -> bool:
        """A PUT creates where it answers 201, or where only its links say which record it is."""
        if self._call.method != "PUT" or self._target.tail:
            return False
        if not self.entity.key:
            return True
        has_only_links = not keys and any(part.place == "path" for part in self.inputs)
        is_keyed = any(part.place == "path" for part in keys)
        return (is_keyed and self._call.successes == (201,)) or (
            has_only_links and not self._target.bulk
        )

    def _pickers(self, keys: list[Part]) -> list[Part]:
        """In a write, a key that isn't needed to find the record is a field to change."""
        if self.action == "create":
            return []
        if self.action == "read":
            return [part for part in keys if part.purpose != "expression"] or keys
        addressed = [
            part
            for part in keys
            if part.place != "body" or part.value == Value((), ID) or self._is_a_proof(part)
        ]
        return addressed or keys[:1]

    def _is_a_proof(self, part: Part) -> bool:
        """A write that takes a secret which picks the record checks it, and doesn't set it."""
        assert part.value is not None
        field = self.model.field_at(self.entity.name, part.value)
        return field.secret and (field.server or self.always_transitions or self.action == "delete")

    def _writes(self) -> dict[Value, Part]:
        creates = self.action == "create"
        sent = (
            p
            for p in self.inputs
            if p not in self.pickers and (creates or p.place in ("body", "query"))
        )
        writes = {
            part.value: part
            for part in sent
            if part.value and not (self._is_a_check(part) or self._lacks_its_file(part))
        }
        if creates:
            # An address may also have a new record's id, and the ids of its parent's owners.
            return {
                value: part
                for value, part in writes.items()
                if part.place != "path" or (value != Value((), ID) and len(value.record) < 2)
            }
        tail = [word for word in self._target.tail if path_purpose(word) != "editing verb"]
        carriers = [part for part in self.taking("upload", "envelope") if self._carries(part)]
        if (
            flag := self._names.flag(self._target.tail)
            if self._target.tail and not self.always_transitions
            else None
        ):
            writes.setdefault(Value((), flag), Part(flag, "path"))
        elif not writes and tail:
            # `PUT /dishes/{id}/photo/content` sets the photo.
            named = tail[:-1] if carriers and path_purpose(tail[-1]) == "view" else tail
            for value in self._choices.values_in([" ".join(tail), " ".join(named)]):
                is_by_id = bool(value.record) and ID in self._call.request.fields
                if carriers or is_by_id or self._call.method == "DELETE":
                    writes[value] = carriers[0] if carriers else Part(" ".join(tail), "path")
        return writes

    def _carries(self, part: Part) -> bool:
        """A file's name or size stands for it only where the reply says where to send it."""
        is_the_file = part.purpose == "envelope" or key_of(part.name) in ("file", "uploadid")
        is_bytes = part.shape is not None and part.shape.format == "binary"
        return is_the_file or is_bytes or self._says_where_to_upload()

    def _says_where_to_upload(self) -> bool:
        """A create's `Location` is the new record's, and a `location` field is just data."""
        has_a_location = self.action != "create" and any(
            key_of(part.name).endswith("location") and not part.value for part in self.outputs
        )
        return has_a_location or any(key_of(p.name).endswith("uploadurl") for p in self.outputs)

    def _lacks_its_file(self, part: Part) -> bool:
        """Whether an input for a file can't deliver it: it is in the query, or only metadata."""
        assert part.value is not None
        field = self.model.field_at(self.entity.name, part.value)
        if field.type != "binary":
            return False
        if part.place == "query":
            return key_of(part.name) == key_of(field.name)
        is_described = part.shape is not None and only_describes_the_file(part.shape)
        return is_described and not self._says_where_to_upload()

    def _is_a_check(self, part: Part) -> bool:
        """A secret that the server made, such as a PIN, is sent as proof."""
        assert part.value is not None
        field = self.model.field_at(self.entity.name, part.value)
        return (
            field.secret
            and not part.value.record
            and self.action != "create"
            and (field.server or self.always_transitions)
        )

    def _states_chosen(self) -> tuple[frozenset[str], tuple[str, ...]]:
        """The transitions that a `status` or an `action` can make, and the states it skips to."""
        transitions = self.entity.transitions
        if not transitions or self.action not in ("create", "update"):
            return frozenset(), ()
        verbs: set[str] = set()
        for command in self.taking("command"):
            verbs.update(
                *map(self._choices.verbs_of, command.choices) if command.choices else [transitions]
            )
        status = self.writes.pop(Value((), STATUS), None)
        if status is None:
            return frozenset(verbs), ()
        states, listed = self.entity.fields[STATUS].choices, set(map(key_of, status.choices))
        settable = [state for state in states if not listed or key_of(state) in listed]
        if self.action == "create":
            return frozenset(verbs), tuple(state for state in settable if state != states[0])
        verbs.update(verb for verb, step in transitions.items() if step.target in settable)
        targets = {step.target for step in transitions.values()}
        return frozenset(verbs), tuple(state for state in settable if state not in targets)

    def _shown(self) -> Mapping[Value, Part]:
        """The values that a client can count on."""
        shown: dict[Value, Part] = {}
        for part in self.outputs:
            if part.value:
                shown.setdefault(part.value, part)
        for part in self.outputs:
            is_of_the_page = self.has_rows and not part.many and not part.record
            if part.value or is_of_the_page or part.place == "error":
                continue
            is_a_day = part.shape is not None and part.shape.format == "date"
            is_a_time = part.purpose == "timestamp" and tells_the_version(part)
            if (part.purpose == "version" or is_a_time) and not is_a_day:
                shown.setdefault(Value(part.record, VERSION), part)
            elif part.purpose and key_of(part.name) in _NEW_IDS:
                shown.setdefault(Value((), ID), part._replace(is_light=True))
        on_request = Part("", "response", many=self.has_rows, is_light=True)
        if self.action == "read" and all(part.purpose for part in self.outputs):
            # `GET /dishes/{id}/photo` answers with the file, or with a link to it.
            tail = [word for word in self._target.tail if path_purpose(word) != "view"]
            named = self._choices.values_in([" ".join(tail)] if tail else [])
            shown |= dict.fromkeys(filter(self._can_be_the_reply, named), on_request)
        for value in (value for part in self.taking("include") for value in part.touches):
            self._add_included(shown, value, on_request)
        for selection in self.taking("selection") if self.action == "read" else ():
            if selection.required and selection.is_an_enum and selection.touches:
                shown = {value: part for value, part in shown.items() if _offers(selection, value)}
        return shown

    def _can_be_the_reply(self, value: Value) -> bool:
        """Whether a response that doesn't name the value has room for it."""
        field = self.model.field_at(self.entity.name, value)
        purposes = {part.purpose for part in self.outputs if part.place == "response"}
        if field.bulky or field.type == "binary":
            return not purposes or bool(purposes & {"envelope", "upload", "links"})
        return "envelope" in purposes

    def _add_included(self, shown: dict[Value, Part], named: Value, on_request: Part) -> None:
        depth = len(named.record)
        under = [value for value in shown if value.record[:depth] == named.record]
        if named.field != ID:
            under = [named]
            shown.setdefault(named, on_request)
        elif depth and all(value.field == ID for value in under):
            rows = on_request._replace(many=self.has_rows or self.is_a_child(named))
            for part in self._reader.whole_record(named.record, rows):
                assert part.value is not None
                shown.setdefault(part.value, part)
        for value in under:
            shown[value] = shown[value]._replace(is_light=True)


def written(model: DataModel, entity: str, value: Value) -> Effect:
    """The update that sending a value amounts to. A linked record's key sets the link."""
    owner = model.entity_at(entity, value.record)
    if value.record and owner.fields[value.field].unique:
        *_, hop = model.along(entity, value.record)
        if not hop.many:
            return Effect(model.entity_at(entity, value.record[:-1]).name, "update", hop.link.name)
    return Effect(owner.name, "update", value.field)


def _offers(selection: Part, value: Value) -> bool:
    """A link that can be selected comes with all that is shown of its record."""
    links = (named.record for named in selection.touches if named.record and named.field == ID)
    is_embedded = any(value.record[: len(link)] == link for link in links)
    return is_embedded or value in selection.touches or value.field in (ID, VERSION)


def _shapes_the_reply(part: Part) -> bool:
    is_about_the_write = key_of(part.name) in ("updatemask", "fieldmask")
    return part.purpose in ("include", "selection") and not is_about_the_write


def _is_an_open_block(part: Part) -> bool:
    """`pagination: object` is taken at its word."""
    return part.is_open and key_of(part.name) in (
        "pagination",
        "paging",
        "pageinfo",
        "link",
        "cursor",
    )
