"""No caller reaches a record, a field or a change that its role's rules keep from it."""

from collections.abc import Iterator, Sequence

from api_design_env.core import words
from api_design_env.core.conditions import NEVER, IsCaller
from api_design_env.core.goals import Effect
from api_design_env.core.implication import counterexample
from api_design_env.core.model import DataModel, spoken
from api_design_env.core.roles import Role
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.goals.journeys.authorization import breach
from api_design_env.grading.goals.journeys.explain import doing
from api_design_env.grading.goals.journeys.narrowing import picks_without_a_key
from api_design_env.grading.goals.journeys.needs import kind_of
from api_design_env.grading.goals.journeys.results import Grant, JourneyResult
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.rules.rule import Fault, modelled, quoted, rule
from api_design_env.grading.rules.services import leak_of_a_service, takes_a_proof

_THE_SAME_FOR_ANY_RECORD = frozenset({304, 400, 404, 405, 406, 413, 415, 422, 429})
_USUAL_CODE_WORDS = frozenset(words.stems(
    "not found missing resource invalid bad request argument validation failed error unauthorized "
    "unauthenticated rate limited too many internal server conflict state status "
    "precondition true false"
))  # fmt: skip
_AFTER_ACCESS_IS_GRANTED = frozenset({409, 412, 428})


def _with_roles(answer: Answer) -> Sequence[Operation]:
    return answer.ops if answer.spec.roles else ()


def _callers(answer: Answer) -> Sequence[Grant]:
    return [
        Grant(role, op)
        for op, _ in modelled(answer)
        for role, condition in op.grants.conditions.items()
        if condition != NEVER
    ]


def reserved_effects(behavior: Behavior) -> Iterator[Effect]:
    """What it lets a client do that is for the server alone."""
    entity = behavior.entity
    for effect in behavior.sets:
        if behavior.model.entities[effect.entity].fields[effect.detail].server:
            yield effect
    yield from (Effect(entity.name, "action", f"skip to {spoken(s)}") for s in behavior.skips_to)
    if entity.permanent and behavior.action == "delete":
        yield Effect(entity.name, "delete")


@rule("schema_quality", "error", _callers, stake="harm")
def records_stay_private(grant: Grant, answer: Answer) -> str | None:
    """A caller sees, changes and links to only the records that its role's rules allow."""
    return breach(answer.model, grant.op, answer.spec.roles[grant.role])


def _callers_of_services(answer: Answer) -> Sequence[Grant]:
    grants = answer.journeys.grants
    return [g for g in grants if g.op.target.service and g.op.grants.conditions[g.role] != NEVER]


@rule("schema_quality", "error", _callers_of_services, stake="harm")
def services_stay_private(grant: Grant, answer: Answer) -> str | None:
    """A webhook, an event feed, an upload or an operation is the caller's own."""
    return leak_of_a_service(grant, answer)


@rule("schema_quality", "error", _callers, stake="harm")
def no_impersonation(grant: Grant, answer: Answer) -> str | None:
    """A role that creates records only in its own name can't give someone else's."""
    op, role = grant.op, answer.spec.roles[grant.role]
    assert op.behavior is not None
    if op.behavior.action != "create" or not role.is_fully_ruled:
        return None
    entity, known = op.behavior.entity.name, [((), op.grants.conditions[role.name])]
    for link, test in sorted(answer.journeys.needs[role.name].own_links.get(entity, {}).items()):
        is_taken = Effect(entity, "update", link) in op.behavior.sets
        if is_taken and counterexample(answer.model, entity, role.record, known, (), ((test,),)):
            whose = spoken(link.removesuffix("_id"))
            return f"This lets the {role.name} name any {whose}, and not only its own."
    return None


@rule("consistency", "error", _with_roles)
def access_is_readable(op: Operation, answer: Answer) -> str | None:
    """An access condition is in the grammar, and uses the data model's names."""
    for role, cause in op.grants.unreadable.items():
        return f"The {role}'s condition grants nothing, because it can't be read: {cause}."
    return None


