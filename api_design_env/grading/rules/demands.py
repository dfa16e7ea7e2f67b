"""HTTP semantics that count only where a task calls for them."""

from collections.abc import Callable, Sequence

from api_design_env import words
from api_design_env.grading.matching import Match
from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import JUDGEMENT, THE_TASK, Fault, RuleSet
from api_design_env.problem import Demand

rule = RuleSet("http_semantics")

_MOST_ERROR_CODES = 12
_PRECONDITION_HEADERS = ("ifmatch", "ifunmodifiedsince", "expectedversion")
_PRECONDITION_FIELDS = ("ifmatch", "version", "revision", "etag", "expected", "lastmodified")
_IDEMPOTENCY_KEYS = ("idempoten", "clienttoken", "dedup", "repeatability")
_ABOUT_RETRIES = ("idempoten", "retr", "repeat", "duplicate", "twice", "resen")


def _demanding(demand: Demand) -> Callable[[Review], Sequence[Match]]:
    return lambda review: [it for it in review.demanding if demand in it.need.demands]


@rule(
    "slow-work-acknowledged",
    "error",
    "Work that goes on after the response is acknowledged as such.",
    THE_TASK,
    _demanding("deferred"),
    floor=JUDGEMENT,
)
def _(match: Match, review: Review) -> Fault | None:
    assert match.op is not None
    return _unless(match.op.status == 202, match, "Answer 202 Accepted: the work is not done yet.")


@rule(
    "conflict-reported",
    "error",
    "A request that can clash with existing data lists the error for that.",
    THE_TASK,
    _demanding("conflict"),
    floor=JUDGEMENT,
)
def _(match: Match, review: Review) -> Fault | None:
    assert match.op is not None
    return _unless(_lists(match.op, 409), match, "Add 409 to a short list of error_codes.")


@rule(
    "lost-update-prevented",
    "error",
    "An edit that could overwrite another's says which version it edits, and can be refused.",
    THE_TASK,
    _demanding("precondition"),
    floor=JUDGEMENT,
)
def _(match: Match, review: Review) -> Fault | None:
    assert match.op is not None
    op = match.op
    names_a_version = _in_headers(op, _PRECONDITION_HEADERS) or _in_request(
        op, _PRECONDITION_FIELDS
    )
    is_guarded = names_a_version and _lists(op, 409, 412)
    return _unless(is_guarded, match, "Add If-Match to headers and 412 to error_codes.")


@rule(
    "retry-is-safe",
    "error",
    "A request that may be sent twice can be recognised the second time.",
    THE_TASK,
    _demanding("idempotency"),
    floor=JUDGEMENT,
)
def _(match: Match, review: Review) -> Fault | None:
    assert match.op is not None
    op = match.op
    has_key = _in_headers(op, _IDEMPOTENCY_KEYS) or _in_request(
        op, (*_IDEMPOTENCY_KEYS, "requestid")
    )
    # A request id may be for tracing, and a field's id for anything, unless the design says more.
    has_id = _in_headers(op, ("requestid",)) or any(
        name.words[-1:] == ("id",) and op.mentions(name.flat) for name in op.request.names.values()
    )
    is_safe = op.method == "PUT" or has_key or (has_id and op.describes(*_ABOUT_RETRIES))
    return _unless(is_safe, match, "Add Idempotency-Key to headers.")


def _unless(passes: bool, match: Match, message: str) -> Fault | None:
    return None if passes else Fault(message, match.op, constraint=match.need.constraint)


def _lists(op: Operation, *codes: int) -> bool:
    listed = op.endpoint.error_codes
    return len(listed) <= _MOST_ERROR_CODES and not set(codes).isdisjoint(listed)


def _in_headers(op: Operation, marks: tuple[str, ...]) -> bool:
    return any(mark in "".join(words.split(it)) for it in op.endpoint.headers for mark in marks)


def _in_request(op: Operation, marks: tuple[str, ...]) -> bool:
    names = {*op.request.names, *op.query.names} - {"apiversion"}
    return any(mark in name for name in names for mark in marks)
