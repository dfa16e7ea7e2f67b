"""A good answer to a problem of either kind, in a given style and structure."""

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.core.style import Style
from api_design_env.problems.g1.reference import RequirementRenderer
from api_design_env.problems.g2.endpoints import render
from api_design_env.problems.g2.plans import STRUCTURES, Structure, plans_for

__all__ = ["STRUCTURES", "Structure", "good_answer", "under_house_style"]


def good_answer(problem: Problem, style: Style, structure: Structure | None = None) -> Design:
    """The whole design, with any live API unchanged. Only journeys have a choice of structure."""
    spec = problem.spec
    live = problem.existing_design if problem.task == "extend" else ()
    if not spec.journeys:
        return live + RequirementRenderer(spec.model.entities, style).design(spec.requirements)
    plans = plans_for(spec, structure)
    return live + render(spec.model, plans, style, structure, beside=live + problem.unseen_design)


def under_house_style(problem: Problem, style: Style) -> Style:
    return problem.house.over(style) if problem.house else style
