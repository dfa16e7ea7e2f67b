"""The ways in which a call can get a step done and still not suit the journey's circumstances."""

from collections.abc import Callable
from typing import NamedTuple

from api_design_env.grading.journeys.read import Offer
from api_design_env.scenario import Entity, Step, spoken

_MISSING = {404, 410}
_CONFLICTS = {409, 412, 422}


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
    taken = set() if use.is_embedded else {it.value for it in use.offer.inputs}
    missing = [it for it in use.step.filters if use.entity.value_of(it) not in taken]
    dates = [it for it in missing if use.entity.attributes[it].type in ("date", "datetime")]
    if len(dates) == 1 and use.offer.taking("period") and not use.is_embedded:
        missing.remove(dates[0])
    if not missing:
        return None
    return (
        f"The screen narrows by {spoken(missing[0])}, and would have to fetch every row to do so."
    )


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
    if all(it.optional for it in use.offer.taking("version")):
        return "Two people save at once, and the later silently undoes the earlier."
    if {409, 412}.isdisjoint(use.offer.op.call.errors):
        return "A save from a stale copy has no status to be refused with."
    return None


def reason_is_given(use: Use) -> str | None:
    """A change of state that needs a reason can't be made without one."""
    if use.step.action != "move" or not use.entity.transitions[use.step.verb].needs_reason:
        return None
    reasons, offer = use.offer.taking("reason"), use.offer
    may_be_left_out = all(it.optional or (offer.writes and not it.required) for it in reasons)
    if not reasons or (may_be_left_out and (offer.writes or len(offer.verbs) == 1)):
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
    """Failures that a client must tell apart have different statuses; one to hide has none."""
    errors, wanted = set(use.offer.op.call.errors), use.step.circumstances
    name = use.entity.name
    # A search that finds nothing answers with no rows.
    misses = errors & _MISSING or use.offer.reply.has_rows
    if "conceals" in wanted and misses and (403 in errors or errors >= _MISSING):
        return f"The status tells the caller whether the {name} exists."
    if "conceals" in wanted and use.step.action == "see" and not (misses or 403 in errors):
        return f"No status is given for the {use.entity.plural} that the caller may not know of."
    if "tells_forbidden" in wanted and not (misses and 403 in errors):
        return f"The client can't tell a missing {name} from one that it may not open."
    if "tells_conflict" in wanted and not (errors & _MISSING and errors & _CONFLICTS):
        return f"The client can't tell a missing {name} from one in the wrong state."
    return None


MISFITS: tuple[Misfit, ...] = (
    no_call_for_each_row, narrowed_by_the_server, paging_fits, address_can_be_kept, no_lost_update,
    reason_is_given, timing_fits, batch_fits, failures_fit,
)  # fmt: skip


class Flaw(NamedTuple):
    misfit: str
    message: str


SEVERAL_TRIPS = Flaw("one_round_trip", "This takes several calls, and there is time for one.")


def flaws_of(use: Use, misfits: tuple[Misfit, ...] = MISFITS) -> tuple[Flaw, ...]:
    return tuple([Flaw(it.__name__, message) for it in misfits if (message := it(use))])
