"""Finds the names that a design adds to a prose task, and that nothing shows to be data.

Prose doesn't fix the names, so a design may have some of its own. It accounts for one by using it
as data: what a request sets, a response returns, and what a filter tests, the rows show.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from api_design_env.core import words
from api_design_env.core.model import Entity
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus, types
from api_design_env.grading.read.conventions import BY_NAME, key_of, path_purpose
from api_design_env.grading.read.names import TIME, Likeness, ParsedName, read_name
from api_design_env.grading.read.operations import Operation
from api_design_env.grading.read.parts import FLAG, Part, children_of

Core = frozenset[str]

_LOOSE_SIGNALS = frozenset({"key", "text", "erasure", "thread"})
"""One word gives a name these, whatever its other words say."""
_PLAIN_FACTS = thesaurus.ABOUT_A_SECRET | thesaurus.CARD_WORDS


class OwnNames:
    """The names in all of a design's operations on one entity."""

    def __init__(self, entity: Entity, ops: Sequence[Operation]) -> None:
        self._entity, self._ops, self._resolver = entity, ops, ops[0].resolver

    def parameters(self, op: Operation) -> list[Part]:
        """The query parameters that are no convention, and test nothing that the rows have."""
        parts = (part for part in op.inputs if part.place == "query" and not part.purpose)
        unexplained = [part for part in parts if not self._is_a_filter(read_name(part.name))]
        is_an_order = any(self._names_an_action(read_name(part.name)) for part in unexplained)
        return unexplained if is_an_order else _beyond_one_word(unexplained)

    def request_fields(self, op: Operation) -> list[Part]:
        """The fields of a request that the task doesn't speak of, and that no response returns."""
        if op.request.is_patch:
            return []
        sent = [part for part in op.inputs if part.place == "body"]
        return [part for part in self._own(sent, op) if not self._is_data(part, op)]

    def outputs(self, op: Operation) -> list[Part]:
        """The outputs that may hold anything, and that neither a request nor the task explains."""
        given = [part for part in op.outputs if part.place in ("response", "response header")]
        free = [part for part in self._own(given, op) if part.is_open or _is_free_text(part)]
        strange = [part for part in free if self._is_strange(read_name(part.name))]
        is_open = any(part.is_open for part in strange)
        secrets = [part for part in free if self._may_be_a_secret(part)]
        return secrets + (strange if is_open else _beyond_one_word(strange))

    @cached_property
    def _returned(self) -> set[Core]:
        return _cores(op.response.shape for op in self._ops)

    @cached_property
    def _sent(self) -> set[Core]:
        return _cores(op.request.shape for op in self._ops)

    @cached_property
    def _filterable(self) -> set[Core]:
        """What the rows show or the task gives them: each field, its words, and its values."""
        shapes = (inner for op in self._ops for _, inner in op.response.shape.walk())
        names = [value for shape in shapes for value in shape.enum]
        names += (name for field in self._entity.declared for name in (field.name, *field.also))
        cores = {core - {TIME} for core in self._returned.union(read_name(n).core for n in names)}
        return cores | {Core([word]) for core in cores for word in core}

    def _own(self, parts: Sequence[Part], op: Operation) -> Iterator[Part]:
        """Yields the design's own fields. What stands inside one of the task's is part of that."""
        known = tuple(f"{part.pointer}/" for part in parts if part.value and part.pointer)
        holders = {holder for pointer in known for holder in _holders(pointer)}
        for part in parts:
            if not (part.name and self._is_own(part, op)) or part.pointer.startswith(known):
                continue
            if part.pointer not in holders:
                leaves = _leaves(part)
                yield from (leaf for leaf in leaves if leaf is part or not self._is_known(leaf))

    def _is_known(self, part: Part) -> bool:
        meaning = self._resolver.meaning(self._entity.name, part.name)
        is_a_convention = (part.place, key_of(part.name)) in BY_NAME
        return bool(is_a_convention or meaning.field(Likeness.OVERLAPPING) or meaning.referred)

    def _is_own(self, part: Part, op: Operation) -> bool:
        """Whether it is unknown, or only shares a word with a field that the body has besides."""
        if not part.is_accounted_for:
            return True
        meaning = self._resolver.meaning(self._entity.name, part.name)
        if meaning.referred:
            is_related = self._resolver.domain.are_related(self._entity.name, meaning.referred.name)
            return part.purpose == "reference" and part.place == "body" and not is_related
        if part.purpose or part.record or not meaning.fields or meaning.field(Likeness.SYNONYM):
            return False
        found = (op.request if part.place == "body" else op.response).found
        return all(part.name != other.written for other in found.values())

    def _is_a_filter(self, name: ParsedName) -> bool:
        said = [word for word in name.words if word not in thesaurus.FILTER_WORDS]
        if not said or _is_usual(name):
            return True
        subject = self._resolver.meaning(self._entity.name, " ".join(said))
        if self._names_an_action(name):
            return bool(subject.field(Likeness.SAME)) or subject.name.core in self._returned
        if subject.field(Likeness.SYNONYM) or subject.name.conventional:
            return True
        core = subject.name.core - {TIME}
        is_a_state = len(said) == 1 and said[0].endswith("ed")
        is_shown = not core or core in self._filterable
        return is_shown or is_a_state or bool(subject.referred) or self._is_stated(subject.name)

    def _names_an_action(self, name: ParsedName) -> bool:
        """Whether it starts with one of the task's actions, as a verb and not as a state."""
        goals = self._resolver.domain.goals_on[self._entity.name]
        return any(goal.verbs and goal.verbs[:1] == name.words[:1] for goal in goals)

    def _is_data(self, part: Part, op: Operation) -> bool:
        name = read_name(part.name)
        if _is_usual(name) or name.core in self._returned:
            return True
        if name.signals and (len(name.words) == 1 or _is_a_key_in_use(name, op)):
            return True
        is_of_a_field = not self._resolver.domain.by_field_name.keys().isdisjoint(
            map(words.stem, name.words)
        )
        if _is_a_quantity(part) and (op.kind == "action" or part.value or is_of_a_field):
            return True
        usual = thesaurus.REMARK_WORDS
        if any(found.field.secret and "card" in field for field, found in op.request.found.items()):
            usual |= thesaurus.CARD_WORDS | thesaurus.CARD_PROOFS
        is_a_step = (name.flat == "op" and part.many) or (
            part.choices == FLAG and path_purpose(name.flat) == "editing verb"
        )
        return (
            is_a_step or TIME in name.core or usual.issuperset(name.words) or self._is_stated(name)
        )

    def _is_strange(self, name: ParsedName) -> bool:
        """Whether no request sets it, and none of its words is the task's or any API's."""
        if _is_usual(name) or name.core in self._sent:
            return False
        return not any(
            self._resolver.says(word)
            or word in _PLAIN_FACTS
            or word in thesaurus.TEXT_WORDS
            or words.root(words.singular(word)) in thesaurus.COMMON_FIELDS
            or ("response", key_of(word)) in BY_NAME
            for word in (*name.words, *map("".join, pairwise(name.words)))
        )

    def _may_be_a_secret(self, part: Part) -> bool:
        """Whether it is named after a secret of the task, and not as a plain fact about it."""
        said = read_name(part.name).words
        secrets = self._resolver.domain.secret_fields.get(self._entity.name, ())
        marks = {word for secret in secrets for word in words.split(secret.name)}
        if "card" in marks and not thesaurus.CARD_PROOFS.isdisjoint(said[-1:]):
            return True
        marks = {word for word in marks if words.root(word) not in thesaurus.COMMON_FIELDS}
        rest = [word for word in said if word not in marks]
        if not rest or len(rest) == len(said) or not thesaurus.MASK_WORDS.isdisjoint(rest):
            return False
        is_a_fact = rest[-1] in _PLAIN_FACTS or words.root(rest[-1]) in thesaurus.COMMON_FIELDS
        return not (is_a_fact or rest[-1] == "token")

    def _is_stated(self, name: ParsedName) -> bool:
        """Whether the task has these words together. Scattered ones can spell anything."""
        meant = [words.root(word) for word in name.words if word not in thesaurus.NOISE_WORDS]
        return bool(meant) and f" {' '.join(meant)} " in self._resolver.stated_text


