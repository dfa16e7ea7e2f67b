"""Means with 95% confidence intervals, which allow for tasks of one domain being correlated."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple, TypedDict

_Z = 1.959964
_FIRST_T_VALUES = (12.706, 4.303, 3.182, 2.776)


class Measurement(NamedTuple):
    """One task's figure, which is the mean over its samples."""

    value: float
    domain: Hashable


class Estimate(TypedDict):
    mean: float
    low: float
    high: float


def mean_score(measurements: Sequence[Measurement], lowest: float = 0) -> Estimate:
    """Student's t interval for values from `lowest` to 1, widened where they happen to agree.

    A sample can miss a share of the tasks altogether, and those may have any value. So the
    interval is never narrower than what that share, by Wilson's bound, could do to the mean.
    """
    mean = fmean(value for value, _ in measurements)
    if len(measurements) == 1:
        return _estimate(mean, lowest, 1)
    groups = _by_domain(measurements)
    margin = _t_value(len(groups) - 1) * sqrt(_variance_of_mean(groups))
    missed_share = _Z**2 / (len(measurements) + _Z**2)
    low = mean - max(margin, missed_share * (mean - lowest))
    high = mean + max(margin, missed_share * (1 - mean))
    return _estimate(mean, max(lowest, low), high)


def rate(measurements: Sequence[Measurement]) -> Estimate:
    """Wilson's interval, with Korn and Graubard's effective sample size for correlated tasks."""
    share, count = fmean(value for value, _ in measurements), float(len(measurements))
    if len(measurements) > 1:
        groups = _by_domain(measurements)
        if variance_if_independent := _variance_of_mean([[value] for value, _ in measurements]):
            count /= max(1, _variance_of_mean(groups) / variance_if_independent)
        count *= (_t_value(len(measurements) - 1) / _t_value(len(groups) - 1)) ** 2
    weight = _Z**2 / count
    centre = (share + weight / 2) / (1 + weight)
    margin = _Z * sqrt((share * (1 - share) + weight / 4) / count) / (1 + weight)
    return _estimate(share, max(0, centre - margin), centre + margin)


def _by_domain(measurements: Sequence[Measurement]) -> list[list[float]]:
    """With only one domain, each task is its own group, and the interval is for that domain."""
    groups = defaultdict(list)
    for value, domain in measurements:
        groups[domain].append(value)
    return list(groups.values()) if len(groups) > 1 else [[value] for value, _ in measurements]


def _variance_of_mean(groups: Sequence[Sequence[float]]) -> float:
    """The jackknife estimate, which leaves out each group in turn."""
    total, count = sum(map(sum, groups)), sum(map(len, groups))
    means = [(total - sum(group)) / (count - len(group)) for group in groups]
    return (len(groups) - 1) * pvariance(means)


def _t_value(degrees: int) -> float:
    """The 97.5% quantile of Student's t. Past the table, Fisher's expansion is right to 0.003."""
    if degrees <= len(_FIRST_T_VALUES):
        return _FIRST_T_VALUES[degrees - 1]
    return _Z + 2.3723 / degrees + 2.8225 / degrees**2 + 2.5558 / degrees**3


def _estimate(mean: float, low: float, high: float) -> Estimate:
    # Adding 0.0 turns -0.0 into 0.0.
    mean, low, high = (round(value, 4) + 0.0 for value in (mean, low, min(1, high)))
    return Estimate(mean=mean, low=low, high=high)
