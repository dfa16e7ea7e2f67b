"""One problem's words: which resource, field or action a submitted name stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from api_design_env import words
from api_design_env.grading import thesaurus
from api_design_env.grading.names import Likeness, Name, likeness, read_name, spellings_of
from api_design_env.problem import Field, Problem, Requirement, Resource

_OWN_NAME, _ALIAS, _LAST_WORD, _SYNONYM, _ONLY_UNDER_PARENT = range(5)
_LONGEST_RESOURCE_NAME = 4
_JOB_NAMES = ("job", "operation", "task")


class Lexicon:
    def __init__(self, problem: Problem | None) -> None:
        self.problem = problem
        self.resources = problem.resources if problem else {}
        self.stated = frozenset(
            map(words.stem, set(words.split(" ".join((problem.brief, *problem.constraints)))))
            if problem
            else ()
        )
        self.plurals = {words.split(it.plural)[-1] for it in self.resources.values()}
        requirements = problem.requirements if problem else ()
        asked = {need.resource for need in requirements}
        self.tenants = {
            owner.name
            for owner in self.resources.values()
            if not (owner.parent or owner.name in asked)
            and any(it.parent == owner.name for it in self.resources.values())
        }
        """The owners that are managed elsewhere, and only give the others their scope."""
        self.secrets = frozenset(
            read_name(field.name).flat
            for resource in self.resources.values()
            for field in resource.fields
            if field.role == "secret" and " " in field.name
        )
        """The names that mean a secret on any resource, which `value` does not."""
        self.jobs = {
            need.resource
            for need in requirements
            if need.operation == "create" and "deferred" in need.demands
        }
        self._by_key: dict[str, list[tuple[int, Resource]]] = {}
        for resource in self.resources.values():
            for rank, key in self._keys(resource):
                self._by_key.setdefault(key, []).append((rank, resource))
        self.spellings = {
            name: tuple(spellings_of(self._with_aliases(it, resource)) for it in resource.fields)
            for name, resource in self.resources.items()
        }
        self.verbs = {need: _verb_roots(need) for need in requirements if need.verbs}
        self.actions: dict[str, frozenset[str]] = {}
        for need, roots in self.verbs.items():
            if need.operation == "action":
                self.actions[need.resource] = self.actions.get(need.resource, frozenset()) | roots

    def _keys(self, resource: Resource) -> Iterator[tuple[int, str]]:
        yield _OWN_NAME, _key(resource.name)
        yield _OWN_NAME, _key(resource.plural)
        for alias in resource.also:
            yield _ALIAS, _key(alias)
        *qualifiers, last = words.stems(resource.name)
        if qualifiers:
            yield _LAST_WORD, last
            yield _LAST_WORD, words.stems(resource.plural)[-1]
            if qualifiers[0] not in words.stems(resource.parent or ""):
                yield _ONLY_UNDER_PARENT, qualifiers[0]
        for synonym in thesaurus.RESOURCE_SYNONYMS.get(last, ()):
            yield _SYNONYM, synonym
        if resource.name in self.jobs:
            yield from ((_SYNONYM, _key(name)) for name in _JOB_NAMES)
        if resource.name in self.tenants:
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

    def resource(self, name: Sequence[str], under: str | None = None) -> Resource | None:
        """The resource that some words name, with qualifiers such as `blog posts` allowed."""
        if len(name) == 1:
            return self._best(words.stem(name[0]), under)
        if not 0 < len(name) <= _LONGEST_RESOURCE_NAME:
            return None
        stems = [words.stem(word) for word in name]
        ends = [len(name)]
        if len(name) > 1 and stems[-1] in thesaurus.RESOURCE_SUFFIXES:
            ends.append(len(name) - 1)
        for length in range(len(name), 0, -1):
            for end in ends:
                start = end - length
                if start < 0 or not all(map(self._may_qualify, stems[:start])):
                    continue
                owner = self.resource(name[:start]) if start else None
                key = words.stem("".join(name[start:end])) if length > 1 else stems[start]
                if found := self._best(key, owner.name if owner else under):
                    return found
        return None

    def _may_qualify(self, stem: str) -> bool:
        is_stated = stem in self.stated or f"{stem}ing" in self.stated
        return is_stated or stem in thesaurus.OWNER_WORDS or stem in self._by_key

    def _best(self, key: str, under: str | None) -> Resource | None:
        if key not in self._by_key:
            return None

        def preference(entry: tuple[int, Resource]) -> tuple[bool, int, str]:
            rank, resource = entry
            is_child = under is not None and resource.parent == under and rank != _SYNONYM
            return not is_child, rank, resource.name

        candidates = [
            (rank, resource)
            for rank, resource in self._by_key[key]
            if rank != _ONLY_UNDER_PARENT or (under and resource.parent == under)
        ]
        return min(candidates, key=preference)[1] if candidates else None

    def link_between(self, parent: str, linked: str) -> Resource | None:
        links = (it for it in self.resources.values() if (it.parent, it.links) == (parent, linked))
        return next(links, None)

    def are_related(self, one: str, other: str) -> bool:
        """Whether one owns the other, or a link ties them."""
        return any(
            {one, other} <= {it.name, it.links, *self.owners(it)} for it in self.resources.values()
        )

    def is_top_level(self, resource: Resource) -> bool:
        """Whether nothing owns it, or only a tenant does."""
        return resource.parent is None or resource.parent in self.tenants

    def owners(self, resource: Resource) -> list[str]:
        assert self.problem is not None
        return [owner.name for owner in self.problem.ancestors(resource.name)]

    def _with_aliases(self, field: Field, resource: Resource) -> Field:
        """An id goes by any name of the resource that it refers to."""
        if field.type != "id":
            return field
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
            )
        else:
            names = self.resources[field.name].also if field.name in self.resources else ()
        return replace(field, also=(*field.also, *names))


@lru_cache(maxsize=256)
def lexicon_of(problem: Problem | None) -> Lexicon:
    return Lexicon(problem)


@lru_cache(maxsize=8192)
def interpret(
    lexicon: Lexicon, owner: str | None, written: str
) -> tuple[Name, tuple[tuple[Likeness, Field], ...], Resource | None]:
    """A name on resource `owner`: the fields that it may be, best first, and what it refers to."""
    name = read_name(written)
    ranked = sorted(
        (fit, position, it.field)
        for position, it in enumerate(lexicon.spellings.get(owner or "", ()))
        if (name.key in it.clues or not name.core.isdisjoint(it.clues))
        and (fit := likeness(name, it))
    )
    bare = [word for word in name.words if word not in thesaurus.ID_WORDS]
    referred = lexicon.resource(bare, owner)
    return name, tuple([(fit[0], field) for fit, _, field in ranked]), referred


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return words.stem("".join(words.split(name)))


def _verb_roots(need: Requirement) -> frozenset[str]:
    verbs = ["".join(words.split(verb)) for verb in need.verbs]
    own = set(map(words.root, verbs))
    nouns = (words.root(noun) for verb in verbs for noun in words.nouns_of(verb))
    return frozenset(own).union(nouns, *(thesaurus.VERB_SYNONYMS.get(root, ()) for root in own))
