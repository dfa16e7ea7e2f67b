"""The first generator.

What an agent sees of its problems is frozen: the brief, the constraints and the existing design.
Synonyms, references and whatever else only the grader reads may change.
"""

from api_design_env.problems.g1.generator import Recipe, generate

__all__ = ["Recipe", "generate"]
