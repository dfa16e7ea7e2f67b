"""What is known of the records in a journey, and so which endpoints' conditions let it through."""

from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from api_design_env.core.conditions import (
    ALWAYS,
    NEVER,
    Clause,
    Condition,
    HasValue,
    IsCaller,
    Test,
    in_states,
    seen_from,
)
from api_design_env.core.goals import Journey, Step
from api_design_env.core.implication import Premise, counterexample
from api_design_env.core.model import ID, STATUS, DataModel, Entity, Hop, Path, Value
from api_design_env.core.problem import Specification
from api_design_env.core.roles import Role
from api_design_env.grading.read import Operation

_STATE = Value((), STATUS)


class Scope:
    """Checks that a condition admits every record that a journey could involve.

    Those are all that its role's rules allow, unless its steps narrow them with `where`.
    """

    def __init__(self, spec: Specification, leg: Journey, earlier: Sequence[Step]) -> None:
        self.spec, self.model, self.leg = spec, spec.model, leg
        self.roles = [spec.roles[name] for name in leg.roles]
        self._steps, self._first = (*earlier, *leg.steps), len(earlier)
        self._premises: dict[tuple[str, int], list[Premise]] = {}

    def permits(self, op: Operation, record: Path, step: int | None = None) -> bool:
        """With no step, the call may be made at any point of the journey."""
        for role in self.roles:
            condition = condition_for(self.spec, op, role.name)
            if condition != ALWAYS:
                entity = self._entity(record).name
                condition = tuple(_without_a_second_guard(self.model, entity, c) for c in condition)
                if not self.holds(role, record, condition, step):
                    return False
        return True

    def holds(self, role: Role, record: Path, condition: Condition, step: int | None) -> bool:
        if condition in (ALWAYS, NEVER):
            return condition == ALWAYS
        subject = self.leg.subject
        return any(
            not counterexample(
                self.model, subject, role.record, self._known(role, at), record, condition
            )
            for at in (range(len(self.leg.steps)) if step is None else [step])
        )

    def is_the_callers(self, record: Path) -> bool:
        """Whether it is the caller's own record, or one that the caller's record links to."""
        entity = self.model.entity_at(self.leg.subject, record).name
        return all(
            (way := role.path_to_caller(self.model, entity)) is not None
            and self.holds(role, record, ((IsCaller(way),),), None)
            for role in self.roles
        )

    def _known(self, role: Role, at: int) -> list[Premise]:
        if (role.name, at) not in self._premises:
            found = (
                *self._from_the_rules(role, self.leg.steps[at]),
                *self._from_the_story(self._first + at),
                *self._from_the_server(role, at),
                *self._in_view(),
            )
            useful = (premise for premise in found if premise[1] not in (ALWAYS, NEVER))
            self._premises[role.name, at] = list(dict.fromkeys(useful))
        return self._premises[role.name, at]

    def _from_the_rules(self, role: Role, step: Step) -> Iterator[Premise]:
        for record, field in self._named:
            entity = self._entity(record).name
            if not (step.action == "create" and record == step.record):
                condition = role.may_read(entity, field)
                is_under_a_new_child = any(
                    record[len(step.record) :][:1] == (c.hop,) for c in step.children
                )
                if is_under_a_new_child:
                    yield step.record, seen_from(record[len(step.record) :], condition)
                yield record, condition
            # With no rule to say whose records a journey is about, they may be the caller's own.
            if role.record and not (role.rules or role.is_fully_ruled):
                route = self.model.routes(entity, upward=True).get(role.record)
                yield record, ALWAYS if route is None else ((IsCaller(route),),)
        for effect in self.spec.effects(self.leg, step) if step.is_a_write else ():
            yield step.record, role.may_write(effect)
        for linked, condition in self.spec.links(self.leg, step, role):
            if (linked, "") in self._named or (linked, ID) in self._named:
                yield linked, condition

    def _from_the_story(self, now: int) -> Iterator[Premise]:
        """Whose a record is stays the same, but its state holds only until the next action."""
        for at, step in enumerate(self._steps):
            between = self._steps[min(at, now) : max(at, now)]
            is_unchanged = not any(
                s.action == "action" and s.record == step.record for s in between
            )
            is_own_story = at >= self._first and (at <= now or self._steps[now].action != "list")
            if is_own_story:
                yield step.record, step.where if is_unchanged else _only_owners(step.where)
            entity = self._entity(step.record)
            if step.action == "action" and is_own_story and is_unchanged:
                yield step.record, in_states(entity.transitions[step.verb].sources)
            is_the_latest = not any(
                s.action == "action" and s.record == step.record for s in between[1:]
            )
            # Whoever comes to learn the state may come before another has changed it.
            asks = self._steps[now]
            is_asked = not is_own_story and asks.record == step.record and _STATE in asks.shows
            if at < now and is_the_latest and step.action == "action" and not is_asked:
                yield step.record, in_states((entity.transitions[step.verb].target,))
            if at <= now and is_unchanged and step.action == "create":
                yield step.record, at_the_start(entity)

    def _from_the_server(self, role: Role, now: int) -> Iterator[Premise]:
        for step in self.leg.steps[: now + 1]:
            links = links_to_the_creator(self.model, self.leg, step, role)
            yield step.record, (tuple(links.values()),)

    def _in_view(self) -> Iterator[Premise]:
        """A journey that takes no interest in a record's state is about none that is hidden."""
        for record in dict.fromkeys(step.record for step in self.leg.steps):
            entity = self._entity(record)
            hidden = {move.target for move in entity.transitions.values() if move.hides}
            steps = (step for step in self._steps if step.record == record)
            if hidden and not any(map(_is_about_the_state, steps)):
                yield (
                    record,
                    in_states([s for s in entity.fields[STATUS].choices if s not in hidden]),
                )

    @cached_property
    def _named(self) -> list[tuple[Path, str]]:
        """The records that the journey works on, sees or links to, with the fields it sees."""
        named: list[tuple[Path, str]] = []
        for step in self.leg.steps:
            entity = self._entity(step.record)
            named += ((step.record[:end], "") for end in range(len(step.record) + 1))
            links = (entity.value_of(name) for name in step.sets if entity.fields[name].link)
            shown = (value for value in step.shows if value.field != ID)
            for value in (*links, *shown):
                named.append(
                    (self.model.follow(self.leg.subject, step.record, value.record), value.field)
                )
            for children in step.children:
                rows = (*step.record, children.hop)
                values = map(self._entity(rows).value_of, children.sets)
                named += ((rows + value.record, "") for value in values if value.record)
        return list(dict.fromkeys(named))

    def _entity(self, record: Path) -> Entity:
        return self.model.entity_at(self.leg.subject, record)


