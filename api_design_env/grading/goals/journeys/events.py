"""Which records a webhook, an event feed or a polled list tells of."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.goals import News
from api_design_env.core.model import ID, STATUS, Entity, Value
from api_design_env.grading.read import Operation, thesaurus
from api_design_env.grading.read.behavior import VERSION
from api_design_env.grading.read.conventions import key_of
from api_design_env.grading.read.exact.derived import UPPER_BOUNDS
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.orders import direction_of
from api_design_env.grading.read.parts import Part

_LONGEST_ENTITY = 4
_LISTS_OF_KINDS = frozenset({"event", "topic", "type", "trigger", "subscription"})
_CREATIONS = frozenset(map(words.root, ("create", "creation", "new", "add", "insert")))
_EDITS = frozenset(map(words.root, ("update", "edit", "modify")))
_ANY_CHANGE = _CREATIONS.union(_EDITS, map(words.root, ("change", "all")))
_CHECKPOINTS = (
    "change delta deltatoken sync event incremental stream watermark checkpoint version sequence"
)
_OF_CHANGES = _EDITS.union(map(words.root, _CHECKPOINTS.split()))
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
            named = ((op.resolver.entity_named(said[:end]), end) for end in ends)
            entity, end = next((pair for pair in named if pair[0]), (None, 0))
            yield EventKind(entity.name if entity else None, frozenset(map(words.root, said[end:])))


def tells_of(op: Operation, entity: Entity, news: Set[News]) -> bool:
    """Whether it reports those records of an entity. With no kinds listed, it does."""
    kinds = list(event_kinds(op))
    if any(kind.entity for kind in kinds):
        own = [k.roots for k in kinds if k.entity == entity.name and k.roots.isdisjoint(_DELETIONS)]
        if own and _are_some_endings(entity, own):
            return False
    else:
        own = [kind.roots for kind in kinds if not kind.roots or kind.roots & _ANY_CHANGE]
    if not own:
        return not kinds
    misses_the_new = all(roots & _EDITS or _is_a_later_state(entity, roots) for roots in own)
    misses_changes = all(roots & _CREATIONS or _is_the_first_state(entity, roots) for roots in own)
    return not (("new" in news and misses_the_new) or ("changed" in news and misses_changes))


def _are_some_endings(entity: Entity, kinds: list[frozenset[str]]) -> bool:
    """`order.cancelled` says nothing of the orders that go any other way."""
    moves = entity.transitions.values()
    targets = {move.target for move in moves}
    endings = targets - {state for move in moves for state in move.sources}
    told = [{state for state in endings if _roots(state) <= roots} for roots in kinds]
    return all(told) and set().union(*told) != targets


def _is_a_later_state(entity: Entity, roots: frozenset[str]) -> bool:
    targets = (move.target for move in entity.transitions.values())
    is_a_target = any(_roots(state) <= roots for state in targets)
    return is_a_target and not _is_the_first_state(entity, roots)


def _is_the_first_state(entity: Entity, roots: frozenset[str]) -> bool:
    return bool(entity.transitions) and _roots(entity.fields[STATUS].choices[0]) <= roots


def is_incremental(op: Operation, news: Set[News]) -> bool:
    """Whether a list or a feed can be asked for only those records since the last call."""
    marks = [part for part in _places_in_a_list(op) if _is_a_start(part)]
    if "changed" not in news or op.target.service:
        return bool(marks)
    # A reader who starts from the newest needs each row's time, to know where to stop.
    can_stop = op.behavior is None or Value((), VERSION) in op.behavior.shown
    choices = (choice for part in op.inputs if part.purpose == "order" for choice in part.choices)
    orders = (choice for choice in choices if can_stop or direction_of(choice) != "descending")
    path = (
        word for segment in op.target.segments if not segment.entity for word in segment.step.words
    )
    is_in_order_of_change = any(map(_is_about_changes, (*path, *orders)))
    return any(
        _is_about_changes(part.name)
        or is_in_order_of_change
        or (part.purpose == "period" and _CREATIONS.isdisjoint(_roots(part.name)))
        for part in marks
    )


def _places_in_a_list(op: Operation) -> Iterator[Part]:
    for part in op.behavior.inputs if op.behavior else op.inputs:
        if op.behavior and part.value:
            field = op.behavior.model.field_at(op.behavior.entity.name, part.value)
            yield from [part] * (field.type == "datetime" and field.server)
        elif op.behavior and part.purpose == "cursor" and key_of(part.name).endswith("cursor"):
            yield from [part] * op.behavior.leads_on
        elif part.purpose in ("cursor", "keyset", "period", "timestamp"):
            yield part


def _is_a_start(part: Part) -> bool:
    """Whether an input that marks a place in a list can ask for what comes after it."""
    said = [word for word in read_name(part.name).words if word not in ("time", "date", ID)]
    return UPPER_BOUNDS.isdisjoint(said[-1:])


def _is_about_changes(name: str) -> bool:
    return not _OF_CHANGES.isdisjoint(_roots(name))


def _roots(name: str) -> frozenset[str]:
    return frozenset(map(words.root, words.split(name)))
