"""HTTP semantics: statuses, bodies and headers mean what the protocol says."""

from collections.abc import Sequence
from http import HTTPStatus

from api_design_env.grading import thesaurus
from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import RuleSet, every

rule = RuleSet("http_semantics")

_REGISTERED = frozenset(map(int, HTTPStatus))
_SUCCESSES = {
    "GET": (200, 206, 302, 303, 307),
    "HEAD": (200, 204),
    "PUT": (200, 201, 202, 204, 207),
    "PATCH": (200, 201, 202, 204, 207),
    "DELETE": (200, 202, 204, 207),
    "POST": (200, 201, 202, 204, 207, 302, 303),
}


@rule(
    "success-status",
    "error",
    "The status is one that the method answers with on success.",
    "RFC 9110 §15",
    every,
)
def _(op: Operation, review: Review) -> str | None:
    usual = _SUCCESSES.get(op.method)
    if usual and op.status in usual and not (op.status == 201 and op.kind in ("list", "delete")):
        return None
    if op.status not in _REGISTERED:
        return f"{op.status} is not an HTTP status."
    if not 200 <= op.status < 400:
        return f"{op.status} is not a success; give the status of a call that works."
    return f"This {op.method} should answer 200, not {op.status}." if usual else None


@rule(
    "error-codes-are-errors",
    "warning",
    "Error codes are registered 4xx or 5xx statuses.",
    "RFC 9110 §15",
    lambda review: [op for op in review.ops if op.endpoint.error_codes],
)
def _(op: Operation, review: Review) -> str | None:
    for code in op.endpoint.error_codes:
        if code not in _REGISTERED or (code < 400 and code != 304):
            return f"{code} is not an error status."
    return None


def _creates(review: Review) -> Sequence[Operation]:
    """With no task to say what is created, only a POST to a collection that has items counts."""
    if review.problem is None:
        collections = {op.target.noun for op in review.ops if op.target.item and not op.target.tail}
        posts = [op for op in review.ops if op.kind == "create" and not op.target.item]
        return [op for op in posts if op.target.noun in collections]
    return [
        op
        for need, op, _, _ in review.matches
        if op
        and need.operation == "create"
        and "deferred" not in need.demands
        and op.kind in ("create", "update")
        and op.target.resource
        and op.target.resource.kind == "collection"
        and op.owner == need.resource
    ]


@rule("create-answers-201", "warning", "A create answers 201.", "RFC 9110 §9.3.3", _creates)
def _(op: Operation, review: Review) -> str | None:
    if op.status not in (200, 202, 204) or op.target.bulk or op.request.many:
        return None
    if op.kind == "update" and op.status != 202:
        return None  # It also replaces, and one status cannot say both.
    may_be_deferred = op.status == 202 and review.problem is None
    return None if may_be_deferred else f"Answer 201 Created, not {op.status}."


@rule(
    "created-only-when-creating",
    "warning",
    "An edit of what exists does not answer 201.",
    "RFC 9110 §15.3.2",
    lambda review: [op for op in review.served if op.kind == "update"],
)
def _(op: Operation, review: Review) -> str | None:
    creates = op.method == "PUT" or any(need.operation == "create" for need in op.serves)
    return "Answer 200: nothing is created." if op.status == 201 and not creates else None


@rule(
    "done-at-once",
    "warning",
    "A plain read or edit is answered in full, and at once.",
    "RFC 9110 §15.3.3, §15.3.7",
    lambda review: [op for op in review.served if op.status in (202, 206)],
)
def _(op: Operation, review: Review) -> str | None:
    if op.status == 206:
        is_ranged = any("range" in header.lower() for header in op.endpoint.headers)
        return None if is_ranged else "Answer 200: no Range is asked for."
    is_slow = op.target.bulk or any("deferred" in it.demands or it.bulk for it in op.serves)
    is_plain_edit = op.kind == "update" and all(it.operation == "update" for it in op.serves)
    return "Answer 200: this edit is not slow work." if is_plain_edit and not is_slow else None


@rule(
    "no-request-body",
    "error",
    "GET, HEAD and DELETE take no body.",
    "RFC 9110 §9.3.1, §9.3.2, §9.3.5",
    lambda review: [op for op in review.ops if op.method in ("GET", "HEAD", "DELETE")],
)
def _(op: Operation, review: Review) -> str | None:
    return f"A {op.method} takes no body; use the query." if op.request.present else None


@rule(
    "no-response-body",
    "error",
    "A 204, a 304 and the answer to HEAD have no body.",
    "RFC 9110 §9.3.2, §15.3.5, §15.4.5",
    lambda review: [op for op in review.ops if op.status in (204, 304) or op.method == "HEAD"],
)
def _(op: Operation, review: Review) -> str | None:
    return "Drop the response body, or answer 200." if op.response.present else None


def _needing_a_body(review: Review) -> Sequence[Operation]:
    if review.problem:
        return [it.op for it in review.requests if it.shortfall and it.op.kind != "action"]
    return [op for op in review.ops if op.method == "PATCH" and op.kind == "update"]


@rule("write-has-body", "error", "A create or an update has a body.", "AIP-121", _needing_a_body)
def _(op: Operation, review: Review) -> str | None:
    return None if op.request.present else "Add a request body."


def _gets(review: Review) -> Sequence[Operation]:
    return [op for op in review.ops if op.method == "GET"]


@rule("read-has-body", "warning", "A successful GET returns a body.", "AIP-121", _gets)
def _(op: Operation, review: Review) -> str | None:
    if op.response.present or op.status != 200 or op.kind == "view":
        return None
    resource = op.target.resource
    if resource is None:
        return "Say what the response holds." if review.problem is None and op.target.item else None
    is_download = resource.kind == "singleton" and all(
        it.role == "parent" for it in resource.fields
    )
    return None if is_download else "Say what the response holds."


@rule("get-is-safe", "error", "A GET changes nothing.", "RFC 9110 §9.2.1", _gets)
def _(op: Operation, review: Review) -> str | None:
    writes = op.kind in ("create", "update", "delete") or op.query.writes
    if op.kind == "view":
        is_action = any(need.operation == "action" for need in op.serves)
        writes = writes or is_action or op.target.tail[-1] in thesaurus.WRITING_VERBS
    return "This changes something, so it cannot be a GET." if writes else None


@rule(
    "actions-use-post",
    "hint",
    "An action that is named by a verb uses POST.",
    "AIP-136",
    lambda review: [op for op in review.served if op.kind == "action"],
)
def _(op: Operation, review: Review) -> str | None:
    # PUT is spared: setting a state is idempotent, and well-known APIs use it so.
    is_verb = any(op.target.tail[-1:] == need.verbs[:1] for need in op.serves)
    return "Use POST for an action." if is_verb and op.method == "PATCH" else None


@rule(
    "put-replaces",
    "hint",
    "PUT replaces a resource; a partial edit is a PATCH.",
    "Zalando #148",
    lambda review: [op for op in review.ops if op.method == "PUT"],
)
def _(op: Operation, review: Review) -> str | None:
    is_partial = op.describes("partial") and not op.describes(
        "not partial", "no partial", "replace"
    )
    return "Use PATCH for a partial edit." if is_partial else None
