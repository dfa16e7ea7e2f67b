"""The whole design that meets a problem's journeys."""

from api_design_env.core.design import Design
from api_design_env.core.problem import Problem
from api_design_env.core.style import Style
from api_design_env.problems.reference.endpoints import render
from api_design_env.problems.reference.merging import plans_for
from api_design_env.problems.reference.plans import Structure


def design_for(problem: Problem, style: Style, structure: Structure | None = None) -> Design:
    """A live API comes first. One that was made from live journeys may gain roles and fields."""
    spec = problem.spec
    live = problem.live_design
    plans = plans_for(spec, structure)
    if spec.live_journeys:
        widened, plans = render(spec.model, plans[: len(live)], problem.style), plans[len(live) :]
        live = tuple(new._replace(path=old.path) for new, old in zip(widened, live, strict=True))
    return live + render(spec.model, plans, style, structure, beside=live + problem.unseen_design)
