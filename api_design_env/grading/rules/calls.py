"""A call's path, failures and caching are true to what it does."""

from api_design_env.core.conditions import ALWAYS
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.read.conventions import BY_NAME, key_of
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.outcomes import tells_of_failure
from api_design_env.grading.rules.rule import modelled, quoted, rule

_REFUSALS = frozenset({400, 403, 404, 409, 410, 412, 422, 428})
"""Beside any of these, a 404 goes without saying."""
_TYPES_OF_VERBS = {
    "rename": ("string",),
    "reschedule": ("date", "datetime", "string"),
    "upload": ("binary", "string"),
}


@rule("restful_conventions", "error", modelled)
def path_fits_action(subject: Modelled, answer: Answer) -> str | None:
    """A path's last word is true of the call: `search` changes nothing, and `count` lists none."""
    op, behavior = subject
    last = op.target.segments[-1]
    name = "" if last.entity else " ".join(last.step.words)
    if name == "count" and behavior.has_rows:
        return "'count' says that this gives a number, and it lists records."
    if behavior.action in ("read", None) or behavior.always_transitions:
        return None
    types = {answer.model.field_at(behavior.entity.name, value).type for value in behavior.writes}
    if name in _TYPES_OF_VERBS and types and types.isdisjoint(_TYPES_OF_VERBS[name]):
        return f"'{name}' is not what this does to the {op.entity}."
    convention = BY_NAME.get(("path", key_of(name)))
    named = answer.resolver.meaning(op.entity, name).value
    if not convention or convention.fits != "reads" or (named and named in behavior.writes):
        return None
    return f"'{name}' says that this only reads, and it can {behavior.action} a record."


@rule("http_semantics", "error", modelled)
def failures_have_statuses(subject: Modelled, answer: Answer) -> str | None:
    """A call that can fail through its caller's doing has a 4xx status for that."""
    op, behavior = subject
    errors = op.call.errors
    has_a_default = op.call.error_bodies and not errors
    if has_a_default or _REFUSALS.intersection(errors) or op.address in answer.live_at:
        return None
    is_told = any(status < 500 for status in errors) or behavior.takes_many
    if any(map(tells_of_failure, behavior.outputs)) and not is_told:
        return "A failure is answered as a success here. Give it a 4xx status."
    is_told_apart = behavior.has_outcomes or behavior.action in ("read", "delete")
    if behavior.takes_many and behavior.pickers and not (is_told_apart or op.status == 202):
        return "A batch may name a record that it can't change. Give that a status, such as 422."
    # A deletion may well succeed whether or not the record is there.
    if op.method not in ("DELETE", "OPTIONS") and op.target.keys and not behavior.has_rows:
        return "The path may name a record that doesn't exist. Give that a status, such as 404."
    return None


@rule("http_semantics", "error", modelled)
def deletion_erases(subject: Modelled, answer: Answer) -> str | None:
    """A record that DELETE erases can't be read afterwards with the time of its deletion."""
    op, behavior = subject
    if behavior.action != "read" or behavior.has_rows or op.address in answer.live_at:
        return None
    marks = (part for part in op.outputs if part.purpose == "timestamp" and not part.record)
    names = [part.name for part in marks if "deleted" in read_name(part.name).words]
    is_erased = any(
        other.action == "delete" and other.entity == behavior.entity for _, other in answer.modelled
    )
    return (
        f"{quoted(names)} says that a deleted {op.entity} is kept." if names and is_erased else None
    )


@rule("http_semantics", "error", modelled, stake="decision")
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
