"""Finds columns with misleading names, such as a maximum that is called `lowest`."""

import re
from collections.abc import Sequence

_MEASURES = {
    "least": {"min", "minimum", "lowest", "smallest", "cheapest", "earliest"},
    "most": {"max", "maximum", "highest", "largest", "biggest", "latest"},
    "mean": {"avg", "average", "mean"},
}
_RANK_WORDS = {"rank", "ranking", "place", "position"}  # The highest rank is the least number.


def misnamed_columns(gold: Sequence[str], own: Sequence[str], columns: dict[int, int]) -> list[str]:
    """Returns the answer's columns that are named after another of the gold query's measures."""
    measures = [_measure(label) for label in gold]
    return [
        own[column]
        for gold_column, column in columns.items()
        if measures[gold_column]
        and (named := _measure(own[column]))
        and named != measures[gold_column]
        and named in measures
    ]


def _measure(label: str) -> str | None:
    """Reads the measure from a name such as `lowestPrice`, or a call such as `MIN(price)`."""
    if not re.fullmatch(r"[\w ]+(\([\w. \"`]+\))?", label):
        return None
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", label)]
    if _RANK_WORDS.intersection(words):
        return None
    named = words[:1] if "(" in label else words
    found = [measure for measure, names in _MEASURES.items() if names.intersection(named)]
    return found[0] if len(found) == 1 else None
