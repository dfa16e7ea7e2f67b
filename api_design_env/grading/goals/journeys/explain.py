"""Puts a journey's run into words: why it stops, and its calls for the report."""

from collections.abc import Iterator

from api_design_env.core import words
from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import NEVER
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, DataModel, spoken
from api_design_env.grading.goals.journeys.circumstances import CALL_FOR_EACH_ROW
from api_design_env.grading.goals.journeys.facts import Fact, Move
from api_design_env.grading.goals.journeys.index import OperationIndex
from api_design_env.grading.goals.journeys.moves import Moves
from api_design_env.grading.goals.journeys.results import JourneyResult
from api_design_env.grading.goals.journeys.runs import Run, run
from api_design_env.grading.goals.journeys.scope import condition_for
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import VERSION
from api_design_env.grading.report import Argument, JourneyCall, JourneyReport, JourneyStop


def doing(model: DataModel, effect: Effect) -> str:
    entity, action, detail = effect
    one, many = words.with_article(entity), model.entities[entity].plural
    phrases = {
        "list": f"list {many}",
        "watch": f"learn of new or changed {many}",
        "update": f"set '{detail}' on {one}",
        "action": f"{detail} {one}",
    }
    return phrases.get(action, f"{action} {one}")


def why_it_stops(stopped: Run, ops: OperationIndex) -> tuple[str, Operation | None]:
    moves, at = stopped.moves, stopped.steps_done
    who = f"the {' and the '.join(moves.leg.roles)}"
    if refusal := _refusal(stopped, ops, who):
        return refusal
    taken = {fact for move in stopped.possible for fact in move.takes}
    unused = [Fact(*value) for value in moves.leg.holds if Fact(*value) not in taken]
    if unused and at == 0 and moves.leg.steps[0].action == "read":
        return f"{who.capitalize()} holds {_named(moves, unused[0])}, and no call takes that.", None
    for move in sorted(stopped.tries, key=lambda move: len(move.takes.keys() - stopped.held)):
        if missing := [
            fact for fact in move.takes if fact not in stopped.held and fact.step is None
        ]:
            return (
                f"This needs {_named(moves, missing[0])}, which {who} has no way to get.",
                move.op,
            )
    goal = stopped.unmet[0]
    if goal.step is None:
        return f"{who.capitalize()} must see {_named(moves, goal)}, and no call gives it.", None
    effects = moves.spec.effects(moves.leg, moves.leg.steps[at])
    effect = next((effect for effect in effects if effect.detail == goal.field), effects[0])
    wanted = doing(moves.model, effect) + _particulars(moves, at)
    return f"{who.capitalize()} must {wanted}, and no call does that.", None


def _refusal(stopped: Run, ops: OperationIndex, who: str) -> tuple[str, Operation] | None:
    """An endpoint that would get the journey further, if it let the caller through."""
    moves, at = stopped.moves, stopped.steps_done
    opened = run(moves, ops, is_open=True)
    for move in opened.chain if opened.steps_done > at else ():
        if move.op is None or move in stopped.possible:
            continue
        step = _step_in_words(moves, at)
        conditions = [condition_for(moves.spec, move.op, role) for role in moves.leg.roles]
        if NEVER in conditions or move.op.entity is None:
            cause = "share one client, and may not both" if len(conditions) > 1 else "may not"
            return f"{who.capitalize()} {cause} call this, and so can't {step}.", move.op
        text = write_condition(
            max(conditions, key=lambda c: len(c[0])), moves.model, move.op.entity
        )
        message = f"{who.capitalize()} must {step} also where this access condition fails: {text}."
        return message, move.op
    return None


def _step_in_words(moves: Moves, at: int) -> str:
    return doing(moves.model, moves.spec.effects(moves.leg, moves.leg.steps[at])[0])


def _particulars(moves: Moves, at: int) -> str:
    step, subject = moves.leg.steps[at], moves.leg.subject
    hops = list(moves.model.along(subject, step.record))
    if step.action == "list" and hops and hops[-1].many:
        return f" of one {moves.model.entity_at(subject, step.record[:-1]).name}"
    names = (*moves.fields_set(step), *(children.hop for children in step.children))
    if step.action == "create" and names:
        return f" with its {words.listed([spoken(name.removesuffix('_id')) for name in names])}"
    return ""


def _named(moves: Moves, fact: Fact) -> str:
    if fact.field.startswith("?"):
        return f"'{fact.field[1:61]}'"
    field = "version" if fact.field == VERSION else spoken(fact.field)
    entity = moves.model.entity_at(moves.leg.subject, fact.record).name
    return f"the {entity}'s {field}{' in each row' if fact.for_each_row else ''}"


def journey_report(result: JourneyResult) -> JourneyReport:
    stopped = result.stopped
    troubles = (
        [(stopped, stopped.steps_done)]
        if stopped
        else [
            (leg, min(move.step or 0 for move, _ in leg.wrong)) for leg in result.legs if leg.wrong
        ]
    )
    return JourneyReport(
        constraint=result.goal,
        roles=tuple(dict.fromkeys(role for leg in result.legs for role in leg.moves.leg.roles)),
        completed=stopped is None,
        stops_at=next((_step_in_words(leg.moves, at) for leg, at in troubles), None),
        calls=tuple(call for leg in result.legs for call in _calls(leg)),
        stop=_stop(result),
    )


def _stop(result: JourneyResult) -> JourneyStop | None:
    calls = 0
    for leg in result.legs:
        calls += sum(move.op is not None for move in leg.chain)
        if not leg.is_complete:
            return JourneyStop(leg.moves.leg.roles, calls)
    return None


def _calls(leg: Run) -> Iterator[JourneyCall]:
    wanted = {fact for move in leg.chain for fact in move.takes}
    for move in leg.chain:
        if move.op is None:
            continue
        gives = {
            _label(leg.moves, fact): f"header {part.name}"
            if part.place == "response header"
            else part.pointer
            for fact, part in move.gives.items()
            if part and fact in wanted
        }
        call, arguments = move.op.call, tuple(_arguments(leg.moves, move, move.op))
        is_repeated = CALL_FOR_EACH_ROW in move.wrong
        yield JourneyCall(
            call.method, call.base + call.path, arguments, gives, is_repeated, leg.moves.leg.roles
        )


def _arguments(moves: Moves, move: Move, op: Operation) -> Iterator[Argument]:
    for fact, part in move.takes.items():
        if part:
            yield Argument(part.pointer or part.name, part.place, _label(moves, fact))
    step = moves.leg.steps[move.step] if move.step is not None else None
    typed_in = (*step.sets, *step.filters) if step else ()
    for part in op.behavior.inputs if op.behavior else ():
        field = part.value.field if part.value and not part.value.record else ""
        if (field in typed_in or part.purpose == "reason") and part not in move.takes.values():
            yield Argument(part.pointer or part.name, part.place, field or "reason")


def _label(moves: Moves, fact: Fact) -> str:
    """`rental.vehicle.id`, whether of one record or of each row."""
    record = (moves.leg.subject.replace(" ", "_"), *fact.record)
    return ".".join((*record, fact.field.lstrip("#?") or ID))
