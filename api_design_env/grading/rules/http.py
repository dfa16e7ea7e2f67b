"""Rules that statuses, bodies and headers mean what HTTP says they mean."""

from collections.abc import Sequence
from http import HTTPStatus

from api_design_env.grading.answer import Answer
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.read.domain import is_download
from api_design_env.grading.rules.rule import every, modelled, rule

_REGISTERED = frozenset(map(int, HTTPStatus))
_MOST_CLIENT_ERRORS = 10
_MOST_ERRORS = 12
_USUAL_ERRORS = frozenset({304, *range(400, 417), 422, 423, 424, 425, 428, 429, 431, 451}) - {407}
_SUCCESSES = {
    "GET": (200, 206, 302, 303, 307),
    "HEAD": (200, 204),
    "PUT": (200, 201, 202, 204, 207),
    "PATCH": (200, 201, 202, 204, 207),
    "DELETE": (200, 202, 204, 207),
    "POST": (200, 201, 202, 204, 207, 302, 303),
}
"""The success statuses of an operation that serves a goal."""
_REDIRECTS = (300, 301, 302, 303, 307, 308)
_ALLOWED = dict.fromkeys(("GET", "HEAD"), (200, 202, 203, 204, 206, *_REDIRECTS)) | dict.fromkeys(
    ("POST", "PUT", "PATCH", "DELETE"), (202, 203, 204, 205, *_REDIRECTS)
)
"""Further statuses for any other operation, which need not give its result itself."""


@rule("http_semantics", "error", every, "RFC 9110 §15")
def success_status(op: Operation, answer: Answer) -> str | None:
    """The status is one that the method answers with on success."""
    if op not in answer.goals_of and op.status in _ALLOWED.get(op.method, ()):
        return None
    is_a_download = op.method == "GET" and op.target.tail
    if op.behavior and op.status in _REDIRECTS and op.response.present and not is_a_download:
        return f"A {op.status} sends the client elsewhere. Answer with the result."
    makes_nothing = op.kind in ("list", "delete") and not op.target.by_verb
    usual = _SUCCESSES.get(op.method)
    if op.status is None or (
        op.status in (usual or ()) and not (op.status == 201 and makes_nothing)
    ):
        return None
    if op.status not in _REGISTERED:
        return f"{op.status} is not an HTTP status."
    if not 200 <= op.status < 400:
        return f"{op.status} is not a success; give the status of a call that works."
    return f"This {op.method} should answer 200, not {op.status}." if usual else None


def _with_errors(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.call.errors]


@rule("http_semantics", "error", _with_errors, "RFC 9110 §15")
def error_codes_are_errors(op: Operation, answer: Answer) -> str | None:
    """Error codes are registered 4xx or 5xx statuses."""
    wrong = [
        code for code in op.call.errors if code not in _REGISTERED or (code < 400 and code != 304)
    ]
    return f"Not an error status: {', '.join(map(str, wrong))}." if wrong else None


@rule("http_semantics", "error", lambda answer: () if answer.stands_alone else _with_errors(answer))
def errors_can_occur(op: Operation, answer: Answer) -> str | None:
    """An endpoint lists the errors that it can answer with, and not every one there is."""
    errors = {status for status in op.call.errors if status < 500}
    if len(errors) > _MOST_CLIENT_ERRORS or len(set(op.call.errors)) > _MOST_ERRORS:
        return (
            f"With {len(op.call.errors)} error statuses, a client can't tell which it must handle."
        )
    if rare := sorted((errors & _REGISTERED) - _USUAL_ERRORS):
        return f"Nothing in the task leads to a {rare[0]}."
    if op.behavior and errors & {412, 428}:
        is_guarded = any(part.name.lower().startswith("if-") for part in op.behavior.inputs)
        # Asana answers a sync token that has expired with 412.
        is_synced = any("sync" in part.name.lower() for part in op.behavior.taking("cursor"))
        if not (is_guarded or op.behavior.taking("version") or (is_synced and 428 not in errors)):
            return "412 and 428 answer a precondition, and this takes none."
    return None


def _creates(answer: Answer) -> Sequence[Operation]:
    """The operations that create one record. With no task, POSTs to a keyed collection."""
    if answer.stands_alone:
        collections = {op.target.noun for op in answer.ops if op.target.item and not op.target.tail}
        posts = [op for op in answer.ops if op.kind == "create" and not op.target.item]
        return [*(op for op in posts if op.target.noun in collections), *answer.singular_creates]
    return [op for op, behavior in modelled(answer) if _makes_one_record(behavior)] + [
        op
        for requirement, op, *_ in answer.matches
        if requirement.action == "create"
        and "deferred" not in requirement.demands
        and op.kind == "create"
        and op.entity == requirement.entity
        and answer.domain.entities[requirement.entity].kind == "collection"
    ]


