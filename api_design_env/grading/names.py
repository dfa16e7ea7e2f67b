"""A field's or parameter's name, reduced to what it says, and matched to a resource's fields."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from api_design_env import words
from api_design_env.grading import thesaurus
from api_design_env.problem import Field

LONGEST_NAME = 100
TIME = "@time"
_VAGUE_ALONE = frozenset(map(words.root, ("number", "count", "value", "info", "data")))


class Name(NamedTuple):
    words: tuple[str, ...]
    flat: str
    """The words run together, the same in every casing."""
    key: str
    """As `flat`, and also the same with `is_`, `_id` or a plural."""
    core: frozenset[str]
    """The roots of the words that carry meaning, with one mark for `_at`, `_date` and the like."""
    casing: str
    paging: bool
    conventional: bool


@lru_cache(maxsize=16384)
def read_name(written: str) -> Name:
    """Callers cut `written` to LONGEST_NAME, which bounds the cache."""
    parts = tuple(words.split(written))
    flat = "".join(parts)
    bare = parts[1:] if len(parts) > 1 and parts[0] in ("is", "has") else parts
    bare = bare[:-1] if len(bare) > 1 and bare[-1] in ("id", "ids") else bare
    meaningful = [word for word in parts if word not in thesaurus.NOISE_WORDS] or parts
    paging = flat in thesaurus.PAGING_NAMES or not thesaurus.PAGING_WORDS.isdisjoint(parts)
    fits_any_casing = (
        written.startswith(("@", "$", "_")) or written.isupper() or flat == "apiversion"
    )
    return Name(
        words=parts,
        flat=flat,
        key=words.stem("".join(bare)) if bare else "",
        core=frozenset(
            TIME if word in thesaurus.TIME_WORDS else words.root(words.singular(word))
            for word in meaningful
        ),
        casing="" if fits_any_casing else words.casing_of(written.replace("__", "")) or "lower",
        paging=paging,
        conventional=flat in thesaurus.CONVENTIONAL_NAMES or (paging and len(parts) <= 3),
    )


class Likeness(IntEnum):
    SAME = 0
    ALIAS = 1
    REWORDED = 2
    SYNONYM = 3
    OVERLAPPING = 4
    RELATED = 5
    """One word in common, as `ticket_price` has with the admission price."""


class Spellings(NamedTuple):
    """The names of one field."""

    field: Field
    own: Name
    aliases: tuple[Name, ...]
    clues: frozenset[str]
    """A name that has none of these, as its key or in its core, is not this field."""


@lru_cache(maxsize=4096)
def spellings_of(field: Field) -> Spellings:
    own, *aliases = names = [read_name(it) for it in (field.name, *field.also)]
    roots = {word for name in names for word in name.core}
    synonyms = {it for word in roots for it in thesaurus.FIELD_SYNONYMS.get(word, ())}
    stand_ins = read_name("created").core if field.type == "datetime" else ()
    clues = frozenset({*(name.key for name in names), *roots, *synonyms, *stand_ins})
    return Spellings(field, own, tuple(aliases), clues)


def likeness(written: Name, spellings: Spellings) -> tuple[Likeness, int] | None:
    """How well a name fits a field, and by how many words they differ; smaller is closer."""
    field, own, aliases, _ = spellings
    if written.key == own.key:
        return Likeness.SAME, 0
    if any(written.key == alias.key for alias in aliases):
        return Likeness.ALIAS, 0
    if any(written.core == name.core for name in (own, *aliases)):
        return Likeness.REWORDED, 0
    distances = [
        distance
        for name in (own, *aliases)
        if (distance := _distance(written.core, name.core)) is not None
    ]
    if distances:
        return Likeness.OVERLAPPING if min(distances) else Likeness.SYNONYM, min(distances)
    if field.role == "server" and field.type == "datetime" and written.core in _CREATION:
        # A record's one timestamp is usually called created_at, whatever the brief calls it.
        is_about_change = not own.core.isdisjoint(thesaurus.FIELD_SYNONYMS[words.root("update")])
        return None if is_about_change else (Likeness.OVERLAPPING, 3)
    shared = _shared(written.core, own.core) - _VAGUE_ALONE - {TIME}
    if shared and len(written.core) <= 3 and not written.conventional:
        return None if field.role in ("secret", "parent") else (Likeness.RELATED, 0)
    return None


_CREATION = {read_name("created_at").core, read_name("created").core}


def _shared(written: frozenset[str], wanted: frozenset[str]) -> set[str]:
    return {
        word
        for word in written
        if word in wanted or not wanted.isdisjoint(thesaurus.FIELD_SYNONYMS.get(word, ()))
    }


def _distance(written: frozenset[str], wanted: frozenset[str]) -> int | None:
    """The words by which one name extends the other, or None if neither does."""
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
