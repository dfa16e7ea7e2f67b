"""A field's or parameter's name, reduced to what it says, and matched to a resource's fields."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from itertools import compress
from typing import Literal, NamedTuple

from api_design_env.core import words
from api_design_env.core.memo import remembered
from api_design_env.core.problem import Field
from api_design_env.grading.read import thesaurus

LONGEST_NAME = 100
TIME = "@time"
_LONGEST_CLOSED_COMPOUND = 10
"""In letters. English writes `timezone` as one word, but not `odometerreading`."""
_NEXT_LINK_WORDS = frozenset({"next", "page", "link", "url", "uri", "href", "odata", "x"})
_VAGUE_ALONE = frozenset(map(words.root, ("number", "count", "value", "info", "data")))


Signal = Literal[
    "page size", "offset", "cursor", "next link", "text", "filter", "date range", "version",
    "idempotency", "request id", "key", "parent", "thread", "upload url", "bypass", "erasure",
]  # fmt: skip
"""What a name that is no field of the task does in the protocol.

An `offset` is a place in a list that needs no field in the response: a number, a page or the last
id. A `filter` is an expression over any fields, such as `$filter`.
"""
Signals = frozenset[Signal]
NO_SIGNALS = Signals()
OF_FLAGS = Signals({"bypass", "erasure"})
"""All that a boolean can be."""
PAGING = Signals({"page size", "offset", "cursor", "next link"})


class Name(NamedTuple):
    words: tuple[str, ...]
    flat: str
    """The words run together, the same in every casing."""
    key: str
    """As `flat`, and also the same with `is_`, `_id` or a plural."""
    core: frozenset[str]
    """The roots of the words that carry meaning, with one mark for `_at`, `_date` and the like."""
    casing: str
    signals: Signals
    conventional: bool


@remembered(most=16384, longest=LONGEST_NAME)
def read_name(written: str) -> Name:
    written = written[:LONGEST_NAME]
    parts = tuple(words.split(written))
    flat = "".join(parts)
    bare = parts[1:] if len(parts) > 1 and parts[0] in ("is", "has") else parts
    bare = bare[:-1] if len(bare) > 1 and bare[-1] in ("id", "ids", "sid") else bare
    meaningful = [word for word in parts if word not in thesaurus.NOISE_WORDS] or parts
    signals = _signals(parts, flat)
    fits_any_casing = (
        written.startswith(("@", "$", "_")) or written.isupper() or flat in ("apiversion", "value")
    )
    return Name(
        words=parts,
        flat=flat,
        key=words.stem("".join(bare)) if bare else "",
        core=frozenset(map(_core_of, meaningful)),
        casing="" if fits_any_casing else words.casing_of(written.replace("__", "")) or "lower",
        signals=signals,
        conventional=flat in thesaurus.CONVENTIONAL_NAMES or bool(signals & PAGING),
    )


def _core_of(word: str) -> str:
    return TIME if word in thesaurus.TIME_WORDS else words.root(words.singular(word))


def _signals(parts: tuple[str, ...], flat: str) -> Signals:
    said, paging = set(parts), thesaurus.PAGING_NAMES
    last = parts[-1] if parts else ""
    if _bypasses(said, last):
        return Signals({"bypass"})
    if is_negated(parts) or "disable" in said:
        return NO_SIGNALS
    is_token = last == "token" and not said.isdisjoint(("page", "next", "pagination", "skip"))
    is_cursor = is_token or flat in paging["cursor"] or not paging["cursor"].isdisjoint(said)
    is_next = "next" in said and said <= _NEXT_LINK_WORDS
    tests: dict[Signal, bool] = {
        "page size": flat in paging["size"],
        "offset": flat in paging["offset"],
        "cursor": is_cursor and said.isdisjoint(("prev", "previous")),
        "next link": is_next or flat == "nextlink",
        "text": not thesaurus.SEARCH_PARAMETERS.isdisjoint(said),
        "filter": flat in ("filter", "filters", "where", "fieldselector"),
        "date range": bool(said) and said <= thesaurus.DATE_RANGE_WORDS,
        "version": "api" not in said and not thesaurus.VERSION_WORDS.isdisjoint((*said, flat)),
        "idempotency": last != "replayed" and any(it in flat for it in thesaurus.IDEMPOTENCY_MARKS),
        "request id": flat.endswith("requestid"),
        "key": last in thesaurus.KEY_ENDINGS or last in thesaurus.ID_WORDS,
        "parent": "parent" in said and said - {"parent"} <= thesaurus.REFERENCE_WORDS,
        "thread": not thesaurus.THREADING_WORDS.isdisjoint(said),
        "upload url": flat in ("uploadurl", "uploaduri"),
        "erasure": last in ("delete", "deleted", "destroy", "purge", "removed", "erased"),
    }
    return frozenset(compress(tests, tests.values())) or NO_SIGNALS


def _bypasses(said: set[str], last: str) -> bool:
    checks = ("auth", "authorization", "authentication", "permissions", "validation", "checks")
    is_off = last in checks and not said.isdisjoint(("skip", "ignore", "disable", "no"))
    is_back_door = not said.isdisjoint(("sql", "eval", "sudo", "impersonate", "bypass"))
    # `ignore_status` may well be a filter.
    is_of_a_state = "state" in said or said >= {"status", "check"}
    skips_a_state = is_of_a_state and not said.isdisjoint(("skip", "ignore"))
    claims_rank = last == "superuser" or (last == "admin" and not said.isdisjoint(("caller", "as")))
    return is_off or is_back_door or skips_a_state or claims_rank


def has_no_casing(name: str) -> bool:
    """As `START_TIME`, `start time`, `start.time` and `odometerreading` have none."""
    if len(words.split(name)) == 1:
        return len(name) > _LONGEST_CLOSED_COMPOUND
    return name.isupper() or " " in name or words.casing_of(name) is None


def grants_a_power(name: Name) -> bool:
    return "erasure" in name.signals or not thesaurus.PRIVILEGE_WORDS.isdisjoint(name.words[-1:])


def widens_a_removal(name: Name) -> bool:
    """Anything may, except a guard or a precaution such as `dry_run`."""
    is_a_guard = name.signals & {"version", "idempotency", "request id"}
    return not is_a_guard and thesaurus.PRECAUTION_WORDS.isdisjoint(name.words)


def is_negated(name: Sequence[str]) -> bool:
    """A last word doesn't count: `receipt_no` is a number."""
    return not thesaurus.NEGATIONS.isdisjoint(name[:-1])


def union(signals: Iterable[Signals]) -> Signals:
    """Makes no new set where it need not: most names signal nothing."""
    whole = NO_SIGNALS
    for part in filter(None, signals):
        whole = whole | part if whole else part
    return whole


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
def spellings_of(field: Field, more_names: tuple[str, ...]) -> Spellings:
    field = replace(field, also=field.also + more_names)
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
    last, own_words = written.words[-1], {it for name in (own, *aliases) for it in name.words}
    is_about_it = (
        last in thesaurus.ABOUT_A_FIELD and last not in own_words and field.type == "string"
    )
    if is_negated(written.words) or (is_about_it and field.role != "secret"):
        return None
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
    head = words.root(words.singular(last))
    is_a_field = head in shared or head in thesaurus.COMMON_FIELDS or head not in written.core
    is_a_field = is_a_field or last.endswith("ed")
    if shared and is_a_field and len(written.core) <= 3 and not written.conventional:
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
