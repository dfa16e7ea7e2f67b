"""What makes a journey impossible under its own data model and roles."""

from collections.abc import Iterator

from api_design_env.core.condition_text import write_condition
from api_design_env.core.conditions import NEVER, HasValue
from api_design_env.core.goals import Circumstance, Journey, Step
from api_design_env.core.implication import counterexample
from api_design_env.core.model import ID, STATUS, Entity, Path, Value, spoken
from api_design_env.core.problem import Specification
from api_design_env.core.roles import Role
from api_design_env.problems.reference.access import all_effects, demands
from api_design_env.problems.reference.plans import Structure
from api_design_env.problems.reference.routes import PlannedCall, Route

StepFault = tuple[int, str]
"""The index of a step, and what is wrong with it."""

OPPOSITES: tuple[tuple[Circumstance, Circumstance], ...] = (
    ("feed", "pages"), ("few", "feed"), ("few", "pages"), ("contended", "never_reads"),
    ("later", "at_once"), ("all_or_nothing", "one_by_one"), ("retried", "no_retry_key"),
    ("conceals", "tells_forbidden"), ("conceals", "tells_conflict"), ("push", "poll"),
    ("contended", "all_or_nothing"), ("contended", "one_by_one"),
)  # fmt: skip


def faults_of(spec: Specification, journey: Journey) -> list[StepFault]:
    faults = [
        (at, message)
        for at, step in enumerate(journey.steps)
        for message in (
            *_against_the_model(spec, journey, step),
            *_circumstances(spec, journey, at),
        )
    ]
    if not faults:
        faults += (*_states(spec, journey), *_handovers(spec, journey))
        start = 0
        for leg in journey.legs():
            faults += [(start + at, message) for at, message in _of_a_leg(spec, leg)]
            start += len(leg.steps)
    return list(dict.fromkeys(faults))


def _against_the_model(spec: Specification, journey: Journey, step: Step) -> Iterator[str]:
    entity = spec.model.entity_at(journey.subject, step.record)
    if step.action == "action" and step.verb not in entity.transitions:
        yield f"the status of '{entity.name}' is a free label here, so there is no '{step.verb}'"
    if step.action == "delete" and entity.permanent:
        yield f"'{entity.name}' is permanent, so nothing deletes it"
    written = [(entity, step.sets)]
    written += [(spec.model.entity_at(entity.name, (hop,)), sets) for hop, sets in step.children]
    for target, name in ((target, name) for target, sets in written for name in sets):
        if target.fields[name].server:
            yield f"only the server sets '{spoken(name)}'"
        elif name == STATUS and target.transitions:
            yield f"the status of '{target.name}' changes only by an action"
    narrowed_by = map(entity.value_of, (*step.filters, *filter(None, [step.sort])))
    for value in (*step.shows, *narrowed_by):
        field = spec.model.field_at(entity.name, value)
        if field.secret:
            yield f"'{spoken(field.name)}' is secret, so no response or filter has it"
        elif field.bulky and step.action == "list":
            yield f"'{spoken(field.name)}' is bulky, so no list has it"


def _circumstances(spec: Specification, journey: Journey, at: int) -> Iterator[str]:
    step, following = journey.steps[at], journey.steps[at + 1 :]
    wanted = step.circumstances
    holds = step.holds if step.roles else journey.holds if at == 0 else ()
    for one, other in OPPOSITES:
        if one in wanted and other in wanted:
            yield f"no call suits both '{one}' and '{other}'"
    if step.action == "read" and not holds:
        for name in sorted(wanted & {"bookmark", "conceals", "tells_forbidden"}):
            yield f"'{name}' on a read is for a role's first step, which starts from a held key"
    if "bookmark" in wanted and any(
        spec.model.field_at(journey.subject, key).secret for key in holds
    ):
        yield "a secret can't be in a bookmark"
    if "at_once" in wanted and not step.shows:
        yield "'at_once' needs 'shows': the results that the reply must have"
    fetched = {
        value
        for other in following
        if other.action == "read" and other.record == step.record
        for value in other.shows
    }
    if "later" in wanted and not (step.shows and {*step.shows} <= fetched):
        yield "'later' needs 'shows', and a later 'read' of the same record that shows them"
    hops = list(spec.model.along(journey.subject, step.record))
    if step.action == "list" and hops and not hops[-1].many:
        is_picked = any(
            spec.model.follow(journey.subject, other.record, (name.removesuffix("_id"),))
            == step.record
            for other in following
            for name in other.sets
            if name == hops[-1].link.name
        )
        if not is_picked:
            yield "this leads to one record, which is no list unless a later step sets that link"


