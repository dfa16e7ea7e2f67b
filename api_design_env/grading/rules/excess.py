"""A design offers little beyond what its goals need."""

from collections.abc import Sequence

from api_design_env.core import words
from api_design_env.core.conditions import ALWAYS, NEVER
from api_design_env.core.goals import Effect
from api_design_env.core.model import ID, Value
from api_design_env.core.roles import Role
from api_design_env.grading.answer import Answer, Modelled
from api_design_env.grading.goals.journeys.explain import doing
from api_design_env.grading.goals.journeys.narrowing import fixes
from api_design_env.grading.goals.journeys.needs import kind_of
from api_design_env.grading.goals.journeys.results import Grant
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.rules.rule import Fault, modelled, quoted, rule
from api_design_env.grading.rules.services import is_a_usual_service

SPARE_ENDPOINTS = 3
SPARE_ENDPOINTS_PER_REQUIREMENT = 0.2
SENSIBLE_EXTRA = 0.4
UNRELATED_EXTRA = 2.0
"""What an endpoint beyond the spare ones counts as."""

_IDLE = "The {} gets this done through other calls, and never makes this one."
_IDLE_READ = 0.5


@rule("completeness", "warning", lambda answer: [answer], stake="excess")
def no_padding(subject: Answer, answer: Answer) -> Fault | None:
    """The design adds no more than a few endpoints that no requirement asks for."""
    spare = SPARE_ENDPOINTS + SPARE_ENDPOINTS_PER_REQUIREMENT * len(answer.spec.requirements)
    if len(answer.extras) <= spare:
        return None
    seen = set(map(_purpose, (*answer.served, *answer.live)))
    sensible = len({_purpose(op) for op in answer.extras if _is_sensible(op)} - seen)
    unrelated = len(answer.extras) - sensible
    amount = max(0.0, SENSIBLE_EXTRA * sensible - max(0.0, spare - unrelated))
    amount += UNRELATED_EXTRA * max(0.0, unrelated - spare)
    routes = [f"{op.method} {op.call.path}" for op in answer.extras]
    message = f"{len(routes)} endpoints meet no requirement: {quoted(routes, 4)}."
    return Fault(message, amount=amount) if amount else None


def _purpose(op: Operation) -> tuple[object, ...]:
    return op.entity or op.route.signature, op.kind, op.method, op.target.verbs


def _is_sensible(op: Operation) -> bool:
    """An ordinary operation on one of the task's entities, or a health or sign-in route."""
    entity = op.target.entity
    if entity is None:
        return "stock" in op.target.hints
    if op.kind in ("list", "create"):
        return True
    is_one = op.target.item or entity.kind != "collection"
    return is_one and op.kind in ("read", "update", "delete") and op.method != "POST"


def _grants(answer: Answer) -> Sequence[Grant]:
    grants = answer.journeys.grants
    return [grant for grant in grants if grant.op.grants.conditions[grant.role] != NEVER]


@rule("completeness", "error", _grants, stake="excess")
def only_what_is_needed(grant: Grant, answer: Answer) -> str | None:
    """A role may make only the calls, and set only the fields, that its journeys need."""
    role, op = grant
    needs, behavior, service = answer.journeys.needs[role], op.behavior, op.target.service
    is_a_preflight = op.method == "OPTIONS" and not (op.request.present or op.response.present)
    if is_a_preflight or (service and is_a_usual_service(grant, answer)):
        return None
    twin = answer.at.get(("GET", op.route.signature)) if op.method == "HEAD" else None
    if twin and role in twin.grants.conditions:
        return None
    if behavior is None or behavior.action is None:
        return f"No journey of the {role} has a use for this."
    kind = kind_of(behavior)
    if (grant in answer.journeys.idle and kind[1] != "read") or _has_a_twin(grant, answer):
        return _IDLE.format(role)
    if _is_a_side_entrance(grant, answer):
        return f"Anyone who guesses an id can read this, and no journey of the {role} does."
    if behavior.action != "read":
        spare = behavior.effects - needs.effects - _children_in_the_story(behavior, answer)
        spare |= _unseen_fields(behavior, answer.spec.roles[role]) - needs.sets
        does = doing(answer.model, min(spare)) if spare else None
    elif (
        needs.calls[kind]
        or _is_of_the_caller(grant, answer)
        or (grant in answer.journeys.used and _is_confined(grant, kind[1]))
    ):
        does = None
    else:
        does = f"{'browse' if kind[1] == 'list' else 'read'} {behavior.entity.plural}"
    return does and f"This lets the {role} {does}, which none of its journeys does."


def _unseen_fields(behavior: Behavior, role: Role) -> set[Effect]:
    """A create may take any field of its record, except an optional one that the role can't see."""
    hidden = (effect for effect in behavior.sets if (effect.entity, effect.detail) in role.hidden)
    fields = {
        effect: behavior.model.entities[effect.entity].fields[effect.detail] for effect in hidden
    }
    return {effect for effect, field in fields.items() if not (field.required or field.link)}


