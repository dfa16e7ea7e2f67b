"""The design decisions. Each function draws two sides, which differ in one circumstance."""

from collections.abc import Sequence
from dataclasses import replace

from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import STATUS, Value
from api_design_env.problems.g2.domain import ARCHIVED, TRACKING_CODE
from api_design_env.problems.g2.sampler import (
    BY_ID,
    G2Fact,
    GroupMaker,
    JourneyGroup,
    Sampler,
    group_of,
    is_filterable,
    under,
)


def embed_or_link(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments("collection", "record", staff_only=True):
        for path, other in sampler.relations(entity):
            for field in sampler.hidden_fields(role, other):
                if sampler.claim((role, other, field.name), (role, entity, "rows")):
                    shows = (*sampler.view(entity, role), Value(path, sampler.usage(other).label))
                    poor = Step("list", shows=shows)
                    rich = Step("list", shows=(*shows, Value(path, field.name)))
                    exception = G2Fact("exception", other, field.name, role)
                    return (
                        group_of(Journey((role,), entity, (), (rich,)), exception),
                        group_of(Journey((role,), entity, (), (poor,))),
                    )
    return ()


def one_endpoint_or_two(sampler: Sampler) -> Sequence[JourneyGroup]:
    return sampler.rng.choice((_one_view_or_two, _one_edit_or_two))(sampler)


def _one_view_or_two(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments():
        for other in sampler.colleagues(role, entity):
            fields = [
                field
                for field in sampler.hidden_fields(role, entity)
                if sampler.may_see(other, field)
            ]
            claims = [(viewer, entity, "view") for viewer in (role, other)]
            if fields and sampler.claim((role, entity, fields[0].name), *claims):
                view = Step("read", shows=sampler.view(entity, role, other))
                fuller = replace(view, shows=(*view.shows, Value((), fields[0].name)))
                return _together_or_apart(entity, role, view, other, fuller)
    return ()


def _one_edit_or_two(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        for other in (
            name for name in sampler.colleagues(role, entity) if name in sampler.domain.staff
        ):
            by_name = sampler.entity(entity).fields
            fields = sampler.editable(entity, role, other)
            guarded = next((name for name in fields if not by_name[name].required), None)
            common = tuple(name for name in fields if name != guarded)[:2]
            claims = [(role, entity, "create"), (role, entity, "update"), (other, entity, "update")]
            if guarded and common and sampler.claim(*claims):
                edits = Step("update", sets=common), Step("update", sets=(*common, guarded))
                together, apart = _together_or_apart(entity, role, edits[0], other, edits[1])
                return together, apart._replace(
                    facts=(G2Fact("may_not_set", entity, guarded, role),)
                )
    return ()


def _together_or_apart(
    entity: str, role: str, step: Step, other: str, fuller: Step
) -> tuple[JourneyGroup, JourneyGroup]:
    apart = Journey((role,), entity, BY_ID, (step,)), Journey((other,), entity, BY_ID, (fuller,))
    return group_of(Journey((other, role), entity, BY_ID, (step,))), JourneyGroup(apart)


def look_up(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments():
        if sampler.usage(entity).code != TRACKING_CODE and sampler.claim((entity, TRACKING_CODE)):
            view, holds = (
                Step("read", shows=sampler.view(entity, role)),
                (Value((), TRACKING_CODE),),
            )
            linked = replace(view, circumstances=under("bookmark"))
            return (
                group_of(
                    Journey((role,), entity, holds, (linked,)),
                    G2Fact("printed", entity, TRACKING_CODE),
                ),
                group_of(
                    Journey((role,), entity, holds, (view,)),
                    G2Fact("secret", entity, TRACKING_CODE),
                ),
            )
    return ()


def filter_or_not(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        for other in sampler.colleagues(role, entity):
            hidden_fields = (
                field
                for field in sampler.hidden_fields(role, entity)
                if sampler.may_see(other, field)
            )
            fields = [field.name for field in hidden_fields if is_filterable(field)]
            claims = [(viewer, entity, "rows") for viewer in (role, other)]
            if fields and sampler.claim((role, entity, fields[0]), *claims):
                common = tuple(sampler.filters(entity, role, other)[:1])
                plain = Step("list", shows=sampler.view(entity, role, other), filters=common)
                narrow = replace(plain, filters=(*common, fields[0]))
                theirs = Journey((other,), entity, (), (narrow,))
                exception = G2Fact("exception", entity, fields[0], role)
                return (
                    JourneyGroup((theirs, replace(theirs, roles=(role,))), (exception,)),
                    JourneyGroup((theirs, Journey((role,), entity, (), (plain,)))),
                )
    return ()


def at_once_or_later(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments("job"):
        fields = sampler.entity(entity).fields.values()
        results = tuple(
            Value((), field.name) for field in sampler.visible(entity, role) if field.server
        )[:1]
        sets = tuple(field.name for field in fields if field.required)
        holds = tuple(sampler.entity(entity).value_of(field.name) for field in fields if field.link)
        if results and sampler.claim((entity, "timing")):
            start = Step("create", shows=results, sets=sets, circumstances=under("later"))
            later = (start, Step("read", shows=results))
            at_once = (replace(start, circumstances=under("at_once")),)
            return (
                group_of(Journey((role,), entity, holds, later), G2Fact("slow_work", entity)),
                group_of(Journey((role,), entity, holds, at_once), G2Fact("quick_work", entity)),
            )
    return ()


def paging(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments("collection", "record"):
        if sampler.claim((entity, "paging"), (role, entity, "rows")):
            rows = sampler.listing(role, entity)
            feed, pages = _read_under(role, entity, (), rows, "feed", "pages")
            return group_of(feed, G2Fact("growing", entity)), group_of(pages)
    return ()


def precondition(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        sets = tuple(sampler.editable(entity, role)[:2])
        if sets and sampler.claim((entity, "editing"), (role, entity, "update")):
            edit = Journey((role,), entity, BY_ID, (Step("update", sets=sets),))
            blind = Step("update", sets=sets, circumstances=under("never_reads"))
            return group_of(edit, G2Fact("contended", entity)), group_of(
                replace(edit, steps=(blind,))
            )
    return ()


def action_or_edit(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        if (entity, "moved") not in sampler.claims and sampler.claim((entity, STATUS)):
            verb, arrive = sampler.usage(entity).exit_verb, sampler.arrival(role, entity)
            return (
                group_of(arrive(Step("action", verb=verb)), G2Fact("needs_reason", entity, verb)),
                group_of(arrive(Step("update", sets=(STATUS,))), G2Fact("free_status", entity)),
            )
    return ()


def one_call_or_several(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        for verb in sampler.transition_verbs(entity):
            if sampler.claim((role, entity, verb), (entity, "batch")):
                sampler.claims.add((entity, "moved"))
                rows = sampler.listing(role, entity)
                sides = (under("all_or_nothing"), under("one_by_one"))
                moves = (Step("action", verb=verb, circumstances=side) for side in sides)
                return [group_of(Journey((role,), entity, (), (rows, move))) for move in moves]
    return ()


def removal(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments(staff_only=True):
        states = sampler.entity(entity).fields[STATUS].choices
        if ARCHIVED not in states and sampler.claim((entity, "removal")):
            arrive, archive = sampler.arrival(role, entity), G2Fact("archive", entity, ARCHIVED)
            return (
                group_of(arrive(Step("delete"))),
                group_of(
                    arrive(Step("update", sets=(ARCHIVED,))), archive, G2Fact("permanent", entity)
                ),
            )
    return ()


def errors(sampler: Sampler) -> Sequence[JourneyGroup]:
    for role, entity in sampler.assignments():
        if sampler.claim((role, entity, "view")):
            view = Step("read", shows=sampler.view(entity, role, known=sampler.usage(entity).code))
            holds = sampler.by_code(entity)
            told, kept = _read_under(role, entity, holds, view, "tells_forbidden", "conceals")
            return group_of(told), group_of(kept, G2Fact("conceals", entity, role=role))
    return ()


def _read_under(
    role: str, entity: str, holds: tuple[Value, ...], step: Step, *sides: Circumstance
) -> list[Journey]:
    steps = (replace(step, circumstances=under(side)) for side in sides)
    return [Journey((role,), entity, holds, (variant,)) for variant in steps]


DECISIONS: dict[str, GroupMaker] = {
    "embed or link": embed_or_link,
    "one endpoint or two": one_endpoint_or_two,
    "look-up": look_up,
    "filter": filter_or_not,
    "at once or later": at_once_or_later,
    "paging": paging,
    "precondition": precondition,
    "action or edit": action_or_edit,
    "one call or several": one_call_or_several,
    "removal": removal,
    "errors": errors,
}
