"""English words, and the ways that APIs spell them as names."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import inflection

Casing = Literal["snake", "kebab", "camel", "pascal"]

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_MAY_BE_PLURAL = ("s", "a", "i", "en", "ple", "ice")
_LONGEST_WORD = 30


def split(name: str) -> list[str]:
    """The lower-case words of a name in any casing, or of a sentence."""
    return [word.lower() for word in _WORD.findall(name)]


def singular(word: str) -> str:
    if len(word) > _LONGEST_WORD or word.endswith("ss") or not word.endswith(_MAY_BE_PLURAL):
        return word
    return _singularize(word) or word


_singularize = lru_cache(maxsize=8192)(inflection.singularize)


@lru_cache(maxsize=2048)
def plural(phrase: str) -> str:
    return inflection.pluralize(phrase)


_RESPELLINGS = (
    (r"(?<=\w\w[iy])z", "s"),
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w\w[tb])re", "er"),
    (r"(?<=\w{4})ll(?=ment|[eo]r)", "l"),
    (r"(?<=\w{3})ence", "ense"),
    (r"(?<=log)ue|(?<=gram)me", ""),
)
_RESPELT = re.compile("|".join(f"({pattern})" for pattern, _ in _RESPELLINGS))


def _in_one_spelling(word: str) -> str:
    """The same for British and American: colour and color, authorise and authorize."""
    return _RESPELT.sub(lambda it: _RESPELLINGS[(it.lastindex or 0) - 1][1], word)


def stem(word: str) -> str:
    """One key for a noun's singular and plural. It is for comparing, and may be no word.

    Inflection rules misread some plurals (caches, leaves) and some singulars (quota), so they are
    applied twice, and the endings that they disagree on are dropped from both forms.
    """
    return word if len(word) > _LONGEST_WORD else _stem(word)


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    base = _in_one_spelling(singular(singular(word)))
    if len(base) <= 3:
        return base
    base = base.rstrip("es") or base
    return base[:-1] + {"y": "i", "v": "f"}.get(base[-1], base[-1])


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, split(text)))


_VERB_ENDING = re.compile(
    r"(?<=\w{3})(ications?|ations?|ions?|ments?|als?|ances?|ure[ds]?|ings?|ated?s?|ie[ds]|e[ds]|[esy])$"
)


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """One key for a verb and the words made from it: approve, approved, approvals."""
    base = _in_one_spelling(word[:_LONGEST_WORD])
    while ending := _VERB_ENDING.search(base):
        base = base[: ending.start()]
    return base[:-1] if len(base) > 3 and base[-1] == base[-2] else base


_NOUN_ENDINGS = {
    "": ("age", "ature"),
    "ceive": ("ception", "ceipt"),
    "duce": ("duction",),
    "ede": ("ession",),
    "ide": ("ision",),
    "ile": ("iliation",),
    "mit": ("mission",),
    "pand": ("pansion",),
    "pel": ("pulsion",),
    "pend": ("pension",),
    "quire": ("quisition",),
    "scribe": ("scription",),
    "solve": ("solution",),
    "sume": ("sumption",),
    "tain": ("tention", "tenance"),
    "tend": ("tension",),
    "ter": ("tration",),
    "ude": ("usion",),
    "vert": ("version",),
    "y": ("ial", "ancy"),
}


def nouns_of(verb: str) -> list[str]:
    """What the act may be called, where `root` can't tell: omission, stowage. Some are no words."""
    return [
        verb.removesuffix(ending) + noun_ending
        for ending, noun_endings in _NOUN_ENDINGS.items()
        if verb.endswith(ending)
        for noun_ending in noun_endings
    ]


def spell(words: Sequence[str], casing: Casing) -> str:
    if casing == "snake":
        return "_".join(words)
    if casing == "kebab":
        return "-".join(words)
    joined = "".join(word.capitalize() for word in words)
    return joined if casing == "pascal" else joined[:1].lower() + joined[1:]


def casing_of(name: str) -> Casing | None:
    """The convention that a name follows; None for one lower-case word, which fits most."""
    name = name.strip("_$@")
    if "_" in name:
        return "snake"
    if "-" in name:
        return "kebab"
    if name.islower() or name.isupper() or not any(map(str.isalpha, name)):
        return None
    return "pascal" if name[0].isupper() else "camel"


def with_article(phrase: str) -> str:
    vowel_sound = re.match(
        r"(?!uni(?![mnd])|us[aeu]|uti|eu|one\b)[aeiou]|hour|[AEFHILMNORSX][A-Z]", phrase
    )
    return f"{'an' if vowel_sound else 'a'} {phrase}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