def _is_a_side_entrance(grant: Grant, answer: Answer) -> bool:
    """Whether an anonymous role gets a read by id, where its journeys use only a code."""
    role, op = grant
    if not answer.spec.roles[role].anonymous or op.behavior is None:
        return False
    by_id, needs, entity = Value((), ID), answer.journeys.needs[role], op.behavior.entity.name
    if grant in answer.journeys.used:
        # `{id_or_code}` has both entrances.
        keys = {part.value: part.name for part in op.behavior.pickers if part.place == "path"}
        takes_either = by_id in keys and [*keys.values()].count(keys[by_id]) > 1
        return takes_either and not (entity in needs.held_ids or needs.calls[entity, "list"])
    used = [
        other.behavior
        for name, other in answer.journeys.used
        if name == role and other.behavior and other.entity == op.entity
    ]
    return bool(used and by_id in (part.value for part in op.behavior.pickers)) and all(
        other.pickers and by_id not in (part.value for part in other.pickers) for other in used
    )


def _is_of_the_caller(grant: Grant, answer: Answer) -> bool:
    """Any caller may ask who it is, and so learn the ids that its own record holds."""
    entity = answer.spec.roles[grant.role].record
    is_its_own = grant.op.entity == entity and not grant.op.route.placeholders
    return is_its_own and fixes(answer.spec, entity, grant.op.grants.conditions[grant.role], ())


def _is_confined(grant: Grant, kind: str) -> bool:
    """A list may serve for a look-up if it can't be made to give every record."""
    assert grant.op.behavior is not None
    has_a_required_key = any(part.required and part.value for part in grant.op.behavior.inputs)
    return kind == "read" or has_a_required_key or grant.op.grants.conditions[grant.role] != ALWAYS


def _children_in_the_story(behavior: Behavior, answer: Answer) -> set[Effect]:
    """A create may take children that the task speaks of, as an order takes its lines."""
    if behavior.action != "create" or len(behavior.effects) == 1:
        return set()
    own = Effect(behavior.entity.name, "create")
    stories = _stories_that_create(answer, own)
    children = (effect for effect in behavior.effects - {own} if effect.action == "create")
    return {child for child in children if _mentions(stories, child.entity)}


def _stories_that_create(answer: Answer, effect: Effect | None = None) -> list[str]:
    """None of a world's, whose steps list the children, and whose stories have asides."""
    assert answer.domain.problem is not None
    spec = answer.spec
    if any(role.is_fully_ruled for role in spec.roles.values()):
        return []
    return [
        " ".join(words.stems(text))
        for text, journey in zip(answer.domain.problem.constraints, spec.journeys, strict=False)
        for step in journey.steps
        if step.action == "create" and (effect is None or effect in spec.effects(journey, step))
    ]


def _mentions(stories: Sequence[str], entity: str) -> bool:
    return any(" ".join(words.stems(entity)) in story for story in stories)


def _has_a_twin(grant: Grant, answer: Answer) -> bool:
    """The role never makes this call, and makes another that takes and gives the same."""
    if grant in answer.journeys.used:
        return False

    def summary(op: Operation) -> object:
        if op.behavior is None:
            return op
        inputs = {
            (part.value, part.purpose, part.many, part.required) for part in op.behavior.inputs
        }
        errors = {403, 409}.intersection(op.call.errors)
        condition = op.grants.conditions.get(grant.role)
        return op.entity, op.behavior.effects, inputs, set(op.behavior.shown), errors, condition

    used = (
        op
        for role, op in answer.journeys.used
        if role == grant.role and role in op.grants.conditions
    )
    return summary(grant.op) in map(summary, used)


@rule("completeness", "warning", _grants, stake="excess")
def one_way_to_do_it(grant: Grant, answer: Answer) -> Fault | None:
    """A role is not offered several reads of a record where its journeys use one."""
    behavior = grant.op.behavior
    if behavior is None or grant not in answer.journeys.idle or kind_of(behavior)[1] != "read":
        return None
    return (
        None
        if _has_a_twin(grant, answer)
        else Fault(_IDLE.format(grant.role), grant.op, _IDLE_READ)
    )


@rule("completeness", "error", modelled, stake="excess")
def no_needless_embedding(subject: Modelled, answer: Answer) -> str | None:
    """A response embeds no list of records that none of its callers needs."""
    op, behavior = subject
    was = answer.live_at.get(op.address)
    before = was.behavior.shown if was and was.behavior else {}
    needed = {behavior.entity.name}.union(
        *(answer.journeys.needs[r].entities for r in op.grants.conditions)
    )
    needed.difference_update(answer.journeys.too_many_to_embed)
    needed.update(effect.entity for effect in behavior.effects)
    for rows, value, part in behavior.embedded_rows:
        entity = answer.model.entity_at(behavior.entity.name, rows)
        if (
            entity.name not in needed
            and value not in before
            and value.field != ID
            and not part.is_light
            and not _mentions(_stories_that_create(answer), entity.name)
        ):
            return (
                f"This embeds the {entity.plural}, and no journey of its callers needs them here."
            )
    return None
