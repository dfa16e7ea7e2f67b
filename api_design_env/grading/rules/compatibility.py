"""Rules that a change to a live API breaks none of its clients, and grants no new access."""

from collections.abc import Iterable, Iterator, Sequence

from api_design_env.core.conditions import NEVER
from api_design_env.core.implication import counterexample
from api_design_env.grading.answer import Answer
from api_design_env.grading.diff import Break, Comparison
from api_design_env.grading.diff.breaks import newly_required
from api_design_env.grading.goals.journeys.explain import doing, why_it_stops
from api_design_env.grading.goals.journeys.results import JourneyResult
from api_design_env.grading.read import Operation
from api_design_env.grading.rules.rule import Fault, quoted, rule

_LOST = Break("Keep", "clients rely on it")
_CHANGED = Break("Keep the type of", "clients rely on it")


@rule("completeness", "error", lambda answer: answer.live, stake="harm")
def no_breaking_change(live: Operation, answer: Answer) -> Fault | None:
    """Every endpoint of the live API stays, with all that its clients send and rely on."""
    kept = successor(live, answer)
    if kept is None:
        return Fault(f"Keep {live.method} {live.call.path}: clients call it.")
    advice = " ".join(sentences(breaks_between(live, kept, answer)))
    return Fault(advice, kept) if advice else None


def _changed(answer: Answer) -> Sequence[tuple[Operation, Operation]]:
    pairs = ((live, answer.at.get(live.address)) for live in answer.live)
    return [(live, kept) for live, kept in pairs if kept and kept.call != live.call]


@rule("completeness", "error", _changed, stake="harm")
def live_roles_stay(change: tuple[Operation, Operation], answer: Answer) -> Fault | None:
    """A live endpoint stays open to the roles that call it, and gives them no new powers."""
    message = next(_changes_of_power(*change, answer), None)
    return Fault(message, change[1]) if message else None


def _changes_of_power(live: Operation, kept: Operation, answer: Answer) -> Iterator[str]:
    was, now = live.behavior, kept.behavior
    if was is None or now is None or was.entity is not now.entity:
        return
    for role, before in live.grants.conditions.items():
        after, own = kept.grants.conditions.get(role, NEVER), answer.spec.roles[role].record
        if counterexample(answer.model, was.entity.name, own, [((), before)], (), after):
            yield f"The {role}'s client calls this, and no longer may."
    if now.needs_a_version and not was.needs_a_version:
        yield "Its clients send no version, and this now needs one."
    if was.needs_a_version and not now.needs_a_version:
        yield "Its clients count on it to refuse a save without a version, and it no longer does."
    for role in live.grants.conditions:
        if gained := now.effects - was.effects - answer.journeys.needs[role].effects:
            yield f"This now lets the {role} {doing(answer.model, min(gained))}, which it couldn't."


@rule("completeness", "error", lambda answer: answer.journeys.live_results, stake="harm")
def live_journeys_complete(result: JourneyResult, answer: Answer) -> Fault | None:
    """The journeys of the live API's clients still get to their ends."""
    if result.stopped is None:
        return None
    message, op = why_it_stops(result.stopped, answer.journeys.index)
    return Fault(f"A live client no longer works. {message}", op)


def _unasked_beside_a_live_api(answer: Answer) -> Sequence[Operation]:
    """The new or changed operations without roles that may bypass the live API's.

    The task gives its own entities no roles, so their usual endpoints need none.
    """
    if not answer.live or answer.spec.roles:
        return ()
    usual_leads = {"", *(live.target.lead for live in answer.live)}
    extras = [op for op in answer.extras if not op.entity or op.target.lead not in usual_leads]
    return [op for op in (*extras, *(kept for _, kept in _changed(answer))) if not op.call.roles]


@rule("completeness", "error", _unasked_beside_a_live_api, stake="harm")
def guarded_stays_guarded(op: Operation, answer: Answer) -> str | None:
    """What the live API keeps to certain roles is not opened to everyone."""
    same = [live for live in answer.live if live.address == op.address]
    alike = same or [live for live in answer.live if live.target.noun == op.target.noun]
    if not alike or not all(live.call.roles for live in alike):
        return None
    return f"Anyone may call this, and the live API asks for {quoted(alike[0].call.roles)}."