def _cores(shapes: Iterable[Shape]) -> set[Core]:
    return {read_name(name).core for shape in shapes for name, _ in shape.walk()}


def _is_usual(name: ParsedName) -> bool:
    """Whether any API may have it, as it may a cursor, a version or the id of a thread."""
    is_a_thread = "thread" in name.signals and (
        "key" in name.signals or (thesaurus.THREADING_WORDS | {"in", "to"}).issuperset(name.words)
    )
    return name.conventional or is_a_thread or bool(name.signals - _LOOSE_SIGNALS)


def _holders(pointer: str) -> Iterator[str]:
    """Yields the pointers of the envelopes and groups around a field."""
    while pointer := pointer.rstrip("/").rpartition("/")[0]:
        yield pointer


def _leaves(part: Part) -> Iterator[Part]:
    if part.shape and part.shape.element.fields:
        for child in children_of(part, part.shape.element.fields):
            yield from _leaves(child)
    else:
        yield part


def _beyond_one_word(unexplained: list[Part]) -> list[Part]:
    """A lone plain word is let through, as nothing tells it from a synonym that the lists lack."""
    names = {read_name(part.name).words for part in unexplained}
    return [] if len(names) == 1 and len(names.pop()) == 1 else unexplained


def _is_a_key_in_use(name: ParsedName, op: Operation) -> bool:
    """Whether it is a bare id, or the client's own key against retries."""
    if thesaurus.REFERENCE_WORDS.issuperset(name.words):
        return True
    is_described = name.flat in "".join(words.split(op.call.description))
    return "key" in name.signals and is_described and "retries" in op.claims


def _is_a_quantity(part: Part) -> bool:
    is_an_id = not thesaurus.ID_WORDS.isdisjoint(read_name(part.name).words[-1:])
    return bool(part.shape and types.category_of(part.shape) in ("number", "date")) and not is_an_id


def _is_free_text(part: Part) -> bool:
    held = part.shape.element if part.shape else None
    return held is None or (held.kind in ("string", "any") and not (held.enum or held.format))
