"""One good answer to a problem of journeys, in any style and any valid structure."""

from api_design_env.problems.answers.endpoints import render
from api_design_env.problems.answers.plans import STRUCTURES, Plan, Structure, plans_for

__all__ = ["STRUCTURES", "Plan", "Structure", "plans_for", "render"]
