"""Whether a text mentions a name. Words are compared, and not meanings."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from api_design_env.core import words


def absent(text: str, names: Iterable[str]) -> Iterator[str]:
    return (name for name in names if not mentions(text, name))


def mentions(text: str, *names: str) -> bool:
    """Whether the text has every word of one of the names, in some form."""
    said = _said(text)
    return any(all(said & _forms(word) for word in words.split(name)) for name in names)


@lru_cache(maxsize=16)
def _said(text: str) -> frozenset[str]:
    return frozenset(form for word in words.split(text) for form in _forms(word))


def _forms(word: str) -> set[str]:
    return {words.stem(word), words.root(word)}
