"""A script's policy is a set of switches. Hill climbing finds the set that scores best."""

from collections.abc import Callable, Sequence
from statistics import fmean

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.grading import score

Policy = frozenset[str]
Script = Callable[[Problem, Policy], Design]


def best_policy(
    script: Script, problems: Sequence[Problem], switches: Sequence[str], start: Policy
) -> Policy:
    """Flips one switch at a time, for as long as that raises the mean total."""

    def mean(policy: Policy) -> float:
        return fmean(score(script(problem, policy), problem).total for problem in problems)

    best, best_mean = start, mean(start)
    untried = list(switches)
    while untried:
        switch = untried.pop(0)
        if (flipped_mean := mean(best ^ {switch})) > best_mean:
            best, best_mean = best ^ {switch}, flipped_mean
            untried = [other for other in switches if other != switch]
    return best
