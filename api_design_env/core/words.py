"""Splits names into English words, inflects the words, and spells them in a casing."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import inflection
import Stemmer
from breame.spelling import get_american_spelling

from api_design_env.core.memo import remembered

Casing = Literal["snake", "kebab", "camel", "pascal"]

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_MAY_BE_PLURAL = ("s", "a", "i", "en", "ple", "ice")
_PLAINEST_PLURALS = frozenset(f"{letter}s" for letter in "bcdfghklmnprt")
_MISREAD_PLURAL = (
    r"((?<!l)(?<!kni)(?<!wi)(?<!loa)ve|[ao]lve|cache|niche|tranche|base|canoe|cookie|^.ie)s$"
    r"(?<!halves)(?<!calves)"
)
"""These plurals only add an s, but inflection would turn `drives` into `drife`."""
_UNCOUNTABLE = rf"(?i)\b({'|'.join(inflection.UNCOUNTABLES)})\Z"
# inflection's own functions look each pattern up again for each word, at six times the cost.
_TO_SINGULAR = [
    (re.compile(pattern), ending)
    for pattern, ending in ((_MISREAD_PLURAL, r"\1"), (_UNCOUNTABLE, r"\1"), *inflection.SINGULARS)
]
# Nearly every word matches only the last rule, which drops the s. One search rules out the rest.
_HAS_A_SPECIAL_SINGULAR = re.compile(
    "|".join(
        re.sub(r"\((?!\?)", "(?:", pattern.pattern.removeprefix("(?i)"))
        for pattern, _ in _TO_SINGULAR[:-1]
    )
)
_TO_PLURAL = [(re.compile(pattern), ending) for pattern, ending in inflection.PLURALS]
_LONGEST_WORD = 30


def split(name: str) -> list[str]:
    """Returns the lower-case words of a name or a sentence: `dueDate` gives `due` and `date`."""
    return [*_split(name)]


@remembered(most=8192, longest=60)
def _split(name: str) -> tuple[str, ...]:
    return tuple(map(str.lower, _WORD.findall(name)))


@remembered(most=16384, longest=_LONGEST_WORD)
def singular(word: str) -> str:
    if len(word) > _LONGEST_WORD or word.endswith("ss") or not word.endswith(_MAY_BE_PLURAL):
        return word
    if word[-2:] in _PLAINEST_PLURALS or not _HAS_A_SPECIAL_SINGULAR.search(word.lower()):
        return word.removesuffix("s") or word
    return _inflected(word, _TO_SINGULAR) or word


@lru_cache(maxsize=2048)
def plural(phrase: str) -> str:
    is_countable = phrase and phrase.lower() not in inflection.UNCOUNTABLES
    return _inflected(phrase, _TO_PLURAL) if is_countable else phrase


def _inflected(text: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
    for pattern, ending in rules:
        if pattern.search(text):
            return pattern.sub(ending, text)
    return text


@remembered(most=16384, longest=_LONGEST_WORD)
def stem(word: str) -> str:
    """Returns one key for a noun's singular and plural, in British or American spelling.

    The key need not be a word.
    """
    if len(word) > _LONGEST_WORD:
        return word
    one = singular(word)
    # Again, because inflection takes some singulars for plurals: quotas, quota, quotum.
    return str(get_american_spelling(singular(one) if one.endswith(_MAY_BE_PLURAL) else one))


def stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, _split(text)))


_IRREGULAR_FORMS = {
    form: verb
    for verb, *forms in map(
        str.split,
        (
            "begin began begun", "bind bound", "build built", "buy bought", "create creation",
            "expire expiry", "freeze frozen", "hide hidden", "hold held", "lend lent",
            "modify modification", "pay paid", "publish publication", "see seen", "sell sold",
            "send sent", "spend spent", "withdraw withdrawn", "write written",
        ),
    )
    for form in forms
}  # fmt: skip
_snowball = Stemmer.Stemmer("english", 0).stemWord


@remembered(most=16384, longest=_LONGEST_WORD)
def root(word: str) -> str:
    """Returns one key for a verb and the words made from it: approve, approved, approvals."""
    if len(word) > _LONGEST_WORD:
        return word
    spelt = get_american_spelling(word)
    return str(_snowball(_IRREGULAR_FORMS.get(spelt, spelt)))


_NOUN_ENDINGS = {
    "": ("age", "ature", "ation", "al", "er", "ment", "ure"),
    "ceive": ("ception", "ceipt"),
    "duce": ("duction",),
    "e": ("age", "al", "ation", "ion", "ure", "er", "ancy"),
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
    "ssue": ("ssuance",),
    "tain": ("tention", "tenance"),
    "tend": ("tension",),
    "ter": ("tration",),
    "ude": ("usion",),
    "vert": ("version",),
    "y": ("ial", "ancy", "ication", "iance"),
}


def nouns_of(verb: str) -> list[str]:
    """Guesses the nouns of a verb that `root` misses, such as `omission`. Some are no words."""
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


@lru_cache(maxsize=8192)
def respelt(phrase: str, casing: Casing) -> str:
    """Spells a phrase in a casing. It is cached, so pass only a problem's own names."""
    return spell(split(phrase), casing)


def casing_of(name: str) -> Casing | None:
    """Returns a name's casing, or None for a single word, which fits most casings."""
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


def flat_stems(name: str) -> str:
    """The same for every casing and quoting of a name, and for its plural."""
    return "".join(stems(name))


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
