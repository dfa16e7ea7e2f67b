"""The second generator: problems that are graded by running their journeys.

What an agent sees of them is frozen: the brief, the constraints and the existing design.
"""

from api_design_env.problems.g2.domain import World, world_of
from api_design_env.problems.g2.generator import Recipe, Script, generate, script_of

__all__ = ["Recipe", "Script", "World", "generate", "script_of", "world_of"]
