"""Reads each endpoint into an `Operation`: what it is about, what it takes and what it gives.

One reader serves every problem. Only its `Resolver` of names differs: exact where the task hands
over a data model, and lenient where the task is prose.
"""

from api_design_env.core.problem import Problem
from api_design_env.grading.read.bodies import ParsedBody
from api_design_env.grading.read.exact.resolver import ExactResolver
from api_design_env.grading.read.lenient.resolver import LenientResolver
from api_design_env.grading.read.names import PAGING
from api_design_env.grading.read.operations import Operation, read_operations
from api_design_env.grading.read.resolver import Resolver

__all__ = [
    "NO_PROBLEM",
    "PAGING",
    "Operation",
    "ParsedBody",
    "Resolver",
    "read_operations",
    "resolver_for",
]

NO_PROBLEM = LenientResolver(None)
"""For an API that is reviewed on its own."""


def resolver_for(problem: Problem) -> Resolver:
    return ExactResolver(problem) if problem.spec.journeys else LenientResolver(problem)
