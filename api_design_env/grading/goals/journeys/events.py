"""Which records a webhook or an event feed tells of, by the kinds of event that it lists."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.grading.read import Operation, thesaurus

_LONGEST_ENTITY = 4
_LISTS_OF_KINDS = frozenset({"event", "topic", "type", "trigger", "subscription"})
_ANY_CHANGE = frozenset(map(words.root, ("create", "update", "change", "new", "add", "all")))
_DELETIONS = frozenset(
    words.root(verb) for verb, intent in thesaurus.CRUD_VERBS.items() if intent == "delete"
)


class EventKind(NamedTuple):
    """`order.placed` is about the order. A bare `created` is about no entity in particular."""

    entity: str | None
    roots: frozenset[str]


def event_kinds(op: Operation) -> Iterator[EventKind]:
    for part in (*op.inputs, *op.outputs):
        kinds = () if _LISTS_OF_KINDS.isdisjoint(words.stems(part.name)) else part.choices
        for said in map(words.split, kinds if part.is_an_enum else ()):
            ends = range(min(len(said), _LONGEST_ENTITY), 0, -1)
            entity = next(
                filter(None, (op.resolver.entity_named(said[:end]) for end in ends)), None
            )
            yield EventKind(entity.name if entity else None, frozenset(map(words.root, said)))


def tells_of(op: Operation, entity: str) -> bool:
    """Whether it reports new or changed records of an entity. With no kinds listed, it does."""
    kinds = list(event_kinds(op))
    if any(kind.entity for kind in kinds):
        return any(kind.entity == entity and kind.roots.isdisjoint(_DELETIONS) for kind in kinds)
    return not kinds or any(not kind.roots or kind.roots & _ANY_CHANGE for kind in kinds)
