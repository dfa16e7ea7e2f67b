"""Follows one leg of a journey, and notes the calls that get it each value that it lacks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from api_design_env.core.conditions import ALWAYS, NEVER, Condition, HasValue, IsCaller, in_states
from api_design_env.core.goals import Children, Journey, Step
from api_design_env.core.implication import Premise, counterexample
from api_design_env.core.model import ID, STATUS, Entity, Field, Path, Value
from api_design_env.core.problem import Specification
from api_design_env.core.roles import Role
from api_design_env.problems.reference.access import condition_for, implies, is_safe
from api_design_env.problems.reference.plans import OWN_ID, Plan, Structure, union


class PlannedCall(NamedTuple):
    step: int
    record: Path
    plan: Plan
    rows: Condition = ALWAYS
    """For a list, the rows that the story is about."""
    echo: tuple[Value, ...] = ()
    """What a write's reply says back, as far as the caller may see it."""


class Route:
    def __init__(self, spec: Specification, leg: Journey, structure: Structure) -> None:
        self.spec, self.model, self.leg, self.structure = spec, spec.model, leg, structure
        self.roles = [spec.roles[name] for name in leg.roles]
        self.lost: list[tuple[int, Path]] = []
        """Each step that needs the id of a record which nothing gives, with that record."""
        self._calls: list[PlannedCall] = []
        for self._at, step in enumerate(leg.steps):
            follow = {"list": self._list, "read": self._read, "watch": self._watch}
            follow.get(step.action, self._write)(step)
        self.calls = [call._replace(plan=self._finished(call)) for call in self._calls]

    def premises(self, role: Role, at: int) -> list[Premise]:
        """What the story and the role's rules say of the leg's records at a step."""
        step = self.leg.steps[at]
        entity = self._entity(step.record)
        found = [(held.record, self._readable(role, held.record)) for held in self.leg.holds]
        for other in self.leg.steps:
            found += [(other.record, other.where)]
            found += [(other.record, self._readable(role, other.record))]
        if any(other.action == "action" for other in self.leg.steps):
            found = [(record, _in_any_state(condition)) for record, condition in found]
        seen = {record for record, _ in found} | {step.record[:-1]}
        for linked, condition in self.spec.links(self.leg, step, role):
            if linked in seen and condition != NEVER:
                found.append((linked, condition))
        own = [step.where]
        if step.is_a_write:
            plan = self._plan(step, verb=step.verb, sets=step.sets)
            own += [role.may_write(effect) for _, effect in plan.effects(self.model)]
        else:
            own.append(role.may_read(entity.name))
        if step.verb in entity.transitions:
            own.append(in_states(entity.transitions[step.verb].sources))
        found += [(step.record, condition) for condition in own]
        return [premise for premise in dict.fromkeys(found) if premise[1] != ALWAYS]

    def _readable(self, role: Role, record: Path) -> Condition:
        """A role that never reads a record may still write it, or hold its key."""
        return role.may_read(self._entity(record).name) or ALWAYS

    def _list(self, step: Step) -> None:
        hops = list(self.model.along(self.leg.subject, step.record))
        owner = hops[-1].back if hops and hops[-1].many else ""
        if owner:
            self._find(step.record[:-1])
        filters, rows = self._narrowing(step)
        plan = self._plan(step, owner=owner, filters=filters, ranges=step.ranges)
        plan = replace(plan, search=step.search, sorts=(step.sort,) if step.sort else ())
        self._show(step, PlannedCall(self._at, step.record, plan, rows), step.shows)

    def _narrowing(self, step: Step) -> tuple[tuple[str, ...], Condition]:
        """A test of a row's own field becomes a filter, so that the list can serve others too."""
        entity = self._entity(step.record).name
        is_ruled_so = all(
            implies(self.model, entity, role, role.may_read(entity), step.where)
            for role in self.roles
        )
        if is_ruled_so or len(step.where) != 1:
            return step.filters, ALWAYS if is_ruled_so else step.where
        filtered = [
            test
            for test in step.where[0]
            if isinstance(test, HasValue) and not (test.path or test.from_caller)
            if len(test.values) == 1 and test.field not in step.filters
            if all(
                (entity, test.field) not in role.hidden
                and role.may_read(entity, test.field) == role.may_read(entity)
                for role in self.roles
            )
        ]
        rest = tuple(test for test in step.where[0] if test not in filtered)
        return union(step.filters, (test.field for test in filtered)), (rest,)

    def _watch(self, step: Step) -> None:
        if "push" in step.circumstances:
            plan = self._plan(step, events=(self.leg.subject,), shows=())
            self._add(step.record, plan)
        else:
            plan = replace(
                self._plan(step), action="list", circumstances=frozenset(("poll", "feed"))
            )
            self._calls.append(PlannedCall(self._at, step.record, plan, step.where))

    def _read(self, step: Step) -> None:
        is_first = not self._calls and not self._is_held(step.record)
        if is_first and (held := self._key_that_leads_to(step.record)):
            way = self._between(held.record, step.record)
            shows = [Value(self._join(held.record, way, path), name) for path, name in step.shows]
            plan = self._plan(step, entity=self._entity(held.record).name, key=held.field)
            self._show(step, PlannedCall(self._at, held.record, plan), shows)
        else:
            self._find(step.record)
            self._show(step, PlannedCall(self._at, step.record, self._plan(step)), step.shows)

    def _show(self, step: Step, call: PlannedCall, shows: Iterable[Value]) -> None:
        is_apart = self.structure.related == "separate" and "one_trip" not in step.circumstances
        plan, is_a_list = call.plan, step.action == "list"
        others: dict[Path, Plan] = {}
        for path, name in shows:
            if path and is_apart and name != ID:
                entity = self.model.entity_at(plan.entity, path).name
                new = Plan(step.action, entity, plan.roles, by_ids=is_a_list)
                others[path] = others.get(path, new).showing(Value((), name))
                name = ID
            plan = plan.showing(Value(path, name))
        for path, other in others.items():
            self._add(self._join((), call.record, path), other)
        self._calls.append(call._replace(plan=plan))

    def _write(self, step: Step) -> None:
        entity = self._entity(step.record)
        key = self._key_of_a_write(step)
        if step.action != "create" and self._plan(step, key=key).has_an_id:
            self._find(step.record)
        sets = self._sent(step, entity)
        children = tuple(self._children(step, entity, children) for children in step.children)
        echo = [
            entity.value_of(name)
            for name in sets
            if not (entity.fields[name].secret or entity.fields[name].bulky)
        ]
        if "contended" in step.circumstances:
            current = Plan(
                "read", entity.name, self.leg.roles, circumstances=frozenset({"contended"})
            )
            self._calls.append(PlannedCall(self._at, step.record, current, echo=tuple(echo)))
        results = () if "later" in step.circumstances else step.shows
        plan = self._plan(step, key=key, verb=step.verb, sets=sets, children=children)
        echo = [OWN_ID, *echo, *[Value((), STATUS)] * (step.action == "action")]
        self._calls.append(
            PlannedCall(self._at, step.record, plan.showing(*results), echo=tuple(echo))
        )

    def _key_of_a_write(self, step: Step) -> str:
        """A secret is sent again, so that the id alone isn't enough."""
        fields = self._entity(step.record).fields
        held = [value.field for value in self.leg.holds if value.record == step.record]
        if step.action == "create" or ID in held:
            return ID
        keys = (key for key in held if fields[key].secret or "never_reads" in step.circumstances)
        return next(keys, ID)

    def _sent(self, step: Step, entity: Entity) -> tuple[str, ...]:
        """The fields that the request has. It finds the id for each link among them."""
        is_new = step.action == "create"
        sent = []
        for name in union(step.sets, required_fields(entity) if is_new else ()):
            field = entity.fields[name]
            if field.link:
                record = self._join((), step.record, (name.removesuffix("_id"),))
                is_the_parent = len(record) < len(step.record)
                is_chosen = name in step.sets and (
                    self._has_source(record) or not self._is_own(record)
                )
                if is_new and self._is_supplied(field) and not (is_chosen or is_the_parent):
                    continue
                if not (is_the_parent or self._has_source(record) or self._is_own(record)):
                    self.lost.append((self._at, record))
                self._find(record)
            sent.append(name)
        return tuple(sent)

    def _children(self, step: Step, parent: Entity, children: Children) -> Children:
        hop = self.model.hops[parent.name][children.hop]
        entity = self.model.entities[hop.target]
        needed = (
            name for name in required_fields(entity) if not self._is_supplied(entity.fields[name])
        )
        sets = tuple(name for name in union(children.sets, needed) if name != hop.link.name)
        for link in (entity.fields[name] for name in sets if entity.fields[name].link):
            known = (*(held.record for held in self.leg.holds), *(c.record for c in self._calls))
            found = [record for record in known if self._entity(record).name == link.link]
            self._find(found[-1] if found else (*step.record, hop.name, link.name[: -len("_id")]))
        return Children(children.hop, sets)

    def _is_supplied(self, link: Field) -> bool:
        """Whether it is to the caller's record, or to one that the caller's record links to."""
        return all(role.path_to_caller(self.model, link.link) is not None for role in self.roles)

    def _is_own(self, record: Path) -> bool:
        """Whether the story and the rules make it a record whose id the caller has anyway."""
        entity, subject = self._entity(record).name, self.leg.subject
        for role in self.roles:
            if (way := role.path_to_caller(self.model, entity)) is None:
                return False
            premises, wanted = self.premises(role, self._at), ((IsCaller(way),),)
            if counterexample(self.model, subject, role.record, premises, record, wanted):
                return False
        return True

    def _is_held(self, record: Path) -> bool:
        is_single = self._entity(record).kind == "singleton"
        return is_single or Value(record, ID) in self.leg.holds or self._is_own(record)

    def _has_source(self, record: Path) -> bool:
        """Whether the journey has named this record, and not only one that links to it now."""
        named = (*(held.record for held in self.leg.holds), *(call.record for call in self._calls))
        return any(other[: len(record)] == record for other in named)

    def _find(self, record: Path) -> None:
        """Has an earlier call return the record's id, or adds a look-up that does."""
        if self._is_held(record):
            return
        near = [at for at, call in enumerate(self._calls) if self._leads(call.record, record)]
        if any(self._calls[at].record == record for at in near):
            near = [at for at in near if self._calls[at].record == record][:1]
        if near and self._calls[near[-1]].plan.action == "watch":
            watched = self._calls[near[-1]].record
            if watched == record:
                return
            near = [len(self._calls)]
            self._add(watched, Plan("read", self._entity(watched).name, self.leg.roles))
        if not near and (held := self._key_that_leads_to(record)):
            entity = self._entity(held.record)
            lookup = Plan("read", entity.name, self.leg.roles, key=held.field)
            if not entity.fields[held.field].secret:
                lookup = lookup.showing(Value((), held.field))
            near = [len(self._calls)]
            self._add(held.record, lookup)
        if not near:
            self.lost.append((self._at, record))
            return
        call = self._calls[near[-1]]
        shown = Value(self._between(call.record, record), ID)
        self._calls[near[-1]] = call._replace(plan=call.plan.showing(shown))

    def _key_that_leads_to(self, record: Path) -> Value | None:
        keys = [held for held in self.leg.holds if self._leads(held.record, record)]
        before = (record[:end] for end in reversed(range(len(record))))
        own = (
            Value(path, ID) for path in before if self._leads(path, record) and self._is_own(path)
        )
        return min(keys, key=lambda held: held.record != record) if keys else next(own, None)

    def _finished(self, call: PlannedCall) -> Plan:
        plan = call.plan
        access = tuple(
            (role.name, condition_for(self.model, plan, role, call.rows)) for role in self.roles
        )
        plan = replace(plan, access=access)
        # Most replies may echo it all, which one check shows.
        at_once = all(is_safe(self.model, plan.showing(*call.echo), role) for role in self.roles)
        for value in call.echo:
            fuller = plan.showing(value)
            if at_once or all(is_safe(self.model, fuller, role) for role in self.roles):
                plan = fuller
        shows = sorted(plan.shows, key=lambda value: value != OWN_ID)
        return replace(plan, shows=tuple(shows), under_me=self._is_under_me(plan))

    def _is_under_me(self, plan: Plan) -> bool:
        """Whether `/me` implies exactly its condition."""
        if plan.key != ID or plan.owner or plan.by_ids or plan.is_about_many:
            return False
        return all(plan.condition(role.name) in self._implied(plan, role) for role in self.roles)

    def _implied(self, plan: Plan, role: Role) -> Iterator[Condition]:
        hops = self.model.hops[plan.entity].values()
        ways = [hop for hop in hops if hop.target == role.record]
        if plan.entity == role.record and plan.action not in ("list", "create"):
            yield ((IsCaller(()),),)
        elif plan.entity != role.record and plan.action == "list" and self.structure.under_me:
            yield from (((IsCaller((hop.name,)),),) for hop in ways if len(ways) == 1)

    def _leads(self, start: Path, record: Path) -> bool:
        hops = self.model.along(self._entity(start).name, self._between(start, record))
        return not any(hop.many for hop in hops)

    def _between(self, start: Path, end: Path) -> Path:
        return self._join(start, self.model.reverse(self.leg.subject, start), end)

    def _join(self, origin: Path, path: Path, onward: Path) -> Path:
        return self.model.follow(self._entity(origin).name, path, onward)

    def _entity(self, record: Path) -> Entity:
        return self.model.entity_at(self.leg.subject, record)

    def _add(self, record: Path, plan: Plan) -> None:
        self._calls.append(PlannedCall(self._at, record, plan))

    def _plan(self, step: Step, **parts: Any) -> Plan:
        plan = Plan(step.action, self._entity(step.record).name, self.leg.roles)
        shows = () if step.is_a_write else plan.shows
        return replace(replace(plan, circumstances=step.circumstances, shows=shows), **parts)


def required_fields(entity: Entity) -> list[str]:
    """Those that a create must be given, by the client or from the caller's own record."""
    return [
        field.name
        for field in entity.declared
        if field.required and not field.server and not (entity.transitions and field.name == STATUS)
    ]


def _in_any_state(condition: Condition) -> Condition:
    """What still holds of a record after its status has changed."""
    clauses = [
        tuple(test for test in clause if not (isinstance(test, HasValue) and test.field == STATUS))
        for clause in condition
    ]
    return ALWAYS if () in clauses else tuple(clauses)
