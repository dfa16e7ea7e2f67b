"""A convention is free only where it can do its job, and a client can go along with it."""

from api_design_env.core.model import STATUS
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.read.conventions import BY_NAME, key_of
from api_design_env.grading.read.parts import Part
from api_design_env.grading.rules.rule import modelled, quoted, rule

_ANY_VALUE = ("cursor", "keyset", "offset", "idempotency", "version", "search", "period")
"""These carry values that no design can list."""
_TOLD_APART = ("idempotency", "version", "cursor")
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
    if part.purpose in _TOLD_APART and part.shape and part.shape.format == "date":
        return "is a date, which is the same all day"
    if part.purpose == "guard" and part.is_an_enum and behavior.transitions:
        steps = (behavior.entity.transitions[verb] for verb in behavior.transitions)
        sources = {key_of(state) for step in steps for state in step.sources}
        if not sources.issubset(map(key_of, part.choices)):
            return f"must take each {STATUS} that the change can start from"
    if not part.required:
        return None
    if part.purpose == "version" and behavior.action == "create" and not op.target.keys:
        return "is required, and a new record has no version yet"
    fields = (answer.model.field_at(behavior.entity.name, value) for value in behavior.writes)
    if part.purpose == "upload" and not any(f.type == "binary" or f.bulky for f in fields):
        return "is required, and this call stores no file"
    is_open = any(answer.spec.roles[role].anonymous for role in op.grants.conditions)
    if is_open and key_of(part.name).endswith(_SIGN_IN):
        return "is required of callers who don't sign in"
    return None


@rule("restful_conventions", "error", modelled)
def path_fits_action(subject: Modelled, answer: Answer) -> str | None:
    """A path that ends in a word for reading, such as `search` or `download`, changes nothing."""
    op, behavior = subject
    if behavior.action in ("read", None) or behavior.always_transitions:
        return None
    last = op.target.segments[-1]
    name = "" if last.entity else " ".join(last.step.words)
    convention = BY_NAME.get(("path", key_of(name)))
    if (
        not convention
        or convention.fits != "reads"
        or answer.resolver.meaning(op.entity, name).value
    ):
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
