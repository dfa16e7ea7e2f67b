"""Makes one endpoint of several calls wherever that locks no one out and leaks nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from api_design_env.core.problem import Specification
from api_design_env.problems.reference.access import implies, is_safe
from api_design_env.problems.reference.plans import Plan, Structure, union
from api_design_env.problems.reference.routes import Route

_OPPOSITES = (
    {"feed", "pages"}, {"conceals", "tells_forbidden"}, {"conceals", "tells_conflict"},
    {"retried", "no_retry_key"}, {"retried", "never_reads"},
)  # fmt: skip
_SHAPING_A_WRITE = {"contended", "later", "at_once", "all_or_nothing", "one_by_one"}


def plans_for(spec: Specification, structure: Structure | None = None) -> list[Plan]:
    """Those of the live journeys come first. They may gain roles and fields, and nothing else."""
    structure = structure or Structure()
    served = replace(spec, journeys=spec.live_journeys, live_journeys=())
    live = plans_for(served) if spec.live_journeys else []
    wanted = [
        call.plan
        for journey in spec.journeys
        for leg in journey.legs()
        for call in Route(spec, leg, structure).calls
    ]
    merger = _Merger(spec, (*live, *wanted))
    for_each_role = merger.gather([], wanted, across_roles=False)
    return merger.gather(live, for_each_role, across_roles=structure.shared)


class _Merger:
    def __init__(self, spec: Specification, plans: Sequence[Plan]) -> None:
        self.spec = spec
        self.needed = {grant for plan in plans for grant in _grants(plan)}

    def gather(self, live: Sequence[Plan], more: Iterable[Plan], across_roles: bool) -> list[Plan]:
        plans = list(live)
        for plan in more:
            for at, other in enumerate(plans):
                is_public = any(
                    self.spec.roles[name].anonymous for name in other.roles + plan.roles
                )
                can_share = across_roles or is_public or {*other.roles} == {*plan.roles}
                merged = self._merged(other, plan) if can_share else None
                if merged and (at >= len(live) or _keeps_its_clients(other, merged)):
                    plans[at] = merged
                    break
            else:
                plans.append(plan)
        return plans

    def _merged(self, one: Plan, other: Plan) -> Plan | None:
        if one.purpose != other.purpose or not self._agree(one, other):
            return None
        merged = replace(
            one,
            roles=union(one.roles, other.roles),
            access=tuple((dict(other.access) | dict(one.access)).items()),
            shows=union(one.shows, other.shows),
            sets=union(one.sets, other.sets),
            filters=union(one.filters, other.filters),
            ranges=union(one.ranges, other.ranges),
            search=one.search or other.search,
            sorts=union(one.sorts, other.sorts),
            events=union(one.events, other.events),
            circumstances=(one.circumstances | other.circumstances)
            - ({"few"} & (one.circumstances ^ other.circumstances)),
        )
        roles = (self.spec.roles[name] for name in merged.roles)
        is_allowed = all(is_safe(self.spec.model, merged, role) for role in roles)
        return merged if is_allowed and _grants(merged) <= self.needed else None

    def _agree(self, one: Plan, other: Plan) -> bool:
        """Whether they suit the same circumstances, and give a role the same records."""
        if any(opposites <= one.circumstances | other.circumstances for opposites in _OPPOSITES):
            return False
        if one.is_a_write and (one.circumstances ^ other.circumstances) & _SHAPING_A_WRITE:
            return False
        fields = self.spec.model.entities[one.entity].fields
        if one.action == "create" and any(
            fields[name].link for name in {*one.sets} ^ {*other.sets}
        ):
            return False
        return all(
            implies(self.spec.model, one.entity, self.spec.roles[role], known, wanted)
            for role in one.roles
            if role in other.roles
            for known, wanted in (
                (one.condition(role), other.condition(role)),
                (other.condition(role), one.condition(role)),
            )
        )


def _grants(plan: Plan) -> set[tuple[str, ...]]:
    """What a role gets only if a journey of its own needs it."""
    fields = plan.sets if plan.action == "update" else ()
    granted = (*((plan.entity, name) for name in fields), *((name,) for name in plan.events))
    return {(role, *grant) for role in plan.roles for grant in granted}


def _keeps_its_clients(live: Plan, merged: Plan) -> bool:
    return (merged.circumstances ^ live.circumstances) <= {"one_trip", "bookmark", "no_retry_key"}
