"""Each journey gets to its end, in a way that suits its circumstances."""

from collections.abc import Sequence
from dataclasses import replace

from api_design_env.grading.journeys import circumstances
from api_design_env.grading.journeys.run import Run
from api_design_env.grading.journeys.telling import why_it_stops
from api_design_env.grading.journeys.walks import Walk
from api_design_env.grading.report import Dimension
from api_design_env.grading.rules.rule import Fault, Rule, rule


def _walks(run: Run) -> Sequence[Walk]:
    return run.walks


@rule("completeness", "error", _walks, weight=0, stake="coverage")
def journey_completes(walk: Walk, run: Run) -> Fault | None:
    """A chain of calls that the role may make gets from what it holds to the journey's end."""
    if walk.is_complete:
        return None
    message, offer = why_it_stops(walk, run)
    return Fault(message, offer.op if offer else None, constraint=walk.index)


def _circumstance(name: str, summary: str | None, dimension: Dimension) -> Rule:
    """The planner has weighed these already, and its chain has as few of them as any."""

    def check(walk: Walk, run: Run) -> Fault | None:
        found = ((move.offer, flaw) for move, flaw in walk.flaws if flaw.misfit == name)
        faults = (
            Fault(it.message, at.op if at else None, constraint=walk.index) for at, it in found
        )
        return next(faults, None)

    made = rule(dimension, "error", _walks, stake="coverage")(check)
    return replace(made, id=name.replace("_", "-"), summary=summary or "")


_DIMENSIONS: dict[circumstances.Misfit, Dimension] = {
    circumstances.no_call_for_each_row: "schema_quality",
    circumstances.narrowed_by_the_server: "restful_conventions",
    circumstances.paging_fits: "restful_conventions",
    circumstances.reason_is_given: "restful_conventions",
}
CIRCUMSTANCES = (
    _circumstance(
        circumstances.SEVERAL_TRIPS.misfit,
        "What must take one round trip takes one call.",
        "schema_quality",
    ),
    *(
        _circumstance(it.__name__, it.__doc__, _DIMENSIONS.get(it, "http_semantics"))
        for it in circumstances.MISFITS
    ),
)
