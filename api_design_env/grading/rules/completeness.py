"""The design does what the task asks, and little else.

The rules of weight 0 explain points that are lost through a match's credit or through relevance.
"""

from collections.abc import Sequence

from api_design_env.core.goals import Requirement
from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import Fault, extras, matches, quoted, rule


@rule("completeness", "error", lambda answer: ())
def unreadable(subject: object, answer: Answer) -> None:
    """The submission holds a design that can be read."""


@rule("completeness", "error", lambda it: it.domain.requirements, stake="goal")
def requirement_met(requirement: Requirement, answer: Answer) -> Fault | None:
    """Every requirement has an endpoint."""
    if not answer.unmet or requirement not in answer.unmet:
        return None
    assert answer.domain.problem is not None
    example = answer.domain.problem.reference_for(requirement)
    return Fault(f"Missing endpoint: {example.method} {example.path}", constraint=requirement.constraint)


def _filtered_lists(answer: Answer) -> Sequence[Match]:
    return [it for it in answer.matches if it.requirement.filters]


@rule("completeness", "error", _filtered_lists)
def filters_offered(match: Match, answer: Answer) -> str | None:
    """A list can be narrowed in every way that the task names."""
    missing = match.missing_filters
    return f"Add a query parameter that filters by {quoted(missing)}." if missing else None


@rule("completeness", "error", matches)
def owner_identified(match: Match, answer: Answer) -> str | None:
    """A request about something's children says whose they are."""
    if match.scoped:
        return None
    parent = answer.domain.entities[match.requirement.entity].parent
    return f"Nest this under its {parent}, or take the {parent}'s id in the query or the body."


@rule("completeness", "error", matches)
def subject_identified(match: Match, answer: Answer) -> str | None:
    """A search, a batch or the removal of a link can say what it is about."""
    if match.has_subject:
        return None
    if match.requirement.action == "search":
        return "Take the text to search for, such as q."
    if match.requirement.bulk:
        return f"Take a list that says which ones to {match.requirement.action}, such as ids."
    return "Say which one to remove, in the path or the query."


@rule("completeness", "warning", lambda answer: [answer])
def no_padding(subject: Answer, answer: Answer) -> Fault | None:
    """The design adds no more than a few endpoints that the task does not ask for."""
    if not any(answer.excess):
        return None
    routes = [f"{op.method} {op.call.path}" for op in answer.extras]
    return Fault(f"{len(routes)} endpoints meet no requirement: {quoted(routes, 4)}.")


@rule("completeness", "error", extras)
def no_stray_command(op: Operation, answer: Answer) -> str | None:
    """A command that the task does not ask for is at least about one of its resources."""
    is_general = op.entity is None or op.entity in answer.domain.tenants
    is_command = op.kind == "action" and is_general and "stock" not in op.target.hints
    # It may be the design's try at a requirement, which is charged already.
    is_stray = is_command and not op.target.item and not op.target.bulk and not answer.unmet
    return "Remove this: the task gives it no purpose." if is_stray else None
