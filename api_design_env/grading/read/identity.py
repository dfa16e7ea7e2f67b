"""Which records a body picks out."""

from collections.abc import Iterable, Iterator, Sequence

from api_design_env.core import words
from api_design_env.core.shapes import Shape
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.domain import Handle
from api_design_env.grading.read.envelopes import Entry
from api_design_env.grading.read.keys import ANY_KEY, is_an_id, values_named
from api_design_env.grading.read.resolver import Meaning, Resolver
from api_design_env.grading.read.types import sort_of

_KEY_WORDS = thesaurus.ID_WORDS | thesaurus.NATURAL_KEYS


def has_id(owner: str | None, entries: Sequence[Entry], spare: Sequence[Entry]) -> bool:
    """`spare` are the entries that are none of the task's fields."""
    if any(_is_own_id(it, owner) for it in entries):
        return True
    names = {it.meaning.name.flat for it in entries}
    # Google's `name` is an address, and stands beside the name that people read.
    return "name" in names and (
        "displayname" in names or any(it.written == "name" and not it.nested for it in spare)
    )


def _is_own_id(entry: Entry, owner: str | None) -> bool:
    name, referred = entry.meaning.name, entry.meaning.referred
    if name.flat == "links":
        return "self" in entry.shape.fields
    if not name.words or entry.shape.kind == "array":
        return False
    is_own = len(name.words) == 1 or (referred is not None and referred.name == owner)
    return name.flat in thesaurus.SELF_LINKS or (is_own and name.words[-1] in thesaurus.ID_WORDS)


def references(owner: str | None, entries: Sequence[Entry]) -> dict[str, Entry]:
    return {
        it.meaning.referred.name: it
        for it in entries
        if it.meaning.referred
        and it.meaning.referred.name != owner
        and sort_of(it.shape.element) not in ("flag", "date")
    }


def ids(
    owner: str | None, entries: Sequence[Entry], referred: Iterable[str], is_identified: bool
) -> Iterator[Handle]:
    for name in referred:
        yield from (Handle(name), Handle(name, ANY_KEY))
    if owner is None:
        return
    if is_identified:
        yield Handle(owner)
    if is_identified or any(it.meaning.name.flat in thesaurus.NATURAL_KEYS for it in entries):
        yield Handle(owner, ANY_KEY)


def other_keys(entries: Sequence[Entry]) -> Iterator[Handle]:
    for entry in entries:
        name, referred = entry.meaning.name, entry.meaning.referred
        if "key" in name.signals and not referred and len(name.words) > 1:
            yield Handle(words.stem(name.words[-2]), ANY_KEY)


def named_values(
    resolver: Resolver, owner: str | None, entries: Sequence[Entry]
) -> Iterator[Handle]:
    """What its fields can fill in where a path asks for one by name, as `{slug}` does."""
    for entry in entries if owner else ():
        named = values_named(resolver, owner, entry.meaning.name.words)
        yield from (value for value in named if not is_an_id(value))


def lists_ids(resolver: Resolver, owner: str | None, shape: Shape) -> bool:
    """Whether it holds an array whose items each pick one record."""
    if shape.kind == "array":
        return _picks_one(resolver, owner, shape.element)
    return any(
        inner.kind == "array"
        and names_records(resolver.meaning(owner, written), owner)
        and (inner.item is None or _picks_one(resolver, owner, inner.element))
        for written, inner in shape.walk()
    )


def names_records(meaning: Meaning, owner: str | None) -> bool:
    """`ids`, `flag_keys`, `pages` or `items`, but not a record's own `labels`."""
    name, referred = meaning.name, meaning.referred
    if referred or not name.words:
        return referred is not None and referred.name == owner
    is_generic = name.flat in thesaurus.WRAPPERS or name.flat in ("updates", "changes")
    return is_generic or words.singular(name.words[-1]) in _KEY_WORDS


def _picks_one(resolver: Resolver, owner: str | None, item: Shape) -> bool:
    if not item.fields:
        return sort_of(item) in ("text", "number")
    meanings = (resolver.meaning(owner, written) for written, _ in item.walk())
    return any(
        names_records(it, owner) and it.name.flat not in thesaurus.WRAPPERS for it in meanings
    )