def successor(live: Operation, answer: Answer) -> Operation | None:
    """Returns the operation of the answer that a client of `live` would now reach."""
    kept = answer.at.get(live.address)
    return kept if kept and kept.route.trailing_slash == live.route.trailing_slash else None


def sentences(breaks: Iterable[Break]) -> Iterator[str]:
    """Words the breaks as advice. Names with the same fault share a sentence."""
    names: dict[Break, list[str]] = {}
    for broken in breaks:
        names.setdefault(broken._replace(name=""), []).extend(filter(None, [broken.name]))
    for broken, affected in names.items():
        subject = f"{broken.part}{' ' * bool(affected)}{quoted(affected, longest=200)}"
        yield f"{broken.advice} {subject}{broken.ending}: {broken.reason}."


def breaks_between(live: Operation, kept: Operation, answer: Answer) -> Iterator[Break]:
    """Yields what breaks a client of `live` if `kept` replaces it, in any notation."""
    if kept.call == live.call:
        return
    if live.status not in kept.call.successes and live.call.successes:
        yield Break("Keep", "clients expect it", f"the status {live.status}")
    yield from Comparison(is_exact=False).of_endpoints(live.call, kept.call)
    for check in (_callers_stay, _filters_stay, _errors_stay, _edits_stay_partial, _records_stay):
        yield from check(live, kept, answer)


# These checks use the meaning of an operation, where the plain form has no schema to compare.


def _callers_stay(live: Operation, kept: Operation, answer: Answer) -> Iterator[Break]:
    """The host and the roles stay. A host before every path only names the API's own."""
    origin = kept.route.origin
    if origin != live.route.origin and any(
        other.route.origin != origin for other in answer.everything
    ):
        yield Break("Keep", "clients call it there", "the host")
    if answer.spec.requirements and kept.call.roles:
        lost = (role for role in live.call.roles if role not in kept.call.roles)
        yield from (_LOST.at("the role", role) for role in lost)


def _filters_stay(live: Operation, kept: Operation, answer: Answer) -> Iterator[Break]:
    if not (live.query.signals <= kept.query.signals and live.query.filters <= kept.query.filters):
        flags = (parameter.name for parameter in kept.call.parameters if parameter.is_flag)
        yield from (_CHANGED.at("the query parameter", name) for name in flags)


def _errors_stay(live: Operation, kept: Operation, answer: Answer) -> Iterator[Break]:
    """The errors stay, since the plain form lists only those that clients act on."""
    lost = (code for code in live.call.errors if code not in kept.call.errors)
    yield from (_LOST.at("the error", str(code)) for code in lost)
    if 428 in kept.call.errors and 428 not in live.call.errors and "version" not in live.sent:
        yield newly_required().at("the precondition that 428 asks for")


def _edits_stay_partial(live: Operation, kept: Operation, answer: Answer) -> Iterator[Break]:
    for name, was in live.request.shape.fields.pairs if live.method == "PATCH" else ():
        if kept.request.shape.fields.get(name, was).required and not was.required:
            yield newly_required().at("the request's field", name)


def _records_stay(live: Operation, kept: Operation, answer: Answer) -> Iterator[Break]:
    part = "the response's field"
    returned = {entry.written: entry.shape for entry in kept.response.entries}
    for name, was in ((entry.written, entry.shape) for entry in live.response.entries):
        now = returned.get(name, was)
        # A notation without dates loses them everywhere, and not in one place.
        if was.format == "date-time" and not now.format and answer.writes_times_out:
            yield _CHANGED.at(part, name)
        if now.nullable and not was.nullable:
            yield Break("Don't return null in", "clients don't expect it", part, name)
    if (
        live.response.opaque
        and not answer.resolver.is_exact
        and (kept.response.held_instead or not kept.response.opaque)
    ):
        shown = (other.response.found for other in answer.live if other.entity == live.entity)
        promised = {name: field.written for found in shown for name, field in found.items()}
        lost = (written for name, written in promised.items() if name not in kept.response.found)
        yield from (_LOST.at(part, written) for written in lost)
