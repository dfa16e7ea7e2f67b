"""No role reaches what its rules keep from it, or is offered more than it needs."""

from collections.abc import Sequence

from api_design_env.core.scenario import ID, Effect, spoken
from api_design_env.grading.journeys.access import (
    attributes_of,
    barred_effects,
    exposed,
    need_met_by,
    reserved_effects,
)
from api_design_env.grading.journeys.read import Offer
from api_design_env.grading.journeys.run import Grant, Run
from api_design_env.grading.journeys.telling import doing
from api_design_env.grading.rules.rule import JUDGEMENT, Fault, quoted, rule

_IDLE = "The {} gets this done through other calls, and never makes this one."
_IDLE_SHARE = 0.5


def offers(run: Run) -> Sequence[Offer]:
    return run.offers


def _callers(run: Run) -> Sequence[Grant]:
    return [Grant(role, it) for it in run.offers if it.entity for role in sorted(it.roles)]


def placed(run: Run) -> Sequence[Offer]:
    return [it for it in run.offers if it.entity]


@rule("schema_quality", "error", _callers, floor=JUDGEMENT, stake="leak")
def hidden_stays_hidden(grant: Grant, run: Run) -> str | None:
    """No response, embedded record, filter or sort order tells a role what it may not see."""
    role, offer = grant
    hidden = run.scenario.actors[role].hidden
    for (entity, it), is_returned in exposed(run.model, offer).items() if hidden else ():
        if (entity, it.name) in hidden:
            how, name = "returns" if is_returned else "can reveal", it.name.removesuffix("_id")
            return f"This {how} the {entity}'s {spoken(name)}, which the {role} may not see."
    return None


@rule("schema_quality", "error", placed, floor=JUDGEMENT, stake="leak")
def secrets_stay_secret(offer: Offer, run: Run) -> str | None:
    """A secret stands in no address and no response."""
    in_address = (it.value for it in offer.inputs if it.value and it.place in ("path", "query"))
    for _, it in attributes_of(run.model, offer, in_address):
        if it.secret:
            return f"The {spoken(it.name)} is a secret, and an address ends up in logs."
    secret = next((it for _, it in exposed(run.model, offer) if it.secret), None)
    return f"The {spoken(secret.name)} is a secret, and this returns it." if secret else None


@rule("schema_quality", "error", _callers, floor=JUDGEMENT, stake="leak")
def rights_are_kept(grant: Grant, run: Run) -> str | None:
    """No role can set a field, or make a change of state, that its rules keep from it."""
    role, offer = grant
    barred = barred_effects(run.model, offer, run.scenario.actors[role])
    return (
        f"This lets the {role} {doing(run.model, barred[0])}, which it may not." if barred else None
    )


@rule("schema_quality", "error", placed, floor=JUDGEMENT, stake="leak")
def server_keeps_control(offer: Offer, run: Run) -> str | None:
    """No client sets what the server sets, skips a state, or erases what must stay on record."""
    match next(reserved_effects(run.model, offer), None):
        case Effect(_, "edit", name):
            return f"This lets a client set the {spoken(name)}, which the server sets."
        case Effect(entity, "move", _):
            return f"This can make the {entity} {offer.skips_to[0]} with no transition that does."
        case Effect(entity, _, _):
            return f"This erases the {entity}, which must stay on record."
    return None


@rule("schema_quality", "error", placed, floor=JUDGEMENT, stake="leak")
def roles_hold(offer: Offer, run: Run) -> str | None:
    """No parameter or field is a way around the roles' rules."""
    ways = [it.name for it in offer.taking("bypass")]
    return f"With {quoted(ways)}, a caller gets around its role's rules." if ways else None


@rule("completeness", "error", lambda run: run.grants, weight=0, stake="excess")
def only_what_is_needed(grant: Grant, run: Run) -> str | None:
    """A role may make only the calls, and edit only the fields, that its journeys need."""
    role, offer = grant
    needs, need = run.needs[role], need_met_by(offer)
    if offer.kind == "unknown":
        return f"No journey of the {role} has a use for this."
    if grant in run.idle and need[1] != "read":
        return _IDLE.format(role)
    if offer.kind != "read":
        spare = sorted(offer.effects(run.model) - needs.effects)
        does = doing(run.model, spare[0]) if spare else None
    elif needs.calls[need] or grant in run.used:
        does = None
    else:
        does = (
            f"{'browse' if need[1] == 'list' else 'read'} {run.model.entities[offer.entity].plural}"
        )
    return does and f"This lets the {role} {does}, which none of its journeys does."


@rule("completeness", "error", placed, weight=0, stake="excess")
def no_needless_embedding(offer: Offer, run: Run) -> str | None:
    """A response embeds no record that none of its callers needs."""
    was = run.live.get(offer.op.address)
    added = (it for it in offer.shown if it.attribute != ID and not (was and it in was.shown))
    needed = {offer.entity}.union(*(run.needs[it].entities for it in offer.roles))
    shown = [entity for entity, _ in attributes_of(run.model, offer, added) if entity not in needed]
    # One field of an owner, beside its id, is only a label.
    spare = next((it for it in shown if shown.count(it) > 1), None)
    return spare and f"This embeds the {spare}, and no journey of its callers needs one."


@rule("completeness", "warning", lambda run: run.grants, weight=0, stake="excess")
def one_way_to_do_it(grant: Grant, run: Run) -> Fault | None:
    """A role is not offered several reads of a record where its journeys use one."""
    is_idle = grant in run.idle and need_met_by(grant.offer)[1] == "read"
    return Fault(_IDLE.format(grant.role), grant.op, _IDLE_SHARE) if is_idle else None


@rule("consistency", "error", offers)
def known_roles(offer: Offer, run: Run) -> str | None:
    """Each role that an endpoint lists is one of the task's."""
    if not offer.strangers:
        return None
    both = " One entry of `security` asks for all its roles." if " + " in offer.strangers[0] else ""
    return f"No caller is {quoted(offer.strangers)}; the roles are {quoted(run.needs)}.{both}"


@rule("completeness", "error", offers, weight=0, stake="clients")
def live_roles_stay(offer: Offer, run: Run) -> str | None:
    """A live endpoint stays open to the roles that call it, and gives them no new powers."""
    was = run.live.get(offer.op.address)
    if was is None or not was.entity or offer.entity != was.entity:
        return None
    if lost := sorted(was.roles - offer.roles):
        return f"The {lost[0]}'s client calls this, and no longer may."
    if offer.needs_a_version and not was.needs_a_version:
        return "Its clients send no version, and this now needs one."
    if was.needs_a_version and not offer.needs_a_version:
        return "Its clients count on it to refuse a save without a version, and it no longer does."
    for role in sorted(was.roles):
        gained = offer.effects(run.model) - was.effects(run.model) - run.needs[role].effects
        if gained:
            return f"This now lets the {role} {doing(run.model, min(gained))}, which it couldn't."
    return None
