"""A good answer to a problem of either kind, in a given style and structure."""

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.core.style import Style
from api_design_env.problems.g1.reference import RequirementRenderer
from api_design_env.problems.reference import STRUCTURES, Structure, design_for

__all__ = ["STRUCTURES", "Structure", "good_answer", "under_house_style"]


def good_answer(problem: Problem, style: Style, structure: Structure | None = None) -> Design:
    """The whole design. Any live API comes first, and keeps its own style and structure."""
    spec = problem.spec
    if spec.journeys:
        return design_for(problem, style, structure)
    live = problem.live_design
    return live + RequirementRenderer(spec.model.entities, style).design(spec.requirements)


def under_house_style(problem: Problem, style: Style) -> Style:
    return problem.house.over(style) if problem.house else style
