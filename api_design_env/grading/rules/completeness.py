"""The design does what the task asks, and little else.

The rules of weight 0 explain points that are lost through a match's credit or through relevance.
"""

from collections.abc import Sequence

from api_design_env.core.problem import Requirement
from api_design_env.grading.bind import Binding, Match
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import Fault, extras, matches, quoted, rule


@rule("completeness", "error", lambda binding: (), weight=0)
def unreadable(subject: object, binding: Binding) -> None:
    """The submission holds a design that can be read."""


@rule("completeness", "error", lambda it: it.domain.requirements, weight=0, stake="coverage")
def requirement_met(need: Requirement, binding: Binding) -> Fault | None:
    """Every requirement has an endpoint."""
    if not binding.unmet or need not in binding.unmet:
        return None
    assert binding.domain.problem is not None
    example = binding.domain.problem.reference_for(need)
    return Fault(f"Missing endpoint: {example.method} {example.path}", constraint=need.constraint)


def _filtered_lists(binding: Binding) -> Sequence[Match]:
    return [it for it in binding.matches if it.need.filters]


@rule("completeness", "error", _filtered_lists, weight=0)
def filters_offered(match: Match, binding: Binding) -> str | None:
    """A list can be narrowed in every way that the task names."""
    missing = match.missing_filters
    return f"Add a query parameter that filters by {quoted(missing)}." if missing else None


@rule("completeness", "error", matches, weight=0)
def owner_identified(match: Match, binding: Binding) -> str | None:
    """A request about something's children says whose they are."""
    if match.scoped:
        return None
    parent = binding.domain.resources[match.need.resource].parent
    return f"Nest this under its {parent}, or take the {parent}'s id in the query or the body."


@rule("completeness", "error", matches, weight=0)
def subject_identified(match: Match, binding: Binding) -> str | None:
    """A search, a batch or the removal of a link can say what it is about."""
    if match.has_subject:
        return None
    if match.need.operation == "search":
        return "Take the text to search for, such as q."
    if match.need.bulk:
        return f"Take a list that says which ones to {match.need.operation}, such as ids."
    return "Say which one to remove, in the path or the query."


@rule("completeness", "warning", lambda binding: [binding], weight=0)
def no_padding(subject: Binding, binding: Binding) -> Fault | None:
    """The design adds no more than a few endpoints that the task does not ask for."""
    if not any(binding.excess):
        return None
    routes = [f"{op.method} {op.call.path}" for op in binding.extras]
    return Fault(f"{len(routes)} endpoints meet no requirement: {quoted(routes, 4)}.")


@rule("completeness", "error", extras, weight=0)
def no_stray_command(op: Operation, binding: Binding) -> str | None:
    """A command that the task does not ask for is at least about one of its resources."""
    is_general = op.owner is None or op.owner in binding.domain.tenants
    is_command = op.kind == "action" and is_general and "stock" not in op.target.hints
    # It may be the design's try at a requirement, which is charged already.
    is_stray = is_command and not op.target.item and not op.target.bulk and not binding.unmet
    return "Remove this: the task gives it no purpose." if is_stray else None
