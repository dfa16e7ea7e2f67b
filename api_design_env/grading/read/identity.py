"""Finds the ids and other keys in a body, and the records that they identify."""

from collections.abc import Iterable, Iterator, Sequence

from api_design_env.core import words
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.domain import ANY_KEY, Handle
from api_design_env.grading.read.envelopes import BodyEntry
from api_design_env.grading.read.lenient.keys import values_named
from api_design_env.grading.read.resolver import Meaning, Resolver
from api_design_env.grading.read.types import category_of

_KEY_WORDS = thesaurus.ID_WORDS | thesaurus.NATURAL_KEYS


def has_id(entity: str | None, entries: Sequence[BodyEntry], spare: Sequence[BodyEntry]) -> bool:
    """Whether a record gives its own id. `spare` are its entries that are no field of the task."""
    if any(_is_own_id(entry, entity) for entry in entries):
        return True
    names = {entry.meaning.name.flat for entry in entries}
    # Google's `name` is an address, and stands beside the name that people read.
    return "name" in names and (
        "displayname" in names
        or any(entry.written == "name" and not entry.nested for entry in spare)
    )


def _is_own_id(entry: BodyEntry, entity: str | None) -> bool:
    name, referred = entry.meaning.name, entry.meaning.referred
    if name.flat == "links":
        return "self" in entry.shape.fields
    if not name.words or entry.shape.kind == "array":
        return False
    is_own = len(name.words) == 1 or (referred is not None and referred.name == entity)
    return name.flat in thesaurus.SELF_LINKS or (is_own and name.words[-1] in thesaurus.ID_WORDS)


def references(entity: str | None, entries: Sequence[BodyEntry]) -> dict[str, BodyEntry]:
    return {
        entry.meaning.referred.name: entry
        for entry in entries
        if entry.meaning.referred
        and entry.meaning.referred.name != entity
        and category_of(entry.shape.element) not in ("flag", "date")
    }


def ids(
    entity: str | None, entries: Sequence[BodyEntry], referred: Iterable[str], is_identified: bool
) -> Iterator[Handle]:
    for name in referred:
        yield from (Handle(name), Handle(name, ANY_KEY))
    if entity is None:
        return
    if is_identified:
        yield Handle(entity)
    if is_identified or any(entry.meaning.name.flat in thesaurus.NATURAL_KEYS for entry in entries):
        yield Handle(entity, ANY_KEY)


def other_keys(entries: Sequence[BodyEntry]) -> Iterator[Handle]:
    for entry in entries:
        name, referred = entry.meaning.name, entry.meaning.referred
        if "key" in name.signals and not referred and len(name.words) > 1:
            yield Handle(words.stem(name.words[-2]), ANY_KEY)


def named_values(
    resolver: Resolver, entity: str | None, entries: Sequence[BodyEntry]
) -> Iterator[Handle]:
    """Yields the fields that could fill in a placeholder of their name, such as `{slug}`."""
    if entity is None:
        return
    for entry in entries:
        named = values_named(resolver, entity, entry.meaning.name.words)
        yield from (value for value in named if not value.is_an_id)


def lists_ids(resolver: Resolver, entity: str | None, shape: Shape) -> bool:
    """Whether a body has an array whose items each identify one record."""
    if shape.kind == "array":
        return _picks_one(resolver, entity, shape.element)
    return any(
        inner.kind == "array"
        and names_records(resolver.meaning(entity, written), entity)
        and (inner.item is None or _picks_one(resolver, entity, inner.element))
        for written, inner in shape.walk()
    )


def names_records(meaning: Meaning, entity: str | None) -> bool:
    """Whether a name stands for records of the entity, as `ids` and `items` do and `labels`
    doesn't.
    """
    name, referred = meaning.name, meaning.referred
    if referred or not name.words:
        return referred is not None and referred.name == entity
    is_generic = name.flat in thesaurus.WRAPPERS or name.flat in ("updates", "changes")
    return is_generic or words.singular(name.words[-1]) in _KEY_WORDS


def _picks_one(resolver: Resolver, entity: str | None, item: Shape) -> bool:
    if not item.fields:
        return category_of(item) in ("text", "number")
    meanings = (resolver.meaning(entity, written) for written, _ in item.walk())
    return any(
        names_records(meaning, entity) and meaning.name.flat not in thesaurus.WRAPPERS
        for meaning in meanings
    )
