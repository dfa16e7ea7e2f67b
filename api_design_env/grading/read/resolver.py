"""What the reader asks about a name. The answer is exact or lenient, depending on the problem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from api_design_env.contract import Call
from api_design_env.core import words
from api_design_env.core.model import Entity, Field, Path, Value
from api_design_env.core.problem import Problem
from api_design_env.grading.read.conventions import Purpose, Service
from api_design_env.grading.read.domain import Handle, ProblemDomain
from api_design_env.grading.read.names import (
    LONGEST_NAME,
    MOST_NAMES,
    Likeness,
    ParsedName,
    verb_roots,
)
from api_design_env.grading.read.routes import PathStep
from api_design_env.grading.read.thesaurus import NOISE_WORDS

_MOST_MEANINGS = 2_000


class Meaning(NamedTuple):
    """What a name means on one entity."""

    name: ParsedName
    fields: tuple[tuple[Likeness, Field], ...] = ()
    """The entity's own fields that it may be, best first."""
    referred: Entity | None = None
    """The entity that it names, or whose id it is."""
    value: Value | None = None
    """Its best reading, which may be a field of a linked record."""

    def field(self, at_least: Likeness) -> Field | None:
        return self.fields[0][1] if self.fields and self.fields[0][0] <= at_least else None


class Segment(NamedTuple):
    """A step of a path, with the entity that it names."""

    step: PathStep
    entity: Entity | None = None
    words: tuple[str, ...] = ()
    """The step's words, less the modifiers."""
    modifiers: tuple[str, ...] = ()
    """Words that say how, as in `bulk-delete-todos`."""
    hops: Path = ()
    """From the entity of an earlier segment to this one's."""
    is_single: bool = False
    """It needs no key to pick one record, as `/me` and `/orders/{id}/invoice` don't."""
    is_view: bool = False
    """Its name is the design's own, and the body says which entity it is about."""
    is_callers: bool = False
    service: Service | None = None
    is_known: bool = True
    """False if some word of it is neither the task's nor a convention."""


class Key(NamedTuple):
    """A placeholder of a path."""

    written: str
    of: str = ""
    """The entity that it picks a record of."""
    handle: Handle | None = None
    """What a client must have been given to fill it in, in a problem of requirements."""
    fits: bool = True
    """Whether it can identify what stands before it."""
    is_secret: bool = False
    is_text: bool = False
    value: Value | None = None
    """The field that it is, from the endpoint's entity, where the task gives the names."""


class Derived(NamedTuple):
    """A name that is made from one of the data model's."""

    value: Value | None
    purpose: Purpose | None = None
    """With a purpose, it tells of the value without being it, as a count tells of its records."""


Use = Literal["filter", "write", "output"]


class Resolver(ABC):
    """Resolves names against one problem. It is made once, and serves every answer to it."""

    is_exact: bool

    def __init__(self, problem: Problem | None) -> None:
        self.domain = ProblemDomain(problem)
        self.spec = self.domain.spec
        self.model = self.spec.model
        self.entities = self.model.entities
        self.verbs = {goal: verb_roots(goal.verbs) for goal in self.spec.requirements if goal.verbs}
        """The roots of the verbs that may name each requirement."""
        self.actions: dict[str, frozenset[str]] = {}
        """The same for all the actions on each entity."""
        for goal, roots in self.verbs.items():
            if goal.action == "action":
                self.actions[goal.entity] = self.actions.get(goal.entity, frozenset()) | roots
        self._meanings: dict[tuple[str | None, str], Meaning] = {}

    def meaning(self, entity: str | None, written: str) -> Meaning:
        key = entity, written[:LONGEST_NAME]
        if (meaning := self._meanings.get(key)) is None:
            if len(self._meanings) >= _MOST_MEANINGS:
                return _further_meaning(self, *key)
            meaning = self._meanings[key] = self._meaning(*key)
        return meaning

    @abstractmethod
    def _meaning(self, entity: str | None, written: str) -> Meaning: ...

    @abstractmethod
    def entity_named(self, name: Sequence[str], under: str | None = None) -> Entity | None:
        """The entity that some words name, where they follow the entity `under`."""

    @abstractmethod
    def segments(self, steps: Sequence[PathStep], call: Call) -> list[Segment]: ...

    @abstractmethod
    def keys(self, segments: Sequence[Segment]) -> tuple[Key, ...]: ...

    def derived(self, entity: str, name: ParsedName, use: Use) -> Derived | None:
        """What a name such as `min_price` or `photo_url` is, where `meaning` doesn't know it."""
        return None

    def mentioned(self, entity: str, written: str) -> Value | None:
        """A field that an unknown name may give away, as `salary_band` does the salary."""
        return None

    def says(self, word: str) -> bool:
        """Whether the task uses the word, in any form."""
        return len(word) > 1 and word.isalpha() and words.root(word) in self.stated_roots

    @cached_property
    def said(self) -> frozenset[str]:
        """The words of the task."""
        problem = self.domain.problem
        text = " ".join((problem.brief, *problem.constraints)) if problem else ""
        return frozenset(chain.from_iterable(map(words.split, set(text.split()))))

    @cached_property
    def stated_text(self) -> str:
        """The roots of its meaningful words, in order, each between two spaces."""
        problem = self.domain.problem
        text = " ".join((problem.brief, *problem.constraints)) if problem else ""
        said = chain.from_iterable(map(words.split, text.split()))
        return f" {' '.join(words.root(word) for word in said if word not in NOISE_WORDS)} "

    @cached_property
    def stated(self) -> frozenset[str]:
        """Their stems."""
        return frozenset(map(words.stem, self.said))

    @cached_property
    def stated_roots(self) -> frozenset[str]:
        return frozenset(map(words.root, self.said))


@lru_cache(maxsize=MOST_NAMES)
def _further_meaning(resolver: Resolver, entity: str | None, written: str) -> Meaning:
    """Many resolvers are alive at once, so those whose own cache is full share this one."""
    return resolver._meaning(entity, written)
