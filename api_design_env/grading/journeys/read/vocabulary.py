"""Where a name points in a data model: `renterName`, on a rental, is its renter's full name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from api_design_env.core import words
from api_design_env.core.scenario import ID, STATUS, Attribute, Entity, Path, Scenario, Value
from api_design_env.grading.read import thesaurus

Stems = tuple[str, ...]
T = TypeVar("T")

_LONGEST_NAME = 8
_MOST_REMEMBERED = 2_000
_UNITS = thesaurus.NOISE_WORDS - thesaurus.ID_WORDS - {"last", "list"} | {"iso", "amount", "value"}
_UNITS |= {"base", "64", "file"}
_DENIALS = frozenset({"not", "no", "non", "without", "exclude", "excluding"})
_LINKS = frozenset({"url", "uri", "href", "link", "self"})
_TOO_VAGUE = frozenset({"total", "count", "message", "size", "page", "limit", "result", "value"})


@lru_cache(maxsize=16384)
def stems_of(name: str) -> Stems:
    return words.stems(name[:100])


def _flat(name: str) -> str:
    return "".join(stems_of(name))


def _unambiguous(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    distinct = list(dict.fromkeys(pairs))
    counts = Counter(key for key, _ in distinct)
    return {key: it for key, it in distinct if counts[key] == 1}


def _short_forms(name: str, also: Sequence[str]) -> Iterator[str]:
    stems = stems_of(name)
    yield from ("".join(stems[cut:]) for cut in range(1, len(stems)))
    yield from map(_flat, also)


def _short_forms_of_field(attribute: Attribute) -> Iterator[str]:
    forms = _short_forms(attribute.name, attribute.also)
    yield from (it for it in forms if it not in _TOO_VAGUE)
    stems = stems_of(attribute.name)
    if attribute.type in ("date", "datetime") and len(stems) > 1:
        untimed = "".join(it for it in stems if it not in thesaurus.TIME_WORDS)
        yield from (untimed, f"{untimed}at", f"{untimed}date")
    if attribute.type == "boolean":
        yield from (_flat(f"{it} {attribute.name}") for it in ("is", "has"))
    if attribute.name == STATUS:
        yield "state"


class _Names:
    """What the names on one entity's record mean."""

    def __init__(self, entity: Entity, vocabulary: "Vocabulary") -> None:
        model = vocabulary.model
        plain = [it for it in entity.attributes.values() if not it.link]
        self.fields = dict.fromkeys(thesaurus.ID_WORDS, ID) | {
            _flat(it.name): it.name for it in plain
        }
        self.short_fields = _unambiguous(
            (form, it.name) for it in plain for form in _short_forms_of_field(it)
        )
        hops = model.hops[entity.name].values()
        self.upward = model.routes(entity.name, upward=True)
        self.routes = {**model.routes(entity.name), **self.upward}
        near = {it.target: (it.name,) for it in hops} | dict(self.upward)
        self.records: dict[str, Path] = {_flat(name): path for name, path in near.items()}
        self.records |= {_flat(it.name): (it.name,) for it in hops}
        self.short_records = _unambiguous(
            (form, path)
            for name, path in near.items()
            for form in _short_forms(name, model.entities[name].also)
        )


class Vocabulary:
    def __init__(self, scenario: Scenario) -> None:
        self.model = scenario.model
        self.roles = {_flat(name): name for name in scenario.actors}
        entities = self.model.entities.values()
        self.entities = {_flat(name): it.name for it in entities for name in (it.name, it.plural)}
        self.short_entities = _unambiguous(
            (form, it.name) for it in entities for form in _short_forms(it.name, it.also)
        )
        self._names: dict[str, _Names] = {}
        self._places: dict[tuple[str, Stems], Value | None] = {}

    def on(self, entity: str) -> _Names:
        if entity not in self._names:
            self._names[entity] = _Names(self.model.entities[entity], self)
        return self._names[entity]

    def place(self, entity: str, stems: Stems) -> Value | None:
        if len(stems) > _LONGEST_NAME:
            return None
        if (entity, stems) in self._places:
            return self._places[entity, stems]
        bare = tuple(it for it in stems if it not in _UNITS)
        found = self._place(entity, stems) or (self._place(entity, bare) if bare else None)
        if len(self._places) < _MOST_REMEMBERED:
            self._places[entity, stems] = found
        return found

    def linked_by(self, entity: str, stems: Stems) -> Value | None:
        """What `renter_url` or `self` leads to."""
        if not stems or stems[-1] not in _LINKS:
            return None
        return self.place(entity, stems[:-1]) if len(stems) > 1 else Value((), "")

    def mentioned(self, entity: str, stems: Stems) -> Value | None:
        """The nearest field whose whole name stands in a longer one, as in `salary_band`."""
        is_denied = not _DENIALS.isdisjoint(stems)
        if is_denied == thesaurus.MASK_WORDS.isdisjoint(stems):
            return None
        parts = ["".join(it) for it in runs(stems[:_LONGEST_NAME])]
        for name, path in self.on(entity).routes.items():
            fields = self.on(name).fields
            # Far from its record, only a field's own name is sure to be that field.
            for part in parts if len(path) < 2 else ["".join(stems)]:
                if fields.get(part, ID) not in (ID, STATUS):
                    return Value(path, fields[part])
        return None

    def best_fit(self, names: Iterable[Stems], usual: str | None) -> str | None:
        """The entity that has the most of these fields. `usual` keeps a tie."""
        flats = {"".join(it) for it in names} - thesaurus.ID_WORDS - {STATUS}
        fits = {it: len(flats & self.on(it).fields.keys()) for it in self.model.entities}
        best = max(fits, key=fits.__getitem__)
        return best if fits[best] > fits.get(usual or "", 0) else usual

    def _place(self, entity: str, stems: Stems) -> Value | None:
        names, flat = self.on(entity), "".join(stems)
        if flat in names.fields:
            return Value((), names.fields[flat])
        if flat in names.records:
            return Value(names.records[flat], "")
        for cut in range(len(stems) - 1, 0, -1):
            head = "".join(stems[:cut])
            path = names.records.get(head, names.short_records.get(head))
            if path is not None:
                owner = self.model.entity_at(entity, path).name
                if inner := self.place(owner, stems[cut:]):
                    return Value(self.model.follow(entity, path, inner.record), inner.attribute)
        if flat in names.short_fields:
            return Value((), names.short_fields[flat])
        if flat in names.short_records:
            return Value(names.short_records[flat], "")
        borrowed = (
            Value(path, self.on(name).fields[flat])
            for name, path in names.upward.items()
            if flat in self.on(name).fields and flat != STATUS
        )
        return next(borrowed, None)


def runs(stems: Stems) -> Iterator[Stems]:
    """Each unbroken run of the words, longest first."""
    for length in range(len(stems), 0, -1):
        yield from (stems[at : at + length] for at in range(len(stems) - length + 1))


vocabulary_of = lru_cache(maxsize=256)(Vocabulary)
