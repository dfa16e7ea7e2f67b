"""Parses the name of a field or a parameter into the forms in which names are compared."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import compress
from typing import Literal, NamedTuple

from api_design_env.core import paging, words
from api_design_env.core.memo import remembered
from api_design_env.grading.read import thesaurus

LONGEST_NAME = 100
MOST_NAMES = 40_000
"""The size of a cache of names. Each rule goes through a design anew, so a large one must fit."""
TIME = "@time"
_LONGEST_CLOSED_COMPOUND = 10
"""The most letters in one word. English writes `timezone`, but not `odometerreading`."""
_NEXT_LINK_WORDS = frozenset({"next", "page", "link", "url", "uri", "href", "odata", "x"})
_IDEMPOTENCY = re.compile("|".join(sorted(thesaurus.IDEMPOTENCY_MARKS)))
Signal = Literal[
    "page size", "offset", "cursor", "next link", "text", "filter", "date range", "version",
    "idempotency", "request id", "key", "parent", "thread", "upload url", "erasure",
]  # fmt: skip
"""A protocol feature that a name may stand for, in a prose task or a review.

An `offset` is a place in a list that needs no field in the response: a number, a page or the last
id. A `filter` is an expression over any fields, such as `$filter`.
"""
Signals = frozenset[Signal]
NO_SIGNALS = Signals()
OF_FLAGS = Signals({"erasure"})
"""The only signals that a boolean can give."""
PAGING = Signals({"page size", "offset", "cursor", "next link"})


class ParsedName(NamedTuple):
    words: tuple[str, ...]
    flat: str
    """The words run together: `isOpen` and `is_open` both give `isopen`."""
    key: str
    """Like `flat`, but singular and without `is_` or `_id`: `tag_ids` gives `tag`."""
    core: frozenset[str]
    """The roots of the meaningful words. `_at`, `_date` and the like all give `TIME`."""
    casing: str
    signals: Signals
    conventional: bool
    """Whether any API may use it, like `created_at` or `sort`."""


@remembered(most=MOST_NAMES, longest=LONGEST_NAME)
def read_name(written: str) -> ParsedName:
    written = written[:LONGEST_NAME]
    parts = tuple(words.split(written))
    flat = "".join(parts)
    bare = parts[1:] if len(parts) > 1 and parts[0] in ("is", "has") else parts
    bare = bare[:-1] if len(bare) > 1 and bare[-1] in ("id", "ids", "sid") else bare
    meaningful = [word for word in parts if word not in thesaurus.NOISE_WORDS] or parts
    signals = _signals(written, parts, flat)
    fits_any_casing = (
        written.startswith(("@", "$", "_")) or written.isupper() or flat in ("apiversion", "value")
    )
    return ParsedName(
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


def _signals(written: str, parts: tuple[str, ...], flat: str) -> Signals:
    said = set(parts)
    last = parts[-1] if parts else ""
    if is_negated(parts) or "disable" in said:
        return NO_SIGNALS
    is_next = "next" in said and said <= _NEXT_LINK_WORDS
    tests: dict[Signal, bool] = {
        "page size": flat in paging.SIZES,
        "offset": flat in paging.OFFSETS or flat in paging.KEYSETS,
        "cursor": paging.is_a_cursor(written) and said.isdisjoint(("prev", "previous")),
        "next link": is_next or flat == "nextlink",
        "text": not thesaurus.SEARCH_PARAMETERS.isdisjoint(said),
        "filter": flat.removesuffix("s") in thesaurus.FILTER_NAMES,
        "date range": bool(said) and said <= thesaurus.DATE_RANGE_WORDS,
        "version": "api" not in said and not thesaurus.VERSION_WORDS.isdisjoint((*said, flat)),
        "idempotency": last != "replayed" and bool(_IDEMPOTENCY.search(flat)),
        "request id": flat.endswith("requestid"),
        "key": last in thesaurus.KEY_ENDINGS or last in thesaurus.ID_WORDS,
        "parent": "parent" in said and said - {"parent"} <= thesaurus.REFERENCE_WORDS,
        "thread": not thesaurus.THREADING_WORDS.isdisjoint(said),
        "upload url": flat in ("uploadurl", "uploaduri"),
        "erasure": last in ("delete", "deleted", "destroy", "purge", "removed", "erased"),
    }
    return frozenset(compress(tests, tests.values())) or NO_SIGNALS


def has_no_casing(name: str) -> bool:
    """Whether a name follows no casing, like `START_TIME`, `start.time` or `odometerreading`."""
    if len(words.split(name)) == 1:
        return len(name) > _LONGEST_CLOSED_COMPOUND
    return name.isupper() or " " in name or words.casing_of(name) is None


def is_negated(name: Sequence[str]) -> bool:
    """Whether a word such as `not` qualifies the name. The `no` of `receipt_no` doesn't."""
    return not thesaurus.NEGATIONS.isdisjoint(name[:-1])


def union(signals: Iterable[Signals]) -> Signals:
    """Joins sets of signals. Most are empty, so it avoids making a new set."""
    whole = NO_SIGNALS
    for part in filter(None, signals):
        whole = whole | part if whole else part
    return whole


class Likeness(IntEnum):
    """How closely a name fits a field. Smaller is closer."""

    SAME = 0
    ALIAS = 1
    REWORDED = 2
    SYNONYM = 3
    OVERLAPPING = 4
    RELATED = 5
    """One word in common, as `ticket_price` has with the admission price."""


@lru_cache(maxsize=4096)
def verb_roots(names: tuple[str, ...]) -> frozenset[str]:
    """Returns the roots of some verbs, of their nouns and of their synonyms."""
    verbs = ["".join(words.split(verb)) for verb in names]
    own = set(map(words.root, verbs))
    nouns = (words.root(noun) for verb in verbs for noun in words.nouns_of(verb))
    return frozenset(own).union(nouns, *(thesaurus.VERB_SYNONYMS.get(root, ()) for root in own))


def roots_of(name: Sequence[str]) -> frozenset[str]:
    """Returns the roots of the verbs or states that a few words may name, alone or run together."""
    return _roots_of(" ".join(name))


@remembered(most=4096, longest=LONGEST_NAME)
def _roots_of(phrase: str) -> frozenset[str]:
    meant = [word for word in phrase.split() if word not in thesaurus.FILLER_WORDS]
    is_aside = len(meant) > 1 and not thesaurus.SIDE_STEPS.isdisjoint(map(words.root, meant))
    if not 0 < len(meant) <= 3 or is_negated(meant) or is_aside:
        return frozenset(map(words.root, ["".join(meant)] if meant else ()))
    pairs = "".join(meant[:2]), "".join(meant[-2:])
    in_base_form = "".join((words.root(meant[0]), *meant[1:2]))
    return frozenset(map(words.root, (*meant, "".join(meant), *pairs, in_base_form)))
