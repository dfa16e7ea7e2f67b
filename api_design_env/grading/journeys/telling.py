"""A walk in words: the counterexample where it stops, and its calls for the report."""

from collections.abc import Iterator

from api_design_env.core import words
from api_design_env.core.scenario import ID, Effect, Journey, Model, spoken
from api_design_env.grading.journeys.moves import Fact, Move
from api_design_env.grading.journeys.read import VERSION, Offer
from api_design_env.grading.journeys.run import Run
from api_design_env.grading.journeys.walks import Walk
from api_design_env.grading.report import Argument, JourneyCall, JourneyReport


def who(roles: tuple[str, ...]) -> str:
    return f"the {' and the '.join(roles)}"


def doing(model: Model, effect: Effect) -> str:
    entity, action, detail = effect
    one = words.with_article(entity)
    return {
        "list": f"list {model.entities[entity].plural}",
        "edit": f"set '{detail}' on {one}",
        "move": f"{detail} {one}",
    }.get(action, f"{action} {one}")


def step_of(walk: Walk, at: int) -> str:
    step = walk.journey.steps[at]
    effect = walk.moves.scenario.effects(walk.journey, step)[0]
    return doing(walk.moves.model, effect)


def why_it_stops(walk: Walk, run: Run) -> tuple[str, Offer | None]:
    journey, at = walk.journey, walk.steps_done
    subject = who(journey.roles).capitalize()
    opened = run.with_every_role(walk)
    closed = (
        it.offer for it in opened.chain if it.offer and not it.offer.roles >= {*journey.roles}
    )
    if opened.steps_done > at and (offer := next(closed, None)):
        cause = "share one client, and may not both" if len(journey.roles) > 1 else "may not"
        return f"{subject} {cause} call this, and so can't {step_of(walk, at)}.", offer
    goal = walk.unmet[0]
    takers = {fact for it in walk.possible for fact in it.takes}
    unused = [it for it in walk.moves.held if it.step is None and it not in takers]
    if unused and at == 0 and journey.steps[0].action == "see":
        held = _named(run.model, journey, unused[0])
        return f"{subject} holds {held}, and no call takes that.", None
    for move in sorted(walk.tries, key=lambda it: len(it.takes.keys() - walk.held)):
        if missing := [it for it in move.takes if it not in walk.held and it.step is None]:
            needed = _named(run.model, journey, missing[0])
            return f"This needs {needed}, which {who(journey.roles)} has no way to get.", move.offer
    if goal.step is None:
        return f"{subject} must see {_named(run.model, journey, goal)}, and no call gives it.", None
    step = journey.steps[at]
    effects = run.scenario.effects(journey, step)
    effect = next((it for it in effects if it.detail == goal.attribute), effects[0])
    wanted = doing(run.model, effect) + _particulars(walk, run.model)
    return f"{subject} must {wanted}, and no call does that.", None


def _particulars(walk: Walk, model: Model) -> str:
    step = walk.journey.steps[walk.steps_done]
    hops = list(model.along(walk.journey.subject, step.record))
    if step.action == "list" and hops and hops[-1].many:
        return f" of one {model.entity_at(walk.journey.subject, step.record[:-1]).name}"
    if step.action == "create" and step.sets:
        return f" with its {words.listed([spoken(it.removesuffix('_id')) for it in step.sets])}"
    return ""


def _named(model: Model, journey: Journey, fact: Fact) -> str:
    if fact.attribute.startswith("?"):
        return f"'{fact.attribute[1:61]}'"
    field = "version" if fact.attribute == VERSION else spoken(fact.attribute)
    entity = model.entity_at(journey.subject, fact.record).name
    return f"the {entity}'s {field}{' in each row' if fact.for_each_row else ''}"


def journey_report(walk: Walk) -> JourneyReport:
    spoilt = [move.step for move, _ in walk.flaws if move.step is not None]
    trouble = min(spoilt) if spoilt and walk.is_complete else walk.steps_done
    has_trouble = trouble < len(walk.journey.steps)
    return JourneyReport(
        constraint=walk.index,
        roles=walk.journey.roles,
        completed=walk.is_complete,
        stops_at=step_of(walk, trouble) if has_trouble else None,
        calls=tuple(_calls(walk)),
    )


def _calls(walk: Walk) -> Iterator[JourneyCall]:
    wanted = {fact for it in walk.chain for fact in it.takes}
    for move in (it for it in walk.chain if it.offer):
        assert move.offer is not None
        gives = {
            _label(walk, fact): seen.pointer if seen.pointer != "#" else f"header {seen.name}"
            for fact, seen in move.gives.items()
            if seen and fact in wanted
        }
        call = move.offer.op.call
        is_repeated = any(it.misfit == "no_call_for_each_row" for it in move.flaws)
        path = call.base + call.path
        yield JourneyCall(call.method, path, tuple(_arguments(walk, move)), gives, is_repeated)


def _arguments(walk: Walk, move: Move) -> Iterator[Argument]:
    for fact, given in move.takes.items():
        if given:
            yield Argument(given.pointer or given.name, given.place, _label(walk, fact))
    step = walk.journey.steps[move.step] if move.step is not None else None
    assert move.offer is not None
    typed_in = (*step.sets, *step.filters) if step else ()
    for it in move.offer.inputs:
        is_typed_in = it.value and not it.value.record and it.value.attribute in typed_in
        if it not in move.takes.values() and (is_typed_in or it.purpose == "reason"):
            yield Argument(
                it.pointer or it.name, it.place, it.value.attribute if it.value else "reason"
            )


def _label(walk: Walk, fact: Fact) -> str:
    """`rental.vehicle.id`, whether of one record or of each row."""
    record = (walk.journey.subject.replace(" ", "_"), *fact.record)
    return ".".join((*record, fact.attribute.lstrip("#?") or ID))
