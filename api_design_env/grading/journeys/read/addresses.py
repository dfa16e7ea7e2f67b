"""What a path is about: an entity, the keys that pick records, and the words after them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.scenario import ID, Entity, Value
from api_design_env.grading.journeys.read.vocabulary import Stems, Vocabulary, runs
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.routes import Route, Step, stands_for_an_id

_LONGEST_SEGMENT = 6
_ERASING = frozenset(map(words.root, ("delete", "destroy", "erase", "erasure", "purge")))
_UNDOING = frozenset(map(words.root, ("cancel", "cancellation", "restore", "revert", "stop")))
_ABOUT_AN_ACT = frozenset(
    map(words.root, words.split(
        "reminder notice notification warning alert email letter message log quote eligibility "
        "suggestion proposal template form draft report summary comment note feedback"
    ))
)  # fmt: skip
_WORK = frozenset({"operation", "job", "task", "id", "name"})
"""Slow work may be polled under a general name, with the id that its start gave."""
_ANY_CODE = frozenset({"code", "number", "reference", "ref", "key"})


class Key(NamedTuple):
    name: str
    entity: str | None
    """That of the segment before it."""
    stems: Stems
    after: Stems
    """The words between the two, as in `/rentals/by-agreement-number/{value}`."""


class Address(NamedTuple):
    entity: str | None
    keys: tuple[Key, ...]
    tail: tuple[str, ...]
    singular: str
    """A collection whose name is not plural."""


def read_address(vocabulary: Vocabulary, route: Route, sends_an_id: bool) -> Address:
    entity: str | None = None
    keys: list[Key] = []
    tail: tuple[str, ...] = ()
    singular, is_keyed = "", False
    names = iter(route.placeholders)
    for step in route.steps:
        named, rest = _entity_named(vocabulary, step, entity, is_keyed)
        to_one = entity and named and named in vocabulary.on(entity).upward
        sets_a_link = to_one and sends_an_id and not step.keys and step is route.steps[-1]
        if named and not sets_a_link:
            entity, tail, is_keyed = named, rest, False
            if not (rest or to_one or _is_plural(step.words, vocabulary.model.entities[named])):
                singular = " ".join(step.words)
        else:
            tail += step.words
        for key in step.keys:
            if not stands_for_an_id(key) or key in route.placeholders:
                keys.append(Key(next(names, key), entity, words.stems(key), _stems(tail)))
            elif key.isdigit():
                keys.append(Key(key, entity, (ID,), ()))
            is_keyed = True
        # Words before a key say which key it is, and nothing of what the call does.
        if step.keys and tail[:1] == ("by",):
            tail = ()
    return Address(entity, tuple(keys), tail, singular)


def value_of(vocabulary: Vocabulary, key: Key, subject: str) -> Value | None:
    """From the subject. None for a key that the data model doesn't have."""
    owner = key.entity or subject
    hint = tuple(it for it in key.after if it not in thesaurus.FILLER_WORDS)
    hint = tuple(it for it in hint if it not in thesaurus.SEARCH_WORDS)
    hinted = vocabulary.place(owner, hint) if hint else None
    found = vocabulary.place(owner, key.stems)
    if hinted and (found is None or (key.stems == (ID,) and "by" in key.after)):
        found = hinted
    if key.entity is None and key.after and _WORK.issuperset((*key.after[-1:], *key.stems)):
        return Value((), ID)
    if found is None and _ANY_CODE.issuperset(key.stems):
        attributes = vocabulary.model.entities[owner].attributes.values()
        codes = [it.name for it in attributes if it.unique and it.name != ID]
        found = Value((), codes[0]) if len(codes) == 1 else None
    route = vocabulary.on(subject).routes.get(owner)
    if found is None or route is None:
        return None
    return Value(vocabulary.model.follow(subject, route, found.record), found.attribute or ID)


def erases(said: Sequence[str]) -> bool:
    others = [it for it in said if words.root(it) not in _ERASING]
    return len(others) < len(said) and not _steps_aside(others, _UNDOING)


def _steps_aside(others: Sequence[str], more: frozenset[str] = frozenset()) -> bool:
    """Whether words make it another act, as in `/publish/undo` or `/cancel-reminder`."""
    roots = set(map(words.root, others))
    is_negated = not thesaurus.NEGATIONS.isdisjoint(others)
    return is_negated or not roots.isdisjoint(thesaurus.SIDE_STEPS | _ABOUT_AN_ACT | more)


def verbs_in(entity: Entity, said: Sequence[str], alone: bool = False) -> frozenset[str]:
    """The transitions that words name: by the verb, its noun or the state that it leads to."""
    roots = {words.root(it) for it in said}
    own = {it for verb in entity.transitions for it in _forms(verb)}
    others = [it for it in said if words.root(it) not in own]
    if _steps_aside(others) or (alone and len(set(said) - {"is", "mark", "as"}) > 1):
        return frozenset()
    by_verb = {it for it in entity.transitions if not roots.isdisjoint(_forms(it))}
    by_state = (
        it.verb for it in entity.transitions.values() if set(words.split(it.target)) <= set(said)
    )
    return frozenset(by_verb or by_state)


@lru_cache(maxsize=2048)
def _forms(verb: str) -> frozenset[str]:
    first = words.split(verb)[0]
    return frozenset(map(words.root, (first, *words.nouns_of(first))))


def _entity_named(
    vocabulary: Vocabulary, step: Step, current: str | None, is_keyed: bool
) -> tuple[str | None, tuple[str, ...]]:
    """The entity in a segment, and its other words."""
    said = step.words[:_LONGEST_SEGMENT]
    stems = _stems(said)
    flat = "".join(stems)
    whole = vocabulary.entities.get(flat)
    if flat in vocabulary.roles and not step.keys and (whole is None or said == stems):
        return None, ()
    if current:
        is_a_qualifier = not is_keyed and not step.keys and flat in thesaurus.BULK_WORDS
        if whole and not is_a_qualifier and _is_plural(said, vocabulary.model.entities[whole]):
            return whole, ()
        if is_a_qualifier or step.custom or _is_part_of(vocabulary, current, said):
            return None, ()
        if hop := vocabulary.on(current).records.get(flat):
            return vocabulary.model.entity_at(current, hop).name, ()
    for run in runs(stems):
        if named := vocabulary.entities.get("".join(run)):
            return named, tuple(it for it in said if words.stem(it) not in run)
    if current and (hop := vocabulary.on(current).short_records.get(flat)):
        return vocabulary.model.entity_at(current, hop).name, ()
    return (None if current else vocabulary.short_entities.get(flat)), ()


def _is_part_of(vocabulary: Vocabulary, entity: str, said: Sequence[str]) -> bool:
    stems = _stems(said)
    names = ("".join(stems), "".join(stems[1:])) if said[:1] == ("by",) else ("".join(stems),)
    is_a_field = any(it in vocabulary.on(entity).fields for it in names) or said[:1] == ("by",)
    return is_a_field or bool(verbs_in(vocabulary.model.entities[entity], said))


def _is_plural(said: Sequence[str], entity: Entity) -> bool:
    last = said[-1]
    return last == words.split(entity.plural)[-1] or words.singular(last) != last


def _stems(said: Sequence[str]) -> Stems:
    return tuple(map(words.stem, said))
