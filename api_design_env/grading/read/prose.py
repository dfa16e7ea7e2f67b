"""What a description says. It tells what an endpoint is for, and never makes one exist."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from api_design_env.core import words
from api_design_env.core.memo import remembered
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.resolver import Resolver

Claim = Literal[
    "something",
    "partial",
    "replace",
    "overwrite",
    "retries",
    "link header",
    "removal",
    "creation",
]

_MARKS: dict[Claim, tuple[str, ...]] = {
    "partial": ("partial",),
    "replace": ("replace",),
    "overwrite": ("overwrit", "replace", "update", "upsert"),
    "retries": (
        "idempoten",
        "retry",
        "retried",
        "retries",
        "repeat",
        "duplicate",
        "twice",
        "resen",
    ),
    "link header": ("link header",),
}
_DENIAL = re.compile(r"\b(?:not|never|no|cannot|can't|doesn't|except)\b[^.;)]*", re.IGNORECASE)
_LONGEST_FOCUSED = 300
_EVERYTHING = ("it", "all", "every", "everything", "record", "records", "data")
_MOST_WORDS = 40
_MOST_STRAY_WORDS = 5
_MOST_STRAY_FIELDS = 1


class Prose(NamedTuple):
    said: tuple[str, ...]
    roots: frozenset[str]
    """Of those words, alone and in pairs."""
    unusual: frozenset[str]
    """The roots of the words that are not ordinary."""


_NO_PROSE = Prose((), frozenset(), frozenset())


def read_prose(resolver: Resolver, description: str) -> Prose:
    """Nothing where it holds the whole task or a stock list, which name nothing."""
    prose = _own_prose(description)
    may_stray = len(prose.unusual) > _MOST_STRAY_WORDS
    strays = may_stray and len(prose.unusual - resolver.stated_roots) > _MOST_STRAY_WORDS
    return _NO_PROSE if strays else prose


@remembered(most=2048, longest=_LONGEST_FOCUSED)
def _own_prose(description: str) -> Prose:
    if len(description) > _LONGEST_FOCUSED:
        return _NO_PROSE
    said = tuple(words.split(_DENIAL.sub("", description)))
    pairs = map("".join, pairwise(said))
    single = frozenset(words.root(word) for word in said if len(word) > 1 and not word.isdigit())
    return Prose(
        said, frozenset(map(words.root, (*said, *pairs))), single - thesaurus.ORDINARY_WORDS
    )


def subjects(resolver: Resolver, owner: str, prose: Prose, shown: frozenset[str]) -> frozenset[str]:
    """The fields and resources that it names. `shown` has the roots of the response's own names."""
    said = prose.said
    starts = [at for at, word in enumerate(said) if len(word) > 2][:_MOST_WORDS]
    spans = [" ".join(said[at : at + size]) for size in (1, 2, 3, 4) for at in starts]
    meanings = {span: resolver.meaning(owner, span) for span in spans}
    fields = {span: it.field(Likeness.SYNONYM) for span, it in meanings.items()}
    placed = {words.root(word) for span, it in fields.items() if it for word in span.split()}
    guesses = (prose.unusual & thesaurus.COMMON_FIELDS) - resolver.stated_roots - placed - shown
    if len(guesses) > _MOST_STRAY_FIELDS:
        return frozenset()
    entities = (it.referred for it in meanings.values())
    return frozenset(it.name for it in (*fields.values(), *entities) if it)


def read_claims(resolver: Resolver, description: str) -> frozenset[Claim]:
    claims, erased = _own_claims(description)
    # As "Remove the message" and "Wipe all data" do, and "Remove the suspension" does not.
    if erased and any(it in _EVERYTHING or resolver.entity_named([it]) for it in erased):
        return claims | {"removal"}
    return claims


@remembered(most=4096, longest=_LONGEST_FOCUSED)
def _own_claims(description: str) -> tuple[frozenset[Claim], Sequence[str]]:
    """Those that hold in any problem, and the words that may say what it erases."""
    text = _DENIAL.sub("", description).lower()
    claims = {claim for claim, marks in _MARKS.items() for mark in marks if mark in text}
    if description.strip(" .-\t\n"):
        claims.add("something")
    opening = words.split(text[:_LONGEST_FOCUSED])[:4]
    if opening[:1] in (["create"], ["creates"]):
        claims.add("creation")
    erases = not thesaurus.ERASING_VERBS.isdisjoint(map(words.root, opening[:2]))
    return frozenset(claims), opening[1:] if erases else ()
