"""The decisions that a journey's circumstances settle.

Each check is about a call that gets a step done, and says how it still doesn't suit the story.
Its name is a rule's id, and its docstring that rule's summary.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from api_design_env.core import words
from api_design_env.core.goals import Step
from api_design_env.core.model import ID, STATUS, Entity, Value, spoken
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.read.conventions import key_of
from api_design_env.grading.read.exact.derived import (
    BOTH_BOUNDS,
    LOWER_BOUNDS,
    NEGATIONS,
    UPPER_BOUNDS,
)
from api_design_env.grading.read.names import read_name
from api_design_env.grading.read.orders import directions
from api_design_env.grading.read.outcomes import counts_failures
from api_design_env.grading.read.parts import FLAG, Part

_MISSING = {404, 410}
_CONFLICTS = {409, 422}
_OF_AN_EDIT = {"updated", "modified", "changed", "edited"}


class StepCall(NamedTuple):
    """An operation, called for one step."""

    op: Operation
    behavior: Behavior
    step: Step
    entity: Entity
    is_embedded: bool = False
    """Whether a list comes inside another record."""
    is_shared_with_batches: bool = False
    """Whether the role also does the same to many records at once."""
    is_narrowed: bool = True
    """Whether a list can be kept to the records that the story is about."""
    is_anonymous: bool = False


StepCheck = Callable[[StepCall], str | None]


class WrongDecision(NamedTuple):
    rule: str
    message: str


def narrowed_by_the_server(call: StepCall) -> str | None:
    """A list takes the filters, the search and the order that its screen needs."""
    step, entity = call.step, call.entity
    inputs = () if call.is_embedded else call.behavior.inputs
    periods = [part for part in inputs if part.purpose == "period"]
    for name in step.filters:
        taking = [part for part in inputs if _selects_by(part, entity, name)]
        if not taking and entity.fields[name].type in ("date", "datetime"):
            taking, periods = [part for part in periods if _may_be_about(part, entity, name)], []
        if not taking:
            return f"The screen filters by {spoken(name)}, and must fetch every row to do so."
        choices = set(map(key_of, entity.fields[name].choices))
        offered = {key_of(choice) for part in taking for choice in part.choices}
        is_some = all(part.is_an_enum for part in taking) and not choices <= offered
        if is_some and not (name == STATUS and len(choices & offered) > 1):
            return f"The screen filters by {spoken(name)}, and this offers only some of its values."
        if name in step.ranges and not _give_a_range(name, taking):
            return f"The screen filters by a range of {spoken(name)}, which takes two bounds."
        is_a_choice = bool(choices) or entity.fields[name].type == "boolean"
        if step.search and is_a_choice and any(part.required for part in taking):
            return f"The screen searches by text, and this makes it choose a {spoken(name)} too."
    if step.search and not any(part.purpose == "search" for part in inputs):
        return "The screen searches by text, and this takes none."
    if not step.search and any(part.purpose == "search" and part.required for part in inputs):
        return "The screen has no text to search for, and this requires some."
    if step.sort and (call.is_embedded or entity.value_of(step.sort) not in call.behavior.sortable):
        return f"The screen sorts by {spoken(step.sort)}, and must fetch every row to do so."
    if step.direction and step.direction not in directions(inputs, entity.value_of(step.sort)):
        return f"The screen needs {spoken(step.sort)} in {step.direction} order, and can't ask."
    if not call.is_narrowed:
        return f"The screen is about only some {entity.plural}, and this can't leave out the rest."
    return None


def _selects_by(part: Part, entity: Entity, name: str) -> bool:
    """Whether a filter can ask for the rows that have some value of the field."""
    field = entity.fields[name]
    if part.value != entity.value_of(name):
        return False
    if field.type == "boolean":
        return True
    added = set(read_name(part.name).words) - set(read_name(name).words)
    return part.choices != FLAG and added.isdisjoint(NEGATIONS)


def _may_be_about(period: Part, entity: Entity, field: str) -> bool:
    """`created_after` bounds the time when a record was made, and no date that a client gives."""
    said = set(read_name(period.name).words)
    if said & _OF_AN_EDIT:
        return not _OF_AN_EDIT.isdisjoint(read_name(field).words)
    events = (name for verb, move in entity.transitions.items() for name in (verb, move.target))
    named = {*map(words.root, said - LOWER_BOUNDS - UPPER_BOUNDS)}
    if named := named.intersection(map(words.root, words.split(" ".join(events)))):
        return not named.isdisjoint(map(words.root, read_name(field).words))
    return entity.fields[field].server or "created" not in said


def _give_a_range(field: str, filters: list[Part]) -> bool:
    """By two bounds, or by one input that can hold both."""
    first, own = filters[0], Counter(read_name(field).words)
    added = [set(Counter(read_name(part.name).words) - own) for part in filters]
    if (
        first.purpose == "expression"
        or added[0] & BOTH_BOUNDS
        or (first.shape and first.shape.fields)
    ):
        return True
    sides = (LOWER_BOUNDS, UPPER_BOUNDS)
    return len(filters) > 1 and all(any(said & side for said in added) for side in sides)


def paging_fits(call: StepCall) -> str | None:
    """A long list comes in pages, of the one kind that suits the way it is read."""
    behavior, wanted = call.behavior, call.step.circumstances
    if "few" in wanted:
        return None
    has_keyset = any(_is_given(part, behavior) for part in behavior.taking("keyset"))
    has_cursor = has_keyset or (behavior.taking("cursor") and behavior.leads_on)
    has_offset = behavior.taking("offset")
    # OData and Azure give the whole address of the next page.
    has_cursor = has_cursor or (behavior.leads_on and not has_offset and behavior.links_on)
    if call.is_embedded or not (has_cursor or has_offset):
        is_half = behavior.taking("cursor", "keyset") and not call.is_embedded
        cause = "no response gives the next cursor" if is_half else "this list can't be paged"
        return f"There are too many {call.entity.plural} for one reply, and {cause}."
    if "feed" in wanted and has_offset:
        return "Rows arrive while this is read, so numbered pages repeat some and skip others."
    if "pages" in wanted and not has_offset:
        return "The reader jumps to a page by its number, which a cursor can't do."
    if "pages" in wanted and not behavior.has_total:
        return "The reader is shown how many there are in all, and no total comes back."
    if {"pages", "counted"} <= wanted and not behavior.counts_rows:
        return f"The reader is shown how many {call.entity.plural} there are, not how many pages."
    # Google's AIP-158 adds `skip` to a page token, for readers who jump.
    skips = all(part.name in ("skip", *call.entity.conventions) for part in has_offset)
    if has_offset and behavior.taking("cursor", "keyset") and not skips:
        return "This takes both a cursor and an offset. Choose the one that suits its readers."
    return None


def _is_given(keyset: Part, behavior: Behavior) -> bool:
    """`after_id` needs the last row's id."""
    is_an_id = read_name(keyset.name).words[-1:] == (ID,)
    of_the_page = (part for part in behavior.outputs if part.purpose == "paging")
    ends = (read_name(part.name).words[-1:] for part in of_the_page)
    return not is_an_id or behavior.leads_on or Value((), ID) in behavior.shown or (ID,) in ends


