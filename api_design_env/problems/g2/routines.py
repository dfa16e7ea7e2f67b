"""Routine journeys. They share entities with the decisions, whose facts then affect them too."""

from collections.abc import Sequence

from api_design_env.core.goals import Journey, Step
from api_design_env.core.model import ID, Value
from api_design_env.problems.g2.sampler import (
    BY_ID,
    G2Fact,
    GroupMaker,
    JourneyGroup,
    Sampler,
    group_of,
    under,
)


def browse_list(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments("collection", "record"):
        if sampler.claim((role, entity, "rows")):
            filters = sampler.some(sampler.filters(entity, role), 1, 2)
            shows = (*sampler.view(entity, role), *sampler.related_label(entity))
            steps = [Step("list", shows=shows, filters=filters)]
            bulky = [field.name for field in sampler.entity(entity).fields.values() if field.bulky]
            if bulky and sampler.level.longest_path and role in sampler.domain.staff:
                steps.append(Step("read", shows=(Value((), bulky[0]),)))
            return [group_of(Journey((role,), entity, (), tuple(steps)))]
    return ()


def view_record(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments():
        if sampler.claim((role, entity, "view")):
            holds = sampler.rng.choice((BY_ID, sampler.by_code(entity)))
            view = sampler.view(entity, role, known=holds[0].field)
            step = Step("read", shows=(*view, *sampler.related_label(entity)))
            return [group_of(Journey((role,), entity, holds, (step,)))]
    return ()


def list_children(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments("collection", "record"):
        for (hop,), owner in (
            relation for relation in sampler.relations(entity) if len(relation[0]) == 1
        ):
            if sampler.claim((role, entity, "inside")):
                rows = (sampler.domain.model.hops[entity][hop].back,)
                is_short = sampler.rng.random() < 0.5 and sampler.usage(entity).kind == "collection"
                length = under("few") if is_short else under()
                code = sampler.usage(owner).code
                head = Step("read", shows=sampler.view(owner, role, known=code)[:1])
                steps = (head, Step("list", rows, sampler.view(entity, role), circumstances=length))
                return [group_of(Journey((role,), owner, sampler.by_code(owner), steps))]
    return ()


def create_record(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments("collection", "record", staff_only=True):
        fields = sampler.entity(entity).fields.values()
        links = [field for field in fields if field.link]
        is_simple = len(links) <= 2 * sampler.level.longest_path
        if is_simple and sampler.claim((entity, "create"), (role, entity, "create")):
            sets = tuple(field.name for field in fields if field.required)
            if not any(field.required and not field.link for field in fields):
                sets += tuple(
                    field.name for field in sampler.visible(entity, role) if not field.server
                )[:2]
            hops = [sampler.entity(entity).value_of(link.name).record for link in links]
            holds = [Value(path, ID) for path in hops]
            if links:
                holds[:1] = sampler.by_code(links[0].link, hops[0])
            return [group_of(Journey((role,), entity, tuple(holds), (Step("create", sets=sets),)))]
    return ()


def update_record(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        sets = sampler.some(sampler.editable(entity, role), 1, 2)
        if sets and sampler.claim((role, entity, "update")):
            return [group_of(sampler.arrival(role, entity)(Step("update", sets=sets)))]
    return ()


def change_state(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        for verb in sampler.transition_verbs(entity):
            if sampler.claim((role, entity, verb), (entity, verb)):
                sampler.claims.add((entity, "moved"))
                failures = under("tells_conflict") if sampler.rng.random() < 0.3 else under()
                step = Step("action", verb=verb, circumstances=failures)
                others = sampler.colleagues(role, entity)[:1]
                facts = [
                    G2Fact("may_not_move", entity, verb, other)
                    for other in others
                    if sampler.claim((other, entity, verb))
                ]
                if verb == sampler.usage(entity).exit_verb:
                    facts.append(G2Fact("needs_reason", entity, verb))
                return [group_of(sampler.arrival(role, entity)(step), *facts)]
    return ()


def device_report(sampler: Sampler) -> Sequence[JourneyGroup]:
    """A device writes to a record that people may be editing too."""
    name, entity, reports = sampler.domain.device
    step = Step("update", sets=reports, circumstances=under("never_reads"))
    holds = sampler.rng.choice((BY_ID, sampler.by_code(entity)))
    journey = Journey((name,), entity, holds, (step,))
    for role in sampler.colleagues(name, entity):
        sets = tuple(sampler.editable(entity, role)[:2])
        is_staff = role in sampler.domain.staff
        if is_staff and sets and sampler.claim((entity, "editing"), (role, entity, "update")):
            edit = sampler.arrival(role, entity)(Step("update", sets=sets))
            return [JourneyGroup((journey, edit), (G2Fact("contended", entity),))]
    return [group_of(journey)]


ROUTINES: tuple[GroupMaker, ...] = (
    browse_list,
    view_record,
    list_children,
    create_record,
    update_record,
    change_state,
    change_state,
)
