"""Which records a webhook or an event feed tells of, by the kinds of event that it lists."""

from collections.abc import Iterator
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.model import Entity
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


def tells_of(op: Operation, entity: Entity) -> bool:
    """Whether it reports new or changed records of an entity. With no kinds listed, it does."""
    kinds = list(event_kinds(op))
    if not any(kind.entity for kind in kinds):
        return not kinds or any(not kind.roots or kind.roots & _ANY_CHANGE for kind in kinds)
    own = [k.roots for k in kinds if k.entity == entity.name and k.roots.isdisjoint(_DELETIONS)]
    return len(own) > 1 or any(not _is_one_ending(entity, roots) for roots in own)


def _is_one_ending(entity: Entity, roots: frozenset[str]) -> bool:
    """`order.cancelled` alone says nothing of the orders that go any other way."""
    moves = entity.transitions.values()
    sources = {state for move in moves for state in move.sources}
    endings = (move.target for move in moves if move.target not in sources and len(moves) > 1)
    return any(roots.issuperset(map(words.root, words.split(state))) for state in endings)
