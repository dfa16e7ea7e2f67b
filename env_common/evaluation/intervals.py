"""Means with 95% confidence intervals, over tasks of which those of one domain are related."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple, TypedDict

_Z = 1.959964
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776)


class Measure(NamedTuple):
    """One task's figure, which is the mean of its samples'."""

    value: float
    domain: Hashable


class Estimate(TypedDict):
    mean: float
    low: float
    high: float


def mean_score(measures: Sequence[Measure], lowest: float = 0) -> Estimate:
    """Student's t interval, for values from `lowest` to 1. One task says nothing of the spread."""
    mean = fmean(it.value for it in measures)
    if len(measures) == 1:
        return _estimate(mean, lowest, 1)
    groups = _by_domain(measures)
    margin = _t_value(len(groups) - 1) * sqrt(_variance_of_mean(groups))
    return _estimate(mean, max(lowest, mean - margin), mean + margin)


def rate(measures: Sequence[Measure]) -> Estimate:
    """Wilson's interval, which stays honest when all outcomes agree.

    It counts the tasks as so many independent ones as would be worth the same (Korn and Graubard).
    """
    share, count = fmean(it.value for it in measures), float(len(measures))
    if len(measures) > 1:
        groups = _by_domain(measures)
        if independent := _variance_of_mean([[it.value] for it in measures]):
            count /= max(1, _variance_of_mean(groups) / independent)
        count *= (_t_value(len(measures) - 1) / _t_value(len(groups) - 1)) ** 2
    weight = _Z**2 / count
    centre = (share + weight / 2) / (1 + weight)
    margin = _Z * sqrt((share * (1 - share) + weight / 4) / count) / (1 + weight)
    return _estimate(share, max(0, centre - margin), centre + margin)


def _by_domain(measures: Sequence[Measure]) -> list[list[float]]:
    """With one domain, all that can be said is about that domain, and each task stands alone."""
    groups = defaultdict(list)
    for value, domain in measures:
        groups[domain].append(value)
    return list(groups.values()) if len(groups) > 1 else [[it.value] for it in measures]


def _variance_of_mean(groups: Sequence[Sequence[float]]) -> float:
    """By the jackknife, which leaves out each group in turn."""
    total, count = sum(map(sum, groups)), sum(map(len, groups))
    without = [(total - sum(group)) / (count - len(group)) for group in groups]
    return (len(groups) - 1) * pvariance(without)


def _t_value(freedom: int) -> float:
    """Past the table, Fisher's expansion is right to 0.003."""
    if freedom <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def _estimate(mean: float, low: float, high: float) -> Estimate:
    mean, low, high = (round(it, 4) + 0.0 for it in (mean, low, min(1, high)))  # And no -0.0.
    return Estimate(mean=mean, low=low, high=high)
