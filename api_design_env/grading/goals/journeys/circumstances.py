"""The ways in which a call can get a step done and still not suit the journey's circumstances."""

from collections.abc import Callable
from typing import NamedTuple

from api_design_env.core.scenario import Entity, Step, spoken
from api_design_env.grading.journeys.read import Offer

_MISSING = {404, 410}
_THERE_BUT_CLOSED = {403, 423, 451}
_CONFLICTS = {409, 422}


class Use(NamedTuple):
    """An offer, called for a step."""

    offer: Offer
    step: Step
    entity: Entity
    is_embedded: bool = False
    """Whether a list comes inside another record."""
    for_each_row: bool = False
    is_shared_with_batches: bool = False
    """Whether the role also does the same to many records at once."""


Misfit = Callable[[Use], str | None]


def no_call_for_each_row(use: Use) -> str | None:
    """A list screen gets what its rows show without a call for each row."""
    return "This screen needs a call for each row." if use.for_each_row else None


def narrowed_by_the_server(use: Use) -> str | None:
    """A list takes the filters that its screen narrows by."""
    if use.step.action != "list" or use.for_each_row:
        return None
    inputs = () if use.is_embedded else use.offer.inputs
    periods = [it for it in inputs if it.purpose == "period"]
    for name in use.step.filters:
        taking = [it for it in inputs if it.value == use.entity.value_of(name)]
        if not taking and use.entity.attributes[name].type in ("date", "datetime"):
            taking, periods = periods, []
        if not taking:
            return f"The screen narrows by {spoken(name)}, and must fetch every row to do so."
        has_both = len(taking) > 1 and len({end for it in taking for end in it.bounds}) > 1
        if name in use.step.ranges and not (has_both or taking[0].spans):
            return f"The screen narrows by a range of {spoken(name)}, which takes two bounds."
    return None


def paging_fits(use: Use) -> str | None:
    """A long list comes in pages, of the kind that suits the way it is read."""
    offer, wanted = use.offer, use.step.circumstances
    if use.step.action != "list" or use.for_each_row:
        return None
    has_cursor = offer.taking("keyset") or (offer.taking("cursor") and offer.reply.leads_on)
    has_offset = offer.taking("offset")
    if "few" in wanted:
        return None
    if use.is_embedded or not (has_cursor or has_offset):
        is_half = offer.taking("cursor") and not use.is_embedded
        cause = "no response gives the next cursor" if is_half else "this list can't be paged"
        return f"There are too many {use.entity.plural} for one reply, and {cause}."
    if "feed" in wanted and (has_offset or not has_cursor):
        return "Rows arrive while this is read, so numbered pages repeat some and skip others."
    if "pages" in wanted and not has_offset:
        return "The reader jumps to a page by its number, which a cursor can't do."
    if "pages" in wanted and not offer.reply.has_total:
        return "The reader is shown how many there are in all, and no total comes back."
    return None


def address_can_be_kept(use: Use) -> str | None:
    """A page that is bookmarked or linked to is a GET, with its key in the address."""
    in_address = any(it.place in ("path", "query") for it in use.offer.pickers)
    if "bookmark" in use.step.circumstances and not (use.offer.op.method == "GET" and in_address):
        return "This page is kept as a link, and a link can't make this call."
    return None


def no_lost_update(use: Use) -> str | None:
    """Where people edit at once, a save says which version it changes, and can be refused."""
    if "contended" not in use.step.circumstances:
        return None
    if not use.offer.needs_a_version:
        return "Two people save at once, and the later silently undoes the earlier."
    if use.offer.taking("override"):
        return "A save can be forced, and then silently undoes another."
    if {409, 412}.isdisjoint(use.offer.op.call.errors):
        return "A save from a stale copy has no status to be refused with."
    return None


def reason_is_given(use: Use) -> str | None:
    """A change of state that needs a reason can't be made without one."""
    if use.step.action != "move" or not use.entity.transitions[use.step.verb].needs_reason:
        return None
    reasons, offer = use.offer.taking("reason"), use.offer
    # Where one call makes several changes of state, only some of them may need a reason.
    is_one_of_several = reasons and len(offer.verbs) > 1 and not offer.writes
    if not (is_one_of_several or any(it.required for it in reasons)):
        return f"This can {use.step.verb} the {use.entity.name} with no reason given."
    return None


