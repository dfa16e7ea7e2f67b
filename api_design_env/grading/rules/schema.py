"""Schema quality: bodies carry the task's fields, well typed, and nothing that they must not."""

from collections.abc import Sequence

from api_design_env import words
from api_design_env.grading.bodies import Found
from api_design_env.grading.coverage import SPARE_FIELDS, Expectation, holds_a_file, padding
from api_design_env.grading.fields import has_unfit_type, says_no_type
from api_design_env.grading.matching import Match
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
    undefined = [
        (name, shape)
        for name, shape in op.request.undefined + op.response.undefined
        if not (shape.text[:1].isupper() and review.nouns.intersection(words.stems(shape.text)))
    ]
    if not undefined:
        return None
    name, shape = undefined[0]
    message = f"'{shape.text[:60]}' is not a type; give {quoted([name])} one, such as string."
    share = len(undefined) / max(1, len(op.request.names) + len(op.response.names))
    return Fault(message, op, min(1.0, max(share, _LEAST_TYPE_FAULT)))


@rule(
    "fitting-types",
    "warning",
    "Flags are booleans, quantities are numbers, text is a string, and lists are arrays.",
    THE_TASK,
    lambda review: [op for op in review.with_bodies if op.serves or op.kind != "view"],
)
def _(op: Operation, review: Review) -> str | None:
    for found in (*op.request.mistyped, *op.response.mistyped):
        return f"'{found.written}' cannot be of type {found.shape.kind}; use {found.field.type}."
    for body in () if op.kind == "list" else (op.request, op.response):
        untyped = [it for it in body.found.values() if says_no_type(it.field, it.shape)]
        if len(untyped) > max(1, len(body.found) / 2):
            return f"Give {quoted([it.written for it in untyped])} their types."
    return None


@rule(
    "one-or-many",
    "hint",
    "A list or a batch holds an array, and a single resource does not.",
    "AIP-121",
    lambda review: [it for it in review.matches if it.op and it.op.owner == it.need.resource],
)
def _(match: Match, review: Review) -> Fault | None:
    need, op, _, _ = match
    assert op is not None
    if need.bulk and need.operation == "create":
        takes_one = op.request.names and not (op.request.many or holds_a_file(op.request))
        return Fault("Take an array of them in the request.", op) if takes_one else None
    if op.kind == "list" and op.response.found and not op.response.many:
        return Fault("Return an array of them, bare or in an envelope.", op)
    is_one = op.kind == "read" and review.lexicon.resources[need.resource].kind == "collection"
    return Fault("Return one, not an array.", op) if is_one and op.response.many else None


@rule(
    "no-invented-links",
    "warning",
    "A request ties resources together only where the task relates them.",
    THE_TASK,
    lambda review: [op for op in review.served if op.request.embedded and op.owner],
    weight=1,
)
def _(op: Operation, review: Review) -> str | None:
    assert op.owner is not None
    own = {
        id(found.shape) for found in op.request.found.values() if found.likeness <= Likeness.ALIAS
    }
    for other, shape in op.request.embedded.items():
        is_new = shape.kind == "array" and id(shape) not in own
        if is_new and not review.lexicon.are_related(op.owner, other):
            return f"The task does not tie the {op.owner} to the {other}; remove that list."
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
    if not names and (op.kind == "create" or op.method == "PATCH"):
        # An edit may send back the time of the version that it read.
        stamps = ("createdat", "updatedat") if op.kind == "create" else ("createdat",)
        claimed = {it.written for it in op.request.found.values()}
        names = [
            name
            for name, shape in op.request.shape.fields.items()
            if read_name(name[:LONGEST_NAME]).flat in stamps
            and not (name in claimed or shape.access)
        ]
    return f"Remove {quoted(names)} from the request: the server sets it." if names else None


def _is_server_set(found: Found, op: Operation) -> bool:
    if found.field.role != "server" or found.shape.access == "readOnly":
        return False
    written, own = read_name(found.written[:LONGEST_NAME]), read_name(found.field.name)
    if found.likeness > Likeness.REWORDED and written.words[-len(own.words) :] != own.words:
        return False
    # Sending back the version that one read is how a lost update is caught.
    if op.kind == "update" and written.flat.startswith(("version", "revision", "etag", "expected")):
        return False
    is_period = found.field.type == "datetime" and "in" in written.words
    return not is_period and (
        found.shape.kind == "any" or not has_unfit_type(found.field, found.shape)
    )


@rule(
    "no-secret-returned",
    "error",
    "A secret is written and never read back.",
    "AIP-147",
    lambda review: [op for op in review.with_bodies if op.response.present],
    floor=JUDGEMENT,
)
def _(op: Operation, review: Review) -> str | None:
    # A key that the server makes is shown once, when it is made.
    leaked = op.response.secrets or (op.response.credentials if op.method == "GET" else ())
    if leaked:
        return f"Remove the secret {quoted(leaked)} from the response."
    if op.kind == "view" and "".join(op.target.tail) in review.lexicon.secrets:
        return "Remove this: it gives a secret away."
    return None


@rule(
    "no-secret-in-query",
    "error",
    "A secret stays out of the address, which ends up in logs.",
    THE_TASK,
    lambda review: review.ops if review.lexicon.secrets else (),
    floor=JUDGEMENT,
)
def _(op: Operation, review: Review) -> str | None:
    if op.query.names.isdisjoint(review.lexicon.secrets):
        return None
    return "Send the secret in a body or a header, not in the query."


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