def condition_for(spec: Specification, op: Operation, role: str) -> Condition:
    """Whoever is signed in can also make the calls that need no sign-in."""
    conditions = op.grants.conditions
    if role in conditions:
        return conditions[role]
    return next((found for name, found in conditions.items() if spec.roles[name].anonymous), NEVER)


def links_set_by_the_server(model: DataModel, op: Operation, role: Role) -> dict[str, IsCaller]:
    """The server sets a link to the caller, or to the caller's team, that a create omits."""
    assert op.behavior is not None
    entity = op.behavior.entity
    taken = {effect.detail for effect in op.behavior.sets if effect.entity == entity.name}
    return _links_to_the_caller(model, entity, role, taken)


def links_to_the_creator(
    model: DataModel, leg: Journey, step: Step, role: Role
) -> dict[str, IsCaller]:
    """The required links that a create step leaves for the server to fill from the caller."""
    if step.action != "create":
        return {}
    entity, hops = model.entity_at(leg.subject, step.record), model.along(leg.subject, step.record)
    parents = [hop.link.name for hop in list(hops)[-1:] if hop.many]
    optional = (field.name for field in entity.declared if not (field.required or field.server))
    return _links_to_the_caller(model, entity, role, {*step.sets, *parents, *optional})


def _links_to_the_caller(
    model: DataModel, entity: Entity, role: Role, chosen: Set[str]
) -> dict[str, IsCaller]:
    filled: dict[str, IsCaller] = {}
    links = (field for field in entity.declared if field.link and field.name not in chosen)
    for link in sorted(links, key=lambda field: (not field.server, not field.required)):
        way = role.path_to_caller(model, link.link)
        if way is not None and all(entity.fields[name].link != link.link for name in filled):
            filled[link.name] = IsCaller(entity.value_of(link.name).record + way)
    return filled


def _without_a_second_guard(model: DataModel, entity: str, clause: Clause) -> Clause:
    """The caller's own records are in the caller's tenant, so testing both locks no one out."""
    ways: dict[Test, list[Hop]] = {
        test: list(model.along(entity, test.path)) for test in clause if isinstance(test, IsCaller)
    }
    if all(hops and hops[-1].many for hops in ways.values()):
        return clause
    return tuple(test for test in clause if not _leads_through_the_tenant(ways.get(test, [])))


def _leads_through_the_tenant(hops: Sequence[Hop]) -> bool:
    """Up to the record's owner, by way of no other user, and from there down to the caller."""
    if not (hops and hops[-1].many and hops[-1].link.required):
        return False
    return not any(hop.many or hop.target == hops[-1].target for hop in hops[:-1])


def _is_about_the_state(step: Step) -> bool:
    tests = (test for clause in step.where for test in clause if isinstance(test, HasValue))
    named = {*step.filters, step.sort, *(test.field for test in tests)}
    named.update(value.field for value in step.shows)
    return bool(step.verb) or STATUS in named


def at_the_start(entity: Entity) -> Condition:
    return in_states(entity.fields[STATUS].choices[:1]) if entity.transitions else ALWAYS


def _only_owners(condition: Condition) -> Condition:
    clauses = (tuple(test for test in clause if isinstance(test, IsCaller)) for clause in condition)
    owners = tuple(dict.fromkeys(clauses))
    return ALWAYS if () in owners else owners