def timing_fits(use: Use) -> str | None:
    """Slow work is accepted and fetched later; a result that is waited for is in the reply."""
    offer, wanted = use.offer, use.step.circumstances
    if use.step.action in ("list", "see"):
        return None
    results = [it for it in use.step.shows if it in offer.shown]
    is_sure = [it for it in results if not offer.shown[it].shape.nullable]
    is_accepted = 202 in offer.op.call.successes
    if "later" in wanted:
        is_a_ticket = offer.op.status == 201 and not is_sure
        return (
            None if is_accepted or is_a_ticket else "This takes minutes, and the call would wait."
        )
    if is_accepted:
        return "The caller needs this done when the reply comes, and 202 says that it may not be."
    if missing := [it for it in use.step.shows if it not in is_sure and "at_once" in wanted]:
        return f"The caller can't count on the {spoken(missing[0].attribute)} being in the reply."
    return None


def batch_fits(use: Use) -> str | None:
    """What stands or falls together is one call; if items fail alone, the caller learns which."""
    offer, wanted = use.offer, use.step.circumstances
    if use.step.action in ("list", "see"):
        return None
    is_partial = offer.reply.has_outcomes or 207 in offer.op.call.successes
    if "all_or_nothing" in wanted and not offer.takes_many:
        return "With a call for each, a failure halfway leaves some done and some not."
    if "all_or_nothing" in wanted and is_partial:
        return "This lets some items succeed while others fail."
    if "one_by_one" in wanted and offer.takes_many and not offer.reply.has_outcomes:
        return "One item fails, and the caller can't learn which."
    if offer.takes_many and not (use.step.is_about_many or use.is_shared_with_batches):
        return "This is about one record, and the call takes a batch."
    return None


def failures_fit(use: Use) -> str | None:
    """Failures that a client must tell apart have different statuses."""
    errors, wanted = set(use.offer.op.call.errors), use.step.circumstances
    name = use.entity.name
    if "tells_forbidden" in wanted and not (_can_miss(use.offer) and 403 in errors):
        return f"The client can't tell a missing {name} from one that it may not open."
    if "tells_conflict" in wanted and not (errors & _MISSING and errors & _CONFLICTS):
        return f"The client can't tell a missing {name} from one in the wrong state."
    return None


def existence_is_concealed(use: Use) -> str | None:
    """A caller who must not learn whether a record exists gets one status either way."""
    if "conceals" not in use.step.circumstances:
        return None
    errors = set(use.offer.op.call.errors)
    if _can_miss(use.offer) and (errors & _THERE_BUT_CLOSED or errors >= _MISSING):
        return f"The status tells the caller whether the {use.entity.name} exists."
    if use.offer.reply.tells_existence:
        return f"A flag in the reply tells the caller whether the {use.entity.name} exists."
    if use.step.action == "see" and not (_can_miss(use.offer) or 403 in errors):
        return f"No status is given for the {use.entity.plural} that the caller may not know of."
    return None


def _can_miss(offer: Offer) -> bool:
    """A search that finds nothing answers with no rows."""
    return offer.reply.has_rows or not _MISSING.isdisjoint(offer.op.call.errors)


MISFITS: tuple[Misfit, ...] = (
    no_call_for_each_row, narrowed_by_the_server, paging_fits, address_can_be_kept, no_lost_update,
    reason_is_given, timing_fits, batch_fits, failures_fit, existence_is_concealed,
)  # fmt: skip
SAFEGUARDS = frozenset(
    it.__name__ for it in (no_lost_update, reason_is_given, existence_is_concealed)
)
"""These must hold for every call that can take the step, and not only for the best one."""


class Flaw(NamedTuple):
    misfit: str
    message: str


SEVERAL_TRIPS = Flaw("one_round_trip", "This takes several calls, and there is time for one.")


def flaws_of(use: Use, misfits: tuple[Misfit, ...] = MISFITS) -> tuple[Flaw, ...]:
    return tuple([Flaw(it.__name__, message) for it in misfits if (message := it(use))])