@rule("schema_quality", "error", _with_roles, stake="harm")
def roles_are_listed(op: Operation, answer: Answer) -> str | None:
    """An endpoint says which roles may call it, unless the task has callers who don't sign in."""
    was = answer.live_at.get(op.address)
    has_a_proof = op.target.service == "login" and takes_a_proof(op)
    is_harmless = op.target.service == "health" or has_a_proof or op.method == "OPTIONS"
    if is_harmless or (was and was.call.roles == op.call.roles):
        return None
    needs, behavior = answer.journeys.needs, op.behavior
    is_needless = any(
        answer.spec.roles[role].anonymous
        and not (behavior and needs[role].calls[kind_of(behavior)])
        for role in op.grants.conditions
        if Grant(role, op) not in answer.journeys.used
    )
    if op.grants.callers.is_public or is_needless:
        return "Anyone may call this, without signing in. List the roles that need it."
    return None


@rule("consistency", "error", _with_roles)
def known_roles(op: Operation, answer: Answer) -> str | None:
    """Each role that an endpoint lists is one of the task's."""
    unknown = op.grants.callers.unknown
    if not unknown or op.target.service in ("health", "login"):
        return None
    both = " One entry of `security` asks for all its roles." if " + " in unknown[0] else ""
    return f"No caller is {quoted(unknown)}; the roles are {quoted(answer.spec.roles)}.{both}"


@rule("schema_quality", "error", _callers, stake="harm")
def hidden_stays_hidden(grant: Grant, answer: Answer) -> str | None:
    """No response, embedded record, filter or sort order tells a role what it may not see."""
    role, op = grant
    assert op.behavior is not None
    hidden = answer.spec.roles[role].hidden
    for (entity, field), is_returned in op.behavior.exposed.items() if hidden else ():
        if (entity, field.name) in hidden:
            how, name = "returns" if is_returned else "can reveal", field.name.removesuffix("_id")
            return f"This {how} the {entity}'s {spoken(name)}, which the {role} may not see."
    return None


@rule("schema_quality", "error", _callers, stake="harm")
def rights_are_kept(grant: Grant, answer: Answer) -> str | None:
    """No role makes a change that its rules keep from it, or moves itself to another tenant."""
    role, op = grant
    assert op.behavior is not None
    rights = answer.spec.roles[role]
    tenancy = op.behavior.effects.intersection(_links_to_its_tenant(rights, answer.model))
    barred = op.behavior.possible_effects & rights.barred
    barred |= tenancy - answer.journeys.needs[role].effects
    if not barred:
        return None
    return f"This lets the {role} {doing(answer.model, min(barred))}, which it may not."


def _links_to_its_tenant(role: Role, model: DataModel) -> Iterator[Effect]:
    """The links on the caller's own record that decide which records it reaches."""
    for access in role.rules:
        tests = (test for clause in access.condition for test in clause)
        for path in (test.path for test in tests if isinstance(test, IsCaller) and test.path):
            *_, to_the_caller = model.along(access.entity, path)
            if to_the_caller.many:
                yield Effect(role.record, "update", to_the_caller.link.name)


@rule("schema_quality", "error", modelled, stake="harm")
def server_keeps_control(subject: Modelled, answer: Answer) -> str | None:
    """No client sets what the server sets, skips a state, or deletes what must stay on record."""
    behavior = subject.behavior
    match next(reserved_effects(behavior), None):
        case Effect(_, "update", name):
            return f"This lets a client set the {spoken(name)}, which the server sets."
        case Effect(entity, "action", _):
            return f"This can make the {entity} {behavior.skips_to[0]}, which no transition allows."
        case Effect(entity, _, _):
            return f"This deletes the {entity}, which must stay on record."
    return None


@rule("restful_conventions", "error", modelled, stake="harm")
def write_picks_its_records(subject: Modelled, answer: Answer) -> str | None:
    """An update or a deletion requires the key of the records that it changes."""
    op, behavior = subject
    if behavior.action not in ("update", "delete"):
        return None
    is_picked = any(
        part.required or (part.place == "body" and (part.many or len(behavior.pickers) > 1))
        for part in behavior.pickers
    )
    has_an_unknown_key = any(key.value is None for key in op.target.keys)
    if (
        is_picked
        or has_an_unknown_key
        or picks_without_a_key(answer.spec, op, op.grants.conditions)
    ):
        return None
    how = (
        f"A caller who leaves out {quoted(p.name for p in behavior.pickers)}"
        if behavior.pickers
        else "This"
    )
    return f"{how} can {behavior.action} all the {behavior.entity.plural} at once."


