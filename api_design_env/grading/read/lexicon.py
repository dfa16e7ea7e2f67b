"""One problem's words: which resource, field or action a submitted name stands for."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.memo import remembered
from api_design_env.core.problem import Field, Problem, Resource
from api_design_env.grading.domain import Domain
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import (
    LONGEST_NAME,
    Likeness,
    Name,
    is_negated,
    likeness,
    read_name,
    spellings_of,
)

_OWN_NAME, _ALIAS, _LAST_WORD, _SYNONYM, _ONLY_UNDER_PARENT = range(5)
_LONGEST_RESOURCE_NAME = 4
_JOB_NAMES = ("job", "operation", "task")


class Lexicon:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.resources = domain.resources
        self.plurals = {words.split(it.plural)[-1] for it in self.resources.values()}
        self.keepers = {
            name: kept
            for name, resource in self.resources.items()
            if (kept := [it for it in resource.fields if it.role == "secret"])
        }
        """The resources that have secret fields, each with those."""
        secrets = [it for fields in self.keepers.values() for it in fields]
        self.secrets = tuple(read_name(it.name).flat for it in secrets if " " in it.name)
        """The names that mean a secret on any resource, which `value` does not."""
        self._by_key: dict[str, list[tuple[int, Resource]]] = {}
        self.holders: dict[str, list[str]] = {}
        """For the key of each field's name, the resources that have such a field."""
        keys = [
            (rank, it.name, key) for it in self.resources.values() for rank, key in self._keys(it)
        ]
        for rank, name, key in sorted(keys):
            self._by_key.setdefault(key, []).append((rank, self.resources[name]))
        for resource in self.resources.values():
            for field in resource.fields:
                if field.name not in self.resources:
                    self.holders.setdefault(read_name(field.name).key, []).append(resource.name)
        self.spellings = {
            name: [spellings_of(it, self._more_names(it, resource)) for it in resource.fields]
            for name, resource in self.resources.items()
        }
        self.verbs = {need: verb_roots(need.verbs) for need in domain.requirements if need.verbs}
        self.actions: dict[str, frozenset[str]] = {}
        for need, roots in self.verbs.items():
            if need.operation == "action":
                self.actions[need.resource] = self.actions.get(need.resource, frozenset()) | roots

    @cached_property
    def said(self) -> frozenset[str]:
        """The task's words."""
        problem = self.domain.problem
        text = " ".join((problem.brief, *problem.constraints)) if problem else ""
        return frozenset(chain.from_iterable(map(words.split, set(text.split()))))

    @cached_property
    def stated(self) -> frozenset[str]:
        return frozenset(map(words.stem, self.said))

    @cached_property
    def stated_roots(self) -> frozenset[str]:
        return frozenset(map(words.root, self.said))

    def _keys(self, resource: Resource) -> Iterator[tuple[int, str]]:
        yield from _own_keys(resource.name, resource.plural, resource.also, resource.parent)
        if resource.name in self.domain.jobs:
            yield from ((_SYNONYM, _key(name)) for name in _JOB_NAMES)
        if resource.name in self.domain.tenants:
            yield from ((_SYNONYM, _key(name)) for name in thesaurus.TENANT_NAMES)
        if resource.kind == "link":
            linked = self.resources.get(resource.links or "")
            names = (linked.name, linked.plural, *linked.also) if linked else ()
            yield from ((_ONLY_UNDER_PARENT, _key(name)) for name in names)
            yield from ((_ONLY_UNDER_PARENT, _key(name)) for name in thesaurus.LINK_NAMES)
            if linked:
                yield _LAST_WORD, words.stems(linked.name)[-1]
                ends = (linked.name, resource.name)
                tied = (f"{end} {tie}" for end in ends for tie in thesaurus.LINK_NAMES)
                yield from ((_ALIAS, _key(name)) for name in tied)
                yield _ALIAS, _key(f"{resource.parent} {linked.name}")

    def resource(self, name: Sequence[str], under: str | None = None) -> Resource | None:
        """The resource that some words name, with qualifiers such as `blog posts` allowed."""
        if len(name) == 1:
            return self._best(words.stem(name[0]), under)
        for start, key in _heads(tuple(name)) if len(name) <= _LONGEST_RESOURCE_NAME else ():
            if key in self._by_key and all(map(self._may_qualify, name[:start])):
                owner = self.resource(name[:start])
                if found := self._best(key, owner.name if owner else under):
                    return found
        return None

    def _may_qualify(self, word: str) -> bool:
        stem = words.stem(word)
        if stem in self._by_key or stem in thesaurus.OWNER_WORDS:
            return True
        is_stated = stem in self.stated or f"{stem}ing" in self.stated
        return is_stated and stem not in thesaurus.NEGATIONS

    def _best(self, key: str, under: str | None) -> Resource | None:
        """A child of `under` if one has the key, and otherwise the resource that it fits best."""
        best = None
        for rank, resource in self._by_key.get(key, ()):
            if under and resource.parent == under and rank != _SYNONYM:
                return resource
            if best is None and rank != _ONLY_UNDER_PARENT:
                best = resource
        return best

    def _more_names(self, field: Field, resource: Resource) -> tuple[str, ...]:
        """A field that is named for a resource goes by any of that resource's names."""
        if field.type != "id":
            first, _, rest = field.name.partition(" ")
            others = self.resources[first].also if rest and first in self.resources else ()
            return tuple([f"{it} {rest}" for it in others])
        if resource.kind == "link" and field.role == "client":
            linked = self.resources.get(resource.links or "", resource)
            names: tuple[str, ...] = (
                resource.name,
                *resource.also,
                linked.name,
                *linked.also,
                "id",
                "name",
                "email",
                *sorted(thesaurus.RESOURCE_SYNONYMS.get(field.name, ())),
            )
        else:
            names = self.resources[field.name].also if field.name in self.resources else ()
        if any(need.sets == field.name == resource.parent for need in self.domain.requirements):
            names = (*names, "parent", "parent reference", "destination", "target")
        return names


