"""The first generator, whose problems are graded against requirements.

The folder is sealed: stored ids must keep their brief, constraints and existing design, which
tests/stored/test_prompts.py checks. Synonyms and references may change.
"""

from api_design_env.problems.g1.generator import G1Recipe, generate

__all__ = ["G1Recipe", "generate"]
