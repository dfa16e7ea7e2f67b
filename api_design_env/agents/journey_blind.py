"""Scripts that see a problem's data model, roles and existing design, and none of its journeys."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from api_design_env.agents.reflexes import Policy, climb
from api_design_env.core.design import Design, Endpoint
from api_design_env.core.goals import Circumstance, Effect
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Value
from api_design_env.core.problem import Problem
from api_design_env.core.roles import Role
from api_design_env.core.style import Style
from api_design_env.grading import score
from api_design_env.problems.g2.endpoints import render
from api_design_env.problems.g2.plans import Plan

SWITCHES = (
    "list", "list by owner", "get", "look up", "create", "update", "action", "delete", "embed",
    "numbered pages", "preconditions", "answer 403", "only entities with a state",
    "only moves with a reason", "fill out the draft",
)  # fmt: skip


def answer(problem: Problem, policy: Policy) -> Design:
    model, style = problem.spec.model, problem.style
    live_roles = {role for it in problem.existing_design for role in it.roles}
    plans = [
        plan
        for actor in problem.spec.roles.values()
        if problem.task != "extend" or actor.name not in live_roles
        for entity in model.entities.values()
        if STATUS in entity.fields or "only entities with a state" not in policy
        for switch, plan in _plans(model, actor, entity, policy)
        if switch in policy
    ]
    if problem.task == "repair" and "fill out the draft" in policy:
        return tuple(_filled_out(it, problem, style) for it in problem.existing_design)
    design = render(model, plans, style)
    taken = {it[:2] for it in problem.existing_design}
    return tuple(_moved_aside(it, style) if it[:2] in taken else it for it in design)


def _plans(
    model: DataModel, actor: Role, entity: Entity, policy: Policy
) -> Iterator[tuple[str, Plan]]:
    """Everything that the role's rules allow on one entity."""
    fields = [entity.fields[it] for it in _visible(actor, entity)]
    shows = [entity.value_of(it.name) for it in fields]
    for name, path in model.routes(entity.name, upward=True).items():
        if path and "embed" in policy:
            other = model.entities[name]
            shows += [Value(path, it) for it in _visible(actor, other) if not it.endswith("_id")]
    wanted: dict[str, Circumstance] = {
        "numbered pages": "pages", "preconditions": "contended", "answer 403": "tells_forbidden",
    }  # fmt: skip
    circumstances = frozenset(it for switch, it in wanted.items() if switch in policy)
    read = Plan("read", entity.name, (actor.name,), shows=tuple(shows), circumstances=circumstances)
    filters = tuple(it.name for it in fields if not (it.unique or it.link))
    yield "get", read
    yield "list", read._replace(action="list", filters=filters)
    for it in fields:
        if it.link:
            yield "list by owner", read._replace(action="list", owner=it.name.removesuffix("_id"))
    for key in entity.fields.values():
        if key.unique and key.name != ID:
            yield "look up", read._replace(key=key.name)
    write = read._replace(shows=(Value((), ID),), circumstances=circumstances | {"tells_conflict"})
    open_ = [it for it in fields if not it.server and it.name != STATUS]
    sets = [it.name for it in open_ if Effect(entity.name, "update", it.name) not in actor.barred]
    yield "create", write._replace(action="create", sets=tuple(sets))
    yield "update", write._replace(action="update", sets=tuple(sets))
    for move in entity.transitions.values():
        is_wanted = move.needs_reason or "only moves with a reason" not in policy
        if is_wanted and Effect(entity.name, "action", move.verb) not in actor.barred:
            yield (
                "action",
                write._replace(
                    action="action",
                    verb=move.verb,
                    circumstances=write.circumstances - circumstances,
                ),
            )
    if not entity.permanent:
        yield "delete", write._replace(action="delete")


def _visible(actor: Role, entity: Entity) -> list[str]:
    light = (it.name for it in entity.fields.values() if not (it.secret or it.bulky))
    return [it for it in light if (entity.name, it) not in actor.hidden]


def _moved_aside(endpoint: Endpoint, style: Style) -> Endpoint:
    own = f"{style.prefix}/{style.segment(endpoint.roles[0])}/own"
    return endpoint._replace(path=own + endpoint.path.removeprefix(style.prefix))


def _filled_out(endpoint: Endpoint, problem: Problem, style: Style) -> Endpoint:
    """A list of the draft, with every field, relation and filter that its callers may see."""
    model, actors = problem.spec.model, problem.spec.roles
    hidden = frozenset().union(*(actors[it].hidden for it in endpoint.roles))
    for entity in model.entities.values():
        if endpoint.description == f"List {entity.plural}":
            plans = dict(_plans(model, Role("", hidden), entity, frozenset({"embed"})))
            (full,) = render(model, [plans["list"]], style)
            rows = dict(list(full.response_body.items())[:1])
            query = dict.fromkeys((*endpoint.query_params, *full.query_params[:-2]))
            body = endpoint.response_body | rows
            return endpoint._replace(response_body=body, query_params=tuple(query))
    return endpoint


def best_policy(problems: Sequence[Problem]) -> Policy:
    def mean(policy: Policy) -> float:
        return fmean(score(answer(it, policy), it).total for it in problems)

    return climb(mean, SWITCHES, frozenset({"list", "get", "look up"}))
