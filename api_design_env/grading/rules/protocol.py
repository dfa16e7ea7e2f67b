"""A convention is free only where it can do its job, and a client can go along with it."""

import re

from api_design_env.core import words
from api_design_env.core.model import STATUS
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.read.choices import tells_the_version
from api_design_env.grading.read.conventions import BY_NAME, TOLD_APART, key_of
from api_design_env.grading.read.parts import Part
from api_design_env.grading.rules.rule import modelled, quoted, rule

_ANY_VALUE = ("cursor", "keyset", "offset", "idempotency", "version", "search", "period")
"""These carry values that no design can list."""
_STORED_CREDENTIALS = ("password", "apikey", "privatetoken", "authtoken", "accesstoken")
_SMALLEST_PAGE, _LARGEST_PAGE = 5, 1_000
_NUMBER = re.compile(r"[0-9]{1,20}")
_WITHOUT_AN_ACCOUNT = ("captcha", "captchatoken", "srftoken", "apikey", "signature", "cookie")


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
    forced = _needless_demand(part, subject, answer) if part.required else None
    return _wrong_values(part, subject.behavior) or _out_of_place(part, subject, answer) or forced


def _wrong_values(part: Part, behavior: Behavior) -> str | None:
    if part.purpose in _ANY_VALUE and part.is_an_enum:
        return "must take any value, and not a fixed few"
    if part.purpose == "reason" and part.is_an_enum and len(part.choices) == 1:
        return "has one value, and so gives no reason"
    if part.purpose in TOLD_APART and part.declared and part.declared.format == "date":
        return "is a date, which is the same all day"
    if part.purpose == "guard" and part.is_an_enum and behavior.transitions:
        steps = (behavior.entity.transitions[verb] for verb in behavior.transitions)
        sources = {key_of(state) for step in steps for state in step.sources}
        if not sources.issubset(map(key_of, part.choices)):
            return f"must take each {STATUS} that the change can start from"
    sizes = [int(size[0]) for size in map(_NUMBER.match, part.choices) if size]
    if part.purpose == "page size" and sizes:
        if min(sizes) > _LARGEST_PAGE:
            return "makes a page as long as the whole list"
        if max(sizes) < _SMALLEST_PAGE and (len(sizes) > 1 or part.is_an_enum):
            return "makes a call for nearly every row"
    return None


def _out_of_place(part: Part, subject: Modelled, answer: Answer) -> str | None:
    behavior = subject.behavior
    if part.purpose == "keyset" and not any(output.many for output in behavior.outputs):
        return "steps through a list, and this call is about one record"
    if part.place == "header" and _is_an_odd_version(part, answer):
        return "names no version of the API, which every call would send"
    is_in_an_edit = part.place == "body" and behavior.action == "update" and behavior.writes
    if is_in_an_edit and not part.required and key_of(part.name) in _STORED_CREDENTIALS:
        return "is optional, so it proves nothing, and reads as one more field to change"
    return None


def _needless_demand(part: Part, subject: Modelled, answer: Answer) -> str | None:
    op, behavior = subject
    key = key_of(part.name)
    if part.purpose == "dry run":
        return "is required, and a call that really writes must be able to leave it out"
    if part.purpose == "option" and "url" in key and 202 not in op.call.successes:
        return "is required, and this call has nothing to tell later"
    if part.purpose == "version" and behavior.action == "create" and not op.target.keys:
        return "is required, and a new record has no version yet"
    if part.purpose == "version" and key != "ifmatch" and _is_of_another_kind(part, answer):
        return "is required, and responses give another kind of version"
    fields = (answer.model.field_at(behavior.entity.name, value) for value in behavior.writes)
    if part.purpose == "upload" and not any(f.type == "binary" or f.bulky for f in fields):
        return "is required, and this call stores no file"
    is_open = any(answer.spec.roles[role].anonymous for role in op.grants.conditions)
    if not is_open and key.startswith("captcha"):
        return "is required of callers who have signed in"
    if is_open and part.purpose == "credential" and not key.endswith(_WITHOUT_AN_ACCOUNT):
        return "is required of callers who don't sign in"
    return None


def _is_of_another_kind(sent: Part, answer: Answer) -> bool:
    """A time of change can't be sent as a version's number, nor the reverse."""
    outputs = (part for other in answer.everything for part in other.outputs)
    given = {
        tells_the_version(part)
        for part in outputs
        if part.purpose == "version" or (part.purpose == "timestamp" and tells_the_version(part))
    }
    is_a_time = tells_the_version(sent) or "since" in words.split(sent.name)
    return bool(given) and is_a_time not in given


def _is_an_odd_version(header: Part, answer: Answer) -> bool:
    """`Notion-Version` and `Ignore-Version` differ only in where a design puts them."""
    key = key_of(header.name)
    if not key.endswith("version") or ("header", key) in BY_NAME:
        return False
    return any(
        all(part.name != header.name for part in behavior.inputs) for _, behavior in answer.modelled
    )


@rule("schema_quality", "error", modelled)
def cursor_can_be_sent(subject: Modelled, answer: Answer) -> str | None:
    """A list that gives a cursor also takes one."""
    op, behavior = subject
    takes_one = behavior.taking("cursor", "keyset", "offset")
    if takes_one or behavior.links_on or not behavior.has_rows or op.address in answer.live_at:
        return None
    given = (part for part in behavior.outputs if part.purpose == "cursor" and not part.many)
    names = [part.name for part in given if key_of(part.name).endswith(("cursor", "token"))]
    return f"This gives {quoted(names)}, and takes no cursor to go on from." if names else None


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
