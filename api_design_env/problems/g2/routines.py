"""Everyday journeys. They share entities with the decisions, whose facts then bear on them too."""

from collections.abc import Sequence

from api_design_env.core.goals import Journey, Step
from api_design_env.core.model import ID, Value
from api_design_env.problems.g2.sampler import BY_ID, Fact, Plot, Scene, Stage, scene, under


def browse(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts("collection", "record"):
        if stage.claim((role, entity, "rows")):
            filters = stage.some(stage.filters(entity, role), 1, 2)
            shows = (*stage.view(entity, role), *stage.related_label(entity))
            steps = [Step("list", shows=shows, filters=filters)]
            bulky = [it.name for it in stage.entity(entity).fields.values() if it.bulky]
            if bulky and stage.level.longest_path and role in stage.world.staff:
                steps.append(Step("read", shows=(Value((), bulky[0]),)))
            return [scene(Journey((role,), entity, (), tuple(steps)))]
    return ()


def consult(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts():
        if stage.claim((role, entity, "view")):
            holds = stage.rng.choice((BY_ID, stage.by_code(entity)))
            view = stage.view(entity, role, known=holds[0].field)
            step = Step("read", shows=(*view, *stage.related_label(entity)))
            return [scene(Journey((role,), entity, holds, (step,)))]
    return ()


def look_inside(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts("collection", "record"):
        for (hop,), owner in (it for it in stage.relations(entity) if len(it[0]) == 1):
            if stage.claim((role, entity, "inside")):
                rows = (stage.world.model.hops[entity][hop].back,)
                is_short = stage.rng.random() < 0.5 and stage.habits(entity).kind == "collection"
                length = under("few") if is_short else under()
                code = stage.habits(owner).code
                head = Step("read", shows=stage.view(owner, role, known=code)[:1])
                steps = (head, Step("list", rows, stage.view(entity, role), circumstances=length))
                return [scene(Journey((role,), owner, stage.by_code(owner), steps))]
    return ()


def enter(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts("collection", "record", staff_only=True):
        fields = stage.entity(entity).fields.values()
        links = [it for it in fields if it.link]
        is_simple = len(links) <= 2 * stage.level.longest_path
        if is_simple and stage.claim((entity, "create"), (role, entity, "create")):
            sets = tuple(it.name for it in fields if it.required)
            if not any(it.required and not it.link for it in fields):
                sets += tuple(it.name for it in stage.visible(entity, role) if not it.server)[:2]
            hops = [stage.entity(entity).value_of(it.name).record for it in links]
            holds = [Value(it, ID) for it in hops]
            if links:
                holds[:1] = stage.by_code(links[0].link, hops[0])
            return [scene(Journey((role,), entity, tuple(holds), (Step("create", sets=sets),)))]
    return ()


def correct(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        sets = stage.some(stage.editable(entity, role), 1, 2)
        if sets and stage.claim((role, entity, "update")):
            return [scene(stage.arrival(role, entity)(Step("update", sets=sets)))]
    return ()


def advance(stage: Stage) -> Sequence[Scene]:
    for role, entity in stage.parts(staff_only=True):
        for verb in stage.moves(entity):
            if stage.claim((role, entity, verb), (entity, verb)):
                stage.claims.add((entity, "moved"))
                failures = under("tells_conflict") if stage.rng.random() < 0.3 else under()
                step = Step("action", verb=verb, circumstances=failures)
                others = stage.colleagues(role, entity)[:1]
                facts = [
                    Fact("may_not_move", entity, verb, it)
                    for it in others
                    if stage.claim((it, entity, verb))
                ]
                if verb == stage.habits(entity).way_out:
                    facts.append(Fact("needs_reason", entity, verb))
                return [scene(stage.arrival(role, entity)(step), *facts)]
    return ()


def report(stage: Stage) -> Sequence[Scene]:
    """A device writes to a record that people may be editing too."""
    name, entity, reports = stage.world.device
    step = Step("update", sets=reports, circumstances=under("never_reads"))
    holds = stage.rng.choice((BY_ID, stage.by_code(entity)))
    journey = Journey((name,), entity, holds, (step,))
    for role in stage.colleagues(name, entity):
        sets = tuple(stage.editable(entity, role)[:2])
        is_staff = role in stage.world.staff
        if is_staff and sets and stage.claim((entity, "editing"), (role, entity, "update")):
            edit = stage.arrival(role, entity)(Step("update", sets=sets))
            return [Scene((journey, edit), (Fact("contended", entity),))]
    return [scene(journey)]


ERRANDS: tuple[Plot, ...] = (browse, consult, look_inside, enter, correct, advance, advance)
