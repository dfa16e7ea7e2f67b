"""Completeness: the design does what the task asks, and nothing that it rules out.

The rules of weight 0 explain points that are lost through a match's credit or through relevance.
"""

from collections.abc import Sequence

from api_design_env.grading import thesaurus
from api_design_env.grading.compatibility import breaking_change
from api_design_env.grading.matching import Match
from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import JUDGEMENT, THE_TASK, Fault, RuleSet, quoted
from api_design_env.problem import Requirement, Verb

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
    if not _does(op, ban.operation):
        return None
    message = f"Remove this: the task rules out any way to {ban.operation} the {ban.resource}."
    return Fault(message, op, constraint=ban.constraint)


def _does(op: Operation, verb: Verb) -> bool:
    """Judged by what a request does, under whatever name."""
    if op.serves:
        return verb == "update" and op.kind == "update" and _edits_content(op)
    if op.kind != "action" or not op.target.item:
        # `PUT /files/{id}/current-version` chooses a version, and changes none.
        only_chooses = op.kind == "update" and op.request.has_id and len(op.request.names) == 1
        return op.kind == verb and not only_chooses
    if verb == "delete":
        is_erasing = not thesaurus.ERASING_VERBS.isdisjoint(op.target.verbs)
        return is_erasing or (op.method == "DELETE" and op.target.tail[-1].startswith("permanent"))
    return verb == "update" and _edits_content(op) and op.method != "POST"


def _edits_content(op: Operation) -> bool:
    """A change of state leaves a record as it was, and so does a PUT that only ever creates."""
    if any(need.operation == "create" for need in op.serves):
        return op.method != "PUT" or op.describes("overwrit", "replace", "update", "upsert")
    taken = {name for need in op.serves for name in need.takes}
    return any(
        it.field.role == "client" and it.field.name not in taken for it in op.request.found.values()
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
    if not any(review.excess):
        return None
    extras = [f"{op.method} {op.endpoint.path}" for op in review.extras]
    return Fault(f"{len(extras)} endpoints meet no requirement: {quoted(extras, 4)}.")


@rule(
    "no-breaking-change",
    "error",
    "Every endpoint of the live API stays, with all that its clients send and rely on.",
    THE_TASK,
    lambda review: review.live,
    weight=0,
)
def BREAKING_CHANGE(live: Operation, review: Review) -> Fault | None:
    kept = review.at.get(live.address)
    if kept is None:
        return Fault(f"Keep {live.method} {live.endpoint.path}: clients call it.")
    message = breaking_change(live, kept)
    return Fault(message, kept) if message else None
