"""All that a design lets each role see and do. It is for people, and no score uses it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from api_design_env.core.scenario import spoken
from api_design_env.grading.journeys.access import (
    barred_effects,
    exposed,
    need_met_by,
    reserved_effects,
)
from api_design_env.grading.journeys.run import Grant, Run

Standing = Literal["allowed", "needless", "forbidden"]


class Power(NamedTuple):
    role: str
    entity: str
    kind: Literal["sees", "does"]
    name: str
    """A field that it sees, or a deed such as `list`, `finish` or `set price`."""
    standing: Standing


def reach(run: Run) -> dict[Power, list[str]]:
    """Each power with the endpoints that give it, whether or not a journey calls them."""
    table: dict[Power, list[str]] = {}
    new = set(run.grants)
    for role in run.scenario.actors:
        for offer in (it for it in run.everything if it.entity and role in it.roles):
            grant, call = Grant(role, offer), offer.op.call
            for power in dict.fromkeys((*_sights(run, grant), *_deeds(run, grant, grant in new))):
                table.setdefault(power, []).append(f"{call.method} {call.base}{call.path}")
    return table


def _sights(run: Run, grant: Grant) -> Iterator[Power]:
    hidden = run.scenario.actors[grant.role].hidden
    for entity, it in exposed(run.model, grant.offer):
        standing: Standing = "forbidden" if it.secret or (entity, it.name) in hidden else "allowed"
        yield Power(grant.role, entity, "sees", spoken(it.name), standing)


def _deeds(run: Run, grant: Grant, is_new: bool) -> Iterator[Power]:
    """What the live API grants already is never needless: it has clients."""
    role, offer = grant
    needs = run.needs[role]
    unneeded: Standing = "needless" if is_new else "allowed"
    if offer.kind == "read":
        need = need_met_by(offer)
        yield Power(
            role, offer.entity, "does", need[1], "allowed" if needs.calls[need] else unneeded
        )
        return
    forbidden = {
        *barred_effects(run.model, offer, run.scenario.actors[role]),
        *reserved_effects(run.model, offer),
    }
    for effect in sorted(offer.effects(run.model) | forbidden):
        standing = "allowed" if effect in needs.effects else unneeded
        name = f"set {spoken(effect.detail)}" if effect.action == "edit" else effect.detail
        yield Power(
            role,
            effect.entity,
            "does",
            name or effect.action,
            "forbidden" if effect in forbidden else standing,
        )
