"""The resolver for a task in prose: a name may be a synonym, or have a word more or less."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.model import Entity, Field
from api_design_env.core.problem import Problem
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.lenient.keys import read_keys
from api_design_env.grading.read.lenient.likeness import likeness, spellings_of
from api_design_env.grading.read.lenient.paths import read_segments
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.resolver import Key, Meaning, Resolver, Segment
from api_design_env.grading.read.routes import PathStep

_OWN_NAME, _ALIAS, _LAST_WORD, _SYNONYM, _ONLY_UNDER_PARENT = range(5)
_LONGEST_ENTITY_NAME = 4
_JOB_NAMES = ("job", "operation", "task")


class LenientResolver(Resolver):
    """With no problem it knows no entity, which is how `review` reads an API."""

    is_exact = False

    def __init__(self, problem: Problem | None) -> None:
        super().__init__(problem)
        self._by_key: dict[str, list[tuple[int, Entity]]] = {}
        keys = [
            (rank, entity.name, key)
            for entity in self.entities.values()
            for rank, key in self._names_of(entity)
        ]
        for rank, name, key in sorted(keys):
            self._by_key.setdefault(key, []).append((rank, self.entities[name]))
        self.spellings = {
            name: [
                spellings_of(field, self._more_names(field, entity)) for field in entity.declared
            ]
            for name, entity in self.entities.items()
        }

    def _meaning(self, entity: str | None, written: str) -> Meaning:
        name = read_name(written)
        ranked = sorted(
            (fit, position, spelling.field)
            for position, spelling in enumerate(self.spellings.get(entity or "", ()))
            if (name.key in spelling.clues or not name.core.isdisjoint(spelling.clues))
            and (fit := likeness(name, spelling))
        )
        fields = tuple([(fit[0], field) for fit, _, field in ranked])
        bare = [word for word in name.words if word not in thesaurus.REFERENCE_WORDS]
        referred = self.entity_named(bare, entity) if self.entities else None
        value = self.entities[entity].value_of(fields[0][1].name) if entity and fields else None
        return Meaning(name, fields, referred, value)

    def segments(self, steps: Sequence[PathStep], call: Call) -> list[Segment]:
        return read_segments(self, steps)

    def keys(self, segments: Sequence[Segment]) -> tuple[Key, ...]:
        return tuple(read_keys(self, [(segment.step, segment.entity) for segment in segments]))

    def _names_of(self, entity: Entity) -> Iterator[tuple[int, str]]:
        """The keys by which a design may name the entity, each with its rank. Lower is better."""
        yield from _own_keys(entity)
        if entity.name in self.domain.jobs:
            yield from ((_SYNONYM, _key(name)) for name in _JOB_NAMES)
        if entity.name in self.domain.tenants:
            yield from ((_SYNONYM, _key(name)) for name in thesaurus.TENANT_NAMES)
        if entity.kind == "link":
            linked = self.entities.get(entity.links or "")
            names = (linked.name, linked.plural, *linked.also) if linked else ()
            yield from ((_ONLY_UNDER_PARENT, _key(name)) for name in names)
            yield from ((_ONLY_UNDER_PARENT, _key(name)) for name in thesaurus.LINK_NAMES)
            if linked:
                yield _LAST_WORD, words.stems(linked.name)[-1]
                ends = (linked.name, entity.name)
                tied = (f"{end} {tie}" for end in ends for tie in thesaurus.LINK_NAMES)
                yield from ((_ALIAS, _key(name)) for name in tied)
                yield _ALIAS, _key(f"{entity.parent} {linked.name}")

    def entity_named(self, name: Sequence[str], under: str | None = None) -> Entity | None:
        """Returns the entity that some words name, perhaps with a qualifier: `blog posts`."""
        if len(name) == 1:
            return self._best(words.stem(name[0]), under)
        for start, key in _heads(tuple(name)) if len(name) <= _LONGEST_ENTITY_NAME else ():
            if key in self._by_key and all(map(self._may_qualify, name[:start])):
                qualifier = self.entity_named(name[:start])
                if found := self._best(key, qualifier.name if qualifier else under):
                    return found
        return None

    def _may_qualify(self, word: str) -> bool:
        stem = words.stem(word)
        if stem in self._by_key or stem in thesaurus.OWNER_WORDS:
            return True
        is_stated = stem in self.stated or f"{stem}ing" in self.stated
        return is_stated and stem not in thesaurus.NEGATIONS

    def _best(self, key: str, under: str | None) -> Entity | None:
        """Returns the child of `under` that has the key, or else the entity that it fits best."""
        best = None
        for rank, entity in self._by_key.get(key, ()):
            if under and entity.parent == under and rank != _SYNONYM:
                return entity
            if best is None and rank != _ONLY_UNDER_PARENT:
                best = entity
        return best

    def _more_names(self, field: Field, entity: Entity) -> tuple[str, ...]:
        """Returns more names for a field that is named after an entity: that entity's aliases."""
        if field.type != "id":
            first, _, rest = field.name.partition(" ")
            others = self.entities[first].also if rest and first in self.entities else ()
            return tuple([f"{other} {rest}" for other in others])
        if entity.kind == "link" and field.origin == "client":
            linked = self.entities.get(entity.links or "", entity)
            synonyms = sorted(thesaurus.ENTITY_SYNONYMS.get(field.name, ()))
            names = (entity.name, *entity.also, linked.name, *linked.also, "id", "name", "email")
            names += tuple(synonyms)
        else:
            names = self.entities[field.name].also if field.name in self.entities else ()
        if any(goal.sets == field.name == entity.parent for goal in self.domain.requirements):
            names = (*names, "parent", "parent reference", "destination", "target")
        return names


def _own_keys(entity: Entity) -> Iterator[tuple[int, str]]:
    yield from ((_OWN_NAME, _key(name)) for name in (entity.name, entity.plural))
    yield from ((_ALIAS, _key(alias)) for alias in entity.also)
    *qualifiers, last = words.stems(entity.name)
    if qualifiers:
        yield from ((_LAST_WORD, stem) for stem in (last, words.stems(entity.plural)[-1]))
        if qualifiers[0] not in words.stems(entity.parent or ""):
            yield _ONLY_UNDER_PARENT, qualifiers[0]
    yield from ((_SYNONYM, synonym) for synonym in thesaurus.ENTITY_SYNONYMS.get(last, ()))


@lru_cache(maxsize=8192)
def _heads(name: tuple[str, ...]) -> tuple[tuple[int, str], ...]:
    """Lists the runs of words that may be the name's noun, longest first, as (start, key)."""
    has_suffix = len(name) > 1 and words.stem(name[-1]) in thesaurus.ENTITY_SUFFIXES
    ends = (len(name), len(name) - 1) if has_suffix else (len(name),)
    spans = [(end - length, end) for length in range(len(name), 0, -1) for end in ends]
    return tuple(
        (start, words.stem("".join(name[start:end]))) for start, end in spans if start >= 0
    )


def _key(name: str) -> str:
    return words.stem("".join(words.split(name)))
