"""The second generator, whose problems are graded by running their journeys.

The folder is sealed: stored ids must keep their brief, constraints and existing design, which
tests/stored/test_prompts.py checks. References may change.
"""

from api_design_env.problems.g2.domain import G2Domain, load_domain
from api_design_env.problems.g2.generator import G2Recipe, Sample, draw_sample, generate

__all__ = ["G2Domain", "G2Recipe", "Sample", "draw_sample", "generate", "load_domain"]
