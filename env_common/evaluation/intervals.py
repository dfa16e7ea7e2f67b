"""Means with 95% confidence intervals, for values from 0 to 1."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import TypedDict

_Z = 1.959964
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776)


class Estimate(TypedDict):
    mean: float
    low: float
    high: float


def mean_score(scores: Sequence[float]) -> Estimate:
    """Student's t interval. One score says nothing of the spread."""
    mean, count = fmean(scores), len(scores)
    margin = _t_value(count - 1) * stdev(scores) / sqrt(count) if count > 1 else 1
    return _estimate(mean, mean - margin, mean + margin)


def rate(outcomes: Sequence[bool]) -> Estimate:
    """Wilson's interval, which stays honest when all outcomes agree."""
    share, count = fmean(outcomes), len(outcomes)
    weight = _Z**2 / count
    centre = (share + weight / 2) / (1 + weight)
    margin = _Z * sqrt((share * (1 - share) + weight / 4) / count) / (1 + weight)
    return _estimate(share, centre - margin, centre + margin)


def _t_value(freedom: int) -> float:
    """Past the table, Fisher's expansion is right to 0.003."""
    if freedom <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def _estimate(mean: float, low: float, high: float) -> Estimate:
    return Estimate(mean=round(mean, 4), low=round(max(0.0, low), 4), high=round(min(1.0, high), 4))
