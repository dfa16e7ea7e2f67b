"""Rules about what a requirement demands, such as 202 for slow work, and where that is wrong."""

from collections.abc import Callable, Sequence

from api_design_env.core.goals import Demand
from api_design_env.grading.answer import Answer
from api_design_env.grading.goals.requirements.matching import Match
from api_design_env.grading.read import Operation
from api_design_env.grading.read.domain import is_download
from api_design_env.grading.rules.rule import rule

_MOST_ERROR_CODES = 12


def _demanding(demand: Demand) -> Callable[[Answer], Sequence[Match]]:
    return lambda answer: [match for match in answer.matches if demand in match.requirement.demands]


def _lists_error(op: Operation, *codes: int) -> bool:
    """Whether it lists one of these errors. A list of every error there is doesn't count."""
    return len(op.call.errors) <= _MOST_ERROR_CODES and not set(codes).isdisjoint(op.call.errors)


@rule("http_semantics", "error", _demanding("deferred"), stake="decision")
def slow_work_acknowledged(match: Match, answer: Answer) -> str | None:
    """Work that goes on after the response is acknowledged as such."""
    is_accepted = 202 in match.op.call.successes
    return None if is_accepted else "Answer 202 Accepted: the work is not done yet."


def _answering(answer: Answer) -> Sequence[Operation]:
    """The operations that meet a requirement, which says what is slow, and any that answer 206."""
    return [op for op in answer.core if op in answer.serves or op.call.successes == (206,)]


@rule("http_semantics", "error", _answering, "RFC 9110 §15.3.3, §15.3.7, §15.4")
def done_at_once(op: Operation, answer: Answer) -> str | None:
    """Work that is not slow is answered in full, and at once."""
    requirements, entity = answer.serves.get(op, ()), op.target.entity
    if 202 in op.call.successes:
        may_wait = any(
            "deferred" in goal.demands or goal.bulk or goal.may_wait for goal in requirements
        )
        is_a_wait = op.method == "GET" and op.status != 202
        return None if may_wait or is_a_wait else "Answer with the result: this is not slow work."
    if op.status == 206:
        return None if op.headers.is_ranged else "Answer 200: no Range is asked for."
    if op.status == 207 and not any(goal.bulk for goal in requirements):
        return "Answer with one status: this is no batch."
    is_redirect = op.status is not None and 300 <= op.status < 400
    if is_redirect and not (entity and is_download(entity)):
        return "Answer with the result, not with a redirect."
    return None


@rule("http_semantics", "error", _demanding("conflict"), stake="decision")
def conflict_reported(match: Match, answer: Answer) -> str | None:
    """A request that can clash with existing data lists the error for that."""
    return None if _lists_error(match.op, 409) else "Add 409 to a short list of error_codes."


@rule("http_semantics", "error", _demanding("precondition"), stake="decision")
def lost_update_prevented(match: Match, answer: Answer) -> str | None:
    """An edit that could overwrite another's says which version it edits, and can be refused."""
    op = match.op
    if not ("version" in op.sent or op.request.versions) or not _lists_error(op, 409, 412):
        return "Add If-Match to headers and 412 to error_codes."
    # Every response may carry an ETag without saying so, but a version in a body must be shown.
    is_shown = "version" in op.headers.sent or any(
        "version" in sibling.returned or sibling.response.versions
        for sibling in answer.siblings(op)
    )
    return None if is_shown else "Return the version that this takes: no response gives it."


def _creates_and_reads(answer: Answer) -> Sequence[Operation]:
    return [
        op
        for op in answer.matched
        if op.kind in ("list", "read") or (op.kind == "create" and op.method == "POST")
    ]


@rule("http_semantics", "error", _creates_and_reads)
def no_idle_guard(op: Operation, answer: Answer) -> str | None:
    """A guard stands only where it can work: no precondition on a create or a read."""
    is_link = op.target.entity is not None and op.target.entity.kind != "collection"
    if op.kind == "create" and is_link:
        return None
    if "version" in op.headers.sent or not {412, 428}.isdisjoint(op.call.errors):
        return "Remove the precondition: there is no edit here that could be lost."
    if op.method == "GET" and "idempotency" in op.sent:
        return "Remove the idempotency key: a GET can always be repeated."
    is_clash = op.kind == "list" and 409 in op.call.errors
    return "Remove the 409: a list clashes with nothing." if is_clash else None


@rule("http_semantics", "error", _demanding("idempotency"), stake="decision")
def retry_is_safe(match: Match, answer: Answer) -> str | None:
    """A request that may be sent twice can be recognised the second time."""
    op = match.op
    is_safe = "idempotency" in op.sent or (op.method == "PUT" and op.target.item)
    return None if is_safe else "Add Idempotency-Key to headers."
