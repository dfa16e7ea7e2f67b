"""Completeness: the design does what the task asks, and nothing that it rules out.

The rules of weight 0 explain points that are lost through a match's credit or through relevance.
"""

from collections.abc import Iterator, Sequence

from api_design_env.grading.matching import Match
from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import JUDGEMENT, THE_TASK, Fault, RuleSet, quoted
from api_design_env.problem import Requirement
from api_design_env.shapes import Shape

rule = RuleSet("completeness")


@rule(
    "unreadable",
    "error",
    "The submission holds a design that can be read.",
    THE_TASK,
    lambda review: (),
    weight=0,
)
def UNREADABLE(subject: object, review: Review) -> None:
    """Reported by whoever fails to read a submission, before there is a design to check."""


@rule(
    "requirement-met",
    "error",
    "Every requirement has an endpoint.",
    THE_TASK,
    lambda review: review.matches,
    weight=0,
)
def _(match: Match, review: Review) -> Fault | None:
    if match.op:
        return None
    assert review.problem is not None
    example = review.problem.reference_for(match.need)
    message = f"Missing endpoint: {example.method} {example.path}"
    return Fault(message, constraint=match.need.constraint)


@rule(
    "filters-offered",
    "error",
    "A list can be narrowed in every way that the task names.",
    THE_TASK,
    lambda review: [it for it in review.matches if it.op and it.need.filters],
    weight=0,
)
def _(match: Match, review: Review) -> Fault | None:
    if not match.missing_filters:
        return None
    message = f"Add a query parameter that filters by {quoted(match.missing_filters)}."
    return Fault(message, match.op, constraint=match.need.constraint)


@rule(
    "owner-identified",
    "error",
    "A request about something's children says whose they are.",
    THE_TASK,
    lambda review: [it for it in review.matches if it.op],
    weight=0,
)
def _(match: Match, review: Review) -> Fault | None:
    if match.scoped:
        return None
    parent = review.lexicon.resources[match.need.resource].parent
    message = f"Nest this under its {parent}, or take the {parent}'s id in the request."
    return Fault(message, match.op, constraint=match.need.constraint)


def _prohibitions(review: Review) -> Sequence[tuple[Requirement, Operation]]:
    forbidden = review.problem.forbidden if review.problem else ()
    return [(ban, op) for ban in forbidden for op in review.ops if op.owner == ban.resource]


@rule(
    "nothing-forbidden",
    "error",
    "No endpoint does what the task rules out.",
    THE_TASK,
    _prohibitions,
    floor=JUDGEMENT,
)
def _(subject: tuple[Requirement, Operation], review: Review) -> Fault | None:
    ban, op = subject
    if op.kind != ban.operation or (op.serves and not _edits_content(op)):
        return None
    message = f"Remove this: the task rules out any way to {ban.operation} the {ban.resource}."
    return Fault(message, op, constraint=ban.constraint)


def _edits_content(op: Operation) -> bool:
    """An update that only moves a record to another state leaves the record as it was."""
    return all(need.operation == "action" for need in op.serves) and any(
        it.field.role == "client" and not any(it.field.name in need.takes for need in op.serves)
        for it in op.request.found.values()
    )


@rule(
    "no-padding",
    "warning",
    "The design adds no more than a few endpoints that the task does not ask for.",
    THE_TASK,
    lambda review: [review],
    weight=0,
)
def _(subject: Review, review: Review) -> Fault | None:
    if not review.excess:
        return None
    extras = [f"{op.method} {op.endpoint.path}" for op in review.extras]
    return Fault(f"{len(extras)} endpoints meet no requirement: {quoted(extras, 4)}.")


@rule(
    "no-breaking-change",
    "error",
    "Every endpoint of the live API stays, with its status, parameters and fields.",
    THE_TASK,
    lambda review: review.live,
    weight=0,
)
def BREAKING_CHANGE(live: Operation, review: Review) -> Fault | None:
    kept = review.at.get(live.address)
    if kept is None:
        return Fault(f"Keep {live.method} {live.endpoint.path}: clients call it.")
    if kept.endpoint == live.endpoint:
        return None
    if kept.status != live.status:
        return Fault(f"Keep the status {live.status}: clients expect it.", kept)
    lost = [
        *sorted(live.query.written - kept.query.written),
        *_lost_fields(live.request.shape, kept.request.shape),
        *_lost_fields(live.response.shape, kept.response.shape),
    ]
    return Fault(f"Keep {quoted(lost)} unchanged: clients rely on it.", kept) if lost else None


def _lost_fields(before: Shape, after: Shape) -> Iterator[str]:
    if before.fields and after.kind == "array":
        yield "the body's shape"
    for name, old in before.element.fields.items():
        new = after.element.fields.get(name)
        if new is None or not _is_compatible(old, new):
            yield name
        else:
            yield from _lost_fields(old, new)


def _is_compatible(old: Shape, new: Shape) -> bool:
    kinds = {old.kind, new.kind}
    return len(kinds) == 1 or kinds <= {"integer", "number"} or kinds <= {"object", "unknown"}
