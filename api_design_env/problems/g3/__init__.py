"""The third generator: a problem is a sample of a world's journeys, sides and wordings.

An id names a world's revision, and must go on giving the same brief, journeys and existing design.
"""

from api_design_env.problems.g3.generator import (
    G3Recipe,
    alone,
    cover_ids,
    generate,
    journeys_of,
    problem_of,
)

__all__ = ["G3Recipe", "alone", "cover_ids", "generate", "journeys_of", "problem_of"]
