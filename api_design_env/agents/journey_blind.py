"""Scripts that see a problem's data model, roles and existing design, and none of its journeys."""

from collections.abc import Iterator

from api_design_env.agents.policies import Policy
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Circumstance, Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Value
from api_design_env.core.problem import Problem
from api_design_env.core.roles import Role
from api_design_env.core.style import Style
from api_design_env.problems.g2.endpoints import render
from api_design_env.problems.g2.plans import Plan

SWITCHES = (
    "list", "list by owner", "get", "look up", "create", "update", "action", "delete", "embed",
    "numbered pages", "preconditions", "answer 403", "only entities with a state",
    "only moves with a reason", "fill out the draft",
)  # fmt: skip
USUAL: Policy = frozenset({"list", "get", "look up"})


def answer(problem: Problem, policy: Policy) -> Design:
    model, style = problem.spec.model, problem.style
    live_roles = {role for endpoint in problem.existing_design for role in endpoint.roles}
    plans = [
        plan
        for role in problem.spec.roles.values()
        if problem.task != "extend" or role.name not in live_roles
        for entity in model.entities.values()
        if STATUS in entity.fields or "only entities with a state" not in policy
        for switch, plan in _plans(model, role, entity, policy)
        if switch in policy
    ]
    if problem.task == "repair" and "fill out the draft" in policy:
        return tuple(_filled_out(endpoint, problem, style) for endpoint in problem.existing_design)
    design = render(model, plans, style)
    taken = {(endpoint.method, endpoint.path) for endpoint in problem.existing_design}
    return tuple(
        _moved_aside(endpoint, style) if (endpoint.method, endpoint.path) in taken else endpoint
        for endpoint in design
    )


def _plans(
    model: DataModel, role: Role, entity: Entity, policy: Policy
) -> Iterator[tuple[str, Plan]]:
    """Everything that the role's rules allow on one entity."""
    fields = [entity.fields[key] for key in _visible(role, entity)]
    shows = [entity.value_of(field.name) for field in fields]
    for name, path in model.routes(entity.name, upward=True).items():
        if path and "embed" in policy:
            other = model.entities[name]
            shows += [Value(path, key) for key in _visible(role, other) if not key.endswith("_id")]
    wanted: dict[str, Circumstance] = {
        "numbered pages": "pages", "preconditions": "contended", "answer 403": "tells_forbidden",
    }  # fmt: skip
    circumstances = frozenset(
        circumstance for switch, circumstance in wanted.items() if switch in policy
    )
    read = Plan("read", entity.name, (role.name,), shows=tuple(shows), circumstances=circumstances)
    filters = tuple(field.name for field in fields if not (field.unique or field.link))
    yield "get", read
    yield "list", read._replace(action="list", filters=filters)
    for field in fields:
        if field.link:
            yield (
                "list by owner",
                read._replace(action="list", owner=field.name.removesuffix("_id")),
            )
    for key in entity.fields.values():
        if key.unique and key.name != ID:
            yield "look up", read._replace(key=key.name)
    write = read._replace(shows=(Value((), ID),), circumstances=circumstances | {"tells_conflict"})
    writable = [field for field in fields if not field.server and field.name != STATUS]
    sets = [
        field.name
        for field in writable
        if Effect(entity.name, "update", field.name) not in role.barred
    ]
    yield "create", write._replace(action="create", sets=tuple(sets))
    yield "update", write._replace(action="update", sets=tuple(sets))
    for transition in entity.transitions.values():
        is_wanted = transition.needs_reason or "only moves with a reason" not in policy
        if is_wanted and Effect(entity.name, "action", transition.verb) not in role.barred:
            yield (
                "action",
                write._replace(
                    action="action",
                    verb=transition.verb,
                    circumstances=write.circumstances - circumstances,
                ),
            )
    if not entity.permanent:
        yield "delete", write._replace(action="delete")


def _visible(role: Role, entity: Entity) -> list[str]:
    light = (field.name for field in entity.fields.values() if not (field.secret or field.bulky))
    return [name for name in light if (entity.name, name) not in role.hidden]


def _moved_aside(endpoint: Endpoint, style: Style) -> Endpoint:
    own = f"{style.prefix}/{style.segment(endpoint.roles[0])}/own"
    return endpoint._replace(path=own + endpoint.path.removeprefix(style.prefix))


def _filled_out(endpoint: Endpoint, problem: Problem, style: Style) -> Endpoint:
    """A list of the draft, with every field, relation and filter that its callers may see."""
    model, roles = problem.spec.model, problem.spec.roles
    hidden = frozenset().union(*(roles[role].hidden for role in endpoint.roles))
    for entity in model.entities.values():
        if endpoint.description == f"List {entity.plural}":
            plans = dict(_plans(model, Role("", hidden), entity, frozenset({"embed"})))
            (full,) = render(model, [plans["list"]], style)
            rows = dict(list(full.response_body.items())[:1])
            query = dict.fromkeys((*endpoint.query_params, *full.query_params[:-2]))
            body = endpoint.response_body | rows
            return endpoint._replace(response_body=body, query_params=tuple(query))
    return endpoint