def address_can_be_kept(call: StepCall) -> str | None:
    """A page that is bookmarked or linked to is a GET, with its key in the address."""
    keys = call.behavior.pickers
    in_address = not keys or any(part.place in ("path", "query") for part in keys)
    needs_a_header = call.is_anonymous and any(map(_is_beyond_a_link, call.behavior.inputs))
    can_link = call.op.method == "GET" and in_address and not needs_a_header
    if "bookmark" in call.step.circumstances and not can_link:
        return "This page is kept as a link, and a link can't make this call."
    return None


def _is_beyond_a_link(part: Part) -> bool:
    """A house may ask for its API's version on every call."""
    key = key_of(part.name)
    is_the_version = key.endswith("version") and not key.startswith(("app", "client"))
    is_usual = is_the_version or key.startswith(("accept", "useragent"))
    return part.place == "header" and part.required and not is_usual


def no_lost_update(call: StepCall) -> str | None:
    """Where people edit at once, a save says which version it changes, and can be refused."""
    if "contended" not in call.step.circumstances:
        return None
    if not call.behavior.needs_a_version:
        return "Two people save at once, and the later silently undoes the earlier."
    if {409, 412}.isdisjoint(call.op.call.errors):
        return "A save from a stale copy has no status to be refused with."
    return None


def reason_is_given(call: StepCall) -> str | None:
    """A change of state that needs a reason can't be made without one."""
    step, behavior = call.step, call.behavior
    if step.action != "action" or not call.entity.transitions[step.verb].needs_reason:
        return None
    reasons = behavior.taking("reason")
    # Where one call makes several changes of state, only some of them may need a reason.
    is_one_of_several = reasons and len(behavior.transitions) > 1 and not behavior.writes
    if not (is_one_of_several or any(part.required for part in reasons)):
        return f"This can {step.verb} the {call.entity.name} with no reason given."
    return None


def timing_fits(call: StepCall) -> str | None:
    """Slow work is accepted and fetched later. A result that is waited for is in the reply."""
    op, shown, wanted = call.op, call.behavior.shown, call.step.circumstances
    results = ((value, shown[value].shape) for value in call.step.shows if value in shown)
    certain = [value for value, shape in results if not (shape and shape.nullable)]
    is_accepted = 202 in op.call.successes or call.behavior.is_an_operation
    if "later" in wanted:
        has_a_state = any(part.name in ("status", "state") and part.choices for part in op.outputs)
        is_a_ticket = (op.status == 201 or has_a_state) and not certain
        return (
            None if is_accepted or is_a_ticket else "This takes minutes, and the call would wait."
        )
    if is_accepted:
        return "The caller needs this done when the reply comes, and this says that it may not be."
    if missing := [
        value for value in call.step.shows if value not in certain and "at_once" in wanted
    ]:
        return f"The caller can't count on the {spoken(missing[0].field)} being in the reply."
    return None


