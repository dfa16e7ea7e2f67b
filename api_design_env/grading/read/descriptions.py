"""Reads an endpoint's description. It can say what an endpoint is for, but never replaces one."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from api_design_env.core import words
from api_design_env.grading.read import thesaurus
from api_design_env.grading.read.names import Likeness
from api_design_env.grading.read.resolver import Resolver

Claim = Literal[
    "something", "partial", "replace", "overwrite", "retries", "link header", "removal", "creation"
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


class DescriptionWords(NamedTuple):
    said: tuple[str, ...]
    roots: frozenset[str]
    """The roots of those words, alone and in pairs."""
    unusual: frozenset[str]
    """The roots of the words that are not ordinary."""


_SAYS_NOTHING = DescriptionWords((), frozenset(), frozenset())


def read_description(resolver: Resolver, description: str) -> DescriptionWords:
    """Returns the words of a description, without its negated clauses.

    A description that pastes in the whole task, or a generic list of words, says nothing.
    """
    if len(description) > _LONGEST_FOCUSED:
        return _SAYS_NOTHING
    said = tuple(words.split(_DENIAL.sub("", description)))
    roots = frozenset(words.root(word) for word in said if len(word) > 1 and not word.isdigit())
    unusual = roots - thesaurus.ORDINARY_WORDS
    if (
        len(unusual) > _MOST_STRAY_WORDS
        and len(unusual - resolver.stated_roots) > _MOST_STRAY_WORDS
    ):
        return _SAYS_NOTHING
    pairs = map("".join, pairwise(said))
    return DescriptionWords(said, frozenset(map(words.root, (*said, *pairs))), unusual)


def subjects(
    resolver: Resolver, entity: str, description: DescriptionWords, shown: frozenset[str]
) -> frozenset[str]:
    """Returns the fields and entities that a description names.

    `shown` has the roots of the names in the endpoint's response.
    """
    said = description.said
    starts = [index for index, word in enumerate(said) if len(word) > 2][:_MOST_WORDS]
    spans = [" ".join(said[index : index + size]) for size in (1, 2, 3, 4) for index in starts]
    meanings = {span: resolver.meaning(entity, span) for span in spans}
    fields = {span: meaning.field(Likeness.SYNONYM) for span, meaning in meanings.items()}
    placed = {words.root(word) for span, field in fields.items() if field for word in span.split()}
    unstated = description.unusual - resolver.stated_roots
    guesses = (unstated & thesaurus.COMMON_FIELDS) - placed - shown
    if len(guesses) > _MOST_STRAY_FIELDS:
        return frozenset()
    entities = (meaning.referred for meaning in meanings.values())
    return frozenset(named.name for named in (*fields.values(), *entities) if named)


def read_claims(resolver: Resolver, description: str) -> frozenset[Claim]:
    """Returns what a description asserts about its endpoint, such as that the edit is partial."""
    text = _DENIAL.sub("", description).lower()
    claims = {claim for claim, marks in _MARKS.items() for mark in marks if mark in text}
    if description.strip(" .-\t\n"):
        claims.add("something")
    opening = words.split(text[:_LONGEST_FOCUSED])[:4]
    if opening[:1] in (["create"], ["creates"]):
        claims.add("creation")
    # "Remove the message" and "Wipe all data" count, and "Remove the suspension" does not.
    erases = not thesaurus.ERASING_VERBS.isdisjoint(map(words.root, opening[:2]))
    if erases and any(word in _EVERYTHING or resolver.entity_named([word]) for word in opening[1:]):
        claims.add("removal")
    return frozenset(claims)
