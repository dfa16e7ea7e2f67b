"""Where a name points in a data model: on a rental, `renterName` is its renter's full name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from api_design_env.core import words
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Field, Path, Value
from api_design_env.grading.read import thesaurus

Stems = tuple[str, ...]
T = TypeVar("T")

_LONGEST_NAME = 8
_UNITS = thesaurus.NOISE_WORDS - thesaurus.ID_WORDS - {"last", "list"}
_UNITS = frozenset(words.stems(" ".join(_UNITS) + " iso amount money micros value base 64 file ml"))
_TOO_VAGUE = frozenset({"total", "count", "message", "size", "page", "limit", "result", "value"})
_AROUND_A_VERB = frozenset(
    {"action", "mark", "as", "is", "transition", "lifecycle", "to", "a", "the"}
)


def flat(name: str) -> str:
    return "".join(words.stems(name))


def runs(stems: Stems) -> Iterator[Stems]:
    """Each unbroken run of the words, longest first."""
    for length in range(len(stems), 0, -1):
        yield from (stems[at : at + length] for at in range(len(stems) - length + 1))


class Vocabulary:
    """Tables from the flat stems of names to what they mean. Each is built on first use."""

    def __init__(self, model: DataModel) -> None:
        self.model = model
        entities = model.entities.values()
        self.entities = {
            flat(name): entity.name for entity in entities for name in (entity.name, entity.plural)
        }
        self.short_entities = _unambiguous(
            (form, entity.name)
            for entity in entities
            for form in _short_forms(entity.name, entity.also)
        )
        self.on = {entity.name: EntityNames(entity, model) for entity in entities}

    def value(self, entity: str, stems: Stems) -> Value | None:
        """What a name is on a record, with or without a unit such as `_cents`."""
        if len(stems) > _LONGEST_NAME:
            return None
        bare = tuple(stem for stem in stems if stem not in _UNITS)
        found = self._value(entity, stems)
        return found or (self._value(entity, bare) if 0 < len(bare) < len(stems) else None)

    def mentioned(self, entity: str, stems: Stems) -> Value | None:
        """The nearest field whose whole name stands in a longer one, as in `salary_band`."""
        parts = ["".join(run) for run in runs(stems[:_LONGEST_NAME])]
        for name, path in self.on[entity].routes.items():
            fields = self.on[name].fields
            # Far from its record, only a field's own name is sure to be that field.
            for part in parts if len(path) < 2 else parts[:1]:
                if fields.get(part, ID) not in (ID, STATUS):
                    return Value(path, fields[part])
        return None

    def best_fit(self, names: Iterable[Stems], usual: str | None) -> str | None:
        """The entity that has the most of these fields. `usual` wins a tie."""
        flats = {"".join(stems) for stems in names} - thesaurus.ID_WORDS - {STATUS}
        fits = {name: len(flats & own.fields.keys()) for name, own in self.on.items()}
        best = max(fits, key=fits.__getitem__)
        return best if fits[best] > fits.get(usual or "", 0) else usual

    def _value(self, entity: str, stems: Stems) -> Value | None:
        names, whole = self.on[entity], "".join(stems)
        if whole in names.fields:
            return Value((), names.fields[whole])
        if whole in names.records:
            return Value(names.records[whole], "")
        for cut in range(len(stems) - 1, 0, -1):
            head = "".join(stems[:cut])
            path = names.records.get(head)
            path = names.short_records.get(head) if path is None else path
            if path is not None:
                owner = self.model.entity_at(entity, path).name
                if inner := self.value(owner, stems[cut:]):
                    return Value(self.model.extend(entity, path, inner.record), inner.field)
        if whole in names.short_fields:
            return Value((), names.short_fields[whole])
        if whole in names.short_records:
            return Value(names.short_records[whole], "")
        borrowed = (
            Value(path, self.on[name].fields[whole])
            for name, path in names.upward.items()
            if whole in self.on[name].fields and whole != STATUS
        )
        return next(borrowed, None)


class EntityNames:
    """The names that can stand on a record of one entity."""

    def __init__(self, entity: Entity, model: DataModel) -> None:
        self.entity, self.model = entity, model
        self._around_a_verb = _AROUND_A_VERB.union(words.stems(entity.name))

    @cached_property
    def fields(self) -> dict[str, str]:
        own = {flat(name): name for name, field in self.entity.fields.items() if not field.link}
        return (
            dict.fromkeys((*thesaurus.ID_WORDS, *map(flat, self.entity.fields[ID].also)), ID) | own
        )

    @cached_property
    def short_fields(self) -> dict[str, str]:
        fields = (field for field in self.entity.fields.values() if not field.link)
        return _unambiguous((form, field.name) for field in fields for form in _field_forms(field))

    @cached_property
    def upward(self) -> dict[str, Path]:
        return dict(self.model.routes(self.entity.name, upward=True))

    @cached_property
    def routes(self) -> dict[str, Path]:
        return {**self.model.routes(self.entity.name), **self.upward}

    @cached_property
    def records(self) -> dict[str, Path]:
        hops = {flat(name): (name,) for name in self.model.hops[self.entity.name]}
        return {flat(name): path for name, path in self._near.items()} | hops

    @cached_property
    def short_records(self) -> dict[str, Path]:
        """With the records at the far side of a join: a post's `tags`, through its post tags."""
        hops = self.model.hops
        joined = (
            (flat(up.target), (down.name, up.name))
            for down in hops[self.entity.name].values()
            for up in hops[down.target].values()
            if down.many and not up.many and up.name != down.back
        )
        shortened = (
            (form, path)
            for name, path in self._near.items()
            for form in _short_forms(name, self.model.entities[name].also)
        )
        return _unambiguous(joined) | _unambiguous(shortened)

    @cached_property
    def _near(self) -> dict[str, Path]:
        hops = self.model.hops[self.entity.name].values()
        return {hop.target: (hop.name,) for hop in hops} | self.upward

    def transitions(self, said: Sequence[str]) -> frozenset[str]:
        """Those that the words name together: by the verb, its noun, or its target state."""
        if not self.entity.transitions:
            return frozenset()
        found = self._verbs.get(self._verb_key(said))
        if not found and said and words.stem(said[-1]) == "request":
            found = self._verbs.get(self._verb_key(said[:-1]))
        return found or frozenset()

    def state(self, said: Sequence[str]) -> str | None:
        states = self.entity.fields[STATUS].choices if STATUS in self.entity.fields else ()
        return next((state for state in states if words.split(state) == list(said)), None)

    def flag(self, said: Sequence[str]) -> str | None:
        """The flag that a verb sets or clears: `archive` and `unarchive` mean `archived`."""
        key = self._verb_key(said)
        for field in self.entity.fields.values():
            if field.type == "boolean":
                own = self._verb_key(words.split(field.name))
                if key in (own, f"un{own}", f"de{own}"):
                    return field.name
        return None

    @cached_property
    def _verbs(self) -> dict[str, frozenset[str]]:
        by_state: dict[str, frozenset[str]] = {}
        by_verb: dict[str, frozenset[str]] = {}
        for verb, transition in self.entity.transitions.items():
            first, *rest = words.split(verb)
            state = self._verb_key(words.split(transition.target))
            by_state[state] = by_state.get(state, frozenset()) | {verb}
            for form in (first, *words.nouns_of(first)):
                by_verb.setdefault(self._verb_key((form, *rest)), frozenset({verb}))
            by_verb[self._verb_key(["".join((first, *rest))])] = frozenset({verb})
        heads = ((self._verb_key(words.split(verb)[:1]), verb) for verb in self.entity.transitions)
        by_head = {head: frozenset({verb}) for head, verb in _unambiguous(heads).items()}
        return {key: verbs for key, verbs in (by_head | by_state | by_verb).items() if key}

    def _verb_key(self, said: Sequence[str]) -> str:
        meant = [word for word in said if words.stem(word) not in self._around_a_verb] or said
        return "".join(map(words.root, meant))


def _unambiguous(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    distinct = list(dict.fromkeys(pairs))
    counts = Counter(key for key, _ in distinct)
    return {key: meaning for key, meaning in distinct if counts[key] == 1}


def _short_forms(name: str, also: Sequence[str]) -> Iterator[str]:
    stems = words.stems(name)
    yield from ("".join(stems[cut:]) for cut in range(1, len(stems)))
    yield from map(flat, also)


def _field_forms(field: Field) -> Iterator[str]:
    yield from (form for form in _short_forms(field.name, field.also) if form not in _TOO_VAGUE)
    stems = words.stems(field.name)
    if field.type in ("date", "datetime") and len(stems) > 1:
        untimed = "".join(stem for stem in stems if stem not in thesaurus.TIME_WORDS)
        yield from (untimed + ending for ending in ("", "at", "date", "time", "datetime"))
    if field.type == "boolean":
        yield from (flat(f"{prefix} {field.name}") for prefix in ("is", "has"))
    if field.name == STATUS:
        yield "state"
