"""Each goal is met, and in the way that its circumstances call for."""

from collections.abc import Sequence

from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.journeys import circumstances
from api_design_env.grading.goals.journeys.explain import why_it_stops
from api_design_env.grading.goals.journeys.results import JourneyResult
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.report import Dimension
from api_design_env.grading.rules.rule import THE_TASK, Fault, Rule, matches, quoted, rule


@rule("completeness", "error", lambda answer: (), stake="goal")
def unreadable(subject: object, answer: Answer) -> None:
    """The submission holds a design that can be read."""


@rule("completeness", "error", lambda answer: list(answer.unmet), stake="goal")
def requirement_met(goal: int, answer: Answer) -> Fault:
    """Every requirement has an endpoint."""
    assert answer.domain.problem is not None
    requirement = answer.unmet[goal]
    example = answer.domain.problem.reference_for(requirement)
    message = f"Missing endpoint: {example.method} {example.path}"
    return Fault(message, constraint=requirement.constraint, goal=goal)


@rule("completeness", "error", matches)
def filters_offered(match: Match, answer: Answer) -> str | None:
    """A list can be filtered in every way that the task names."""
    missing = match.missing_filters
    return f"Add a query parameter that filters by {quoted(missing)}." if missing else None


@rule("completeness", "error", matches, stake="decision")
def owner_identified(match: Match, answer: Answer) -> str | None:
    """A request about something's children says whose they are."""
    if match.scoped:
        return None
    parent = answer.model.entities[match.requirement.entity].parent
    return f"Nest this under its {parent}, or take the {parent}'s id in the query or the body."


@rule("completeness", "error", matches, stake="decision")
def subject_identified(match: Match, answer: Answer) -> str | None:
    """A search, a batch or the removal of a link can say what it is about."""
    if match.has_subject:
        return None
    if match.requirement.action == "search":
        return "Take the text to search for, such as q."
    if match.requirement.bulk:
        return f"Take a list that says which ones to {match.requirement.action}, such as ids."
    return "Say which one to remove, in the path or the query."


def _journeys(answer: Answer) -> Sequence[JourneyResult]:
    return answer.journeys.results


@rule("completeness", "error", _journeys, stake="goal")
def journey_completes(result: JourneyResult, answer: Answer) -> Fault | None:
    """A chain of calls that the role may make gets from what it holds to the journey's end."""
    if result.stopped is None:
        return None
    message, op = why_it_stops(result.stopped, answer.journeys.index)
    return Fault(message, op, constraint=result.goal, goal=result.goal)


def _decision(name: str, summary: str | None, dimension: Dimension) -> Rule:
    """The planner has weighed these already, and its chain has as few wrong ones as any."""

    def check(result: JourneyResult, answer: Answer) -> Fault | None:
        for move, wrong in (found for leg in result.legs for found in leg.wrong):
            if wrong.rule == name:
                return Fault(wrong.message, move.op, constraint=result.goal, goal=result.goal)
        return None

    rule_id = name.replace("_", "-")
    return Rule(rule_id, dimension, "error", summary or "", THE_TASK, _journeys, check, "decision")


_ABOUT_PATHS = (
    circumstances.narrowed_by_the_server, circumstances.paging_fits, circumstances.reason_is_given,
)  # fmt: skip
DECISIONS = (
    _decision("one_round_trip", "What must take one round trip takes one call.", "schema_quality"),
    _decision(
        "no_call_for_each_row",
        "A list screen gets what its rows show without a call for each row.",
        "schema_quality",
    ),
    _decision(
        "events_fit",
        "News is pushed to a partner that can't wait, and polled by one that can't be called.",
        "http_semantics",
    ),
    *(
        _decision(
            check.__name__,
            check.__doc__,
            "restful_conventions" if check in _ABOUT_PATHS else "http_semantics",
        )
        for check in circumstances.CHECKS
    ),
)