def _states(spec: Specification, journey: Journey) -> Iterator[StepFault]:
    """Others may move a record on between two steps, but only along its transitions."""
    states: dict[Path, set[str]] = {}
    deleted: set[Path] = set()
    for at, step in enumerate(journey.steps):
        entity = spec.model.entity_at(journey.subject, step.record)
        if step.record in deleted and step.action not in ("list", "create"):
            yield at, f"the {entity.name} has been deleted"
        deleted.update([step.record] * (step.action == "delete"))
        if not entity.transitions:
            continue
        every = entity.fields[STATUS].choices
        before = {every[0]} if step.action == "create" else states.get(step.record, {*every})
        possible = before if step.action == "create" else _reachable(entity, before)
        needed = _states_allowed(step, entity)
        if not possible & needed:
            now, wanted = (" or ".join(sorted(names)) for names in (before, needed))
            yield at, f"the {entity.name} is {now}, and can't become {wanted or 'what this needs'}"
        transition = entity.transitions.get(step.verb)
        states[step.record] = {transition.target} if transition else possible & needed or needed


def _states_allowed(step: Step, entity: Entity) -> set[str]:
    every = set(entity.fields[STATUS].choices)
    allowed: set[str] = set()
    for clause in step.where:
        tests = (test for test in clause if isinstance(test, HasValue) and not test.from_caller)
        allowed |= every.intersection(*(test.values for test in tests if test[:2] == ((), STATUS)))
    return allowed & {*entity.transitions[step.verb].sources} if step.verb else allowed


def _reachable(entity: Entity, start: set[str]) -> set[str]:
    moves = entity.transitions.values()
    wider = start | {move.target for move in moves if not start.isdisjoint(move.sources)}
    return start if wider == start else _reachable(entity, wider)


def _handovers(spec: Specification, journey: Journey) -> Iterator[StepFault]:
    """What the server makes for a new record reaches others only if someone was shown it."""
    created: set[Path] = set()
    shown: set[Value] = set()
    for at, step in enumerate(journey.steps):
        for held in step.holds:
            field = spec.model.field_at(journey.subject, held)
            is_made_here = held.record in created and field.server and field.name != ID
            if is_made_here and not field.secret and held not in shown:
                yield at, f"'{spoken(field.name)}' is handed over, but no earlier step shows it"
        created.update([step.record] * (step.action == "create"))
        shown.update(
            Value(spec.model.follow(journey.subject, step.record, path), name)
            for path, name in step.shows
        )


def _of_a_leg(spec: Specification, leg: Journey) -> Iterator[StepFault]:
    route = Route(spec, leg, Structure())
    for at, record in route.lost:
        entity = spec.model.entity_at(leg.subject, record).name
        name = f"the {entity}" + f" ({'.'.join(record)})" * bool(record)
        yield (
            at,
            f"nothing gives the id of {name}. Hold a key of it, list it first, or, if it is the "
            "caller's own, say so in a rule or in 'where'",
        )
    for at, step in enumerate(leg.steps):
        if "never_reads" in step.circumstances and not all(c.plan.is_a_write for c in route.calls):
            yield (
                at,
                "'never_reads' needs a journey with no read, which holds each id that it sends",
            )
    for at, _, plan, *_ in (call for call in route.calls if call.plan.action == "create"):
        step = leg.steps[at]
        written = {*step.sets, *(name for _, sets in step.children for name in sets)}
        for _, entity, name in plan.fields_set(spec.model):
            if name not in written:
                yield at, f"a new {entity} requires '{spoken(name)}', which this step doesn't set"
    for role in route.roles:
        for call in route.calls:
            yield from ((call.step, message) for message in _forbidden(spec, route, call, role))


def _forbidden(spec: Specification, route: Route, call: PlannedCall, role: Role) -> Iterator[str]:
    model, plan, subject = spec.model, call.plan, route.leg.subject
    for entity, field in sorted(role.hidden & plan.fields_disclosed(model)):
        yield f"{role.name} never reads {entity}.{spoken(field)}, which this step needs"
    for entity, action, detail in sorted(role.barred & all_effects(model, plan)):
        yield f"{role.name} never writes {entity}.{spoken(detail or action)}"
    premises = route.premises(role, call.step)
    needed = demands(model, plan, role)
    if closed := [demand.deed for demand in needed if demand.condition == NEVER]:
        yield f"{role.name} may never {closed[0]}"
        return
    if counterexample(model, subject, role.record, premises, (), NEVER) is None:
        yield f"no record meets both the rules of {role.name} and what this journey says of it"
    children = {hop for hop, _ in plan.children}
    for path, condition, deed in needed:
        at = model.follow(subject, call.record, path)
        is_in_a_child = bool(path) and path[0] in children
        if not is_in_a_child and counterexample(
            model, subject, role.record, premises, at, condition
        ):
            text = write_condition(condition, model, model.entity_at(subject, at).name)
            yield (
                f"{role.name} may {deed} only if {text}, which may not hold here. Narrow the step "
                "with 'where', or widen the rule"
            )
