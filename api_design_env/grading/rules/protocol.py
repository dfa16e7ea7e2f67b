"""A convention is free only where it can do its job, and a client can go along with it."""

import re

from api_design_env.core.conditions import ALWAYS
from api_design_env.core.model import STATUS
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.read.conventions import BY_NAME, TOLD_APART, key_of
from api_design_env.grading.read.outcomes import tells_of_failure
from api_design_env.grading.read.parts import Part
from api_design_env.grading.rules.rule import modelled, quoted, rule

_ANY_VALUE = ("cursor", "keyset", "offset", "idempotency", "version", "search", "period")
"""These carry values that no design can list."""
_STORED_CREDENTIALS = ("password", "apikey", "privatetoken", "authtoken", "accesstoken")
_LARGEST_PAGE = 1_000
_NUMBER = re.compile(r"[0-9]{1,20}")
_SIGN_IN = ("authorization", "accesstoken", "authtoken")


@rule("http_semantics", "error", modelled, stake="decision")
def conventions_fit(subject: Modelled, answer: Answer) -> str | None:
    """A conventional input suits its call, takes the values that it must, and is not forced."""
    was = answer.live_at.get(subject.op.address)
    new = (part for part in subject.behavior.inputs if not (was and part in was.inputs))
    for part in (part for part in new if part.purpose and not part.value):
        if misfit := _misfit(part, subject, answer):
            return f"{quoted([part.name])} {misfit}."
    return None


def _misfit(part: Part, subject: Modelled, answer: Answer) -> str | None:
    op, behavior = subject
    if part.purpose in _ANY_VALUE and part.is_an_enum:
        return "must take any value, and not a fixed few"
    if part.purpose == "keyset" and not any(output.many for output in behavior.outputs):
        return "steps through a list, and this call is about one record"
    if part.purpose == "reason" and part.is_an_enum and len(part.choices) == 1:
        return "has one value, and so gives no reason"
    if part.purpose in TOLD_APART and part.shape and part.shape.format == "date":
        return "is a date, which is the same all day"
    if part.purpose == "guard" and part.is_an_enum and behavior.transitions:
        steps = (behavior.entity.transitions[verb] for verb in behavior.transitions)
        sources = {key_of(state) for step in steps for state in step.sources}
        if not sources.issubset(map(key_of, part.choices)):
            return f"must take each {STATUS} that the change can start from"
    if part.place == "header" and _is_an_odd_version(part, answer):
        return "names no version of the API, which every call would send"
    sizes = [int(size[0]) for size in map(_NUMBER.match, part.choices) if size]
    if part.purpose == "page size" and min(sizes, default=0) > _LARGEST_PAGE:
        return "makes a page as long as the whole list"
    is_in_an_edit = part.place == "body" and behavior.action == "update" and behavior.writes
    if is_in_an_edit and not part.required and key_of(part.name) in _STORED_CREDENTIALS:
        return "is optional, so it proves nothing, and reads as one more field to change"
    if not part.required:
        return None
    if part.purpose == "dry run":
        return "is required, and a call that really writes must be able to leave it out"
    if part.purpose == "version" and behavior.action == "create" and not op.target.keys:
        return "is required, and a new record has no version yet"
    fields = (answer.model.field_at(behavior.entity.name, value) for value in behavior.writes)
    if part.purpose == "upload" and not any(f.type == "binary" or f.bulky for f in fields):
        return "is required, and this call stores no file"
    is_open = any(answer.spec.roles[role].anonymous for role in op.grants.conditions)
    if is_open and key_of(part.name).endswith(_SIGN_IN):
        return "is required of callers who don't sign in"
    return None


def _is_an_odd_version(header: Part, answer: Answer) -> bool:
    """`Notion-Version` and `Ignore-Version` differ only in where a design puts them."""
    key = key_of(header.name)
    if not key.endswith("version") or ("header", key) in BY_NAME:
        return False
    return any(
        all(part.name != header.name for part in behavior.inputs) for _, behavior in answer.modelled
    )


@rule("restful_conventions", "error", modelled)
def path_fits_action(subject: Modelled, answer: Answer) -> str | None:
    """A path that ends in a word for reading, such as `search` or `download`, changes nothing."""
    op, behavior = subject
    if behavior.action in ("read", None) or behavior.always_transitions:
        return None
    last = op.target.segments[-1]
    name = "" if last.entity else " ".join(last.step.words)
    convention = BY_NAME.get(("path", key_of(name)))
    named = answer.resolver.meaning(op.entity, name).value
    if not convention or convention.fits != "reads" or (named and named in behavior.writes):
        return None
    return f"'{name}' says that this only reads, and it can {behavior.action} a record."


@rule("completeness", "error", modelled)
def filters_are_optional(subject: Modelled, answer: Answer) -> str | None:
    """A list doesn't make its caller use several filters at once."""
    behavior = subject.behavior
    forced = {
        part.value or part.purpose: part.name
        for part in behavior.inputs
        if behavior.action == "read" and behavior.has_rows and not behavior.pickers
        if part.required and (part.purpose == "search" or (part.value and not part.value.record))
    }
    return f"Don't require all of {quoted(forced.values())}." if len(forced) > 1 else None


@rule("http_semantics", "error", modelled, "RFC 9110 §15.5")
def failures_have_statuses(subject: Modelled, answer: Answer) -> str | None:
    """A call that can fail through its caller's doing has a 4xx status for that."""
    op, behavior = subject
    errors = op.call.errors
    has_a_default = op.call.error_bodies and not errors
    if has_a_default or any(status < 500 for status in errors) or op.address in answer.live_at:
        return None
    if any(map(tells_of_failure, behavior.outputs)) and not behavior.takes_many:
        return "A failure is answered as a success here. Give it a 4xx status."
    # A deletion may well succeed whether or not the record is there.
    if op.method not in ("DELETE", "OPTIONS") and op.target.keys and not behavior.has_rows:
        return "The path may name a record that doesn't exist. Give that a status, such as 404."
    return None


@rule("http_semantics", "error", modelled, "RFC 9111 §3.5", stake="decision")
def private_replies_not_shared(subject: Modelled, answer: Answer) -> str | None:
    """A reply that needs a sign-in is not marked for shared caches."""
    op = subject.op
    is_for_anyone = any(
        answer.spec.roles[role].anonymous and condition == ALWAYS
        for role, condition in op.grants.conditions.items()
    )
    if op.call.is_cached_publicly and not is_for_anyone:
        return "`Cache-Control: public` lets a shared cache give this reply to the next caller."
    return None
