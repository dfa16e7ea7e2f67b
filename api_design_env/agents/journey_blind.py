"""A script that sees a problem's data model, roles and existing design, but no journey.

It offers each role everything that its rules allow. Each kind of endpoint is a switch.
"""

from collections.abc import Iterator
from dataclasses import replace

from api_design_env.agents.policies import Policy
from api_design_env.core.conditions import NEVER
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Circumstance, Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Field, Value
from api_design_env.core.problem import Problem
from api_design_env.core.roles import Role
from api_design_env.problems.reference import Plan, render
from api_design_env.problems.reference.access import condition_for

_CIRCUMSTANCES: dict[str, Circumstance] = {
    "numbered pages": "pages",
    "preconditions": "contended",
    "answer 403": "tells_forbidden",
}
SWITCHES = (
    "list", "list by owner", "get", "look up", "create", "update", "action", "delete", "embed",
    *_CIRCUMSTANCES, "only entities with a state", "only actions with a reason",
    "fill out the draft",
)  # fmt: skip
USUAL: Policy = frozenset({"list", "get", "look up"})


def answer(problem: Problem, policy: Policy) -> Design:
    spec, existing = problem.spec, problem.existing_design
    if problem.task == "repair" and "fill out the draft" in policy:
        return tuple(_filled_out(endpoint, problem) for endpoint in existing)
    live = existing if problem.task == "extend" and not spec.live_journeys else ()
    served = {role for endpoint in live for role in endpoint.roles}
    plans = [
        replace(plan, access=((role.name, condition),))
        for role in spec.roles.values()
        if role.name not in served
        for entity in spec.model.entities.values()
        if STATUS in entity.fields or "only entities with a state" not in policy
        for switch, plan in _plans(spec.model, role, entity, policy)
        if switch in policy and (condition := condition_for(spec.model, plan, role)) != NEVER
    ]
    return render(spec.model, plans, problem.style, beside=existing)


def _plans(
    model: DataModel, role: Role, entity: Entity, policy: Policy
) -> Iterator[tuple[str, Plan]]:
    """Everything that the role's rules allow on one entity, each plan with its switch."""
    fields = _visible(role, entity)
    shows = [entity.value_of(field.name) for field in fields]
    for name, path in model.routes(entity.name, upward=True).items():
        if path and "embed" in policy:
            related = _visible(role, model.entities[name])
            shows += [Value(path, field.name) for field in related if not field.link]
    chosen = frozenset(_CIRCUMSTANCES[switch] for switch in policy & _CIRCUMSTANCES.keys())
    read = Plan("read", entity.name, (role.name,), shows=tuple(shows), circumstances=chosen)
    filters = tuple(field.name for field in fields if not (field.unique or field.link))
    yield "get", read
    yield "list", replace(read, action="list", filters=filters)
    for field in fields:
        if field.link:
            yield (
                "list by owner",
                replace(read, action="list", owner=field.name.removesuffix("_id")),
            )
    for key in entity.declared:
        if key.unique:
            yield "look up", replace(read, key=key.name)

    write = replace(read, shows=(Value((), ID),), circumstances=frozenset({"tells_conflict"}))
    sets = tuple(
        field.name
        for field in fields
        if not field.server and field.name != STATUS
        if Effect(entity.name, "update", field.name) not in role.barred
    )
    yield "create", replace(write, action="create", sets=sets)
    yield (
        "update",
        replace(write, action="update", sets=sets, circumstances=write.circumstances | chosen),
    )
    for verb, transition in entity.transitions.items():
        is_wanted = transition.needs_reason or "only actions with a reason" not in policy
        if is_wanted and Effect(entity.name, "action", verb) not in role.barred:
            yield "action", replace(write, action="action", verb=verb)
    if not entity.permanent:
        yield "delete", replace(write, action="delete")


def _visible(role: Role, entity: Entity) -> list[Field]:
    """The fields that the role may see in every record that it may see, and that suit a list."""
    return [
        field
        for field in entity.fields.values()
        if not (field.secret or field.bulky or (entity.name, field.name) in role.hidden)
        if role.may_read(entity.name, field.name) == role.may_read(entity.name)
    ]


def _filled_out(endpoint: Endpoint, problem: Problem) -> Endpoint:
    """A list of the draft, with every field, relation and filter that its callers may see."""
    model, roles = problem.spec.model, problem.spec.roles
    hidden = frozenset().union(*(roles[role].hidden for role in endpoint.roles))
    for entity in model.entities.values():
        if endpoint.description == f"List {entity.plural}":
            plans = dict(_plans(model, Role("", hidden), entity, frozenset({"embed"})))
            (full,) = render(model, [plans["list"]], problem.style)
            rows = dict(list(full.response_body.items())[:1])
            query = dict.fromkeys((*endpoint.query_params, *full.query_params[:-2]))
            body = endpoint.response_body | rows
            return endpoint._replace(response_body=body, query_params=tuple(query))
    return endpoint