def batch_fits(call: StepCall) -> str | None:
    """What stands or falls together is one call. If items fail alone, the caller learns which."""
    behavior, wanted = call.behavior, call.step.circumstances
    is_partial = behavior.has_outcomes or 207 in call.op.call.successes
    is_partial = is_partial or counts_failures(behavior.outputs)
    if "all_or_nothing" in wanted and not (behavior.takes_many or call.step.children):
        return "With a call for each, a failure halfway leaves some done and some not."
    if ("all_or_nothing" in wanted or call.step.children) and is_partial:
        return "This lets some items succeed while others fail."
    if "one_by_one" in wanted and behavior.takes_many and not behavior.has_outcomes:
        return "One item fails, and the caller can't learn which."
    is_shared = behavior.takes_many and not all(part.many for part in behavior.writes.values())
    if "own_values" in wanted and is_shared:
        return f"Each {call.entity.name} needs a value of its own, and this gives them all one."
    if behavior.takes_many and not (call.step.is_about_many or call.is_shared_with_batches):
        return "This is about one record, and the call takes a batch."
    return None


def retries_fit(call: StepCall) -> str | None:
    """A write that must not happen twice takes a retry key. No key is asked of one who has none."""
    keys, wanted = call.behavior.taking("idempotency"), call.step.circumstances
    is_required = any(part.required for part in keys)
    if "retried" in wanted and not is_required and not _is_repeatable(call):
        return "This requires no retry key, so a call that is sent again is done twice."
    tags = filter(_tags_one_call, call.behavior.taking("transport", "option", "credential"))
    if "no_retry_key" in wanted and (is_required or any(tag.required for tag in tags)):
        return "This requires a key for each call, and the client can't make one."
    return None


def _tags_one_call(part: Part) -> bool:
    key = key_of(part.name)
    is_lasting = key.endswith(("clientid", "deviceid"))
    return key.endswith((ID, "traceparent", "otp", "onetimecode")) and not is_lasting


def _is_repeatable(call: StepCall) -> bool:
    """A PUT of a new record to its collection doesn't say which record it repeats."""
    target, behavior = call.op.target, call.behavior
    has_own_fields = any(not value.record for value in behavior.writes)
    is_the_only_one = call.entity.kind == "singleton" or not call.entity.key
    is_the_only_one = is_the_only_one or any(f.link and f.unique for f in call.entity.declared)
    is_addressed = target.item or (target.segments[-1].is_single and is_the_only_one)
    return call.op.method in ("PUT", "DELETE") and (
        behavior.action != "create" or is_addressed or not has_own_fields
    )


def failures_fit(call: StepCall) -> str | None:
    """Failures that a client must tell apart have different statuses."""
    errors, wanted, name = set(call.op.call.errors), call.step.circumstances, call.entity.name
    can_miss = call.behavior.has_rows or errors & _MISSING
    if "tells_forbidden" in wanted and not (can_miss and 403 in errors):
        return f"The client can't tell a missing {name} from one that it may not open."
    if "tells_conflict" in wanted and not (errors & _MISSING and errors & _CONFLICTS):
        return f"The client can't tell a missing {name} from one in the wrong state."
    if "conceals" in wanted and call.step.action == "read" and not (can_miss or 403 in errors):
        return f"No status is given for the {call.entity.plural} that the caller may not know of."
    return None


_FOR_LISTS: tuple[StepCheck, ...] = (narrowed_by_the_server, paging_fits)
_FOR_READS: tuple[StepCheck, ...] = (address_can_be_kept, failures_fit)
_FOR_WRITES: tuple[StepCheck, ...] = (
    no_lost_update, reason_is_given, timing_fits, batch_fits, retries_fit, failures_fit,
)  # fmt: skip
CHECKS = tuple(dict.fromkeys((*_FOR_LISTS, *_FOR_READS, *_FOR_WRITES)))
SAFEGUARDS = frozenset(check.__name__ for check in (no_lost_update, reason_is_given))
"""These must hold for every call that can take the step, and not only for the best one."""

# The planner itself finds these, as they are about which calls a step takes.
SEVERAL_TRIPS = WrongDecision(
    "one_round_trip", "This takes several calls, and there is time for one."
)
CALL_FOR_EACH_ROW = WrongDecision("no_call_for_each_row", "This screen needs a call for each row.")
CHILDREN_APART = WrongDecision(
    batch_fits.__name__,
    "These belong in the call that creates their parent, or it is left half made.",
)
POLLED = WrongDecision(
    "events_fit", "The partner must hear within seconds, and has to keep asking."
)
PUSHED = WrongDecision("events_fit", "The partner can't receive calls, and a webhook is one.")
NOT_INCREMENTAL = WrongDecision(
    "events_fit", "The partner can't ask for just the news that it needs."
)


def wrong_decisions(call: StepCall) -> tuple[WrongDecision, ...]:
    checks = {"list": _FOR_LISTS, "read": _FOR_READS}.get(call.step.action, _FOR_WRITES)
    return tuple([WrongDecision(check.__name__, text) for check in checks if (text := check(call))])