@lru_cache(maxsize=1024)
def _own_keys(
    name: str, plural: str, aliases: tuple[str, ...], parent: str | None
) -> list[tuple[int, str]]:
    keys = [(_OWN_NAME, _key(name)), (_OWN_NAME, _key(plural))]
    keys += [(_ALIAS, _key(alias)) for alias in aliases]
    *qualifiers, last = words.stems(name)
    if qualifiers:
        keys += [(_LAST_WORD, last), (_LAST_WORD, words.stems(plural)[-1])]
        if qualifiers[0] not in words.stems(parent or ""):
            keys.append((_ONLY_UNDER_PARENT, qualifiers[0]))
    return keys + [(_SYNONYM, it) for it in thesaurus.RESOURCE_SYNONYMS.get(last, ())]


@lru_cache(maxsize=8192)
def _heads(name: tuple[str, ...]) -> tuple[tuple[int, str], ...]:
    """Each run of words that may be a name's noun, longest first: where it starts, and its key."""
    has_suffix = len(name) > 1 and words.stem(name[-1]) in thesaurus.RESOURCE_SUFFIXES
    ends = (len(name), len(name) - 1) if has_suffix else (len(name),)
    spans = [(end - length, end) for length in range(len(name), 0, -1) for end in ends]
    return tuple([(at, words.stem("".join(name[at:end]))) for at, end in spans if at >= 0])


@lru_cache(maxsize=256)
def lexicon_of(problem: Problem | None) -> Lexicon:
    return Lexicon(Domain(problem))


class Meaning(NamedTuple):
    name: Name
    fields: tuple[tuple[Likeness, Field], ...]
    """Those that it may be, best first."""
    referred: Resource | None

    def field(self, at_least: Likeness) -> Field | None:
        return self.fields[0][1] if self.fields and self.fields[0][0] <= at_least else None


def interpret(lexicon: Lexicon, owner: str | None, written: str) -> Meaning:
    """What a name means on the resource `owner`."""
    return _interpret(lexicon, owner, written[:LONGEST_NAME])


@lru_cache(maxsize=8192)
def _interpret(lexicon: Lexicon, owner: str | None, written: str) -> Meaning:
    name = read_name(written)
    ranked = [
        (fit, position, it.field)
        for position, it in enumerate(lexicon.spellings.get(owner or "", ()))
        if (name.key in it.clues or not name.core.isdisjoint(it.clues))
        and (fit := likeness(name, it))
    ]
    bare = [word for word in name.words if word not in thesaurus.REFERENCE_WORDS]
    fields = tuple([(fit[0], field) for fit, _, field in sorted(ranked)]) if ranked else ()
    return Meaning(name, fields, lexicon.resource(bare, owner) if lexicon.resources else None)


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return words.stem("".join(words.split(name)))


@lru_cache(maxsize=4096)
def verb_roots(names: tuple[str, ...]) -> frozenset[str]:
    """The roots of some verbs, of their nouns and of their synonyms."""
    verbs = ["".join(words.split(verb)) for verb in names]
    own = set(map(words.root, verbs))
    nouns = (words.root(noun) for verb in verbs for noun in words.nouns_of(verb))
    return frozenset(own).union(nouns, *(thesaurus.VERB_SYNONYMS.get(root, ()) for root in own))


def roots_of(name: Sequence[str]) -> frozenset[str]:
    """What a few words may say as a verb or a state, one by one and run together."""
    return _roots_of(" ".join(name))


@remembered(most=4096, longest=LONGEST_NAME)
def _roots_of(phrase: str) -> frozenset[str]:
    meant = [word for word in phrase.split() if word not in thesaurus.FILLER_WORDS]
    is_aside = len(meant) > 1 and not thesaurus.SIDE_STEPS.isdisjoint(map(words.root, meant))
    if not 0 < len(meant) <= 3 or is_negated(meant) or is_aside:
        return frozenset(map(words.root, ["".join(meant)] if meant else ()))
    pairs = "".join(meant[:2]), "".join(meant[-2:])
    in_base_form = "".join((words.root(meant[0]), *meant[1:2]))
    return frozenset(map(words.root, (*meant, "".join(meant), *pairs, in_base_form)))
