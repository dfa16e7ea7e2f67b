"""Columns are found by their values, but a reader goes by their names."""

import re
from collections.abc import Sequence

_MEASURES = {
    "least": {"min", "minimum", "lowest", "smallest", "cheapest", "earliest"},
    "most": {"max", "maximum", "highest", "largest", "biggest", "latest"},
    "mean": {"avg", "average", "mean"},
}
_UPSIDE_DOWN = {"rank", "ranking", "place", "position"}  # The highest rank is the least number.


def mislabelled(gold: Sequence[str], own: Sequence[str], columns: dict[int, int]) -> list[str]:
    """The result's columns that bear the name of another measure which the gold query gives."""
    measures = [_measure(label) for label in gold]
    return [
        own[column]
        for at, column in columns.items()
        if measures[at]
        and (said := _measure(own[column]))
        and said != measures[at]
        and said in measures
    ]


def _measure(label: str) -> str | None:
    """Of a name such as `lowestPrice`, or of a plain call such as `MIN(price)`."""
    if not re.fullmatch(r"[\w ]+(\([\w. \"`]+\))?", label):
        return None
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", label)]
    if _UPSIDE_DOWN.intersection(words):
        return None
    said = words[:1] if "(" in label else words
    found = [measure for measure, names in _MEASURES.items() if names.intersection(said)]
    return found[0] if len(found) == 1 else None
