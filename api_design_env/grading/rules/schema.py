"""Schema quality: bodies carry the task's fields, well typed, and nothing that they must not."""

from collections.abc import Sequence

from api_design_env.grading.bodies import Found
from api_design_env.grading.coverage import SPARE_FIELDS, Expectation, padding
from api_design_env.grading.names import LONGEST_NAME, Likeness, read_name
from api_design_env.grading.operations import Operation
from api_design_env.grading.review import Review
from api_design_env.grading.rules.rule import JUDGEMENT, THE_TASK, Fault, RuleSet, quoted

rule = RuleSet("schema_quality")

_LEAST_TYPE_FAULT = 0.25


def _with_bodies(review: Review) -> Sequence[Operation]:
    return review.with_bodies


@rule(
    "request-fields",
    "warning",
    "A request carries the fields that the task says the client gives.",
    THE_TASK,
    lambda review: review.requests,
    weight=1,
)
def _(expected: Expectation, review: Review) -> Fault | None:
    return _lack(expected, "request")


@rule(
    "response-fields",
    "warning",
    "A read returns the fields that the task says the resource has.",
    THE_TASK,
    lambda review: review.responses,
    weight=1,
)
def _(expected: Expectation, review: Review) -> Fault | None:
    return _lack(expected, "response")


def _lack(expected: Expectation, side: str) -> Fault | None:
    if not expected.shortfall:
        return None
    message = f"Add {quoted(expected.missing)} to the {side} body."
    return Fault(message, expected.op, expected.shortfall, expected.need.constraint)


@rule(
    "no-padded-fields",
    "warning",
    "An endpoint adds no more than a few fields or parameters that the task does not mention.",
    THE_TASK,
    lambda review: review.served,
    weight=1,
)
def _(op: Operation, review: Review) -> Fault | None:
    if max(op.request.strangers, op.response.strangers, op.query.strangers) <= SPARE_FIELDS:
        return None
    padded = {
        "request body": padding(op.request),
        "response body": padding(op.response),
        "query": 1 - SPARE_FIELDS / max(SPARE_FIELDS, op.query.strangers),
    }
    where = max(padded, key=padded.__getitem__)
    message = f"Remove the fields of the {where} that the task has no use for."
    return Fault(message, op, padded[where]) if padded[where] else None


@rule(
    "known-types",
    "error",
    "Every field has a real type.",
    "JSON Schema 2020-12, type",
    _with_bodies,
)
def _(op: Operation, review: Review) -> Fault | None:
    if not (op.request.undefined or op.response.undefined) or review.shows_examples:
        return None
    undefined = op.request.undefined + op.response.undefined
    name, shape = undefined[0]
    message = f"'{shape.text[:60]}' is not a type; give {quoted([name])} one, such as string."
    share = len(undefined) / max(1, len(op.request.names) + len(op.response.names))
    return Fault(message, op, min(1.0, max(share, _LEAST_TYPE_FAULT)))


@rule(
    "fitting-types",
    "warning",
    "Flags are booleans, quantities are numbers, and lists are arrays.",
    THE_TASK,
    _with_bodies,
)
def _(op: Operation, review: Review) -> str | None:
    for found in (*op.request.mistyped, *op.response.mistyped):
        return f"'{found.written}' cannot be of type {found.shape.kind}; use {found.field.type}."
    return None


@rule(
    "server-fields-not-writable",
    "error",
    "A request carries no field that the server sets.",
    THE_TASK,
    lambda review: [
        op for op in review.with_bodies if op.kind in ("create", "update") and op.owner
    ],
    floor=JUDGEMENT,
)
def _(op: Operation, review: Review) -> str | None:
    names = [it.written for it in op.request.found.values() if _is_server_set(it, op)]
    if not names and op.kind == "create":
        claimed = {read_name(it.written[:LONGEST_NAME]).flat for it in op.request.found.values()}
        stamps = op.request.names.keys() & {"createdat", "updatedat"} - claimed
        names = sorted("_".join(op.request.names[flat].words) for flat in stamps)
    return f"Remove {quoted(names)} from the request: the server sets it." if names else None


def _is_server_set(found: Found, op: Operation) -> bool:
    if found.field.role != "server" or found.likeness > Likeness.REWORDED:
        return False
    # Sending back the version that one read is how a lost update is caught.
    guards_update = op.kind == "update" and found.written.lower().startswith(
        ("version", "revision", "etag")
    )
    return not guards_update and (found.shape.kind == "boolean") == (found.field.type == "boolean")


@rule(
    "no-secret-returned",
    "error",
    "A secret is written and never read back.",
    "AIP-147",
    lambda review: [op for op in review.with_bodies if op.response.present],
    floor=JUDGEMENT,
)
def _(op: Operation, review: Review) -> str | None:
    leaked = op.response.secrets or (op.response.credentials if op.method == "GET" else ())
    return f"Remove the secret {quoted(leaked)} from the response." if leaked else None


@rule("plural-arrays", "hint", "An array field has a plural name.", "Zalando #120", _with_bodies)
def _(op: Operation, review: Review) -> str | None:
    name = op.request.singular_array or op.response.singular_array
    return f"Name the array {quoted([name])} in the plural." if name else None


@rule(
    "distinct-names",
    "warning",
    "No two fields or query parameters of an endpoint share a name, in any casing.",
    "OpenAPI 3.1, Parameter Object",
    lambda review: review.ops,
)
def _(op: Operation, review: Review) -> str | None:
    if collision := op.request.collision or op.response.collision:
        return f"Keep one of {collision}."
    return f"The query parameter '{op.query.repeated}' stands twice." if op.query.repeated else None
