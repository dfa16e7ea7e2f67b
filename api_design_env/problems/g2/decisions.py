"""The decisions of a designer. Each plot gives both sides, which differ in one circumstance."""

from collections.abc import Sequence
from dataclasses import replace

from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.model import STATUS, Value
from api_design_env.problems.g2.domain import ARCHIVED, SLIP_CODE
from api_design_env.problems.g2.sampler import (
    BY_ID,
    Fact,
    Plot,
    Scene,
    Stage,
    is_filterable,
    scene,
    under,
)


def embed_or_link(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts("collection", "record", staff_only=True):
        for path, other in stage.relations(entity):
            for field in stage.withheld(role, other):
                if stage.claim((role, other, field.name), (role, entity, "rows")):
                    shows = (*stage.view(entity, role), Value(path, stage.habits(other).label))
                    poor = Step("list", shows=shows)
                    rich = Step("list", shows=(*shows, Value(path, field.name)))
                    exception = Fact("exception", other, field.name, role)
                    return (
                        scene(Journey((role,), entity, (), (rich,)), exception),
                        scene(Journey((role,), entity, (), (poor,))),
                    )
    return ()


def one_endpoint_or_two(stage: Stage) -> Sequence[Scene]:
    return stage.rng.choice((_one_view_or_two, _one_edit_or_two))(stage)


def _one_view_or_two(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts():
        for other in stage.colleagues(role, entity):
            fields = [it for it in stage.withheld(role, entity) if stage.may_see(other, it)]
            claims = [(it, entity, "view") for it in (role, other)]
            if fields and stage.claim((role, entity, fields[0].name), *claims):
                view = Step("read", shows=stage.view(entity, role, other))
                fuller = replace(view, shows=(*view.shows, Value((), fields[0].name)))
                return _together_or_apart(entity, role, view, other, fuller)
    return ()


def _one_edit_or_two(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        for other in (it for it in stage.colleagues(role, entity) if it in stage.world.staff):
            attributes = stage.entity(entity).fields
            fields = stage.editable(entity, role, other)
            guarded = next((it for it in fields if not attributes[it].required), None)
            common = tuple(it for it in fields if it != guarded)[:2]
            claims = [(role, entity, "create"), (role, entity, "update"), (other, entity, "update")]
            if guarded and common and stage.claim(*claims):
                edits = Step("update", sets=common), Step("update", sets=(*common, guarded))
                together, apart = _together_or_apart(entity, role, edits[0], other, edits[1])
                return together, apart._replace(facts=(Fact("may_not_set", entity, guarded, role),))
    return ()


def _together_or_apart(
    entity: str, role: str, step: Step, other: str, fuller: Step
) -> tuple[Scene, Scene]:
    apart = Journey((role,), entity, BY_ID, (step,)), Journey((other,), entity, BY_ID, (fuller,))
    return scene(Journey((other, role), entity, BY_ID, (step,))), Scene(apart)


def look_up(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts():
        if stage.habits(entity).code != SLIP_CODE and stage.claim((entity, SLIP_CODE)):
            view, holds = Step("read", shows=stage.view(entity, role)), (Value((), SLIP_CODE),)
            linked = replace(view, circumstances=under("bookmark"))
            return (
                scene(
                    Journey((role,), entity, holds, (linked,)), Fact("printed", entity, SLIP_CODE)
                ),
                scene(Journey((role,), entity, holds, (view,)), Fact("secret", entity, SLIP_CODE)),
            )
    return ()


def filter_or_not(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        for other in stage.colleagues(role, entity):
            withheld = (it for it in stage.withheld(role, entity) if stage.may_see(other, it))
            fields = [it.name for it in withheld if is_filterable(it)]
            claims = [(it, entity, "rows") for it in (role, other)]
            if fields and stage.claim((role, entity, fields[0]), *claims):
                common = tuple(stage.filters(entity, role, other)[:1])
                plain = Step("list", shows=stage.view(entity, role, other), filters=common)
                narrow = replace(plain, filters=(*common, fields[0]))
                theirs = Journey((other,), entity, (), (narrow,))
                exception = Fact("exception", entity, fields[0], role)
                return (
                    Scene((theirs, replace(theirs, roles=(role,))), (exception,)),
                    Scene((theirs, Journey((role,), entity, (), (plain,)))),
                )
    return ()


def at_once_or_later(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts("job"):
        fields = stage.entity(entity).fields.values()
        results = tuple(Value((), it.name) for it in stage.visible(entity, role) if it.server)[:1]
        sets = tuple(it.name for it in fields if it.required)
        holds = tuple(stage.entity(entity).value_of(it.name) for it in fields if it.link)
        if results and stage.claim((entity, "timing")):
            start = Step("create", shows=results, sets=sets, circumstances=under("later"))
            later = (start, Step("read", shows=results))
            at_once = (replace(start, circumstances=under("at_once")),)
            return (
                scene(Journey((role,), entity, holds, later), Fact("slow_work", entity)),
                scene(Journey((role,), entity, holds, at_once), Fact("quick_work", entity)),
            )
    return ()


def paging(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts("collection", "record"):
        if stage.claim((entity, "paging"), (role, entity, "rows")):
            rows = stage.listing(role, entity)
            feed, pages = _read_under(role, entity, (), rows, "feed", "pages")
            return scene(feed, Fact("growing", entity)), scene(pages)
    return ()


def precondition(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        sets = tuple(stage.editable(entity, role)[:2])
        if sets and stage.claim((entity, "editing"), (role, entity, "update")):
            edit = Journey((role,), entity, BY_ID, (Step("update", sets=sets),))
            blind = Step("update", sets=sets, circumstances=under("never_reads"))
            return scene(edit, Fact("contended", entity)), scene(replace(edit, steps=(blind,)))
    return ()


def action_or_edit(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        if (entity, "moved") not in stage.claims and stage.claim((entity, STATUS)):
            verb, arrive = stage.habits(entity).way_out, stage.arrival(role, entity)
            return (
                scene(arrive(Step("action", verb=verb)), Fact("needs_reason", entity, verb)),
                scene(arrive(Step("update", sets=(STATUS,))), Fact("free_status", entity)),
            )
    return ()


def one_call_or_several(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        for verb in stage.moves(entity):
            if stage.claim((role, entity, verb), (entity, "batch")):
                stage.claims.add((entity, "moved"))
                rows = stage.listing(role, entity)
                sides = (under("all_or_nothing"), under("one_by_one"))
                moves = (Step("action", verb=verb, circumstances=it) for it in sides)
                return [scene(Journey((role,), entity, (), (rows, it))) for it in moves]
    return ()


def removal(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        states = stage.entity(entity).fields[STATUS].choices
        if ARCHIVED not in states and stage.claim((entity, "removal")):
            arrive, archive = stage.arrival(role, entity), Fact("archive", entity, ARCHIVED)
            return (
                scene(arrive(Step("delete"))),
                scene(arrive(Step("update", sets=(ARCHIVED,))), archive, Fact("permanent", entity)),
            )
    return ()


def errors(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts():
        if stage.claim((role, entity, "view")):
            view = Step("read", shows=stage.view(entity, role, known=stage.habits(entity).code))
            holds = stage.by_code(entity)
            told, kept = _read_under(role, entity, holds, view, "tells_forbidden", "conceals")
            return scene(told), scene(kept, Fact("conceals", entity, role=role))
    return ()


def _read_under(
    role: str, entity: str, holds: tuple[Value, ...], step: Step, *sides: Circumstance
) -> list[Journey]:
    steps = (replace(step, circumstances=under(it)) for it in sides)
    return [Journey((role,), entity, holds, (it,)) for it in steps]


DECISIONS: dict[str, Plot] = {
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
