"""Whether a call keeps to the records that a story is about, by its condition or its inputs."""

from collections.abc import Iterable, Set

from api_design_env.core import words
from api_design_env.core.conditions import ALWAYS, Condition, HasValue, IsCaller
from api_design_env.core.conditions import Test as ConditionTest
from api_design_env.core.implication import counterexample
from api_design_env.core.model import ID, Path, Value
from api_design_env.core.problem import Specification
from api_design_env.grading.goals.journeys.scope import Scope, condition_for
from api_design_env.grading.read import Operation
from api_design_env.grading.read.behavior import Behavior
from api_design_env.grading.read.conventions import key_of
from api_design_env.grading.read.exact.derived import NEGATIONS
from api_design_env.grading.read.parts import Part


def can_narrow(scope: Scope, op: Operation, behavior: Behavior, where: Condition) -> bool:
    """By its condition or its filters, to the records that the story is about."""
    if where == ALWAYS:
        return True
    filters = {part.value for part in behavior.inputs}

    def is_filtered(test: ConditionTest) -> bool:
        if not isinstance(test, IsCaller):
            own = (part for part in behavior.inputs if part.value == (test.path, test.field))
            listed = {
                key_of(choice) for part in own if len(part.choices) > 1 for choice in part.choices
            }
            is_offered = not listed or listed.issuperset(map(key_of, test.values))
            is_taken = is_offered and Value(test.path, test.field) in filters
            return is_taken or _flags_select(behavior, test)
        starts = (Value(test.path[: end + 1], ID) for end in range(max(1, len(test.path))))
        flags = behavior.taking("mine")
        return any(_means(flag, test, behavior) for flag in flags) or not filters.isdisjoint(starts)

    rest = tuple(tuple(test for test in clause if not is_filtered(test)) for clause in where)
    entity = behavior.entity.name
    return not any(
        counterexample(
            scope.model,
            entity,
            role.record,
            [((), condition_for(scope.spec, op, role.name)), ((), role.may_read(entity))],
            (),
            rest,
        )
        for role in scope.roles
    )


def _flags_select(behavior: Behavior, test: HasValue) -> bool:
    """By a flag for each state that is wanted, or for each of the others: `include_archived`."""
    value = Value(test.path, test.field)
    flags = [words.split(part.name) for part in behavior.taking("option") if value in part.touches]

    def has_a_flag(state: str, unless: Set[str]) -> bool:
        roots = {*map(words.root, words.split(state))}
        named = (said for said in flags if roots.issubset(map(words.root, said)))
        return any(map(unless.isdisjoint, named))

    states = behavior.model.field_at(behavior.entity.name, value).choices
    others = [state for state in states if state not in test.values]
    return all(has_a_flag(state, NEGATIONS | {"include"}) for state in test.values) or (
        bool(others) and all(has_a_flag(state, {"only"}) for state in others)
    )


def _means(flag: Part, test: IsCaller, behavior: Behavior) -> bool:
    """Of two links to the caller, `mine` doesn't say which, and `assigned_to_me` does."""
    hops = behavior.model.hops[behavior.entity.name]
    if len(test.path) != 1:
        return True
    link = hops[test.path[0]]
    if sum(hop.target == link.target and not hop.many for hop in hops.values()) < 2:
        return True
    is_the_creator = (link.link.required or link.link.server) and "assign" not in link.name
    return ("created" if is_the_creator else "assigned") in words.split(flag.name)


def fixes(spec: Specification, entity: str, condition: Condition, record: Path) -> bool:
    """Whether a condition leaves only one choice for a linked record: the caller's own."""

    def is_fixed_by(test: ConditionTest) -> bool:
        hops = list(spec.model.along(entity, test.path))[len(record) :]
        leads_there = isinstance(test, IsCaller) and test.path[: len(record)] == record
        return leads_there and all(hop.many or hop.link.unique for hop in hops)

    return bool(condition) and all(any(map(is_fixed_by, clause)) for clause in condition)


def picks_without_a_key(spec: Specification, op: Operation, roles: Iterable[str]) -> bool:
    """As `/me` does, or `/posts/{id}/like`: the caller or the record's links say which it is."""
    assert op.behavior is not None
    if op.behavior.entity.kind == "singleton":
        return True
    entity = op.behavior.entity.name
    links = {part.value.record for part in op.behavior.inputs if part.value and part.required} - {
        ()
    }
    if len(links) > 1 or (links and op.target.segments[-1].is_single):
        return True
    ups = [(name,) for name, hop in spec.model.hops[entity].items() if not hop.many]
    conditions = [condition_for(spec, op, role) for role in roles]
    return all(
        fixes(spec, entity, condition, ())
        or (links and any(fixes(spec, entity, condition, up) for up in ups if up not in links))
        for condition in conditions
    )
