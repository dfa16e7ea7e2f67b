"""Measures how closely a design's name fits a field that a prose task mentions."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.model import Field
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import TIME, Likeness, ParsedName, is_negated, read_name

_VAGUE_ALONE = frozenset(map(words.root, ("number", "count", "value", "info", "data")))


class Spellings(NamedTuple):
    """The names of one field."""

    field: Field
    own: ParsedName
    aliases: tuple[ParsedName, ...]
    clues: frozenset[str]
    """A quick filter: a name whose key and core have none of these can't be this field."""


@lru_cache(maxsize=4096)
def spellings_of(field: Field, more_names: tuple[str, ...]) -> Spellings:
    field = replace(field, also=field.also + more_names)
    own, *aliases = names = [read_name(spelling) for spelling in (field.name, *field.also)]
    roots = {word for name in names for word in name.core}
    synonyms = {synonym for word in roots for synonym in thesaurus.FIELD_SYNONYMS.get(word, ())}
    stand_ins = read_name("created").core if field.type == "datetime" else ()
    clues = frozenset({*(name.key for name in names), *roots, *synonyms, *stand_ins})
    return Spellings(field, own, tuple(aliases), clues)


def likeness(written: ParsedName, spellings: Spellings) -> tuple[Likeness, int] | None:
    """Returns how well a name fits a field and by how many words they differ, or None."""
    field, own, aliases, _ = spellings
    if written.key == own.key:
        return Likeness.SAME, 0
    if any(written.key == alias.key for alias in aliases):
        return Likeness.ALIAS, 0
    if any(written.core == name.core for name in (own, *aliases)):
        return Likeness.REWORDED, 0
    last, own_words = written.words[-1], {word for name in (own, *aliases) for word in name.words}
    only_describes = (
        last in thesaurus.ABOUT_A_FIELD and last not in own_words and field.type == "string"
    )
    if is_negated(written.words) or (only_describes and field.origin != "secret"):
        return None
    distances = [
        distance
        for name in (own, *aliases)
        if (distance := _distance(written.core, name.core)) is not None
    ]
    if distances:
        return Likeness.OVERLAPPING if min(distances) else Likeness.SYNONYM, min(distances)
    if field.origin == "server" and field.type == "datetime" and written.core in _CREATION:
        # A record's one timestamp is usually called created_at, whatever the brief calls it.
        is_about_change = not own.core.isdisjoint(thesaurus.FIELD_SYNONYMS[words.root("update")])
        return None if is_about_change else (Likeness.OVERLAPPING, 3)
    shared = _shared(written.core, own.core) - _VAGUE_ALONE - {TIME}
    head = words.root(words.singular(last))
    is_a_field = head in shared or head in thesaurus.COMMON_FIELDS or head not in written.core
    is_a_field = is_a_field or last.endswith("ed")
    if shared and is_a_field and len(written.core) <= 3 and not written.conventional:
        return None if field.origin in ("secret", "parent") else (Likeness.RELATED, 0)
    return None


_CREATION = {read_name("created_at").core, read_name("created").core}


def _shared(written: frozenset[str], wanted: frozenset[str]) -> set[str]:
    return {
        word
        for word in written
        if word in wanted or not wanted.isdisjoint(thesaurus.FIELD_SYNONYMS.get(word, ()))
    }


def _distance(written: frozenset[str], wanted: frozenset[str]) -> int | None:
    """Counts the words by which one name extends the other. None if neither does."""
    shared = _shared(written, wanted)
    common = min(len(shared), len(wanted))
    added, omitted = len(written) - common, len(wanted) - common
    if not common or added > 2 or (omitted and shared <= _VAGUE_ALONE):
        return None
    if added and omitted:
        # `signed_by` is not a signing date, but `starts_at` is a scheduled start.
        timing_only = (written - shared == {TIME}) and TIME not in shared
        return added + omitted if timing_only or common > 1 else None
    return added + omitted