def _makes_one_record(behavior: Behavior) -> bool:
    """A create that computes something, such as a quote, may well answer 200 with the result."""
    fields = behavior.entity.declared
    is_computed = any(
        field.server and not field.unique and ((), field.name) in behavior.shown for field in fields
    )
    is_a_command = not behavior.entity.key
    return behavior.action == "create" and not (behavior.takes_many or is_computed or is_a_command)


@rule("http_semantics", "warning", _creates, "RFC 9110 §9.3.3")
def create_answers_201(op: Operation, answer: Answer) -> str | None:
    """A create answers 201."""
    if op.target.bulk or op.target.by_verb or op.request.many or 201 in op.call.successes:
        return None
    if op.behavior and op.behavior.is_an_operation:
        return None
    if op.status is None:
        return "Say that this answers 201 Created; 2XX leaves that open."
    return f"Answer 201 Created, not {op.status}." if op.status in (200, 204, 207) else None


def _edits(answer: Answer) -> Sequence[Operation]:
    """The updates. With no task, a PUT may create what it addresses, so it is left out."""
    edits = (op for op in answer.core if op.kind == "update")
    return [op for op in edits if answer.domain.problem or op.method == "PATCH"]


@rule("http_semantics", "warning", _edits, "RFC 9110 §15.3.2")
def created_only_when_creating(op: Operation, answer: Answer) -> str | None:
    """An edit of what exists does not answer 201."""
    creates = answer.does(op, "create") or (
        op.method == "PUT"
        and op.target.entity is not None
        and op.target.entity.kind != "collection"
    )
    return "Answer 200: nothing is created." if op.status == 201 and not creates else None


def _meant_to_have_no_body(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.method in ("GET", "HEAD", "DELETE")]


@rule("http_semantics", "error", _meant_to_have_no_body, "RFC 9110 §9.3.1, §9.3.2, §9.3.5")
def no_request_body(op: Operation, answer: Answer) -> str | None:
    """GET, HEAD and DELETE take no body, but for JSON:API's removal from a relationship."""
    if not op.request.present or (op.method == "DELETE" and "relationship" in op.target.hints):
        return None
    return f"A {op.method} takes no body; use the query."


def _meant_to_answer_with_none(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.status in (204, 304) or op.method == "HEAD"]


@rule("http_semantics", "error", _meant_to_answer_with_none, "RFC 9110 §9.3.2, §15.3.5, §15.4.5")
def no_response_body(op: Operation, answer: Answer) -> str | None:
    """A 204, a 304 and the answer to HEAD have no body."""
    return "Drop the response body, or answer 200." if op.response.present else None


def _needing_a_body(answer: Answer) -> Sequence[Operation]:
    if answer.domain.problem:
        return [
            expected.op
            for expected in answer.requests
            if expected.shortfall and expected.op.kind != "action"
        ]
    return [op for op in answer.ops if op.method == "PATCH" and op.kind == "update"]


@rule("http_semantics", "error", _needing_a_body, "AIP-121")
def write_has_body(op: Operation, answer: Answer) -> str | None:
    """A create or an update has a body."""
    return None if op.request.present else "Add a request body."


def _gets(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.method == "GET"]


@rule("http_semantics", "warning", _gets, "AIP-121")
def read_has_body(op: Operation, answer: Answer) -> str | None:
    """A successful GET returns a body."""
    if op.response.present or op.status not in (200, None) or op.kind == "view":
        return None
    entity = op.target.entity
    needs_one = not is_download(entity) if entity else not answer.domain.problem and op.target.item
    return "Say what the response holds." if needs_one else None


@rule("http_semantics", "error", _gets, "RFC 9110 §9.2.1")
def get_is_safe(op: Operation, answer: Answer) -> str | None:
    """A GET changes nothing."""
    writes = op.kind in ("create", "update", "delete") or op.query.writes
    if op.kind == "view":
        writes = writes or answer.does(op, "action") or "writes" in op.target.hints
    return "This changes something, so it cannot be a GET." if writes else None


def _actions(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.core if op.kind == "action"]


@rule("http_semantics", "hint", _actions, "AIP-136")
def actions_use_post(op: Operation, answer: Answer) -> str | None:
    """An action that is named by a verb uses POST."""
    # PUT is spared: setting a state is idempotent, and well-known APIs use it so.
    in_path = op.named_actions.as_a_verb if answer.spec.requirements else "verb" in op.target.hints
    is_a_verb = in_path or (op.behavior and op.behavior.always_transitions)
    return "Use POST for an action." if is_a_verb and op.method == "PATCH" else None


def _puts(answer: Answer) -> Sequence[Operation]:
    return [op for op in answer.ops if op.method == "PUT"]


@rule("http_semantics", "hint", _puts, "Zalando #148")
def put_replaces(op: Operation, answer: Answer) -> str | None:
    """PUT replaces a resource; a partial edit is a PATCH."""
    is_partial = "partial" in op.claims and "replace" not in op.claims
    return "Use PATCH for a partial edit." if is_partial else None
