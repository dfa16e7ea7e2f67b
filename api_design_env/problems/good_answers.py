"""A good answer to a problem of either kind, in a given style and structure."""

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.core.style import Style
from api_design_env.problems.g1.reference import RequirementRenderer
from api_design_env.problems.reference import STRUCTURES, Structure, plans_for, render

__all__ = ["STRUCTURES", "Structure", "good_answer", "under_house_style"]


def good_answer(problem: Problem, style: Style, structure: Structure | None = None) -> Design:
    """The whole design. Any live API comes first, and keeps its own style and structure."""
    spec = problem.spec
    live = problem.existing_design if problem.task == "extend" else ()
    if not spec.journeys:
        return live + RequirementRenderer(spec.model.entities, style).design(spec.requirements)
    plans = plans_for(spec, None if spec.live_journeys else structure)
    if spec.live_journeys:
        widened = render(spec.model, plans[: len(live)], problem.style)
        plans = plans[len(live) :]
        live = tuple(now._replace(path=old.path) for now, old in zip(widened, live, strict=True))
    return live + render(spec.model, plans, style, structure, beside=live + problem.unseen_design)


def under_house_style(problem: Problem, style: Style) -> Style:
    return problem.house.over(style) if problem.house else style