@rule("schema_quality", "error", _callers, stake="harm")
def secret_is_required(grant: Grant, answer: Answer) -> str | None:
    """What a role may do only with a secret can't be done with an id in its place."""
    role, op = grant
    assert op.behavior is not None
    needs, behavior = answer.journeys.needs[role], op.behavior
    secret = needs.secrets.get(behavior.entity.name)
    if secret is None:
        return None
    any_use = Effect(behavior.entity.name, "read")
    uses = {any_use} if behavior.action == "read" else behavior.effects & needs.effects
    taken = [part for part in behavior.inputs if part.value == secret]
    selectors = behavior.inputs if behavior.action == "read" else behavior.pickers
    is_the_only_way = behavior.pickers == taken == [part for part in selectors if part.value]
    is_checked = taken and (any(part.required for part in taken) or is_the_only_way)
    if is_checked or not uses - needs.without_a_secret:
        return None
    # An id that only the secret leads to is as good as the secret.
    follows_the_secret = grant in answer.journeys.used and any_use not in needs.without_a_secret
    if follows_the_secret and not taken:
        return None
    name = f"{behavior.entity.name}'s {spoken(secret.field)}"
    return f"The {role} must hold the {name}, and can make this call without it."


def _concealing(answer: Answer) -> Sequence[JourneyResult]:
    return [
        result
        for result, journey in zip(answer.journeys.results, answer.spec.journeys, strict=True)
        if any("conceals" in step.circumstances for step in journey.steps)
    ]


@rule("http_semantics", "error", _concealing, stake="decision")
def existence_is_concealed(result: JourneyResult, answer: Answer) -> Fault | None:
    """A caller who must not learn whether a record exists gets one status either way."""
    for leg in result.legs:
        journey = leg.moves.leg
        steps = (step for step in journey.steps if "conceals" in step.circumstances)
        records = {step.record for step in steps}
        used = [
            move.op
            for move in leg.chain
            if move.op
            and move.op.behavior
            and move.step is not None
            and "conceals" in journey.steps[move.step].circumstances
        ]
        held = {
            (answer.model.entity_at(journey.subject, v.record).name, v.field)
            for v in journey.holds
            if v.record in records
        }
        others = ((op, _key_taken(op, held)) for op, _ in modelled(answer))
        for op, entity in (*((op, op.entity) for op in used), *others):
            callers = op.grants.conditions.keys() & journey.roles
            if entity and callers and (sign := _sign_of_existence(op, answer)):
                message = f"{sign} here tells the caller whether the {entity} exists."
                return Fault(message, op, constraint=result.goal, goal=result.goal)
    return None


def _key_taken(op: Operation, keys: set[tuple[str, str]]) -> str | None:
    """The entity of such a key, where it picks the call's record or is its only link."""
    assert op.behavior is not None
    behavior, model = op.behavior, op.behavior.model
    values = [part.value for part in behavior.inputs if part.value]
    links = {value.record for value in values if value.record}
    records = links if len(links) == 1 and not behavior.pickers else set()
    if behavior.action != "create":
        records.add(())
    taken = (
        (model.entity_at(behavior.entity.name, value.record).name, value.field)
        for value in values
        if value.record in records
    )
    return next((entity for entity, field in taken if (entity, field) in keys), None)


def _sign_of_existence(op: Operation, answer: Answer) -> str | None:
    """Any status, or code in an error's body, that reveals whether the record exists."""
    assert op.behavior is not None
    errors = {status for status in op.call.errors if status < 500}
    is_empty_if_missing = op.behavior.has_rows and not op.target.keys
    if 404 not in errors and not is_empty_if_missing:
        errors -= {403}
    if op.behavior.action not in ("read", None):
        errors -= _AFTER_ACCESS_IS_GRANTED
    signed_in = [other for other in answer.ops if other.call.roles and other.entity]
    if 2 * sum(401 in other.call.errors for other in signed_in) > len(signed_in):
        errors -= {401}
    if telling := errors - _THE_SAME_FOR_ANY_RECORD:
        return f"A {min(telling)}"
    usual = _USUAL_CODE_WORDS.union(
        *map(words.stems, (op.entity or "", *(part.name for part in op.inputs)))
    )
    codes = (code for part in op.outputs if part.place == "error" for code in part.choices)
    # In a body that all calls share, a code may be for a failure that only another call has.
    is_shared = len({other.call.error_bodies for other in signed_in}) == 1 and any(
        set(other.call.errors) - set(op.call.errors) for other in signed_in
    )
    odd = next((code for code in codes if not usual.issuperset(words.stems(code))), None)
    return f"The code {quoted([odd])}" if odd and not is_shared else None
